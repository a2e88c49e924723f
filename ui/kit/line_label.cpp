#include "ui/kit/line_label.h"

#include "ui/kit/elision.h"

#include <QPainter>
#include <QTextDocument>

namespace wuzi {

LineLabel::LineLabel(TextSize size, QWidget* parent) : QWidget(parent), m_size(size)
{
    setTextSize(this, size);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LineLabel::setText(const QString& text, const QString& shorter)
{
    if (text == m_text && shorter == m_shorter)
        return;
    m_text = text;
    m_shorter = shorter;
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
    const QString shown = m_shorter.isEmpty()
                              ? m_text
                              : firstThatFits(fontMetrics(), {m_text, m_shorter}, contentsRect().width());
    paintLine(painter, contentsRect(), shown, m_size, palette().color(foregroundRole()),
              Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace wuzi
