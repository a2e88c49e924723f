#include "ui/kit/text_size.h"

#include "ui/kit/elision.h"

#include <QApplication>
#include <QPainter>
#include <QScreen>
#include <QTextLayout>

#include <array>

namespace wuzi {
namespace {

constexpr const char* textSizeProperty = "textSize";

} // namespace

QFont fontOfSize(TextSize size)
{
    constexpr std::array factors{0.9, 1.0, 1.2, 1.9};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factors[static_cast<std::size_t>(size)]);
    font.setBold(size >= TextSize::Heading);
    return font;
}

void setTextSize(QWidget* widget, TextSize size)
{
    widget->setProperty(textSizeProperty, static_cast<int>(size));
    widget->setFont(fontOfSize(size));
}

void paintLine(QPainter& painter, const QRect& place, const QString& text, TextSize size, const QColor& ink,
               Qt::Alignment alignment)
{
    painter.setFont(fontOfSize(size));
    painter.setPen(ink);
    painter.drawText(place, static_cast<int>(alignment) | Qt::TextSingleLine,
                     elided(painter.fontMetrics(), text, Qt::ElideRight, place.width()));
}

QStringList inTwoLines(const QString& text, TextSize size, int width)
{
    const QFontMetrics metrics(fontOfSize(size));
    if (text.isEmpty() || metrics.horizontalAdvance(text) < width)
        return {text};
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, fontOfSize(size));
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(std::max(1, width - 1));
    const int length = first.textLength();
    layout.endLayout();
    QStringList lines{text.left(length).trimmed(), elided(metrics, text.mid(length), Qt::ElideRight, width)};
    lines.removeAll(QString());
    return lines;
}

TextScale::TextScale() : m_systemFont(QApplication::font()) {}

TextScale::~TextScale()
{
    QApplication::setFont(m_systemFont);
}

void TextScale::fitTo(QSize window)
{
    // 13 pixels in a window 700 high, and 18 in one of 1080. A narrow window has no more room for being tall.
    const int room = std::min(window.height(), window.width() * 2 / 3);
    const int pixels = std::clamp(13 + (room - 700) / 70, 13, 26);
    constexpr double pointsPerInch = 72;
    QFont font = m_systemFont;
    font.setPointSizeF(std::max(font.pointSizeF(), pixels * pointsPerInch /
                                                       QApplication::primaryScreen()->logicalDotsPerInch()));
    if (font == QApplication::font())
        return;
    QApplication::setFont(font);
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant size = widget->property(textSizeProperty); size.isValid())
            widget->setFont(fontOfSize(static_cast<TextSize>(size.toInt())));
    }
}

} // namespace wuzi
