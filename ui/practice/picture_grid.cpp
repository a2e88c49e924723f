#include "ui/practice/picture_grid.h"

#include "ui/kit/theme.h"

namespace wuzi {

PictureGrid::PictureGrid(int mostColumns, int leastLines, QWidget* parent)
    : QWidget(parent),
      m_mostColumns(mostColumns),
      m_leastLines(leastLines),
      m_columns(mostColumns),
      m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(spacingStep * 3 / 4);
    for (int column = 0; column < m_columns; ++column)
        m_grid->setColumnStretch(column, 1);
}

void PictureGrid::add(QWidget* button)
{
    const auto index = static_cast<int>(m_buttons.size());
    m_buttons << button;
    m_grid->addWidget(button, index / m_columns, index % m_columns);
}

void PictureGrid::resizeEvent(QResizeEvent* /*event*/)
{
    const int columns = std::clamp(width() / (m_leastLines * fontMetrics().height()), 1, m_mostColumns);
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int column = 0; column < m_mostColumns; ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (QWidget* button : std::exchange(m_buttons, {})) {
        m_grid->removeWidget(button);
        add(button);
    }
}

} // namespace wuzi
