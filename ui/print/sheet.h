#pragma once

#include "ui/print/diagram.h"

#include <QFont>
#include <QPageSize>

class QPainter;

namespace wuzi {

/// Lengths on a sheet are in tenths of a point, so that whole sizes of font are fine enough.
inline constexpr double unitsPerPoint = 10;

QFont sheetFont(double size, bool isBold = false);
/// One line, without what XML or a reader of PDF would trip over.
QString printableOnSheet(const QString& text);

/// Pages that are laid out, and look the same on any device. A picture is a sheet of one small page.
struct Sheet {
    struct Words {
        /// The left end of the baseline.
        QPointF start;
        QString text;
        QFont font;
    };
    struct Figure {
        QRectF place;
        Diagram diagram;
    };
    struct Page {
        std::vector<Words> words{};
        std::vector<Figure> figures{};
        QList<QLineF> rules{};
    };

    QSizeF size() const { return paper.size(QPageSize::Point) * unitsPerPoint; }
    /// Fills `place`, which should have the shape of the paper.
    void paint(QPainter& painter, const QRectF& place, std::size_t page) const;

    QPageSize paper{};
    DiagramStyle style{};
    QString title{};
    std::vector<Page> pages{};
    /// Why there are no pages.
    QString refusal{};
};

/// A diagram with a caption, on a page just large enough.
Sheet diagramSheet(const Diagram& diagram, const QString& caption, const DiagramStyle& style);

} // namespace wuzi
