#include "ui/practice/result_strip.h"

#include "ui/kit/card.h"
#include "ui/kit/icon.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace wuzi {

void ResultStrip::setResults(const QList<std::optional<Attempt>>& results, int current)
{
    m_results = results;
    m_current = current;
    setAccessibleName(tr("Puzzle %1 of %2. Solved at the first try: %3.")
                          .arg(std::min<qsizetype>(current + 1, results.size()))
                          .arg(results.size())
                          .arg(results.count(Attempt::Solved)));
    setVisible(!results.isEmpty());
    update();
}

void ResultStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    const int step = (width() + spacingStep / 2) / std::max(1, static_cast<int>(m_results.size()));
    for (int index = 0; index < m_results.size(); ++index) {
        const QRect box(index * step, 0, step - spacingStep / 2, height());
        const std::optional<Attempt> result = m_results[index];
        const bool isFailed = result == Attempt::Failed;
        const QColor tint = isFailed ? theme.errorTint : theme.accentTint;
        paintRounded(painter, box, result ? tint : theme.card,
                     index == m_current ? QPen(theme.accent, 2) : QPen(theme.line), spacingStep);
        constexpr std::array icons{Icon::Cross, Icon::Bulb, Icon::Tick};
        if (result)
            paintIcon(painter, box.adjusted(0, 6, 0, -6), icons[static_cast<std::size_t>(*result)],
                      isFailed ? theme.error : theme.accent);
    }
}

} // namespace wuzi
