#include "core/puzzles/exercise_wording.h"

#include "core/record/move_text.h"
#include "core/study/hint_wording.h"
#include "core/study/reason_wording.h"
#include "core/study/shape_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

namespace {

bool facesOpenTwo(const Position& position)
{
    return !openTwosOf(position, opponent(position.toMove())).empty();
}

} // namespace

QString ExerciseWording::task(const Puzzle& puzzle)
{
    const QString mover = Wording::shortColour(puzzle.position.toMove());
    if (puzzle.isAttack() && puzzle.moves == 1)
        return tr("%1 to play: make five.").arg(mover);
    if (puzzle.isAttack() && puzzle.moves == 2 && puzzle.goal != Goal::FoulTrap)
        return tr("%1 to play: win in two moves.").arg(mover);
    if (puzzle.position.outcome().isOver())
        return Wording::result(puzzle.position.outcome());
    if (puzzle.isAttack() && puzzle.moves == 0)
        return openTask(puzzle);
    switch (puzzle.goal) {
    case Goal::Win:
    case Goal::SpotWin: return openTask(puzzle);
    case Goal::WinWithin:
        return tr("%1 to play: win within %2 stones, the five included.").arg(mover).arg(puzzle.moves);
    case Goal::FindWins:
        return tr("%1 to play: show every first move that wins within %2 stones.")
            .arg(mover)
            .arg(puzzle.moves);
    case Goal::FindFouls: return tr("Show every point that is forbidden to Black.");
    case Goal::FindPoints: return tr("%1 to play: show every point that is asked for.").arg(mover);
    case Goal::Lacking:
    case Goal::AsWritten: return tr("%1 to play.").arg(mover);
    case Goal::WinByFours:
        return tr("%1 to play: win in %2 moves, with a four every move.").arg(mover).arg(puzzle.moves);
    case Goal::WinByThreats:
        return tr("%1 to play: win in %2 moves, with threes and fours.").arg(mover).arg(puzzle.moves);
    case Goal::FoulTrap:
        return tr("White to play: win in %1 moves, with fours that trap Black on a forbidden point.")
            .arg(puzzle.moves);
    case Goal::Hold:
    case Goal::Defend: return tr("%1 to play: find the defence.").arg(mover);
    case Goal::Improve:
        return tr("%1 to play: find a better move than %2.").arg(mover, toQString(puzzle.mistake->move));
    case Goal::WinByQuietMove:
        return tr("%1 to play: win in %2 moves, beginning with a quiet threat.").arg(mover).arg(puzzle.moves);
    case Goal::MakeShape:
        return tr("%1 to play: make %2.").arg(mover, ShapeWording::thing(puzzle.motifs.front()));
    case Goal::FindFoul: return tr("Show a point that is forbidden to Black.");
    case Goal::GoodMove:
        return (facesOpenTwo(puzzle.position) ? tr("%1 to play: block an open two.")
                                              : tr("%1 to play: make an open two."))
            .arg(mover);
    case Goal::Balance: return tr("%1 to play: place a stone that leaves the game level.").arg(mover);
    case Goal::ChooseColour:
        return tr("%1 is to play. Which colour would you take? Choose a black or a white stone on the board.")
            .arg(mover);
    case Goal::Unstated: break;
    }
    return Wording::toMove(puzzle.position.toMove());
}

QString ExerciseWording::openTask(const Puzzle& puzzle)
{
    const QString mover = Wording::shortColour(puzzle.position.toMove());
    if (puzzle.means() == WinBy::Fours)
        return tr("%1 to play and win, with a four every move.").arg(mover);
    if (puzzle.goal == Goal::WinByThreats)
        return tr("%1 to play and win, with threes and fours.").arg(mover);
    return tr("%1 to play and win.").arg(mover);
}

