#include "ui/panels/player_card.h"

#include "ui/board/stone_sprite.h"
#include "ui/panels/widget_style.h"

#include <QPainter>

namespace wuzi {

PlayerCard::PlayerCard(Stone colour, QWidget* parent) : QWidget(parent), m_colour(colour)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void PlayerCard::setContent(const Content& content)
{
    m_content = content;
    setAccessibleName(content.name);
    setAccessibleDescription(content.wins ? tr("%1; games won: %2").arg(content.status).arg(*content.wins)
                                          : content.status);
    update();
}

QSize PlayerCard::sizeHint() const
{
    return {fontMetrics().height() * 12, fontMetrics().height() * 7 / 2 + 6};
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/)
{
    paintCard(*this, m_content.hasTurn);
    QPainter painter(this);
    drawStone(painter, QPointF(height() * 0.52, height() * 0.5), height() * 0.27, m_colour);

    QRect text = rect().adjusted(height(), 0, -height() / 4, 0);
    if (m_content.wins) {
        QRect used;
        painter.setFont(scaledFont(font(), 1.7));
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, QString::number(*m_content.wins), &used);
        text.setRight(used.left() - 8);
    }
    const auto write = [&](const QString& line, const QRect& place, Qt::Alignment alignment) {
        painter.drawText(place, static_cast<int>(alignment) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(line, Qt::ElideRight, place.width()));
    };
    painter.setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    write(m_content.name, text.adjusted(0, 0, 0, -height() / 2), Qt::AlignBottom);
    painter.setFont(font());
    if (!m_content.hasTurn)
        painter.setPen(blended(palette().color(QPalette::Text), palette().color(QPalette::Base), 0.32F));
    write(m_content.status, text.adjusted(0, height() / 2 + 2, 0, 0), Qt::AlignTop);
}

} // namespace wuzi
