#pragma once

#include "core/rules/board.h"

#include <optional>
#include <vector>

namespace wuzi {

/// Why a point is forbidden to Black in Renju.
struct Foul {
    enum class Kind : std::uint8_t { Overline, DoubleFour, DoubleThree };

    Point point;
    Kind kind = Kind::Overline;
    /// The overline, or each four or three: its stones in line order, `point` among them.
    std::vector<std::vector<Point>> shapes;

    bool operator==(const Foul&) const = default;
};

/// Judges a black stone on the vacant `point` by the RIF rules, following false threes to any depth.
std::optional<Foul> findFoul(const Board& board, Point point);

} // namespace wuzi
