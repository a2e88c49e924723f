#include "ui/board/board_accessible.h"

#include "ui/board/board_widget.h"

#include <QAccessibleWidget>
#include <QWindow>

namespace wuzi {
namespace {

class AccessiblePoint : public QAccessibleInterface,
                        public QAccessibleTableCellInterface,
                        public QAccessibleActionInterface {
public:
    AccessiblePoint(BoardWidget& board, Point point) : m_board(board), m_point(point) {}

    bool isValid() const override { return m_board.scene().board.contains(m_point); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_board.window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&m_board); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QRect rect() const override
    {
        return m_board.cellRect(m_point).toRect().translated(m_board.mapToGlobal(QPoint()));
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Description && isSelected())
            return m_board.announcement();
        return kind == QAccessible::Name ? m_board.describe(m_point) : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isSelected() && m_board.hasFocus();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface*>(this);
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    bool isSelected() const override { return m_board.cursorPoint() == m_point; }
    int columnIndex() const override { return m_point.column; }
    int rowIndex() const override { return m_board.scene().board.size() - 1 - m_point.row; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QAccessibleInterface* table() const override { return parent(); }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override
    {
        m_board.setFocus();
        if (name == pressAction())
            m_board.choose(m_point);
        else
            m_board.setCursorPoint(m_point);
    }

private:
    BoardWidget& m_board;
    Point m_point;
};

/// Rows run from the top, as a screen reader expects. The cursor is the only selection.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardWidget& board)
        : QAccessibleWidget(&board, QAccessible::Table), m_board(board)
    {
    }
    ~AccessibleBoard() override
    {
        for (const auto& [point, id] : m_cells)
            QAccessible::deleteAccessibleInterface(id);
    }

    QAccessibleInterface* cellOf(Point point) const
    {
        if (!m_board.scene().board.contains(point))
            return nullptr;
        QAccessible::Id& id = m_cells[point];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessiblePoint(m_board, point));
        return QAccessible::accessibleInterface(id);
    }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? BoardWidget::tr("Board") : QAccessibleWidget::text(kind);
    }
    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface* child(int index) const override
    {
        return cellAt(index / columnCount(), index % columnCount());
    }
    QAccessibleInterface* focusChild() const override { return cellOf(m_board.cursorPoint()); }
    QAccessibleInterface* childAt(int x, int y) const override
    {
        const auto point = m_board.pointAt(m_board.mapFromGlobal(QPointF(x, y)));
        return point ? cellOf(*point) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* cell = dynamic_cast<const AccessiblePoint*>(child);
        return cell ? cell->rowIndex() * columnCount() + cell->columnIndex() : -1;
    }
    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int columnCount() const override { return m_board.scene().board.size(); }
    int rowCount() const override { return columnCount(); }
    QAccessibleInterface* cellAt(int row, int column) const override
    {
        return cellOf({column, rowCount() - 1 - row});
    }
    QString columnDescription(int column) const override { return QChar(u'a' + column); }
    QString rowDescription(int row) const override { return QString::number(rowCount() - row); }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

    int selectedCellCount() const override { return 1; }
    QList<QAccessibleInterface*> selectedCells() const override { return {focusChild()}; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }

private:
    BoardWidget& m_board;
    mutable std::map<Point, QAccessible::Id> m_cells;
};

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<BoardWidget*>(object);
    return board ? new AccessibleBoard(*board) : nullptr;
}

void notifyOfCursorCell(BoardWidget& board, QAccessible::Event type)
{
    if (!QAccessible::isActive() || !board.isVisible())
        return;
    QAccessibleEvent event(QAccessible::queryAccessibleInterface(&board)->focusChild(), type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void installBoardAccessibility()
{
    QAccessible::installFactory(makeAccessibleBoard);
}

void notifyCursorMoved(BoardWidget& board)
{
    if (board.hasFocus())
        notifyOfCursorCell(board, QAccessible::Focus);
}

void notifyBoardResized(BoardWidget& board)
{
    QAccessibleTableModelChangeEvent event(&board, QAccessibleTableModelChangeEvent::ModelReset);
    QAccessible::updateAccessibility(&event);
    notifyCursorMoved(board);
}

void notifyAnnouncement(BoardWidget& board)
{
    // Screen readers speak changes to the focused object; Qt has no event for announcements before 6.8.
    notifyOfCursorCell(board, QAccessible::NameChanged);
    notifyOfCursorCell(board, QAccessible::DescriptionChanged);
}

} // namespace wuzi
