#include "ui/place/widgets/player_card.h"

#include "ui/board/stone_sprite.h"
#include "ui/kit/widget_style.h"

#include <QPainter>

namespace wuzi {

PlayerCard::PlayerCard(Stone colour, QWidget* parent) : QWidget(parent), m_colour(colour)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void PlayerCard::setContent(const Content& content)
{
    if (content == m_content)
        return;
    m_content = content;
    const QString status =
        content.wins ? tr("%1; games won: %2").arg(content.status).arg(*content.wins) : content.status;
    const QString description =
        content.clock.isEmpty() ? status : tr("%1; clock: %2").arg(status, content.clock);
    if (accessibleName() != content.name)
        setAccessibleName(content.name);
    setAccessibleDescription(description);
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
    const QRect fullWidth = text;
    // The clock takes the score's place, and the score then joins the status.
    const QString score = m_content.wins ? QString::number(*m_content.wins) : QString();
    const bool hasClock = !m_content.clock.isEmpty();
    if (hasClock || m_content.wins) {
        const QString figure = hasClock ? m_content.clock : score;
        painter.setFont(
            scaledFont(font(), hasClock ? 1.35 : 1.7, m_content.isShortOfTime ? QFont::Bold : QFont::Normal));
        const QRect used = painter.boundingRect(text.adjusted(0, hasClock ? height() / 2 - 6 : 0, 0, 0),
                                                Qt::AlignRight | Qt::AlignVCenter, figure);
        painter.save();
        if (m_content.isShortOfTime) {
            painter.fillRect(used.adjusted(-4, 0, 4, 0), QColor(0xC62818));
            painter.setPen(Qt::white);
        }
        painter.drawText(used, Qt::AlignCenter, figure);
        painter.restore();
        text.setRight(used.left() - 8);
    }
    const auto write = [&](const QString& line, const QRect& place, Qt::Alignment alignment) {
        painter.drawText(place, static_cast<int>(alignment) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(line, Qt::ElideRight, place.width()));
    };
    painter.setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    write(m_content.name, (hasClock ? fullWidth : text).adjusted(0, 0, 0, -height() / 2), Qt::AlignBottom);
    painter.setFont(font());
    if (!m_content.hasTurn)
        painter.setPen(blended(palette().color(QPalette::Text), palette().color(QPalette::Base), 0.32F));
    write(hasClock && m_content.wins ? tr("%1 · won %2", "status and games won").arg(m_content.status, score)
                                     : m_content.status,
          text.adjusted(0, height() / 2 + 2, 0, 0), Qt::AlignTop);
}

} // namespace wuzi
