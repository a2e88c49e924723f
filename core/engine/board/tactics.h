#pragma once

#include "core/engine/board/fast_board.h"

#include <cstdlib>

namespace wuzi::engine {

/// A cell where `side` has exactly `threat`, which is a four or better; noCell if there is none.
Cell findThreat(const FastBoard& board, Side side, Threat threat);

/// The cells where a stone of the side to move leaves the opponent without `threat`, which is Threat::Five or
/// Threat::Winning and is on the board. Fouls are not left out.
CellSet defencesAgainst(const FastBoard& board, Threat threat);

/// How far the opponent's threats narrow the choice of the side to move.
enum class Pressure : std::uint8_t { None, Three, Four };

inline Pressure pressureOn(const FastBoard& board)
{
    const Side opponent = other(board.toMove());
    if (board.count(opponent, Threat::Five) != 0)
        return Pressure::Four;
    return board.count(opponent, Threat::Winning) != 0 ? Pressure::Three : Pressure::None;
}

/// The moves to consider, fouls among them. Under pressure every other move is proven to lose, within
/// pliesToLose(); without it, these are the moves near the stones.
CellSet sensibleMoves(const FastBoard& board, Pressure pressure);

constexpr int pliesToLose(Pressure pressure)
{
    return pressure == Pressure::Four ? 2 : 4;
}

/// In how many plies the side to move wins by what stands on the board, its five included; 0 if that takes a
/// search.
inline int pliesToPlainWin(const FastBoard& board)
{
    const Side mover = board.toMove();
    if (board.count(mover, Threat::Five) != 0)
        return 1;
    if (board.count(other(mover), Threat::Five) != 0)
        return 0;
    if (board.count(mover, Threat::Winning) != 0)
        return 3;
    // One stone cannot answer on two lines. But a four could gain a move, and Black's follow-up may be a
    // foul.
    const bool hasFork = board.count(mover, Threat::FourThree) + board.count(mover, Threat::DoubleThree) != 0;
    return hasFork && !board.hasFours(other(mover)) && !board.hasFouls(mover) ? 5 : 0;
}

/// The start of a plain win, or else a block of the opponent's four, which may be a foul; noCell if neither.
Cell obviousMove(const FastBoard& board);

/// `cells` without the fouls of the side to move.
CellSet legalAmong(const FastBoard& board, CellSet cells);

/// The natural moves among `allowed` when none is sensible: those that stop one threat of several, or else
/// those near the stones, or else all.
CellSet lastStands(const FastBoard& board, const CellSet& allowed);

/// Whether `side` plays against an opponent who has points that look forbidden.
inline bool canSetTraps(const FastBoard& board, Side side)
{
    return board.hasFouls(other(side)) && board.count(BlackSide, Threat::Foul) +
                                                  board.count(BlackSide, Threat::Doubtful) +
                                                  board.count(BlackSide, Threat::DoubtfulFour) !=
                                              0;
}

/// Whether the shapes alone make a point of Black's look forbidden. No white stone makes another one look so.
constexpr bool looksForbidden(Threat threat)
{
    return threat == Threat::Foul || threat == Threat::Doubtful || threat == Threat::DoubtfulFour;
}

/// Whether White, in Renju, makes a four on `cell` whose block looks forbidden to Black.
bool mayTrap(const FastBoard& board, Cell cell);
/// Whether White, in Renju, makes a four on `cell` whose block is at present forbidden to Black.
bool springsTrap(const FastBoard& board, Cell cell);

/// The cells where the side to move may come to threaten a four that cannot be stopped, by a line through
/// that cell. Against a three, only those that also answer it.
CellSet threeMoves(const FastBoard& board);

/// The direction of the line on which two different cells could share a five; -1 if there is none.
inline int sharedDirection(Cell first, Cell second)
{
    const int columns = pointOf(second).column - pointOf(first).column;
    const int rows = pointOf(second).row - pointOf(first).row;
    if (std::abs(columns) >= maxReach || std::abs(rows) >= maxReach)
        return -1;
    if (rows == 0 || columns == 0)
        return rows == 0 ? 0 : 1;
    if (columns == rows)
        return 2;
    return columns == -rows ? 3 : -1;
}

} // namespace wuzi::engine
