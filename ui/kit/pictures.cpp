#include "ui/kit/pictures.h"

#include "ui/kit/icon.h"
#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"

#include <QPainter>

#include <numbers>

namespace wuzi {
namespace {

constexpr int mostStars = 3;

/// In the middle of `place`, as high as that is. One that is not won is hollow.
void paintStars(QPainter& painter, const QRect& place, int stars, const Theme& theme)
{
    constexpr int corners = 10;
    const double radius = std::min(place.height() * 0.48, place.width() / 6.6);
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        star << QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.48);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < mostStars; ++index) {
        const bool isWon = index < stars;
        painter.setPen(QPen(isWon ? theme.warning.darker(125) : theme.betweenSides, std::max(1.0, radius / 9),
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(isWon ? QBrush(theme.warning.lighter(110)) : QBrush());
        painter.drawPolygon(
            star.translated(QRectF(place).center() + QPointF((index - 1) * 2.15, 0.08) * radius));
    }
    painter.restore();
}

} // namespace

PicturePainter drawingCalled(const QString& name)
{
    if (name.isEmpty())
        return {};
    return [name](QPainter& painter, const QRect& square) { paintDrawing(painter, square, name); };
}

Picture::Picture(int lines, QWidget* parent) : QWidget(parent), m_lines(lines)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Picture::setPicture(PicturePainter picture)
{
    m_picture = std::move(picture);
    setVisible(m_picture != nullptr);
    update();
}

void Picture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_picture)
        m_picture(painter, rect());
}

StarRow::StarRow(double lines, QWidget* parent) : QWidget(parent), m_lines(lines)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

QString StarRow::spoken(int stars)
{
    return tr("%1 of 3 stars").arg(stars);
}

void StarRow::setStars(std::optional<int> stars)
{
    m_stars = stars.value_or(0);
    setAccessibleName(spoken(m_stars));
    setVisible(stars.has_value());
    update();
}

QSize StarRow::sizeHint() const
{
    return (QSizeF(3.3, 1) * m_lines * fontMetrics().height()).toSize();
}

void StarRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintStars(painter, rect(), m_stars, Theme::of(palette()));
}

PictureButton::PictureButton(Content content, QWidget* parent)
    : QPushButton(parent), m_content(std::move(content))
{
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(m_content.title);
    QStringList facts{m_content.stars ? StarRow::spoken(*m_content.stars) : QString(), m_content.note};
    facts.removeAll(QString());
    setAccessibleDescription(facts.join(u'\n'));
    setToolTip(m_content.title);
}

QSize PictureButton::sizeHint() const
{
    const int line = fontMetrics().height();
    const int lines = m_content.pictureLines + m_content.titleLines + (m_content.note.isEmpty() ? 1 : 2);
    return {6 * line, lines * line + spacingStep * 3 / 2};
}

void PictureButton::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    const Theme& theme = Theme::of(palette());
    const int line = fontMetrics().height();
    QPainter painter(this);
    QRect band(2, spacingStep * 3 / 4, width() - 4, m_content.pictureLines * line);
    QRect square(QPoint(), QSize(1, 1) * std::min(band.width() - 4, band.height()));
    square.moveCenter(band.center());
    m_content.picture(painter, square);
    const auto nextBand = [&](int lines) {
        return band = {band.left(), band.bottom() + 2, band.width(), lines * line};
    };
    if (m_content.titleLines == 1) {
        // In a narrow column, a name is set smaller rather than cut.
        const QRectF room = nextBand(1);
        const qreal wanted =
            QFontMetricsF(fontOfSize(TextSize::Small)).horizontalAdvance(m_content.title) + 2;
        const qreal scale = std::clamp(room.width() / wanted, 0.7, 1.0);
        painter.save();
        painter.translate(room.topLeft());
        painter.scale(scale, scale);
        paintLine(painter, {QPoint(), band.size() / scale}, m_content.title, TextSize::Small, theme.ink,
                  Qt::AlignCenter);
        painter.restore();
    } else {
        painter.setFont(fontOfSize(TextSize::Small));
        painter.setPen(theme.ink);
        painter.drawText(nextBand(m_content.titleLines), Qt::AlignCenter | Qt::TextWordWrap, m_content.title);
    }
    nextBand(1);
    if (m_content.stars)
        paintStars(painter, band.adjusted(0, 1, 0, -1), *m_content.stars, theme);
    paintLine(painter, nextBand(1), m_content.note, TextSize::Small, theme.quietInk, Qt::AlignCenter);
}

} // namespace wuzi
