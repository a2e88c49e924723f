#include "ui/analyse/lines/line_list.h"

#include <QKeyEvent>

#include <algorithm>

namespace wuzi {

LineList::LineList(QWidget* parent) : QuietList(parent)
{
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setSpacing(2);
    // A click leaves the keyboard with the board, and the preview ends when the pointer leaves.
    setFocusPolicy(Qt::TabFocus);
    const auto hover = [this](int row) {
        m_hoveredRow = row;
        emit previewChanged();
    };
    connect(this, &QListWidget::entered, this, [hover](const QModelIndex& index) { hover(index.row()); });
    connect(this, &QListWidget::viewportEntered, this, [hover] { hover(-1); });
    connect(this, &QListWidget::currentRowChanged, this,
            [this, hover] { hover(hasFocus() ? -1 : m_hoveredRow); });
    connect(this, &QListWidget::doubleClicked, this, &LineList::choose);
}

void LineList::setLines(std::vector<OfferedLine> lines)
{
    m_lines = std::move(lines);
    while (count() > std::ssize(m_lines))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(m_lines); ++row) {
        if (row == count())
            addItem(QString());
        QFont weighted = font();
        weighted.setBold(m_lines[row].isProven);
        item(row)->setText(m_lines[row].text);
        item(row)->setFont(weighted);
    }
    if (currentRow() < 0 && hasFocus())
        setCurrentRow(0);
    updateGeometry();
    emit previewChanged();
}

const OfferedLine* LineList::previewed() const
{
    const int row = m_hoveredRow >= 0 || !hasFocus() ? m_hoveredRow : currentRow();
    return isVisible() && row >= 0 && row < std::ssize(m_lines) ? &m_lines[row] : nullptr;
}

QSize LineList::sizeHint() const
{
    const int rowHeight = std::max(sizeHintForRow(0), fontMetrics().height()) + 2 * spacing();
    return {0, std::clamp(count(), 2, 8) * rowHeight + 2 * (frameWidth() + spacing())};
}

QSize LineList::minimumSizeHint() const
{
    return sizeHint().boundedTo({0, 4 * fontMetrics().height()});
}

bool LineList::event(QEvent* event)
{
    const bool isHandled = QListWidget::event(event);
    switch (event->type()) {
    case QEvent::Leave:
    case QEvent::Hide: m_hoveredRow = -1; [[fallthrough]];
    case QEvent::FocusIn:
    case QEvent::FocusOut: emit previewChanged(); break;
    default: break;
    }
    return isHandled;
}

void LineList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose();
    else if (event->key() == Qt::Key_Escape)
        event->ignore();
    else
        QListWidget::keyPressEvent(event);
}

void LineList::choose()
{
    // A copy, since adding the line to the record refreshes the list.
    if (currentRow() >= 0)
        emit chosen(OfferedLine(m_lines[currentRow()]));
}

} // namespace wuzi
