#include "ui/analyse/sets/puzzle_list_model.h"

#include "core/puzzles/exercise_wording.h"
#include "core/record/move_text.h"
#include "core/study/position_key.h"

namespace wuzi {

void PuzzleListModel::setGames(const Games& games)
{
    beginResetModel();
    m_games = games;
    m_nextRow = 0;
    endResetModel();
    checkNext();
}

QVariant PuzzleListModel::data(const QModelIndex& index, int role) const
{
    constexpr qsizetype longestComment = 80;
    if (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole)
        return {};
    if (index.row() == m_games.size())
        return role == Qt::DisplayRole ? tr("+  The position on the board") : QString();
    const Puzzle puzzle = Puzzle::fromRecord(m_games[index.row()]);
    const std::optional<PuzzleCheck> check = checkOf(puzzle);
    if (role == Qt::AccessibleDescriptionRole)
        return check ? check->sentence() : QString();
    QString sign = "…";
    if (check)
        sign = check->isWarning() ? "⚠" : "✓";
    const QString words = puzzle.comment.isEmpty() ? ExerciseWording::task(puzzle)
                                                   : printable(puzzle.comment.left(longestComment));
    return QString("%1  %2. %3").arg(sign, QString::number(index.row() + 1), words);
}

std::optional<PuzzleCheck> PuzzleListModel::checkOf(const Puzzle& puzzle) const
{
    const auto found = m_checks.constFind(keyOf(puzzle));
    return found == m_checks.cend() ? std::nullopt : std::optional(*found);
}

void PuzzleListModel::checkFirst(const Puzzle& puzzle)
{
    if (!checkOf(puzzle) && keyOf(puzzle) != m_keyInHand)
        check(puzzle);
}

QString PuzzleListModel::keyOf(const Puzzle& puzzle)
{
    const std::vector<Move> answer = puzzle.authorsAnswer();
    return positionKey(puzzle.position) + goalName(puzzle.goal) + QString::number(puzzle.moves) +
           (answer.empty() ? QString() : toQString(answer.front()));
}

void PuzzleListModel::check(const Puzzle& puzzle)
{
    m_keyInHand = keyOf(puzzle);
    m_checking.start([puzzle](const std::stop_token& stop) { return PuzzleCheck::of(puzzle, stop); },
                     [this](const PuzzleCheck& result) {
                         m_checks[m_keyInHand] = result;
                         emit dataChanged(index(0), index(rowCount({}) - 1));
                         emit checked();
                         checkNext();
                     });
}

void PuzzleListModel::checkNext()
{
    while (!m_checking.isRunning() && m_nextRow < m_games.size()) {
        if (const Puzzle puzzle = Puzzle::fromRecord(m_games[m_nextRow]); checkOf(puzzle))
            ++m_nextRow;
        else
            check(puzzle);
    }
}

} // namespace wuzi
