#pragma once

#include "ui/print/sheet.h"

namespace wuzi {

/// Text that has been broken into lines of one width.
class Paragraph {
public:
    /// What follows `mostLines` is cut off with an ellipsis.
    Paragraph(const QString& text, const QFont& font, double width, qsizetype mostLines = 400);

    qsizetype lineCount() const { return m_lines.size(); }
    double lineHeight() const { return m_font.pixelSize() * 1.4; }
    double height() const { return lineHeight() * static_cast<double>(m_lines.size()); }

    /// `corner` is the top left of the paragraph, or of that one line.
    void addTo(Sheet::Page& page, QPointF corner, Qt::Alignment alignment = Qt::AlignLeft) const;
    void addLineTo(Sheet::Page& page, qsizetype line, QPointF corner,
                   Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    QFont m_font;
    double m_width;
    QStringList m_lines;
};

/// What is left of the paper inside its margins.
QRectF typeArea(const Sheet& sheet);
/// Puts “2 / 5” at the foot of each page, if there are several.
void numberPages(Sheet& sheet);

} // namespace wuzi
