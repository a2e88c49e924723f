#include "core/preparation/fifth_moves.h"

#include "core/rules/mirrors.h"
#include "core/rules/opening.h"

#include <algorithm>

namespace wuzi {

bool awaitsFifthMove(const Position& position)
{
    return position.board().stoneCount() == 4 && position.toMove() == Stone::Black;
}

std::vector<Point> repeatedOffers(const Position& position)
{
    const Board& board = position.board();
    const Mirrors mirrors(board);
    // Of two twins, the one nearer the centre has more room.
    const auto order = [&](Point point) {
        const int columns = point.column - board.centre().column;
        const int rows = point.row - board.centre().row;
        return std::tuple(-columns * columns - rows * rows, point.row, point.column);
    };
    std::vector<Point> repeated;
    for (const Point point : board.points()) {
        // An analyst leaves out the mirror images by itself, and loses nothing by it.
        const auto replaces = [&](Point twin) {
            return mirrors.representative(twin) != mirrors.representative(point) &&
                   order(twin) > order(point);
        };
        if (board.isVacant(point) && std::ranges::any_of(symmetricTwins(board, point), replaces))
            repeated.push_back(point);
    }
    return repeated;
}

bool isPlayable(const Finding& fifthMove)
{
    // By the percentage that is shown, so that anyone can count them again.
    return qRound(100 * fifthMove.chance) >= qRound(100 * playableChance);
}

} // namespace wuzi
