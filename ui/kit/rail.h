#pragma once

#include "ui/kit/icon.h"

#include <QWidget>

namespace wuzi {

/// The column of places at the window's edge. Tab reaches its entries, but a click leaves the focus alone.
class Rail : public QWidget {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent);

    /// A button that triggers `action`, and is marked while that is checked.
    void addEntry(QAction* action, Icon icon);
    /// Later entries go to the bottom.
    void addGap();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace wuzi
