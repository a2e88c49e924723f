#pragma once

#include <QMenu>

namespace wuzi {

/// Commands that are out of the menus for a time. A hidden action has no shortcut either.
class WithdrawnActions {
public:
    /// Hides the entries of `menu` that are not `isKept`; without that test, the menu itself too.
    void withdraw(const QMenu& menu, const std::function<bool(const QAction*)>& isKept = {});
    void restore();
    bool isEmpty() const { return m_actions.isEmpty(); }

private:
    QList<QAction*> m_actions;
};

} // namespace wuzi
