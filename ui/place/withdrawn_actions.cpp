#include "ui/place/withdrawn_actions.h"

namespace wuzi {

void WithdrawnActions::withdraw(const QMenu& menu, const std::function<bool(const QAction*)>& isKept)
{
    QList<QAction*> actions = menu.actions();
    if (isKept)
        actions.removeIf(isKept);
    else
        actions << menu.menuAction();
    for (QAction* action : std::as_const(actions)) {
        if (action->isVisible())
            m_actions.emplaceBack(action)->setVisible(false);
    }
}

void WithdrawnActions::restore()
{
    for (QAction* action : std::exchange(m_actions, {}))
        action->setVisible(true);
}

} // namespace wuzi
