#include "ui/kit/board_page.h"

#include "ui/kit/theme.h"

#include <QEvent>
#include <QMouseEvent>

namespace wuzi {

BoardPage::BoardPage(QWidget* parent) : QWidget(parent), m_column(new QWidget(this))
{
    auto* column = new QVBoxLayout(m_column);
    column->setContentsMargins({});
    column->setSpacing(spacingStep);
    column->setSizeConstraint(QLayout::SetNoConstraint);
}

bool BoardPage::event(QEvent* event)
{
    if (m_board && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange ||
                    (m_footer && event->type() == QEvent::LayoutRequest)))
        arrange();
    return QWidget::event(event);
}

void BoardPage::widen(double boardShare)
{
    m_boardShare = boardShare;
    m_divider = new QWidget(this);
    m_divider->setCursor(Qt::SplitHCursor);
    m_divider->installEventFilter(this);
}

bool BoardPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        m_boardShare =
            (m_divider->x() + static_cast<const QMouseEvent&>(*event).position().x() - spacingStep) / width();
        arrange();
    } else if (event->type() == QEvent::MouseButtonRelease) {
        emit dividerMoved(m_boardShare);
    }
    return event->type() == QEvent::MouseButtonPress;
}

void BoardPage::arrange()
{
    const int footer = m_footer ? m_footer->sizeHint().height() + spacingStep / 2 : 0;
    if (m_divider)
        m_divider->setVisible(!isNarrow());
    if (isNarrow()) {
        const int side = std::min(width(), std::max(height() / 2, height() - footer - 2 * spacingStep -
                                                                      21 * fontMetrics().height()));
        const int top = side + footer + spacingStep;
        m_board->setGeometry((width() - side) / 2, 0, side, side);
        m_column->setGeometry(0, top, width(), height() - top);
        if (m_footer)
            m_footer->setGeometry(0, side + spacingStep / 2, width(), footer - spacingStep / 2);
    } else {
        arrangeSideBySide(footer);
    }
    emit rearranged();
}

void BoardPage::arrangeSideBySide(int footer)
{
    constexpr int gap = 2 * spacingStep;
    const int line = fontMetrics().height();
    const int room = height() - footer;
    // In a small window the board keeps half, and the column is squeezed.
    const int leastColumn = std::min(20 * line, width() - gap - window()->width() / 2);
    int columnWidth = std::clamp(width() - room - gap, leastColumn, 30 * line);
    int side = std::min(room, width() - gap - columnWidth);
    if (m_divider) {
        side =
            std::min({room, width() - gap - leastColumn, std::max(room / 2, qRound(m_boardShare * width()))});
        columnWidth = width() - gap - side;
    }
    const int left = (width() - side - gap - columnWidth) / 2;
    const int top = m_divider ? 0 : (room - side) / 2;
    // Under a small board the footer has no room, and takes the page's width.
    const bool isFooterWide = m_footer && m_footer->sizeHint().width() > side;
    m_board->setGeometry(left, top, side, side);
    m_column->setGeometry(left + side + gap, 0, columnWidth, isFooterWide ? room : height());
    if (m_divider)
        m_divider->setGeometry(left + side, 0, gap, room);
    if (m_footer)
        m_footer->setGeometry(left, (isFooterWide ? room : top + side) + spacingStep / 2,
                              isFooterWide ? width() : side, footer - spacingStep / 2);
}

} // namespace wuzi