QString ExerciseWording::feedback(const Exercise& exercise)
{
    if (exercise.state() == Exercise::State::Thinking)
        return tr("Thinking…");
    if (exercise.state() == Exercise::State::Idle && exercise.position().outcome().isOver())
        return tr("The game is already over in this position.");
    if (exercise.puzzle().goal == Goal::Lacking)
        return tr("Wuzi cannot judge this kind of task.");
    if (exercise.state() == Exercise::State::Idle)
        return tr("Wuzi finds nothing to solve here: no forced win, and no threat that you can stop.");
    if (exercise.state() == Exercise::State::Shown)
        return onSolution(exercise);
    if (exercise.hintStep())
        return hint(exercise);
    if (!exercise.judgement())
        return {};
    constexpr qsizetype longestRemark = 500;
    const Judgement& judgement = *exercise.judgement();
    QString text = onMove(exercise);
    if (judgement.isOtherSolution)
        text = StudyWording::sentences(tr("This wins too, though the author chose another move."),
                                       judgement.goesOn() ? onReply(exercise) : QString());
    if (judgement.rival)
        text = StudyWording::sentences(doubt(*judgement.rival),
                                       judgement.goesOn() ? onReply(exercise) : QString());
    if (exercise.state() == Exercise::State::Solved && exercise.wasToldMove() && !exercise.puzzle().answer)
        text = StudyWording::sentences(
            text, tr("It counts as solved once you find it without being shown the move."));
    return judgement.remark.isEmpty() ? text : text + u'\n' + printable(judgement.remark.left(longestRemark));
}

QString ExerciseWording::doubt(Move rival)
{
    return tr("That is the author’s answer, but Wuzi cannot confirm it. It finds that %1 wins.")
        .arg(toQString(rival));
}

QString ExerciseWording::onSolution(const Exercise& exercise)
{
    if (exercise.solution().empty())
        return tr("Wuzi has no solution for this position.");
    if (exercise.puzzle().asksForEveryPoint())
        return tr("Still to be found: %1.").arg(StudyWording::line(exercise.solution()));
    return exercise.rival() ? doubt(*exercise.rival()) : tr("Here is the solution.");
}

QString ExerciseWording::onMove(const Exercise& exercise)
{
    using enum Judgement::Kind;
    const Judgement& judgement = *exercise.judgement();
    const Puzzle& puzzle = exercise.remaining();
    const QString other = Wording::colour(opponent(puzzle.position.toMove()));
    switch (judgement.kind) {
    case Solved: return onSolving(exercise);
    case OneOfThePoints: return tr("Right. There is more to find.");
    case NotAsked: return onOtherAnswer(exercise);
    case GoesOn:
        return StudyWording::sentences(puzzle.isAttack() || judgement.isAuthors
                                           ? tr("Right.")
                                           : tr("That four buys time, but there is still a threat."),
                                       onReply(exercise));
    case GoesOnSlowly:
        return StudyWording::sentences(tr("That wins, but there is a shorter way."), onReply(exercise));
    case OtherMeans:
        if (puzzle.goal == Goal::SpotWin)
            return tr("That wins too, but you can win sooner. Try again.");
        if (!effectOf(puzzle.position, exercise.moves().back()).forces())
            return tr("That makes no threat. Try a move that %1 has to answer.").arg(other);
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
        if (puzzle.goal == Goal::WinWithin)
            return tr("Not this one: after %1 answers at %2, your stones are too few to win.")
                .arg(other, toQString(judgement.line.front()));
        return tr("Not this one: %1 answers at %2, and the attack runs out.")
            .arg(other, toQString(judgement.line.front()));
    case Loses:
        if (judgement.line.size() == 1)
            return tr("Not this one: %1 wins at once, with five.").arg(other);
        return tr("Not this one: %1 wins with %2.")
            .arg(other, ShapeWording::thing(planOf(exercise.position(), judgement.line).way));
    case Blamed:
        return StudyWording::sentences(
            tr("Not this one."), ReasonWording::consequence(*judgement.reviewed, puzzle.position.toMove()));
    case Undecided: break;
    }
    return tr("Wuzi can’t tell whether that works, so it doesn’t count against you. Try another move.");
}

QString ExerciseWording::onOtherAnswer(const Exercise& exercise)
{
    const Puzzle& puzzle = exercise.remaining();
    if (puzzle.asksForEveryPoint())
        return tr("Not this one.");
    if (puzzle.authored)
        return puzzle.authorsAnswer().empty() ? tr("Wuzi finds no win after that. Try another move.")
                                              : tr("That isn’t the author’s answer. Try another move.");
    if (puzzle.isAttack() && puzzle.moves == 1)
        return tr("That isn’t five in a row yet. One stone will do it: look again.");
    if (puzzle.goal == Goal::SpotWin)
        return tr("That lets the quick win go. Try another move.");
    if (puzzle.goal == Goal::GoodMove && facesOpenTwo(puzzle.position))
        return tr("%1’s two stones still have room on both sides. Try another move.")
            .arg(Wording::colour(opponent(puzzle.position.toMove())));
    if (puzzle.goal != Goal::GoodMove && puzzle.goal != Goal::MakeShape)
        return StudyWording::sentences(tr("Not this one."), whatItIs(exercise));
    return tr("That doesn’t make %1. Try another move.")
        .arg(puzzle.goal == Goal::GoodMove ? ShapeWording::thing(LineShape::Kind::OpenTwo)
                                           : ShapeWording::thing(puzzle.motifs.front()));
}

