#include "core/practice/lessons.h"

#include "core/rules/notation.h"

namespace wuzi {
namespace {

/// The side to move follows from the number of stones.
Puzzle posed(Rule rule, std::string_view black, std::string_view white, Goal goal, int moves)
{
    Position position({rule, defaultBoardSize});
    const std::vector<Move> blackStones = parseMoves(black).moves;
    const std::vector<Move> whiteStones = parseMoves(white).moves;
    for (const Move move : blackStones)
        position.setStone(move.point(), Stone::Black);
    for (const Move move : whiteStones)
        position.setStone(move.point(), Stone::White);
    position.setToMove(blackStones.size() > whiteStones.size() ? Stone::White : Stone::Black);
    return {position, goal, moves};
}

} // namespace

std::vector<Lesson> Lesson::course()
{
    using enum Goal;
    using enum Rule;
    return {
        {tr("Five in a row"),
         tr("Take turns to place a stone. Get five in a row first, and you win: across, down or on a "
            "diagonal."),
         posed(Freestyle, "f6 g7 h8 i9", "e5 h7 g9 i7", WinByFours, 1)},
        {tr("Block a four"),
         tr("A four is one stone away from five. Block it at once, and watch out: it can have a gap."),
         posed(Freestyle, "e7 h8 g10 k10", "f7 g7 i7 j7", Defend, 1)},
        {tr("The open four"),
         tr("Four in a row with both ends free is an open four. Make one, and your opponent can block only "
            "one end."),
         posed(Freestyle, "g8 h8 i8", "h9 g7 j10", WinByFours, 2)},
        {tr("Stop an open three"),
         tr("An open three is one stone away from an open four. Block it now: next move is too late."),
         posed(Freestyle, "h8 f10 k7", "g7 h7 i7", Defend, 2)},
        {tr("The split three"),
         tr("A three with a gap is just as dangerous, and easy to miss on a diagonal. Block it in the gap or "
            "at either end."),
         posed(Freestyle, "h8 f9 k7", "g6 h7 j9", Defend, 2)},
        {tr("The double-three"),
         tr("Your opponent can block one three, but not two. Make two open threes with one stone, then turn "
            "the one that is left into an open four."),
         posed(Freestyle, "g8 h8 i9 i10", "g7 h11 k7 f10", WinByThreats, 3)},
        {tr("The four-three"),
         tr("Make a four and an open three with one stone: it’s the classic win. Your opponent must block "
            "the four, and your three becomes an open four."),
         posed(Freestyle, "f8 g8 h8 i9 i10", "e8 g7 h11 k7 f10", WinByFours, 3)},
        {tr("A chain of fours (VCF)"),
         tr("Every four must be blocked, so while you keep making fours, your opponent has no time even for "
            "an open three. Play one four to set up a four-three."),
         posed(Freestyle, "f8 g8 h8 i11 j9 k9 l9", "e8 m9 e5 f5 g5 h11 k7", WinByFours, 4)},
        {tr("See the four-three coming"),
         tr("White has no four and no open three, but is ready to win. Before you move, ask yourself: where "
            "would my opponent play next?"),
         posed(Freestyle, "e8 g7 h9 j10 g11", "f8 g8 h8 i9 i10", Defend, 3)},
        {tr("Threes and fours together (VCT)"),
         tr("An open three needs an answer too. Use threes and fours to put stones where you need them, "
            "until one move makes two threats."),
         posed(Freestyle, "f8 g8 h8 i11 j10 k10", "e8 g7 h6 g9 l7 g12", WinByThreats, 4)},
        {tr("Renju: Black’s forbidden points"),
         tr("In Renju, Black may not make a double-three, a double-four, or six or more in a row. A cross "
            "marks each forbidden point. A four-three is allowed: can you find it?"),
         posed(Renju, "f8 g8 h8 i9 i10 c4 d4 e2 e3", "e8 g7 h6 f11 l7 g12 k6 l12 j13", WinByFours, 3)},
        {tr("Renju: the foul trap"),
         tr("As White you have no forbidden points, and you can use Black’s. Make a four that Black could "
            "block only on a forbidden point."),
         posed(Renju, "g8 i8 h7 h9 c3", "d4 e5 f6 k10", FoulTrap, 2)},
    };
}

} // namespace wuzi
