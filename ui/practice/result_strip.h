#pragma once

#include "core/puzzles/puzzle.h"

#include <QWidget>

namespace wuzi {

/// How the puzzles of a session have gone: a tick, a bulb for one that took a hint, or a cross.
class ResultStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Without any, it is hidden.
    void setResults(const QList<std::optional<Attempt>>& results, int current);
    QSize sizeHint() const override { return QSize(10, 2) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<std::optional<Attempt>> m_results;
    int m_current = 0;
};

} // namespace wuzi
