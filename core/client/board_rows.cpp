#include "core/client/board_rows.h"

#include <algorithm>

namespace wuzi {
namespace {

/// Takes a stone of each colour in turn, beginning with `colour`, for as long as both last.
std::vector<Point> alternated(std::vector<Point> stones, const Board& board, Stone colour)
{
    std::vector<Point> ordered;
    for (; !stones.empty(); colour = opponent(colour)) {
        const auto next = std::ranges::find(stones, colour, [&](Point point) { return board.at(point); });
        if (next != stones.end()) {
            ordered.push_back(*next);
            stones.erase(next);
        }
    }
    return ordered;
}

/// The order played, from which engines take the colours: the first stone is black. Set-up stones have no
/// order, and come first.
std::vector<Point> stonesInOrder(const Position& position, std::span<const Move> moves)
{
    const Board& board = position.board();
    std::vector<Point> setUp = board.points();
    std::erase_if(setUp, [&](Point point) { return board.isVacant(point); });
    std::vector<Point> played;
    for (const Move move : moves) {
        if (!move.isPass() && std::erase(setUp, move.point()) > 0)
            played.push_back(move.point());
    }
    std::vector<Point> stones = alternated(setUp, board, Stone::Black);
    stones.insert(stones.end(), played.begin(), played.end());
    if (setUp.empty() || traitsOf(position.variant().rule).restrictsBlack)
        return stones;
    // Where both colours have the same rights, it matters more that the last stone is the opponent's.
    std::ranges::reverse(stones);
    stones = alternated(stones, board, opponent(position.toMove()));
    std::ranges::reverse(stones);
    return stones;
}

} // namespace

std::vector<BoardRow> boardRows(const Position& position, std::span<const Move> moves, bool alternates)
{
    std::vector<BoardRow> rows;
    const auto passUnlessDue = [&](Stone colour, bool mayRepeat) {
        const bool isOutOfTurn =
            rows.empty() ? colour == Stone::White && traitsOf(position.variant().rule).restrictsBlack
                         : rows.back().colour == colour && !mayRepeat;
        if (isOutOfTurn)
            rows.push_back({Move::pass(), opponent(colour)});
    };
    for (const Point point : stonesInOrder(position, moves)) {
        passUnlessDue(position.board().at(point), !alternates);
        rows.push_back({point, position.board().at(point)});
    }
    passUnlessDue(position.toMove(), false);
    return rows;
}

} // namespace wuzi
