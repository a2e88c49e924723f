#include "ui/analyse/table/move_table_view.h"

#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "core/study/study_wording.h"
#include "ui/analyse/table/results_bar.h"
#include "ui/kit/card.h"
#include "ui/kit/elision.h"
#include "ui/kit/text_size.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace wuzi {
namespace {

constexpr Qt::Alignment cellAlignment = Qt::AlignLeft | Qt::AlignVCenter;
constexpr int plainRows = 3;
/// What a laptop's screen shows. It is fixed, so that the order is the same in a window of any size.
constexpr int rowsInView = 8;

void paintBold(QPainter& painter, const QRect& cell, const QStringList& forms, const QColor& ink)
{
    QFont font = fontOfSize(TextSize::Body);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(ink);
    const QString text = firstThatFits(painter.fontMetrics(), forms, cell.width());
    painter.drawText(cell, cellAlignment, elided(painter.fontMetrics(), text, Qt::ElideRight, cell.width()));
}

/// `usualDepth` stands in the column's title, so only another is named.
void paintFinding(QPainter& painter, const QRect& cell, const Finding& finding, int usualDepth,
                  const Theme& theme)
{
    const QString frame = finding.isSuperseded ? "(%1)" : "%1";
    const QStringList forms{frame.arg(FindingWording::value(finding)),
                            frame.arg(FindingWording::mark(finding))};
    paintLine(painter, cell, firstThatFits(QFontMetricsF(fontOfSize(TextSize::Body)), forms, cell.width()),
              TextSize::Body, finding.isSuperseded ? theme.quietInk : theme.ink, cellAlignment);
    if (finding.isSettled() || finding.depth == 0 || finding.depth == usualDepth)
        return;
    const QRect rest = cell.adjusted(painter.fontMetrics().horizontalAdvance("(≥00%) "), 0, 0, 0);
    const QString depth = FindingWording::tr("depth %1").arg(finding.depth);
    if (QFontMetrics(fontOfSize(TextSize::Small)).horizontalAdvance(depth) <= rest.width())
        paintLine(painter, rest, depth, TextSize::Small, theme.quietInk, cellAlignment);
}

QString recordText(const MoveRow& row)
{
    QStringList parts{printable(row.label), printable(row.importedLabel),
                      row.branchSize > 0 ? QLocale().toString(row.branchSize) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

class MoveTableView::RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(MoveTableView& table) : QStyledItemDelegate(&table), m_table(table) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, m_table.rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::of(m_table.palette());
        const MoveRow& row = m_table.rows().at(index.row());
        const std::optional<Finding> lead = row.by(m_table.m_view.lead);
        const bool isBest = index.row() == 0 && lead && lead->isAssured() && lead->result != SideResult::Loss;
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const QColor ground = option.state.testFlag(QStyle::State_MouseOver) ? theme.ground : theme.card;
        paintRounded(*painter, option.rect, isBest ? theme.accentTint : ground,
                     hasFocus ? QPen(theme.accent, 2) : QPen(Qt::NoPen), 4);

        const Cells cells = m_table.cellsIn(option.rect);
        paintBold(*painter, cells.move, {toQString(row.move)}, theme.ink);
        paintFindings(*painter, cells.sources, row, theme);
        if (m_table.m_isPlain && lead)
            return paintLine(*painter, cells.line, StudyWording::line(std::span(lead->line).subspan(1)),
                             TextSize::Small, theme.quietInk, cellAlignment);
        if (row.games.games > 0)
            paintLine(*painter, cells.games, QLocale().toString(row.games.games), TextSize::Body, theme.ink,
                      cellAlignment);
        if (row.games.withResult() > 0 && cells.results.width() > 0)
            paintResults(*painter, cells.results, row.games, theme);
        paintLine(*painter, cells.record, recordText(row), TextSize::Body, theme.ink, cellAlignment);
    }

private:
    void paintFindings(QPainter& painter, const std::vector<QRect>& cells, const MoveRow& row,
                       const Theme& theme) const
    {
        if (row.findings.empty() || cells.empty())
            return;
        // A proof is everyone's, and goes across the columns.
        if (const Finding& first = row.findings.front(); first.isProof()) {
            QStringList forms{FindingWording::value(first), FindingWording::mark(first)};
            if (!m_table.m_isPlain)
                forms.prepend(MoveTableView::tr("%1 · proven").arg(forms.first()));
            return paintBold(painter, cells.front() | cells.back(), forms,
                             first.result == SideResult::Loss ? theme.error : theme.accent);
        }
        for (const Finding& finding : row.findings) {
            const qsizetype column = m_table.m_view.sources.indexOf(finding.engine);
            if (column < std::ssize(cells))
                paintFinding(painter, cells[column], finding,
                             m_table.m_isPlain ? finding.depth : m_table.m_depths[column], theme);
        }
    }

    MoveTableView& m_table;
};

class MoveTableView::Header : public QWidget {
public:
    Header(const MoveTableView& table, QWidget* parent) : QWidget(parent), m_table(table)
    {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Cells cells = m_table.cellsIn({0, 0, m_table.viewport()->width(), height()});
        QPainter painter(this);
        const auto paintTitle = [&](const QRect& cell, const QString& title, const QString& shorter = {}) {
            const bool fits =
                shorter.isEmpty() ||
                QFontMetrics(fontOfSize(TextSize::Small)).horizontalAdvance(title) <= cell.width();
            paintLine(painter, cell, fits ? title : shorter, TextSize::Small, Theme::of(palette()).quietInk,
                      cellAlignment);
        };
        paintTitle(cells.move, MoveTableView::tr("Move"));
        for (qsizetype column = 0; column < std::ssize(cells.sources); ++column) {
            const QString name = FindingWording::source(m_table.m_view.sources.value(column));
            const int depth = m_table.m_depths.value(column);
            paintTitle(cells.sources[column],
                       depth > 0 ? name + " · " + FindingWording::tr("depth %1").arg(depth) : name, name);
        }
        paintTitle(cells.games, MoveTableView::tr("Games", "how many"));
        paintTitle(cells.results, MoveTableView::tr("Black · draw · White"), MoveTableView::tr("Results"));
        paintTitle(cells.record, MoveTableView::tr("Record", "its label, and the moves in its branch"));
    }

private:
    const MoveTableView& m_table;
};

MoveTableView::MoveTableView(QWidget* parent) : LineList(parent), m_header(new Header(*this, parent))
{
    setItemDelegate(new RowPainter(*this));
    setFrameShape(QFrame::NoFrame);
    setSpacing(0);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    // An engine may renew the rows between the press and the release.
    connect(this, &QListWidget::pressed, this,
            [this](const QModelIndex& index) { m_pressed = m_rows.at(index.row()).move; });
    connect(this, &QListWidget::clicked, this, [this] {
        setCurrentRow(rowOf(m_pressed));
        take(QGuiApplication::keyboardModifiers());
    });
}

void MoveTableView::showTable(const MoveTable::View& view, Stone mover, NodeId node)
{
    if (node != m_node)
        scrollToTop();
    m_view = view;
    m_mover = mover;
    m_node = node;
    if (m_isPlain) {
        std::erase_if(m_view.rows, [&](const MoveRow& row) { return !row.by(view.lead); });
        m_view.sources.removeOne(view.lead);
        m_view.sources.prepend(view.lead);
    }
    m_depths.clear();
    for (const QString& source : std::as_const(m_view.sources)) {
        const std::vector<Finding> moves = view.movesBy(source);
        const auto best = std::ranges::find(moves, false, &Finding::isSettled);
        m_depths << (best == moves.end() ? 0 : best->depth);
    }
    showRows();
}

void MoveTableView::showRows()
{
    // The keyboard stays on its move while the rows change places.
    const Move current =
        currentRow() >= 0 && currentRow() < std::ssize(m_rows) ? m_rows[currentRow()].move : Move::pass();
    m_rows = m_view.rows;
    if (!m_isPlain)
        keepRecordInView(m_rows, rowsInView);
    std::vector<OfferedLine> lines;
    lines.reserve(m_rows.size());
    for (const MoveRow& row : m_rows) {
        const std::optional<Finding> finding = row.leading();
        lines.push_back(
            {FindingWording::row(row, m_mover), m_node, finding ? finding->line : std::vector{row.move}});
    }
    setLines(lines);
    for (int row = 0; row < count(); ++row)
        item(row)->setToolTip(Qt::convertFromPlainText(lines[row].text, Qt::WhiteSpaceNormal));
    setCurrentRow(hasFocus() ? std::max(rowOf(current), 0) : -1);
    viewport()->update();
    m_header->update();
}

void MoveTableView::setPlain(bool isPlain)
{
    m_isPlain = isPlain;
    m_header->setVisible(!isPlain);
}

QSize MoveTableView::sizeHint() const
{
    return {0, plainRows * rowHeight()};
}

void MoveTableView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        take(event->modifiers());
    else
        LineList::keyPressEvent(event);
}

