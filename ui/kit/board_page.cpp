#include "ui/kit/board_page.h"

#include "ui/kit/theme.h"

#include <QEvent>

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
    if (m_board && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange))
        arrange();
    return QWidget::event(event);
}

void BoardPage::arrange()
{
    constexpr int gap = 2 * spacingStep;
    const int line = fontMetrics().height();
    if (isNarrow()) {
        const int side = std::min(width(), std::max(height() / 2, height() - gap - 21 * line));
        m_board->setGeometry((width() - side) / 2, 0, side, side);
        m_column->setGeometry(0, side + spacingStep, width(), height() - side - spacingStep);
    } else {
        const int columnWidth = std::clamp(width() - height() - gap, 20 * line, 30 * line);
        const int side = std::min(height(), width() - gap - columnWidth);
        const int left = (width() - side - gap - columnWidth) / 2;
        m_board->setGeometry(left, (height() - side) / 2, side, side);
        m_column->setGeometry(left + side + gap, 0, columnWidth, height());
    }
    emit rearranged();
}

} // namespace wuzi
