#pragma once

#include <QGridLayout>
#include <QWidget>

namespace wuzi {

/// Buttons of one width, as many to a row as fit.
class PictureGrid : public QWidget {
public:
    /// No button is narrower than `leastLines` lines of text are high.
    PictureGrid(int mostColumns, int leastLines, QWidget* parent);

    void add(QWidget* button);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int m_mostColumns;
    int m_leastLines;
    int m_columns;
    QGridLayout* m_grid;
    QWidgetList m_buttons;
};

} // namespace wuzi