void MoveTableView::resizeEvent(QResizeEvent* event)
{
    LineList::resizeEvent(event);
    m_header->update();
}

void MoveTableView::take(Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ShiftModifier))
        choose();
    else if (currentRow() >= 0)
        emit moveChosen(Move(m_rows[currentRow()].move));
}

int MoveTableView::rowOf(Move move) const
{
    const auto found = std::ranges::find(m_rows, move, &MoveRow::move);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int MoveTableView::rowHeight() const
{
    return fontMetrics().height() + spacingStep * 3 / 4;
}

int MoveTableView::widestGameCount() const
{
    const auto most =
        std::ranges::max_element(m_rows, {}, [](const MoveRow& row) { return row.games.games; });
    return std::max(7 * fontMetrics().horizontalAdvance(u'0'),
                    fontMetrics().horizontalAdvance(QLocale().toString(most->games.games)) + spacingStep + 1);
}

int MoveTableView::widestRecordText() const
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const auto length = [](const MoveRow& row) { return static_cast<int>(recordText(row).size()); };
    return digit * std::clamp(length(*std::ranges::max_element(m_rows, {}, length)) + 2, 8, 18);
}

MoveTableView::Cells MoveTableView::cellsIn(const QRect& row) const
{
    const auto anyRow = [this](auto has) { return !m_isPlain && std::ranges::any_of(m_rows, has); };
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const int move = 6 * digit;
    const int leastSource = 9 * digit;
    int games = anyRow([](const MoveRow& each) { return each.games.games > 0; }) ? widestGameCount() : 0;
    int record = anyRow([](const MoveRow& each) { return each.isInRecord || !recordText(each).isEmpty(); })
                     ? widestRecordText()
                     : 0;
    int room = row.width() - spacingStep - move - games - record;
    // In a narrow column the least needed go, so that the rest stay whole. A row's tooltip has them all.
    const bool hasFindings =
        std::ranges::any_of(m_rows, [](const MoveRow& each) { return !each.findings.empty(); });
    const int wanted = m_isPlain ? 1 : std::max(static_cast<int>(m_view.sources.size()), hasFindings ? 1 : 0);
    // The verdict is the last to go.
    for (int* column : {&record, &games}) {
        if (hasFindings && room < leastSource)
            room += std::exchange(*column, 0);
    }
    const int sources = std::min(wanted, std::max(1, room / leastSource));
    const bool hasResults = games > 0 &&
                            anyRow([](const MoveRow& each) { return each.games.withResult() > 0; }) &&
                            room >= sources * leastSource + 12 * digit;
    const int results = hasResults ? std::clamp(room - sources * 16 * digit, 12 * digit, 18 * digit) : 0;
    room -= results;
    const int source = std::min(room / std::max(1, sources), (m_isPlain ? 12 : 22) * digit);

    int left = row.left() + spacingStep;
    const auto next = [&](int width) {
        return QRect(std::exchange(left, left + width), row.top(), std::max(0, width - spacingStep),
                     row.height());
    };
    Cells cells;
    cells.move = next(move);
    std::generate_n(std::back_inserter(cells.sources), sources, [&] { return next(source); });
    cells.games = next(games);
    cells.results = next(results);
    (m_isPlain ? cells.line : cells.record) = next(m_isPlain || record > 0 ? row.right() - left : 0);
    return cells;
}

} // namespace wuzi
