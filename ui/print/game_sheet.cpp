#include "ui/print/game_sheet.h"

#include "core/game/game_info.h"
#include "core/game/game_summary.h"
#include "core/game/opening_wording.h"
#include "core/record/move_text.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/board/record_marks.h"
#include "ui/print/paragraph.h"
#include "ui/print/variation_text.h"

namespace wuzi {
namespace {

constexpr double bodySize = 10 * unitsPerPoint;
constexpr double gap = 10 * unitsPerPoint;

Review reviewOf(const GameRecord& game, bool isWanted)
{
    return isWanted ? readReview(game, game.tree.endOfLine(NodeId::Root)) : Review();
}

bool hasMarks(const GameTree& tree, NodeId node)
{
    return std::ranges::any_of(std::array{"TR", "SQ", "CR", "MA", "LB"},
                               [&](const char* name) { return !tree.values(node, name).isEmpty(); });
}

/// Empty if there is nothing to say, and the diagram shows the move.
QString paragraphOn(const GameRecord& game, NodeId node, int number, const OpeningNotes& notes,
                    const Review& review)
{
    QString text = ownComment(game.tree, node);
    const auto move = game.tree.move(node);
    if (!move)
        return text;
    QString symbol = ownMark(game.tree, node);
    text = (OpeningWording::notes(notes) + u'\n' + text).trimmed();
    if (const auto index = review.indexOf(node); index && review.moves[*index].assessment) {
        const ReviewedMove& reviewed = review.moves[*index];
        if (symbol.isEmpty())
            symbol = StudyWording::symbol(reviewed.verdictOfStone());
        if (isError(reviewed.verdictWithSteps()))
            text = QString(text + u'\n' + StudyWording::judgement(reviewed)).trimmed();
    }
    const bool isOnDiagram =
        !move->isPass() && game.positionAt(game.tree.parent(node)).board().isVacant(move->point());
    if (text.isEmpty() && symbol.isEmpty() && isOnDiagram)
        return {};
    return QString("%1. %2%3  %4")
        .arg(QString::number(number), Wording::moveMade(game.tree.mover(node), *move), symbol, text);
}

} // namespace

/// Fills columns from top to bottom, and begins new pages as they are needed.
class GameSheet::Columns {
public:
    Columns(Sheet& sheet, int count, double top)
        : m_sheet(sheet), m_area(typeArea(sheet)), m_count(count), m_top(top), m_y(top)
    {
    }

    double width() const { return (m_area.width() - (m_count - 1) * gutter) / m_count; }
    Sheet::Page& page() { return m_sheet.pages.back(); }

    /// The top left of a block that is `height` high.
    QPointF take(double height)
    {
        if (m_y + height > m_area.bottom())
            turn();
        const QPointF corner(m_area.left() + m_column * (width() + gutter), m_y);
        m_y += height;
        return corner;
    }

    bool isTooLong() const { return m_sheet.pages.size() > mostPages; }

    /// Turns to the next column unless so much is left of this one.
    void makeRoom(double height)
    {
        take(height);
        m_y -= height;
    }

    void add(const QString& text, bool isBold = false)
    {
        const Paragraph paragraph(text, sheetFont(bodySize, isBold), width());
        for (qsizetype line = 0; line < paragraph.lineCount(); ++line) {
            const QPointF corner = take(paragraph.lineHeight());
            paragraph.addLineTo(page(), line, corner);
        }
        skip(gap / 2);
    }

    void skip(double height) { m_y += height; }
    void leaveFirstColumn()
    {
        if (m_column == 0 && m_sheet.pages.size() == 1)
            turn();
    }

private:
    static constexpr double gutter = 24 * unitsPerPoint;

    void turn()
    {
        m_column = (m_column + 1) % m_count;
        if (m_column == 0) {
            m_sheet.pages.emplace_back();
            m_top = m_area.top();
        }
        m_y = m_top;
    }

