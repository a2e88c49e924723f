#include "ui/kit/card.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace wuzi {

Card::Card(QWidget* parent, Tone tone) : QWidget(parent), m_tone(tone)
{
    auto* column = new QVBoxLayout(this);
    constexpr int margin = spacingStep * 3 / 2;
    column->setContentsMargins(margin, spacingStep, margin, margin);
    column->setSpacing(spacingStep * 3 / 4);
}

void Card::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), palette(), m_tone);
}

void paintCard(QPainter& painter, const QRectF& place, const QPalette& palette, Card::Tone tone)
{
    const Theme& theme = Theme::of(palette);
    switch (tone) {
    case Card::Tone::Plain: return paintRounded(painter, place, theme.card, theme.line, cornerRadius);
    case Card::Tone::Attention:
        return paintRounded(painter, place, theme.card, QPen(theme.accent, 2), cornerRadius);
    case Card::Tone::Good:
        return paintRounded(painter, place, theme.accentTint, QPen(theme.accent, 2), cornerRadius);
    case Card::Tone::Bad:
        return paintRounded(painter, place, theme.errorTint, QPen(theme.error, 2), cornerRadius);
    }
}

void paintRounded(QPainter& painter, const QRectF& place, const QBrush& ground, const QPen& outline,
                  double radius)
{
    const double inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(ground);
    painter.drawRoundedRect(place.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace wuzi
