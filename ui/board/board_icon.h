#pragma once

#include <QIcon>

namespace wuzi {

/// The program's icon: a corner of a board with three stones.
QIcon boardIcon();

} // namespace wuzi
