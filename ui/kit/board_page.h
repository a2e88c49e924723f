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
    /// A child of the page, which goes under the board.
    void setFooter(QWidget* footer) { m_footer = footer; }
    /// Gives the column all the width that the board leaves, and lets the user drag the gap between them.
    /// `boardShare` is the most of the width that the board takes.
    void widen(double boardShare);
    QBoxLayout& column() const { return *static_cast<QBoxLayout*>(m_column->layout()); }
    bool isNarrow() const { return width() < height() * 11 / 10; }

signals:
    void rearranged();
    void dividerMoved(double boardShare);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void arrangeSideBySide(int footer);

    QWidget* m_board = nullptr;
    QWidget* m_column;
    QWidget* m_footer = nullptr;
    /// Null unless the page is widened.
    QWidget* m_divider = nullptr;
    double m_boardShare = 1;
};

} // namespace wuzi
