#include "ui/place/widgets/player_card.h"

#include "ui/board/stone_sprite.h"
#include "ui/kit/icon.h"
#include "ui/kit/widget_style.h"

#include <QPainter>
#include <QTextDocument>

namespace wuzi {

PlayerCard::PlayerCard(Stone colour, QWidget* parent) : QWidget(parent), m_colour(colour)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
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
    if (accessibleName() != content.name) {
        setAccessibleName(content.name);
        setToolTip(Qt::convertFromPlainText(content.name, Qt::WhiteSpaceNormal));
    }
    setAccessibleDescription(description);
    update();
}

QSize PlayerCard::sizeHint() const
{
    return {fontMetrics().height() * 12, fontMetrics().height() * 7 / 2};
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    const Card::Tone usual = m_content.hasTurn ? Card::Tone::Attention : Card::Tone::Plain;
    paintCard(painter, rect(), palette(), m_content.isShortOfTime ? Card::Tone::Bad : usual);
    if (m_content.face.isEmpty()) {
        drawStone(painter, QPointF(height() * 0.47, height() * 0.5), height() * 0.26, m_colour);
    } else {
        paintDrawing(painter, QRectF(QPointF(0.08, 0.1) * height(), QSizeF(0.74, 0.74) * height()).toRect(),
                     m_content.face);
        drawStone(painter, QPointF(0.73, 0.77) * height(), height() * 0.12, m_colour);
    }

    QRect text = rect().adjusted(height() * 9 / 10, 0, -spacingStep * 3 / 2, 0);
    // The clock takes the score's place, and the score then joins the status.
    const QString score = m_content.wins ? QString::number(*m_content.wins) : QString();
    const QString wins = m_content.wins == 1 ? tr("1 win") : tr("%1 wins", "games won").arg(score);
    const bool hasClock = !m_content.clock.isEmpty();
    if (const QString figure = hasClock || score.isEmpty() ? m_content.clock : wins; !figure.isEmpty()) {
        const bool isCrowded =
            QFontMetrics(fontOfSize(TextSize::Display)).horizontalAdvance(figure) > text.width() * 2 / 5;
        painter.setFont(fontOfSize(isCrowded ? TextSize::Heading : TextSize::Display));
        painter.setPen(m_content.isShortOfTime ? theme.error : theme.ink);
        painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, figure);
        text.setRight(text.right() - painter.fontMetrics().horizontalAdvance(figure) - spacingStep);
    }

    const QString status = hasClock && m_content.wins
                               ? tr("%1 · score %2", "status and games won").arg(m_content.status, score)
                               : m_content.status;
    const QColor statusInk = m_content.hasTurn ? theme.accent : theme.quietInk;
    if (QFontMetrics(fontOfSize(TextSize::Heading)).horizontalAdvance(m_content.name) >= text.width()) {
        const QStringList name = inTwoLines(m_content.name, TextSize::Body, text.width());
        const int step = QFontMetrics(fontOfSize(TextSize::Body)).height();
        const int lines = static_cast<int>(name.size()) + (status.isEmpty() ? 0 : 1);
        QRect place(text.left(), (height() - lines * step) / 2, text.width(), step);
        for (const QString& line : name) {
            paintLine(painter, place, line, TextSize::Body, theme.ink, Qt::AlignVCenter);
            place.translate(0, step);
        }
        return paintLine(painter, place, status, TextSize::Small, statusInk, Qt::AlignVCenter);
    }
    if (status.isEmpty())
        return paintLine(painter, text, m_content.name, TextSize::Heading, theme.ink, Qt::AlignVCenter);
    paintLine(painter, text.adjusted(0, 0, 0, -height() / 2 + 2), m_content.name, TextSize::Heading,
              theme.ink, Qt::AlignBottom);
    paintLine(painter, text.adjusted(0, height() / 2 + 4, 0, 0), status, TextSize::Small, statusInk,
              Qt::AlignTop);
}

} // namespace wuzi
