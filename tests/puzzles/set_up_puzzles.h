#pragma once

#include "core/puzzles/puzzle.h"
#include "tests/support/records.h"

namespace wuzi::test {

/// Black has the open three h8 i8 j8, which g8 and k8 each turn into an open four.
inline const QByteArray openThree = "(;AB[hh][ih][jh]AW[aa][ca][ea]PL[B]";

inline Puzzle puzzleOf(const QByteArray& sgf)
{
    return Puzzle::fromRecord(sgfGame(sgf));
}

} // namespace wuzi::test
