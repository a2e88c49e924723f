#include "ui/print/problem_sheet.h"

#include "core/puzzles/exercise_wording.h"
#include "core/record/move_text.h"
#include "core/study/study_wording.h"
#include "core/study/threats.h"
#include "core/text/wording.h"
#include "ui/board/record_marks.h"
#include "ui/print/paragraph.h"

namespace wuzi {
namespace {

constexpr double cellGap = 12 * unitsPerPoint;

bool isOfOneRule(const Problems& problems)
{
    return std::ranges::all_of(problems, [&](const Problem& problem) {
        return problem.puzzle.position.variant().rule == problems.front().puzzle.position.variant().rule;
    });
}

} // namespace

Sheet ProblemSheet::of(const Problems& problems, const Options& options, const QPageSize& paper,
                       const DiagramStyle& style)
{
    if (const QString refusal = refusalOf(problems.size()); !refusal.isEmpty())
        return {.refusal = refusal};
    Sheet sheet{paper, style, options.title.trimmed().isEmpty() ? tr("Problems") : options.title};
    const bool hasOneRule = isOfOneRule(problems);
    std::vector<Cell> questions;
    std::vector<Cell> answers;
    for (const Problem& problem : problems) {
        questions.push_back(questionOf(problem, questions.size() + 1, !hasOneRule));
        answers.push_back(answerOf(problem, answers.size() + 1));
    }
    const QString rule =
        hasOneRule ? Wording::rule(problems.front().puzzle.position.variant().rule) + "      " : QString();
    addPages(sheet, questions, options.perPage, sheet.title, rule + tr("Name: ________________"));
    if (options.hasAnswers)
        addPages(sheet, answers, problems.size() <= 6 ? 6 : countsPerPage.back(), tr("Answers"), sheet.title);
    numberPages(sheet);
    return sheet;
}

QString ProblemSheet::refusalOf(std::size_t count)
{
    if (count > Problem::most)
        return tr("A sheet holds at most %1 problems, and these are %L2.").arg(Problem::most).arg(count);
    return count == 0 ? tr("There are no such puzzles.") : QString();
}

ProblemSheet::Cell ProblemSheet::questionOf(const Problem& problem, std::size_t number, bool namesRule)
{
    const Puzzle& puzzle = problem.puzzle;
    Diagram diagram{puzzle.position.board()};
    if (puzzle.authored)
        diagram.marks = RecordMarks::ownMarks(puzzle.authored->record, puzzle.authored->node);
    for (const Move move : problem.answer) {
        if (!move.isPass())
            diagram.alsoInView.push_back(move.point());
    }
    const QString rule = namesRule ? Wording::rule(puzzle.position.variant().rule) : QString();
    return {diagram, QString("%1. %2").arg(number).arg(ExerciseWording::task(puzzle)),
            QString(rule + "  " + puzzle.comment.simplified()).trimmed()};
}

ProblemSheet::Cell ProblemSheet::answerOf(const Problem& problem, std::size_t number)
{
    const Puzzle& puzzle = problem.puzzle;
    Diagram diagram =
        Diagram::ofLine(puzzle.position, puzzle.asksForEveryPoint() ? std::vector<Move>() : problem.answer);
    if (problem.answer.empty())
        return {diagram, QString("%1.").arg(number),
                problem.hasNoAnswer ? tr("This problem has no solution.") : tr("No answer is known.")};
    if (puzzle.asksForEveryPoint()) {
        for (const Move move : problem.answer)
            diagram.marks << BoardMark{.point = move.point(), .shape = BoardMark::Shape::Triangle};
        return {diagram, QString("%1.").arg(number), StudyWording::line(problem.answer)};
    }
    QStringList parts{problem.answer.size() > 1 ? StudyWording::line(problem.answer) : QString()};
    if (const std::optional<Point> block = forbiddenBlockIn(puzzle.position, problem.answer))
        parts << tr("Black may not block at %1.").arg(toQString(*block));
    if (problem.second)
        parts << tr("%1 works too.").arg(toQString(*problem.second));
    if (problem.refuted)
        parts << tr("The author’s %1 does not win within the limit.").arg(toQString(*problem.refuted));
    if (problem.rival)
        parts << ExerciseWording::doubt(*problem.rival);
    if (puzzle.authored)
        parts << puzzle.authored->remarkOn(puzzle.position, problem.answer.front()).simplified();
    return {diagram,
            QString("%1. %2").arg(number).arg(
                Wording::moveMade(puzzle.position.toMove(), problem.answer.front())),
            parts.join("  ").trimmed()};
}

void ProblemSheet::addPages(Sheet& sheet, const std::vector<Cell>& cells, int perPage, const QString& title,
                            const QString& aside)
{
    constexpr qsizetype mostLines = 3;
    const int columns = perPage > 6 ? 3 : 2;
    const int rows = perPage / columns;
    const double textSize = (perPage > 6 ? 7.5 : 9) * unitsPerPoint;
    const QRectF area = typeArea(sheet);
    const Paragraph heading(title, sheetFont(14 * unitsPerPoint, true), area.width() * 0.52, 1);
    const Paragraph beside(aside, sheetFont(9 * unitsPerPoint), area.width() * 0.46, 1);
    const double top = area.top() + heading.height() + cellGap;
    const QSizeF pitch((area.width() + cellGap) / columns, (area.bottom() - top + cellGap / 2) / rows);

    std::vector<std::pair<Paragraph, Paragraph>> words;
    double wordsHeight = 0;
    QStringList cutTexts;
    for (const Cell& cell : cells) {
        const auto& [first, second] = words.emplace_back(
            Paragraph(cell.heading, sheetFont(textSize, true), pitch.width() - cellGap, mostLines),
            Paragraph(cell.text, sheetFont(textSize), pitch.width() - cellGap, mostLines));
        wordsHeight = std::max(wordsHeight, first.height() + second.height());
        if (Paragraph(cell.text, sheetFont(textSize), pitch.width() - cellGap, mostLines + 1).lineCount() >
            mostLines)
            cutTexts << QString("%1. %2").arg(words.size()).arg(cell.text);
    }
    const double side = std::min(pitch.width() - cellGap, pitch.height() - wordsHeight - cellGap * 0.75);

    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto place = static_cast<int>(index % perPage);
        if (place == 0) {
            Sheet::Page& page = sheet.pages.emplace_back();
            heading.addTo(page, area.topLeft());
            beside.addTo(
                page, {area.right() - area.width() * 0.46, area.top() + heading.height() - beside.height()},
                Qt::AlignRight);
            page.rules << QLineF(area.left(), top - cellGap * 0.75, area.right(), top - cellGap * 0.75);
        }
        const int row = place / columns;
        const QPointF corner(area.left() + place % columns * pitch.width(), top + row * pitch.height());
        const auto& [first, second] = words[index];
        Sheet::Page& page = sheet.pages.back();
        page.figures.push_back({{corner, QSizeF(pitch.width() - cellGap, side)}, cells[index].diagram});
        first.addTo(page, corner + QPointF(0, side + cellGap / 6), Qt::AlignHCenter);
        second.addTo(page, corner + QPointF(0, side + cellGap / 6 + first.height()), Qt::AlignHCenter);
    }
    addWholeTexts(sheet, cutTexts, title);
}

void ProblemSheet::addWholeTexts(Sheet& sheet, const QStringList& texts, const QString& title)
{
    const QRectF area = typeArea(sheet);
    const Paragraph heading(tr("%1: the longer texts in full").arg(title),
                            sheetFont(14 * unitsPerPoint, true), area.width(), 1);
    double top = area.bottom();
    for (const QString& text : texts) {
        const Paragraph words(text, sheetFont(9 * unitsPerPoint), area.width());
        for (qsizetype line = 0; line < words.lineCount(); ++line, top += words.lineHeight()) {
            if (top + words.lineHeight() > area.bottom()) {
                heading.addTo(sheet.pages.emplace_back(), area.topLeft());
                top = area.top() + heading.height() + cellGap;
            }
            words.addLineTo(sheet.pages.back(), line, {area.left(), top});
        }
        top += cellGap / 2;
    }
}

} // namespace wuzi
