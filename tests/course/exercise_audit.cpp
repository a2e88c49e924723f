#include "tests/course/exercise_audit.h"

#include "core/puzzles/puzzle_judge.h"
#include "core/study/sight.h"

namespace wuzi::test {
namespace {

constexpr int plainMoves = 3;

/// A defence may be any move: one that leaves the threat standing loses as quickly as the threat says.
bool followsWords(const Puzzle& exercise, Move move)
{
    if (!exercise.isAttack())
        return exercise.goal == Goal::Defend;
    const MoveEffect effect = effectOf(exercise.position, move);
    return exercise.means() == WinBy::Fours ? effect.isFour() : effect.forces();
}

/// How many of the opponent's moves the refusal of `move` may take.
int patienceFor(const Puzzle& exercise, Move move)
{
    if (exercise.goal != Goal::Defend || exercise.moves <= plainMoves)
        return plainMoves;
    const Position attacked = withTurn(exercise.position, opponent(exercise.position.toMove()));
    const std::vector<Move> threat = winWithin(attacked, exercise.moves).line;
    for (std::size_t index = 0; index < threat.size(); index += 2) {
        if (threat[index] == move)
            return plainMoves;
    }
    return exercise.moves;
}

} // namespace

std::optional<ExerciseFlaw> auditExercise(const Puzzle& exercise, std::uint64_t nodes)
{
    using enum Judgement::Kind;
    // These ask for no move of a game, or for a judgement that only an estimate can bear out.
    if (exercise.isAnsweredByPointing() || exercise.goal == Goal::Balance)
        return std::nullopt;
    std::vector<Move> accepted;
    for (const Point point : exercise.position.board().points()) {
        if (exercise.position.check(point) || (exercise.isAttack() && !followsWords(exercise, point)))
            continue;
        const Judgement judgement = judgeMove(exercise, point);
        // An attack goes on only once it is proven to win.
        if (judgement.isRight() && !exercise.isAttack())
            accepted.emplace_back(point);
        const bool isHidden =
            judgement.kind == Undecided ||
            (judgement.kind == Loses && winnersMoves(judgement.line.size()) > patienceFor(exercise, point));
        if (isHidden && followsWords(exercise, point))
            return ExerciseFlaw{point, ExerciseFlaw::Kind::HiddenReason};
    }
    for (const std::uint64_t look : {nodes / 20, nodes}) {
        for (const Move move : accepted) {
            if (scoreOfMove(exercise.position, move, look).isLoss())
                return ExerciseFlaw{move, ExerciseFlaw::Kind::AcceptedLoss};
        }
    }
    return std::nullopt;
}

} // namespace wuzi::test
