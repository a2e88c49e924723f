#include "ui/print/paragraph.h"

#include "ui/kit/elision.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace wuzi {

Paragraph::Paragraph(const QString& text, const QFont& font, double width, qsizetype mostLines)
    : m_font(font), m_width(width)
{
    constexpr qsizetype mostOnALine = 200;
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QStringList parts = text.left(mostLines * mostOnALine).split(u'\n', Qt::SkipEmptyParts);
         const QString& part : parts) {
        QTextLayout layout(printableOnSheet(part), font);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && m_lines.size() <= mostLines;
             line = layout.createLine()) {
            line.setLineWidth(width);
            m_lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    if (m_lines.size() > mostLines) {
        m_lines.resize(mostLines);
        m_lines.last() = elided(QFontMetricsF(font), m_lines.last() + "…", Qt::ElideRight, width);
    }
}

void Paragraph::addTo(Sheet::Page& page, QPointF corner, Qt::Alignment alignment) const
{
    for (qsizetype line = 0; line < m_lines.size(); ++line)
        addLineTo(page, line, corner + QPointF(0, lineHeight() * static_cast<double>(line)), alignment);
}

void Paragraph::addLineTo(Sheet::Page& page, qsizetype line, QPointF corner, Qt::Alignment alignment) const
{
    const double spare = m_width - QFontMetricsF(m_font).horizontalAdvance(m_lines[line]);
    double indent = alignment == Qt::AlignRight ? spare : 0;
    if (alignment == Qt::AlignHCenter)
        indent = spare / 2;
    page.words.push_back({corner + QPointF(indent, m_font.pixelSize() * 1.05), m_lines[line], m_font});
}

QRectF typeArea(const Sheet& sheet)
{
    return QRectF({}, sheet.size()).marginsRemoved(QMarginsF(48, 44, 48, 54) * unitsPerPoint);
}

void numberPages(Sheet& sheet)
{
    const QRectF area = typeArea(sheet);
    for (std::size_t page = 0; page < sheet.pages.size() && sheet.pages.size() > 1; ++page)
        Paragraph(QString("%1 / %2").arg(page + 1).arg(sheet.pages.size()), sheetFont(8 * unitsPerPoint),
                  area.width())
            .addTo(sheet.pages[page], area.bottomLeft() + QPointF(0, 12 * unitsPerPoint), Qt::AlignHCenter);
}

} // namespace wuzi
