#include "ui/analyse/table/table_marks.h"

#include "core/preparation/finding_wording.h"

namespace wuzi {
namespace {

constexpr std::size_t mostCountsMarked = 12;

/// It must fit a point: "12×", or "3k".
QString countOnBoard(qint64 games)
{
    constexpr qint64 thousand = 1000;
    return games < thousand ? QString::number(games) + u'×' : QString::number(games / thousand) + u'k';
}

BoardMark markOf(const MoveRow& row, Stone mover, const QString& text)
{
    return {.point = row.move.point(),
            .text = text,
            .description = FindingWording::row(row, mover).section(u' ', 1).trimmed()};
}

} // namespace

BoardMarks marksOfFindings(const MoveTable::View& view, Stone mover)
{
    BoardMarks marks;
    for (const MoveRow& row : view.rows) {
        const std::optional<Finding> finding = row.by(view.lead);
        if (row.move.isPass() || !finding)
            continue;
        BoardMark& mark = marks.emplaceBack(markOf(row, mover, FindingWording::mark(*finding)));
        mark.shape = finding->isProof() ? BoardMark::Shape::Proof : BoardMark::Shape::Estimate;
        mark.isAdverse = finding->result == SideResult::Loss;
        mark.isAccented = &row == &view.rows.front() && !mark.isAdverse && finding->isAssured();
    }
    return marks;
}

BoardMarks marksOfImportedLabels(const MoveTable::View& view, Stone mover)
{
    BoardMarks marks;
    for (const MoveRow& row : view.rows) {
        if (!row.importedLabel.isEmpty() && row.label.isEmpty())
            marks << markOf(row, mover, row.importedLabel);
    }
    return marks;
}

BoardMarks marksOfGames(const MoveTable::View& view, Stone mover)
{
    std::vector<const MoveRow*> played;
    for (const MoveRow& row : view.rows) {
        if (row.games.games > 0 && !row.move.isPass())
            played.push_back(&row);
    }
    std::ranges::stable_sort(played, std::greater(), [](const MoveRow* row) { return row->games.games; });
    played.resize(std::min(played.size(), mostCountsMarked));
    BoardMarks marks;
    for (const MoveRow* row : played)
        marks << markOf(*row, mover, countOnBoard(row->games.games));
    return marks;
}

} // namespace wuzi
