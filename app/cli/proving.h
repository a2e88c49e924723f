#pragma once

#include "app/cli/tool.h"
#include "core/engine/solver.h"

namespace wuzi {

/// Carries out `solve --proof`. What `solve` finds is printed at once, through `describe`. Where it finds
/// nothing, a .wzproof file is tried all the same, and the answer waits for that.
ExitStatus writeProof(const Tool& tool, const std::function<Solution(const Position&)>& solve,
                      const std::function<Answer(const Position&, const Solution&)>& describe);

} // namespace wuzi
