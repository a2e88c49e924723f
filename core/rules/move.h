#pragma once

#include "core/rules/point.h"

namespace wuzi {

/// A stone placed on a point, or a pass. A default-constructed move is a pass.
class Move {
public:
    constexpr Move() = default;
    constexpr Move(Point point) : m_point(point), m_isPass(false) {}
    static constexpr Move pass() { return {}; }

    constexpr bool isPass() const { return m_isPass; }
    /// Meaningless for a pass.
    constexpr Point point() const { return m_point; }

    constexpr bool operator==(const Move&) const = default;

private:
    Point m_point;
    bool m_isPass = true;
};

} // namespace wuzi