QString ExerciseWording::onSolving(const Exercise& exercise)
{
    const Puzzle& puzzle = exercise.remaining();
    const auto naming = [](Motif idea) { return tr("%1. Well done!").arg(ShapeWording::title(idea)); };
    if (puzzle.asksForEveryPoint())
        return tr("That is all of them. Well done!");
    // The idea of the moves that were made, which need not be the one that the puzzle was filed under.
    if (exercise.position().outcome().ending == Ending::Five)
        return naming(planOf(exercise.puzzle().position, exercise.moves()).way);
    if (puzzle.goal == Goal::SpotWin)
        return StudyWording::sentences(tr("Yes, that wins!"), whatItIs(exercise));
    if (puzzle.goal == Goal::Hold)
        return StudyWording::sentences(tr("Yes, that stops it!"), whatItIs(exercise));
    if (puzzle.goal == Goal::GoodMove && facesOpenTwo(puzzle.position))
        return tr("Right. That takes the open two’s room away.");
    if (puzzle.goal == Goal::Defend && !puzzle.motifs.empty())
        return StudyWording::sentences(tr("Well defended!"),
                                       tr("The idea: %1.").arg(ShapeWording::title(puzzle.motifs.front())));
    if (exercise.judgement()->isAuthors)
        return tr("That’s the author’s answer. Well done!");
    if (puzzle.goal == Goal::Defend)
        return tr("Well defended! %1 has no quick win now.")
            .arg(Wording::colour(opponent(puzzle.position.toMove())));
    if (puzzle.authored && puzzle.isAttack())
        return tr("Yes, that wins!");
    if (puzzle.goal == Goal::Improve || puzzle.isAttack())
        return tr("That’s a good move. Well done!");
    return StudyWording::sentences(tr("Right."), whatItIs(exercise));
}

QString ExerciseWording::whatItIs(const Exercise& exercise)
{
    const Puzzle& puzzle = exercise.remaining();
    const Move answer = exercise.moves().back();
    if (const auto chance = exercise.judgement()->blacksChance)
        return tr("Wuzi gives Black %1 and White %2.")
            .arg(StudyWording::percent(*chance), StudyWording::percent(1 - *chance));
    const auto refusal = puzzle.position.check(answer);
    if (puzzle.goal == Goal::FindFoul)
        return refusal ? Wording::refusal(*refusal, answer, puzzle.position) : tr("Black may play there.");
    return ShapeWording::move(puzzle.position, answer);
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
    const std::optional<Hint>& found = exercise.hint();
    const Puzzle& puzzle = exercise.remaining();
    if (!found)
        return tr("Wuzi has no hint for this position.");
    if (exercise.hintStep() == HintStep::Idea)
        return idea(puzzle, *found);
    if (exercise.hintStep() == HintStep::Stones)
        return HintWording::stones(*found);
    return (puzzle.isAnsweredByPointing() ? tr("Choose %1.") : tr("Play %1.")).arg(toQString(found->move));
}

QString ExerciseWording::idea(const Puzzle& puzzle, const Hint& hint)
{
    const Position& position = puzzle.position;
    switch (puzzle.goal) {
    case Goal::MakeShape: return tr("Follow each line through your stones. Which still has room for five?");
    case Goal::FindFoul:
    case Goal::FindFouls:
        return tr("Where would one black stone make two threes, two fours or six in a row?");
    case Goal::FindPoints: return tr("Points left to find: %1.").arg(pointsLeft(puzzle)->size());
    case Goal::Balance: return tr("Black is usually ahead. Try a stone that does little for Black.");
    case Goal::ChooseColour: return tr("Whose stones work together, and have room to grow?");
    default: break;
    }
    const MoveEffect effect = effectOf(position, hint.move);
    const bool isFree = winningPoints(position, opponent(position.toMove())).empty();
    if (!puzzle.isAttack() || !isFree || effect.makes == Motif::Five)
        return HintWording::idea(hint);
    if (effect.isFour())
        return tr("Make a four.");
    if (!effect.forces())
        return tr("The move is neither a three nor a four.");
    return effect.makes == Motif::QuietThreat ? tr("Don’t force yet. Prepare a win by fours.")
                                              : tr("Make an open three.");
}

} // namespace wuzi
