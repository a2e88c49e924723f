#pragma once

#include "core/database/move_table.h"
#include "ui/analyse/lines/line_list.h"

namespace wuzi {

/// A row for each next move. A click or Enter plays the move; with Shift, it chooses the whole line.
class MoveTableView : public LineList {
    Q_OBJECT

public:
    explicit MoveTableView(QWidget* parent);

    /// The titles of the columns, for the caller to put above it.
    QWidget* header() const { return m_header; }
    /// `node` is where the table's position stands in the record.
    void showTable(const MoveTable::View& view, Stone mover, NodeId node);
    /// Only the best few moves, with their lines.
    void setPlain(bool isPlain);
    /// In the order in which they are shown.
    const std::vector<MoveRow>& rows() const { return m_rows; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void moveChosen(wuzi::Move move);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    class RowPainter;
    class Header;
    /// Where each column lies in a row. One with nothing in it has no width.
    struct Cells {
        QRect move;
        /// Of as many sources as fit.
        std::vector<QRect> sources;
        QRect line;
        QRect games;
        QRect results;
        QRect record;
    };

    void take(Qt::KeyboardModifiers modifiers);
    /// -1 if the move has none.
    int rowOf(Move move) const;
    int rowHeight() const;
    void showRows();
    int widestGameCount() const;
    int widestRecordText() const;
    Cells cellsIn(const QRect& row) const;

    QWidget* m_header;
    bool m_isPlain = false;
    MoveTable::View m_view;
    /// For each source, the depth of its best move; 0 if it has none.
    QList<int> m_depths;
    Stone m_mover = Stone::Black;
    NodeId m_node = NodeId::Root;
    std::vector<MoveRow> m_rows;
    Move m_pressed;
};

} // namespace wuzi
