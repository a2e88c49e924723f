#include "ui/analyse/games/listed_games_view.h"

#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <map>

namespace wuzi {

ListedGamesView::ListedGamesView(ListedGamesModel& games, Width width, QWidget* parent)
    : QTableView(parent), m_games(games), m_width(width)
{
    setObjectName(width == Width::Narrow ? "gamesList" : "wideGamesList");
    setModel(&games);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    QHeaderView* header = horizontalHeader();
    // With the view's own, each heading would go through every selected row.
    header->setSelectionModel(new QItemSelectionModel(&games, header));
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setMinimumSectionSize(1);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSortIndicatorShown(true);
    if (width == Width::Narrow) {
        setFrameShape(NoFrame);
        setTextSize(this, TextSize::Small);
        setTextSize(header, TextSize::Small);
    }

    connect(header, &QHeaderView::sectionClicked, this,
            [this](int section) { sortBy(static_cast<GameColumn>(section)); });
    connect(this, &QAbstractItemView::doubleClicked, this, &ListedGamesView::selectionChosen);
    connect(&games, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        m_earlierListing = m_games.listing();
        m_earlierRow = currentIndex().row();
        m_earlierScroll = verticalScrollBar()->value();
    });
    connect(&games, &QAbstractItemModel::modelReset, this, &ListedGamesView::followReset);
    fitColumns();
}

std::vector<qint64> ListedGamesView::selectedIds() const
{
    // By ranges, since all of a million rows may be selected.
    std::vector<bool> isSelected(m_games.ids().size());
    for (const QItemSelection ranges = selectionModel()->selection();
         const QItemSelectionRange& range : ranges)
        std::fill_n(isSelected.begin() + range.top(), range.height(), true);
    std::vector<qint64> ids;
    for (std::size_t row = 0; row < isSelected.size(); ++row) {
        if (isSelected[row])
            ids.push_back(m_games.ids()[row]);
    }
    return ids;
}

void ListedGamesView::sortBy(GameColumn column)
{
    GameListing listing = m_games.wanted();
    const bool beginsHigh = column == GameColumn::Date || column == GameColumn::Rating;
    listing.order = {column, listing.order.column == column ? !listing.order.isDescending : beginsHigh};
    m_games.list(listing);
}

QSize ListedGamesView::sizeHint() const
{
    constexpr int rowsWanted = 9;
    return {0, horizontalHeader()->sizeHint().height() + rowsWanted * heightOfRow()};
}

QSize ListedGamesView::minimumSizeHint() const
{
    return {0, horizontalHeader()->sizeHint().height() + 2 * heightOfRow()};
}

bool ListedGamesView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QTableView::event(event);
    // The window's commands would take these keys to walk through the game.
    const auto* key = static_cast<QKeyEvent*>(event);
    constexpr std::array ownKeys{Qt::Key_Up,     Qt::Key_Down,     Qt::Key_Home, Qt::Key_End,
                                 Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Space};
    event->setAccepted(
        key->matches(QKeySequence::SelectAll) ||
        (!key->modifiers().testFlag(Qt::AltModifier) && std::ranges::count(ownKeys, key->key()) > 0));
    return event->isAccepted();
}

void ListedGamesView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit selectionChosen();
    else
        QTableView::keyPressEvent(event);
}

QModelIndex ListedGamesView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // In a table these two only move along the row.
    if (action == MoveHome || action == MoveEnd)
        return m_games.index(action == MoveHome ? 0 : m_games.rowCount() - 1, 0);
    return QTableView::moveCursor(action, modifiers);
}

void ListedGamesView::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    if (event->reason() != Qt::MouseFocusReason && !selectionModel()->hasSelection())
        selectRow(std::max(currentIndex().row(), 0));
}

void ListedGamesView::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LanguageChange)
        fitColumns();
}

void ListedGamesView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void ListedGamesView::followReset()
{
    fitColumns();
    const bool isSameList = m_games.listing() == m_earlierListing;
    const int row = isSameList ? std::min(m_earlierRow, m_games.rowCount() - 1) : -1;
    if (row >= 0 || hasFocus())
        selectRow(std::max(row, 0));
    updateGeometries();
    verticalScrollBar()->setValue(isSameList ? m_earlierScroll : 0);
}

void ListedGamesView::fitColumns()
{
    using enum GameColumn;
    const auto [sorted, isDescending] = m_games.listing().order;
    horizontalHeader()->setSortIndicator(static_cast<int>(sorted),
                                         isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
    verticalHeader()->setDefaultSectionSize(heightOfRow());

    const auto widthFor = [this](GameColumn column, const QStringList& texts) {
        const int arrow = m_width == Width::Wide ? 2 * fontMetrics().height() : 0;
        int widest = fontMetrics().horizontalAdvance(ListedGamesModel::titleOf(column)) + arrow;
        for (const QString& text : texts)
            widest = std::max(widest, fontMetrics().horizontalAdvance(text));
        return widest + spacingStep;
    };
    // Those without a width share what is left.
    std::map<GameColumn, int> widths{
        {Black, 0},
        {White, 0},
        {Result, widthFor(Result, {ListedGamesModel::tr("½–½"), ListedGamesModel::tr("1–0")})},
        {Date, widthFor(Date, {"2000-00-00"})},
        {Event, 0},
        {Rating, widthFor(Rating, {"000000"})},
        {Length, widthFor(Length, {"000000"})}};
    if (m_width == Width::Narrow) {
        // The names matter more than a fourth column.
        const GameColumn last = std::max(sorted, Date);
        const bool hasRoom =
            viewport()->width() - widths[Result] - widths[last] >= 2 * widthFor(Black, {"0000000"});
        std::erase_if(widths, [&](const auto& each) {
            return each.first > Result && (each.first != last || !hasRoom);
        });
    }
    int left = viewport()->width();
    int sharers = 0;
    for (const auto& [column, width] : widths) {
        left -= width;
        sharers += width == 0 ? 1 : 0;
    }
    for (int section = 0; section < ListedGamesModel::columns; ++section) {
        const auto found = widths.find(static_cast<GameColumn>(section));
        setColumnHidden(section, found == widths.end());
        if (found != widths.end())
            setColumnWidth(section,
                           found->second > 0 ? found->second : std::max(left / sharers, spacingStep));
    }
}

int ListedGamesView::heightOfRow() const
{
    return fontMetrics().height() + (m_width == Width::Narrow ? spacingStep / 2 : spacingStep);
}

} // namespace wuzi
