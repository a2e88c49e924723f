#pragma once

#include "core/gomocup/brain.h"

namespace wuzi::gomocup {

/// Feeds `brain` the lines of `nextLine` in order, until END or until there are none. Lines are read while
/// the brain thinks, so that YXSTOP and END take effect; all others wait their turn.
void serve(Brain& brain, const std::function<std::optional<QString>()>& nextLine);

} // namespace wuzi::gomocup
