#include "ui/analyse/table/move_table_view.h"

#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "ui/kit/card.h"
#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

#include <numeric>

namespace wuzi {
namespace {

constexpr Qt::Alignment cellAlignment = Qt::AlignLeft | Qt::AlignVCenter;

/// Black's wins, the draws and White's wins, each with its percentage where that fits.
void paintResults(QPainter& painter, const QRect& cell, const Tally& tally, const Theme& theme)
{
    const QFont font = fontOfSize(TextSize::Small);
    const double height = QFontMetricsF(font).height();
    const QRectF bar(cell.left() + 0.5, cell.center().y() - height / 2 + 1, cell.width() - 1, height);
    QPainterPath outline;
    outline.addRoundedRect(bar, 4, 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    QRectF part(bar.topLeft(), QSizeF(0, height));
    for (const auto& [count, ground, ink] : {std::tuple(tally.blackWins, theme.blackSide, theme.whiteSide),
                                             {tally.draws, theme.betweenSides, theme.blackSide},
                                             {tally.whiteWins, theme.whiteSide, theme.blackSide}}) {
        const double share = static_cast<double>(count) / static_cast<double>(tally.withResult());
        part = QRectF(part.right(), part.top(), bar.width() * share, height);
        painter.setClipRect(part);
        painter.fillPath(outline, ground);
        const QString percent = QString::number(qRound(100 * share));
        painter.setPen(ink);
        if (painter.fontMetrics().horizontalAdvance(percent) + 4 <= part.width())
            painter.drawText(part, Qt::AlignCenter, percent);
    }
    painter.setClipping(false);
    painter.strokePath(outline, theme.betweenSides);
    painter.restore();
}

void paintBold(QPainter& painter, const QRect& cell, const QString& text, const QColor& ink)
{
    QFont font = fontOfSize(TextSize::Body);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(cell, cellAlignment,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, cell.width()));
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
        const bool isBest = index.row() == 0 && row.finding && row.finding->result != SideResult::Loss;
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const QColor ground = option.state.testFlag(QStyle::State_MouseOver) ? theme.ground : theme.card;
        paintRounded(*painter, option.rect, isBest ? theme.accentTint : ground,
                     hasFocus ? QPen(theme.accent, 2) : QPen(Qt::NoPen), 4);

        const auto cells = m_table.cellsIn(option.rect);
        const auto paintCell = [&](Column column, const QString& text, TextSize size) {
            const bool isFaint = row.isOutdated && (column == ValueColumn || column == DepthColumn);
            paintLine(*painter, cells[column], text, size, isFaint ? theme.quietInk : theme.ink,
                      cellAlignment);
        };
        paintBold(*painter, cells[MoveColumn], toQString(row.move), theme.ink);
        if (row.finding && row.finding->isProof())
            paintBold(*painter, cells[ValueColumn], FindingWording::value(*row.finding),
                      row.finding->result == SideResult::Loss ? theme.error : theme.accent);
        else if (row.finding)
            paintCell(ValueColumn, FindingWording::value(*row.finding), TextSize::Body);
        if (row.finding)
            paintCell(DepthColumn, FindingWording::source(*row.finding), TextSize::Small);
        if (row.games.games > 0)
            paintCell(GamesColumn, QLocale().toString(row.games.games), TextSize::Body);
        if (row.games.withResult() > 0)
            paintResults(*painter, cells[ResultsColumn], row.games, theme);
        paintCell(LabelColumn, printable(row.label), TextSize::Body);
        if (row.branchSize > 0)
            paintCell(BranchColumn, QLocale().toString(row.branchSize), TextSize::Small);
    }

private:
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
        QStringList titles{MoveTableView::tr("Move"),
                           MoveTableView::tr("Chance"),
                           MoveTableView::tr("Depth"),
                           MoveTableView::tr("Games", "how many"),
                           MoveTableView::tr("Black · draw · White"),
                           MoveTableView::tr("Mark"),
                           MoveTableView::tr("Branch")};
        const auto cells = m_table.cellsIn({0, 0, m_table.viewport()->width(), height()});
        if (QFontMetrics(fontOfSize(TextSize::Small)).horizontalAdvance(titles[ResultsColumn]) >
            cells[ResultsColumn].width())
            titles[ResultsColumn] = MoveTableView::tr("Results");
        QPainter painter(this);
        for (int column = 0; column < ColumnCount; ++column) {
            if (cells[column].width() > 0)
                paintLine(painter, cells[column], titles[column], TextSize::Small,
                          Theme::of(palette()).quietInk, cellAlignment);
        }
    }

private:
    const MoveTableView& m_table;
};

