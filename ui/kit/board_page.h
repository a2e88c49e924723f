#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace wuzi {

/// A square board with a column beside it or, in a narrow window, below it. Nothing in the column can move
/// the board.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    explicit BoardPage(QWidget* parent);

    /// A child of the page.
    void setBoard(QWidget* board) { m_board = board; }
    QBoxLayout& column() const { return *static_cast<QBoxLayout*>(m_column->layout()); }
    bool isNarrow() const { return width() < height() * 11 / 10; }

signals:
    void rearranged();

protected:
    bool event(QEvent* event) override;

private:
    void arrange();

    QWidget* m_board = nullptr;
    QWidget* m_column;
};

} // namespace wuzi
