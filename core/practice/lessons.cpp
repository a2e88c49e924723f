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
         tr("The players take turns to place a stone. Whoever first gets five in a row wins: across, up and "
            "down, or on a diagonal."),
         posed(Freestyle, "f6 g7 h8 i9", "e5 h7 g9 i7", WinByFours, 1)},
        {tr("Block a four"),
         tr("Four stones that one more would turn into five are a four. It must be blocked at once. A four "
            "can have a gap in it."),
         posed(Freestyle, "e7 h8 g10 k10", "f7 g7 i7 j7", Defend, 1)},
        {tr("The open four"),
         tr("Four in a row with both ends free is an open four. Your opponent can block only one end, so it "
            "wins."),
         posed(Freestyle, "g8 h8 i8", "h9 g7 j10", WinByFours, 2)},
        {tr("Stop an open three"),
         tr("Three stones that could become an open four are an open three. Block it now: next move is too "
            "late."),
         posed(Freestyle, "h8 f10 k7", "g7 h7 i7", Defend, 2)},
        {tr("The split three"),
         tr("A three with a gap is just as dangerous, and easy to overlook on a diagonal. Block it in the "
            "gap or at an end."),
         posed(Freestyle, "h8 f9 k7", "g6 h7 j9", Defend, 2)},
        {tr("Two threes at once"),
         tr("One threat can be blocked, but two cannot. Find the point that makes two open threes, then turn "
            "the one that is left into an open four."),
         posed(Freestyle, "g8 h8 i9 i10", "g7 h11 k7 f10", WinByThreats, 3)},
        {tr("The four-three"),
         tr("A four and an open three in one move is the classic win. The four must be blocked, and the "
            "three then becomes an open four."),
         posed(Freestyle, "f8 g8 h8 i9 i10", "e8 g7 h11 k7 f10", WinByFours, 3)},
        {tr("A chain of fours (VCF)"),
         tr("Each four forces the reply, so a chain of fours gives your opponent no time, even for an open "
            "three. Use one four to place the stone that a four-three needs."),
         posed(Freestyle, "f8 g8 h8 i11 j9 k9 l9", "e8 m9 e5 f5 g5 h11 k7", WinByFours, 4)},
        {tr("See the four-three coming"),
         tr("White has no four and no open three, yet threatens to win. Before each move, ask what your "
            "opponent would play if you passed."),
         posed(Freestyle, "e8 g7 h9 j10 g11", "f8 g8 h8 i9 i10", Defend, 3)},
        {tr("Threes and fours together (VCT)"),
         tr("An open three forces a reply, as a four does. Use them to bring stones to where you need them, "
            "until one move makes two threats."),
         posed(Freestyle, "f8 g8 h8 i11 j10 k10", "e8 g7 h6 g9 l7 g12", WinByThreats, 4)},
        {tr("Renju: Black’s forbidden points"),
         tr("In Renju, Black may not make two open threes at once, two fours at once, or six in a row. Such "
            "points are crossed. A four-three is allowed: find it."),
         posed(Renju, "f8 g8 h8 i9 i10 c4 d4 e2 e3", "e8 g7 h6 f11 l7 g12 k6 l12 j13", WinByFours, 3)},
        {tr("Renju: the foul trap"),
         tr("White has no forbidden points, and can use Black’s. Make a four whose only block is a point "
            "that Black may not play."),
         posed(Renju, "g8 i8 h7 h9 c3", "d4 e5 f6 k10", FoulTrap, 2)},
    };
}

} // namespace wuzi
