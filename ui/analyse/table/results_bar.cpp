#include "ui/analyse/table/results_bar.h"

#include "ui/kit/elision.h"
#include "ui/kit/text_size.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace wuzi {

void paintResults(QPainter& painter, const QRect& cell, const Tally& tally, const Theme& theme)
{
    if (2 * tally.withResult() < tally.games) {
        const QStringList forms{
            QCoreApplication::translate("wuzi::MoveTableView", "%L1 with a result").arg(tally.withResult()),
            QCoreApplication::translate("wuzi::MoveTableView", "%L1 known", "results")
                .arg(tally.withResult())};
        const QString text = firstThatFits(QFontMetricsF(fontOfSize(TextSize::Small)), forms, cell.width());
        return paintLine(painter, cell, text, TextSize::Small, theme.quietInk,
                         Qt::AlignLeft | Qt::AlignVCenter);
    }
    const QFont font = fontOfSize(TextSize::Small);
    const double height = QFontMetricsF(font).height();
    const QRectF bar(cell.left() + 0.5, cell.center().y() - height / 2 + 1, cell.width() - 1, height);
    QPainterPath outline;
    outline.addRoundedRect(bar, 4, 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    QRectF part(bar.topLeft(), QSizeF(0, height));
    for (const auto& [count, ground, ink] : {std::tuple(tally.blackWins, theme.blackSide, theme.whiteSide),
                                             {tally.draws, theme.betweenSides, theme.blackSide},
                                             {tally.whiteWins, theme.whiteSide, theme.blackSide}}) {
        const double share = static_cast<double>(count) / static_cast<double>(tally.games);
        part = QRectF(part.right(), part.top(), bar.width() * share, height);
        painter.setClipRect(part);
        painter.fillPath(outline, ground);
        const QString percent = QString::number(qRound(100 * share));
        painter.setPen(ink);
        if (painter.fontMetrics().horizontalAdvance(percent) + 4 <= part.width())
            painter.drawText(part, Qt::AlignCenter, percent);
    }
    if (tally.withResult() < tally.games) {
        part = QRectF(part.topRight(), bar.bottomRight());
        painter.setClipRect(part);
        painter.fillPath(outline, QBrush(theme.betweenSides, Qt::BDiagPattern));
    }
    painter.setClipping(false);
    painter.strokePath(outline, theme.betweenSides);
    painter.restore();
}

} // namespace wuzi