    Sheet& m_sheet;
    QRectF m_area;
    int m_count;
    int m_column = 0;
    double m_top;
    double m_y;
};

Sheet GameSheet::of(const GameRecord& game, bool hasRemarks, const QPageSize& paper,
                    const DiagramStyle& style)
{
    Sheet sheet{.paper = paper, .style = style, .pages = {{}}};
    const std::vector<Chapter> chapters = chaptersOf(game, hasRemarks);
    Columns columns(sheet, chapters.size() > 1 ? 2 : 1, addHeading(sheet, game, hasRemarks));
    if (!addChapters(columns, game, chapters, true))
        return {.refusal = tr("The sheet would have more than %1 pages.").arg(mostPages)};
    numberPages(sheet);
    return sheet;
}

Sheet GameSheet::bulletinOf(const Games& games, const QString& title, bool hasRemarks, const QPageSize& paper,
                            const DiagramStyle& style)
{
    const auto eventOf = [](const GameRecord& game) {
        return game.tree.value(NodeId::Root, "EV").simplified();
    };
    const bool isOneEvent = std::ranges::count(games, eventOf(games.first()), eventOf) == games.size();
    Sheet sheet{.paper = paper,
                .style = style,
                .title = title.isEmpty() && isOneEvent ? eventOf(games.first()) : title,
                .pages = {{}}};
    const QRectF area = typeArea(sheet);
    const Paragraph heading(sheet.title, sheetFont(1.6 * bodySize, true), area.width(), 3);
    heading.addTo(sheet.pages.front(), area.topLeft(), Qt::AlignHCenter);
    Columns columns(sheet, 2, area.top() + heading.height() + gap);
    for (qsizetype index = 0; index < games.size(); ++index) {
        const GameRecord& game = games[index];
        constexpr int linesAroundDiagram = 9;
        columns.makeRoom(columns.width() + linesAroundDiagram * bodySize);
        columns.add(QString("%1 · %2").arg(index + 1).arg(playersOf(game)), true);
        columns.add(detailsOf(game, hasRemarks).join(u'\n').trimmed());
        if (!addChapters(columns, game, chaptersOf(game, hasRemarks), false))
            return {.refusal = tr("The sheet would have more than %1 pages.").arg(mostPages)};
    }
    numberPages(sheet);
    return sheet;
}

bool GameSheet::addChapters(Columns& columns, const GameRecord& game, const std::vector<Chapter>& chapters,
                            bool isAlone)
{
    const double side = std::min(columns.width(), 380 * unitsPerPoint);
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        const Chapter& chapter = chapters[index];
        // Or a short game would leave half of its page blank.
        if (isAlone && index == 1 && chapters.size() == 2)
            columns.leaveFirstColumn();
        const Paragraph caption(captionOf(chapter, index + 1), sheetFont(bodySize * 0.9, true),
                                columns.width());
        const QPointF corner = columns.take(side + caption.height());
        Diagram diagram = Diagram::of(game, chapter.end, chapter.firstMove);
        // The labels of next moves belong to variations, which have no diagrams.
        diagram.marks = RecordMarks::ownMarks(game, chapter.end);
        diagram.addOffers(game, chapter.end);
        columns.page().figures.push_back({{corner, QSizeF(columns.width(), side)}, diagram});
        caption.addTo(columns.page(), corner + QPointF(0, side), Qt::AlignHCenter);
        columns.skip(gap / 2);
        for (const QString& paragraph : chapter.paragraphs) {
            columns.add(paragraph);
            if (columns.isTooLong())
                return false;
        }
        columns.skip(gap);
    }
    return !columns.isTooLong();
}

std::vector<GameSheet::Chapter> GameSheet::chaptersOf(const GameRecord& game, bool hasRemarks)
{
    // A reader should find the stone that a comment is about among few others.
    constexpr int fewMoves = 8;
    constexpr int manyMoves = 20;
    constexpr qsizetype manyParagraphs = 3;
    const GameTree& tree = game.tree;
    const Review review = reviewOf(game, hasRemarks);
    const std::vector<NotedMove> line = notedMovesTo(game, tree.endOfLine(NodeId::Root));
    VariationText variations(game);
    // Those in place of a move are printed after it.
    QStringList alternatives;
    std::vector<Chapter> chapters(1);
    bool isClosed = false;
    for (const NodeId node : tree.pathTo(tree.endOfLine(NodeId::Root))) {
        const int before = chapters.back().lastMove;
        const bool replacesStones = game.hasSetUp(node) && before >= chapters.back().firstMove;
        if ((isClosed && tree.move(node)) || replacesStones) {
            chapters.push_back({.firstMove = before + 1, .lastMove = before});
            isClosed = false;
        }
        Chapter& chapter = chapters.back();
        if (tree.move(node) || !isClosed)
            chapter.end = node;
        chapter.lastMove += tree.move(node) ? 1 : 0;
        const QString paragraph =
            paragraphOn(game, node, chapter.lastMove,
                        tree.move(node) ? line[chapter.lastMove - 1].notes : OpeningNotes(), review);
        if (!paragraph.isEmpty())
            chapter.paragraphs << paragraph;
        chapter.paragraphs << std::exchange(alternatives, variations.after(node));
        const int length = chapter.lastMove - chapter.firstMove + 1;
        const bool isFull =
            length >= manyMoves || (length >= fewMoves && chapter.paragraphs.size() >= manyParagraphs);
        const auto movesLeft = std::ssize(game.mainLine()) - chapter.lastMove;
        isClosed =
            isClosed || hasMarks(tree, node) || (isFull && !paragraph.isEmpty() && movesLeft >= fewMoves / 2);
    }
    chapters.back().paragraphs << alternatives;
    if (const QString remainder = variations.remainder(); !remainder.isEmpty())
        chapters.back().paragraphs << remainder;
    return chapters;
}

