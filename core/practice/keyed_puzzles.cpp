#include "core/practice/practice.h"
#include "core/record/move_text.h"
#include "core/study/position_key.h"

#include <algorithm>

namespace wuzi {
namespace {

/// The author's points, named alike however the puzzle is turned.
QString keyOfPoints(const Puzzle& puzzle)
{
    QStringList images;
    for (const Symmetry symmetry : allSymmetries) {
        QStringList names;
        for (const Point point : puzzle.points)
            names << toQString(transformed(point, symmetry, puzzle.position.board().size()));
        names.sort();
        images << positionKey(puzzle.position, symmetry) + u'-' + names.join(QString());
    }
    return std::ranges::min(images);
}

/// An author may ask several things of one position. A shipped puzzle keeps its key if its task changes.
QString keyOfPuzzle(const Puzzle& puzzle)
{
    if (puzzle.goal == Goal::FindPoints)
        return keyOfPoints(puzzle);
    const bool isOwnTask = puzzle.authored && (traitsOf(puzzle.goal).hasLimit || puzzle.asksForEveryPoint() ||
                                               puzzle.goal == Goal::Lacking);
    const QString task =
        QString("-%1-%2-%3").arg(goalName(puzzle.goal)).arg(puzzle.moves).arg(puzzle.points.size());
    return symmetricKey(puzzle.position) + (isOwnTask ? task : QString());
}

} // namespace

KeyedPuzzles::KeyedPuzzles(Puzzles all) : puzzles(std::move(all))
{
    std::ranges::transform(puzzles, std::back_inserter(keys), keyOfPuzzle);
}

} // namespace wuzi
