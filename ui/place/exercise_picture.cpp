#include "ui/place/exercise_picture.h"

#include "core/study/shapes.h"
#include "ui/board/record_marks.h"
#include "ui/place/shape_marks.h"

#include <QCoreApplication>

namespace wuzi {
namespace {

/// The points that have been found, and those that have been shown.
BoardMarks marksOfPoints(const Exercise& exercise)
{
    BoardMarks marks;
    for (const Point point : exercise.remaining().found)
        marks << BoardMark{.point = point,
                           .shape = BoardMark::Shape::Proof,
                           .text = "✓",
                           .isAccented = true,
                           .description = QCoreApplication::translate("wuzi::PracticePage", "found")};
    if (exercise.state() == Exercise::State::Shown) {
        for (const Move move : exercise.solution())
            marks << hintMark(move.point());
    }
    return marks;
}

BoardMarks marksOf(const Exercise& exercise, const Position& position)
{
    using enum Exercise::State;
    const Exercise::State state = exercise.state();
    const Puzzle& puzzle = exercise.puzzle();
    const std::vector<Move>& answers = state == Shown ? exercise.solution() : exercise.moves();
    const std::optional<Point> answer =
        answers.empty() || answers.back().isPass() ? std::nullopt : std::optional(answers.back().point());
    BoardMarks marks;
    if (state == YourMove && puzzle.goal != Goal::FindFoul && !puzzle.asksForEveryPoint())
        marks = BoardMark::forbidden(withTurn(position, Stone::Black));
    if (const auto& authored = exercise.remaining().authored; authored && authored->node != NodeId::None)
        marks << RecordMarks::ownMarks(authored->record, authored->node);
    if (const auto& hint = exercise.hint();
        hint && state == YourMove && exercise.hintStep() >= HintStep::Stones) {
        marks << shapeMarks(hint->shapes, position.board(), puzzle.position.toMove());
        if (exercise.hintStep() == HintStep::Move && !hint->move.isPass())
            marks << hintMark(hint->move.point());
    }
    if (puzzle.mistake && !puzzle.mistake->move.isPass() && exercise.moves().empty())
        marks.prepend(
            {.point = puzzle.mistake->move.point(),
             .text = "?",
             .isAccented = true,
             .description = QCoreApplication::translate("wuzi::PracticePage", "played in the game")});
    if (puzzle.asksForEveryPoint())
        marks << marksOfPoints(exercise);
    if (!answer || state == YourMove || state == Thinking ||
        (puzzle.asksForEveryPoint() && state != Rejected))
        return marks;

    if (state == Rejected) {
        const std::vector<Move>& line = exercise.judgement()->line;
        if (!line.empty() && !line.front().isPass())
            marks = shapeMarks(effectOf(position, line.front()).made, position.board(),
                               puzzle.position.toMove()) +
                    BoardMark::ghosts(std::span(line).first(1), position.toMove());
        else if (puzzle.goal == Goal::GoodMove)
            marks = shapeMarks(openTwosOf(position, position.toMove()), position.board(),
                               puzzle.position.toMove());
        marks << BoardMark{.point = *answer, .text = "?", .isAccented = true};
    } else if (puzzle.isAnsweredByPointing()) {
        const auto foul = position.foulAt(*answer);
        marks = foul ? BoardMark::explaining(*foul) : BoardMarks{hintMark(*answer)};
    } else if ((puzzle.goal == Goal::MakeShape || puzzle.goal == Goal::SpotWin) && state == Solved) {
        marks =
            shapeMarks(effectOf(puzzle.position, *answer).made, position.board(), puzzle.position.toMove());
    }
    return marks;
}

} // namespace

BoardWidget::Preview pictureOf(const Exercise& exercise)
{
    const Position position = exercise.position();
    const Puzzle& puzzle = exercise.puzzle();
    BoardScene scene{
        .board = position.board(), .lastMove = puzzle.lastMove, .winningLine = position.outcome().line};
    int number = 0;
    for (const Move move : puzzle.isAnsweredByPointing() ? std::vector<Move>() : exercise.moves()) {
        scene.lastMove = move.isPass() ? std::nullopt : std::optional(move.point());
        ++number;
        if (scene.lastMove)
            scene.moveNumbers[move.point()] = number;
    }
    return {scene, marksOf(exercise, position)};
}

} // namespace wuzi