QString GameSheet::captionOf(const Chapter& chapter, std::size_t number)
{
    if (chapter.lastMove < chapter.firstMove)
        return tr("Diagram %1").arg(number);
    if (chapter.lastMove == chapter.firstMove)
        return tr("Diagram %1: move %2").arg(number).arg(chapter.firstMove);
    return tr("Diagram %1: moves %2–%3").arg(number).arg(chapter.firstMove).arg(chapter.lastMove);
}

QString GameSheet::playersOf(const GameRecord& game)
{
    const auto player = [&](Stone colour) {
        const QString name = game.playerName(colour).simplified();
        return name.isEmpty() ? Wording::colour(colour)
                              : tr("%1 (%2)").arg(name, Wording::shortColour(colour));
    };
    const bool hasPlayers =
        !game.playerName(Stone::Black).isEmpty() || !game.playerName(Stone::White).isEmpty();
    const QString title = game.tree.value(NodeId::Root, "GN").simplified();
    return !hasPlayers && !title.isEmpty() ? title : player(Stone::Black) + " – " + player(Stone::White);
}

QStringList GameSheet::detailsOf(const GameRecord& game, bool hasRemarks)
{
    const auto value = [&](const char* name) { return game.tree.value(NodeId::Root, name).simplified(); };
    const auto joined = [](QStringList parts) {
        parts.removeAll(QString());
        return parts.join(" · ");
    };
    const Outcome outcome = game.finalOutcome();
    // A file says that a game was drawn, and not how.
    const QString result =
        outcome.ending == Ending::Agreement ? Wording::result(outcome) : Wording::resultWithEnding(outcome);
    const QString round = value("RO").isEmpty() ? QString() : tr("Round %1").arg(value("RO"));
    const Review review = reviewOf(game, hasRemarks);
    const OpeningChoice opening = GameInfo::statedOpeningOf(game).value_or(OpeningChoice());
    return {joined({value("EV"), round, value("PC"), value("DT")}),
            joined({GameSummary::variantOf(game),
                    opening == OpeningChoice() ? QString() : OpeningWording::name(opening),
                    outcome.isOver() ? result : QString(),
                    review.isComplete() ? StudyWording::headline(review, Stone::None) : QString()})};
}

double GameSheet::addHeading(Sheet& sheet, const GameRecord& game, bool hasRemarks)
{
    sheet.title = playersOf(game);
    const QRectF area = typeArea(sheet);
    double y = area.top();
    const auto add = [&](const QString& text, const QFont& font) {
        constexpr qsizetype mostLines = 3;
        const Paragraph paragraph(text, font, area.width(), mostLines);
        paragraph.addTo(sheet.pages.front(), {area.left(), y}, Qt::AlignHCenter);
        y += paragraph.height();
    };
    if (const QString name = game.tree.value(NodeId::Root, "GN").simplified(); name != sheet.title)
        add(name, sheetFont(1.2 * bodySize));
    add(sheet.title, sheetFont(1.6 * bodySize, true));
    for (const QString& details : detailsOf(game, hasRemarks))
        add(details, sheetFont(bodySize));
    sheet.pages.front().rules << QLineF(area.left(), y + gap / 2, area.right(), y + gap / 2);
    return y + 2 * gap;
}

} // namespace wuzi
