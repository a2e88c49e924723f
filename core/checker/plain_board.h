#pragma once

#include "core/rules/position.h"

namespace wuzi::checker {

/// A set of points, a word for each row.
struct Points {
    static Points all();

    bool has(Point point) const { return (rows[point.row] >> point.column & 1U) != 0; }
    void add(Point point) { rows[point.row] |= 1U << point.column; }
    Points& operator|=(const Points& other);
    /// Those that are on a board of that size.
    std::vector<Point> list(int boardSize) const;

    std::array<std::uint32_t, maxBoardSize> rows{};

    bool operator==(const Points&) const = default;
};

/// Stones that can be put down and taken off. Whether something is a five or a foul, the referee's own
/// functions say; this only narrows down where to ask.
class PlainBoard {
public:
    /// By how many stones of the colour, from 1 to 4, a row of five holds at least.
    using Rows = std::array<Points, 5>;

    explicit PlainBoard(const Position& position);

    const Board& board() const { return m_board; }
    const RuleTraits& rule() const { return traitsOf(m_rule); }
    const Points& stonesOf(Stone colour) const { return m_stones[colour == Stone::Black ? 0 : 1]; }
    void put(Point point, Stone colour);
    void lift(Point point);

    bool isLegal(Point point, Stone colour) const;
    bool makesFive(Point point, Stone colour) const;
    /// Whether more white stones could make this legal move of Black's a foul. They can only spoil lines, so
    /// it takes two that already look like open threes.
    bool couldBecomeFoul(Point point, Stone colour) const;

    /// The points of the rows of five that the other colour has no stone on.
    Rows openRows(Stone colour) const;
    /// The vacant points where `colour` makes five, among those of `rows`.
    std::vector<Point> fivePoints(const Rows& rows, Stone colour) const;
    /// The same, on the lines through `point`.
    std::vector<Point> fivePointsNear(Point point, Stone colour) const;
    /// Where one stone could spoil a five on one of these points.
    Points spoilersOf(const std::vector<Point>& fives) const;
    /// The replies after which `colour` has none of `fives` left, legal or not.
    std::vector<Point> blocksOf(const std::vector<Point>& fives, Stone colour);

private:
    Rule m_rule;
    Board m_board;
    std::array<Points, 2> m_stones{};
};

} // namespace wuzi::checker
