#include "core/wormhole/line.h"

namespace wuzi::wormhole {

Line::Line(QString side) : m_side(std::move(side)) {}

} // namespace wuzi::wormhole
