#include "ui/print/sheet.h"

#include "core/record/move_text.h"
#include "ui/print/diagram_painter.h"
#include "ui/print/paragraph.h"

#include <QPainter>

namespace wuzi {

QFont sheetFont(double size, bool isBold)
{
    QFont font;
    font.setPixelSize(std::max(1, qRound(size)));
    font.setBold(isBold);
    // Hinted widths hold at one size only.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString printableOnSheet(const QString& text)
{
    // Going through UTF-8 mends half a surrogate pair.
    QString line = QString::fromUtf8(printable(text).toUtf8());
    return line.removeIf([](QChar character) { return character.isNonCharacter(); });
}

void Sheet::paint(QPainter& painter, const QRectF& place, std::size_t page) const
{
    const Page& shown = pages.at(page);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.topLeft());
    painter.scale(place.width() / size().width(), place.width() / size().width());
    const DiagramPainter diagrams(style);
    for (const Figure& figure : shown.figures)
        diagrams.paint(painter, figure.place, figure.diagram);
    painter.setPen(QPen(Qt::black, unitsPerPoint / 2));
    painter.drawLines(shown.rules);
    for (const Words& words : shown.words) {
        painter.setFont(words.font);
        painter.drawText(words.start, words.text);
    }
    painter.restore();
}

Sheet diagramSheet(const Diagram& diagram, const QString& caption, const DiagramStyle& style)
{
    constexpr double side = 300 * unitsPerPoint;
    constexpr qsizetype mostLines = 6;
    const double margin = style.theme && caption.isEmpty() ? 0 : 6 * unitsPerPoint;
    const Paragraph words(caption, sheetFont(12 * unitsPerPoint), side - 2 * margin, mostLines);
    Sheet::Page page{.figures = {{{margin, margin, side - 2 * margin, side - 2 * margin}, diagram}}};
    words.addTo(page, {margin, side}, Qt::AlignHCenter);
    const QSizeF size(side, side + (caption.isEmpty() ? 0 : words.height() + margin));
    return {QPageSize((size / unitsPerPoint).toSize(), {}, QPageSize::ExactMatch), style, caption, {page}};
}

} // namespace wuzi
