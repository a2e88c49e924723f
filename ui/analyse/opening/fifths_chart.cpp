#include "ui/analyse/opening/fifths_chart.h"

#include "core/record/move_text.h"
#include "core/study/step_wording.h"
#include "core/study/study_wording.h"
#include "ui/kit/card.h"
#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace wuzi {

FifthsChart::FifthsChart(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FifthsChart::setFifths(const std::vector<RatedMove>& fifths, int offers)
{
    m_fifths = fifths;
    m_offers = offers;
    setAccessibleName(tr("Black’s chance with each fifth move"));
    setAccessibleDescription(StepWording::chances(fifths));
    setToolTip(accessibleName());
    update();
}

QSize FifthsChart::sizeHint() const
{
    return {0, 4 * QFontMetrics(fontOfSize(TextSize::Small)).height()};
}

void FifthsChart::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int fewestColumns = 8;
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    const int line = QFontMetrics(fontOfSize(TextSize::Small)).height();
    const int column = width() / std::max(fewestColumns, static_cast<int>(m_fifths.size()));
    const int floor = height() - line;
    for (int index = 0; index < std::ssize(m_fifths); ++index) {
        const auto& [move, chance] = m_fifths[index];
        const int top = floor - 2 - qRound(chance * (floor - line - 2));
        const bool isKept = index + 1 == m_offers;
        paintRounded(painter, QRect(index * column + 3, top, column - 6, floor - top),
                     isKept ? theme.accent : theme.betweenSides, Qt::NoPen, 2);
        paintLine(painter, {index * column, top - line, column, line}, StudyWording::percent(chance),
                  TextSize::Small, theme.ink, Qt::AlignCenter);
        const QString numbered = QString("%1·%2").arg(index + 1).arg(toQString(move));
        const bool fits = painter.fontMetrics().horizontalAdvance(numbered) < column;
        paintLine(painter, {index * column, floor, column, line}, fits ? numbered : toQString(move),
                  TextSize::Small, isKept ? theme.accent : theme.ink, Qt::AlignCenter);
    }
}

} // namespace wuzi
