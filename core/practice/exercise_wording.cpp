#include "core/practice/exercise_wording.h"

#include "core/record/move_text.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {

std::vector<Point> stonesBehind(const Position& position, Move move)
{
    const Position after = afterMove(position, move);
    std::vector<Point> stones = after.outcome().line;
    for (const StandingThreat& made : standingThreats(after, position.toMove())) {
        if (!after.outcome().isOver() && std::ranges::count(made.stones, move.point()) != 0)
            stones.insert(stones.end(), made.stones.begin(), made.stones.end());
    }
    for (const StandingThreat& met : standingThreats(position, after.toMove())) {
        if (stones.empty() && std::ranges::count(met.points, move.point()) != 0)
            stones = met.stones;
    }
    std::erase(stones, move.point());
    return stones;
}

bool showsThreat(const Puzzle& puzzle, const Clue& clue)
{
    return !puzzle.isAttack() && clue.threat.line.size() > 1;
}

QString ExerciseWording::task(const Puzzle& puzzle)
{
    const QString mover = Wording::shortColour(puzzle.position.toMove());
    if (puzzle.isAttack() && puzzle.moves == 1)
        return tr("%1 to play: make five.").arg(mover);
    if (puzzle.isAttack() && puzzle.moves == 2 && puzzle.goal != Goal::FoulTrap)
        return tr("%1 to play: win in two moves.").arg(mover);
    if (puzzle.position.outcome().isOver())
        return Wording::result(puzzle.position.outcome());
    switch (puzzle.goal) {
    case Goal::WinByFours:
        return tr("%1 to play: win in %2 moves, with a four every move.").arg(mover).arg(puzzle.moves);
    case Goal::WinByThreats:
        return tr("%1 to play: win in %2 moves, with threes and fours.").arg(mover).arg(puzzle.moves);
    case Goal::FoulTrap:
        return tr("White to play: win in %1 moves, with fours that trap Black on a forbidden point.")
            .arg(puzzle.moves);
    case Goal::Defend: return tr("%1 to play: find the defence.").arg(mover);
    case Goal::Improve:
        return tr("%1 to play: find a better move than %2.").arg(mover, toQString(puzzle.mistake->move));
    case Goal::Unstated: break;
    }
    return Wording::toMove(puzzle.position.toMove());
}

QString ExerciseWording::feedback(const Exercise& exercise)
{
    if (exercise.state() == Exercise::State::Thinking)
        return tr("Thinking…");
    if (exercise.state() == Exercise::State::Idle && exercise.position().outcome().isOver())
        return tr("The game is already over in this position.");
    if (exercise.state() == Exercise::State::Idle)
        return tr("Wuzi finds nothing to solve here: no forced win, and no threat that you can stop.");
    if (exercise.hint() != Exercise::Hint::None)
        return hint(exercise);
    return exercise.judgement() ? onMove(exercise) : QString();
}

QString ExerciseWording::onMove(const Exercise& exercise)
{
    using enum Judgement::Kind;
    const Judgement& judgement = *exercise.judgement();
    const Puzzle& puzzle = exercise.remaining();
    const QString other = Wording::colour(opponent(puzzle.position.toMove()));
    switch (judgement.kind) {
    case Solved:
        if (exercise.position().outcome().ending == Ending::Five)
            return tr("Five in a row. Well done!");
        return puzzle.goal == Goal::Defend ? tr("Well defended! You’re safe for now.")
                                           : tr("That’s a good move. Well done!");
    case GoesOn:
        return StudyWording::sentences(
            puzzle.isAttack() ? tr("Right.") : tr("That four buys time, but the threat is still there."),
            onReply(exercise));
    case GoesOnSlowly:
        return StudyWording::sentences(tr("That wins, but there is a shorter way."), onReply(exercise));
    case OtherMeans:
        return puzzle.means() == WinBy::Fours
                   ? tr("That’s strong too, but here you need to win with fours alone. Try another move.")
                   : tr("That’s strong too, but here every move must make a three or a four. Try another "
                        "move.");
    case NoThreat:
        return (puzzle.means() == WinBy::Fours
                    ? tr("That isn’t a four, so %1 has time to play %2.")
                    : tr("That isn’t a four or an open three, so %1 has time to play %2."))
            .arg(other, toQString(judgement.line.front()));
    case Parried:
        if (judgement.line.empty())
            return tr("That doesn’t win. Try another move.");
        return tr("Not this one: %1 answers at %2, and the attack runs out.")
            .arg(other, toQString(judgement.line.front()));
    case Loses:
        if (judgement.line.size() == 1)
            return tr("Not this one: %1 wins at once, with five.").arg(other);
        return tr("Not this one: %1 wins by force in %2 moves.")
            .arg(other)
            .arg(winnersMoves(judgement.line.size()));
    case Blamed:
        return StudyWording::sentences(tr("Not this one."), StudyWording::consequence(*judgement.reviewed));
    case Undecided: break;
    }
    return tr("Wuzi can’t tell whether that works, so it doesn’t count against you. Try another move.");
}

QString ExerciseWording::onReply(const Exercise& exercise)
{
    const Position position = exercise.position();
    const Stone defender = opponent(position.toMove());
    const QString reply = toQString(exercise.moves().back());
    const std::vector<Point> fives = winningPoints(position, position.toMove());
    if (fives.size() == 1 && withTurn(position, defender).foulAt(fives.front()))
        return tr("Black can’t block at %1, a forbidden point, and plays %2. Go on.")
            .arg(toQString(fives.front()), reply);
    return tr("%1 answers at %2. Go on.").arg(Wording::colour(defender), reply);
}

QString ExerciseWording::hint(const Exercise& exercise)
{
    const Clue& clue = exercise.clue();
    const Puzzle& puzzle = exercise.remaining();
    if (!clue.move)
        return tr("Wuzi has no hint for this position.");
    if (exercise.hint() == Exercise::Hint::Idea)
        return idea(puzzle, clue);
    if (exercise.hint() == Exercise::Hint::Move)
        return tr("Play %1.").arg(toQString(*clue.move));
    if (showsThreat(puzzle, clue))
        return tr("The numbered stones show the threat: %1.").arg(StudyWording::line(clue.threat.line));
    const std::vector<Point> stones = stonesBehind(puzzle.position, *clue.move);
    return tr("Look at the stones on %1.")
        .arg(StudyWording::points(std::vector<Move>(stones.begin(), stones.end())));
}

QString ExerciseWording::idea(const Puzzle& puzzle, const Clue& clue)
{
    const Position& position = puzzle.position;
    const Stone other = opponent(position.toMove());
    if (!puzzle.isAttack() && clue.threat.line.empty())
        return tr("You’re in no danger yet. Look for a point that works in two lines at once.");
    if (!puzzle.isAttack() && clue.threat.line.size() > 1)
        return tr("%1 is threatening to win. Where would the attack begin?").arg(Wording::colour(other));
    if (afterMove(position, *clue.move).outcome().isOver())
        return tr("You can make five right now.");
    if (!winningPoints(position, other).empty())
        return tr("%1 has a four. Block it first.").arg(Wording::colour(other));
    return makesFour(position, *clue.move) ? tr("Make a four.") : tr("Make an open three.");
}

} // namespace wuzi
