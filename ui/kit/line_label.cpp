#include "ui/kit/line_label.h"

#include <QPainter>
#include <QTextDocument>

namespace wuzi {

LineLabel::LineLabel(TextSize size, QWidget* parent) : QWidget(parent), m_size(size)
{
    setTextSize(this, size);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LineLabel::setText(const QString& text)
{
    if (text == m_text)
        return;
    m_text = text;
    setAccessibleName(text);
    setToolTip(text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal));
    updateGeometry();
    update();
}

QSize LineLabel::sizeHint() const
{
    return QSize(fontMetrics().horizontalAdvance(m_text) + 2, fontMetrics().height())
        .grownBy(contentsMargins());
}

void LineLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintLine(painter, contentsRect(), m_text, m_size, palette().color(foregroundRole()),
              Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace wuzi
