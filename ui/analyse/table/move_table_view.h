#pragma once

#include "core/database/explorer.h"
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
    void showTable(const MoveTable& table, NodeId node);
    const std::vector<MoveRow>& rows() const { return m_rows; }
    /// It is as high as that, however many there are, so that nothing below it moves.
    void setVisibleRows(int count);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void moveChosen(wuzi::Move move);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    class RowPainter;
    class Header;
    enum Column {
        MoveColumn,
        ValueColumn,
        DepthColumn,
        GamesColumn,
        ResultsColumn,
        LabelColumn,
        BranchColumn,
        ColumnCount
    };

    void take(Qt::KeyboardModifiers modifiers);
    int rowHeight() const;
    /// Columns with nothing in them have no width.
    std::array<QRect, ColumnCount> cellsIn(const QRect& row) const;

    QWidget* m_header;
    std::vector<MoveRow> m_rows;
    int m_visibleRows = 0;
};

} // namespace wuzi
