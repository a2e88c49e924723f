#pragma once

#include <QWidget>

namespace wuzi {

/// The column of places at the window's edge. It takes no focus, since each place has its key and menu entry.
class Rail : public QWidget {
    Q_OBJECT

public:
    enum class Icon { Stones, Lens, Book, Bulb, List };

    explicit Rail(QWidget* parent);

    /// A button that triggers `action`, and is marked while that is checked.
    void addEntry(QAction* action, Icon icon);
};

} // namespace wuzi
