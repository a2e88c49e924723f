#pragma once

#include <QListWidget>

namespace wuzi {

/// A list that follows the game. A plain one tells screen readers that it has the focus whenever its current
/// row changes, which would take them off the board at every move.
class QuietList : public QListWidget {
public:
    using QListWidget::QListWidget;

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override
    {
        if (hasFocus())
            QListWidget::currentChanged(current, previous);
        else
            QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
    }
};

} // namespace wuzi