MoveTableView::MoveTableView(QWidget* parent) : LineList(parent), m_header(new Header(*this, parent))
{
    setItemDelegate(new RowPainter(*this));
    setFrameShape(QFrame::NoFrame);
    setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this, [this] { take(QGuiApplication::keyboardModifiers()); });
}

void MoveTableView::showTable(const MoveTable& table, NodeId node)
{
    // The keyboard stays on its move while the rows change places.
    const Move current = currentRow() >= 0 ? m_rows[currentRow()].move : Move::pass();
    m_rows = table.rows();
    std::vector<OfferedLine> lines;
    lines.reserve(m_rows.size());
    for (const MoveRow& row : m_rows) {
        lines.push_back({FindingWording::row(row, table.position().toMove()), node,
                         row.finding ? row.finding->line : std::vector{row.move}});
    }
    setLines(lines);
    for (int row = 0; row < count(); ++row)
        item(row)->setToolTip(Qt::convertFromPlainText(lines[row].text, Qt::WhiteSpaceNormal));
    if (const auto same = std::ranges::find(m_rows, current, &MoveRow::move); hasFocus())
        setCurrentRow(same == m_rows.end() ? 0 : static_cast<int>(same - m_rows.begin()));
    else
        setCurrentRow(-1);
    viewport()->update();
    m_header->update();
}

void MoveTableView::setVisibleRows(int count)
{
    m_visibleRows = count;
    updateGeometry();
}

QSize MoveTableView::sizeHint() const
{
    return {0, m_visibleRows * rowHeight()};
}

void MoveTableView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        take(event->modifiers());
    else
        LineList::keyPressEvent(event);
}

void MoveTableView::take(Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ShiftModifier))
        choose();
    else if (currentRow() >= 0)
        emit moveChosen(Move(m_rows[currentRow()].move));
}

int MoveTableView::rowHeight() const
{
    return fontMetrics().height() + spacingStep * 3 / 4;
}

std::array<QRect, MoveTableView::ColumnCount> MoveTableView::cellsIn(const QRect& row) const
{
    const auto anyRow = [this](auto has) { return std::ranges::any_of(m_rows, has); };
    const bool hasResults = anyRow([](const MoveRow& each) { return each.games.withResult() > 0; });
    const bool hasLabels = anyRow([](const MoveRow& each) { return !each.label.isEmpty(); });
    const bool hasBranches = anyRow([](const MoveRow& each) { return each.isInRecord; });
    const bool namesEngines =
        anyRow([](const MoveRow& each) { return each.finding && !each.finding->engine.isEmpty(); });
    const bool hasGames = anyRow([](const MoveRow& each) { return each.games.games > 0; });
    const bool hasWords =
        anyRow([](const MoveRow& each) { return each.finding && each.finding->isSettled(); });
    std::array<int, ColumnCount> shares{6,
                                        hasWords ? 13 : 8,
                                        namesEngines ? 11 : 7,
                                        hasGames ? 8 : 0,
                                        hasResults ? 12 : 0,
                                        hasLabels ? 6 : 0,
                                        hasBranches ? 10 : 0};
    // In a narrow column the least needed go, so that the rest stay whole. A row's tooltip has them all.
    const auto sumOfShares = [&] { return std::accumulate(shares.begin(), shares.end(), 0); };
    constexpr double digitsPerShare = 0.78;
    const double room = row.width() / (digitsPerShare * fontMetrics().horizontalAdvance(u'0'));
    for (const Column column : {BranchColumn, DepthColumn}) {
        if (sumOfShares() > room)
            shares[column] = 0;
    }
    const int total = sumOfShares();

    std::array<QRect, ColumnCount> cells;
    const QRect inside = row.adjusted(spacingStep, 0, 0, 0);
    for (int column = 0, before = 0; column < ColumnCount; ++column) {
        cells[column] =
            QRect(inside.left() + inside.width() * before / total, inside.top(),
                  std::max(0, inside.width() * shares[column] / total - spacingStep / 2), inside.height());
        before += shares[column];
    }
    return cells;
}

} // namespace wuzi
