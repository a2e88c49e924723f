#include "ui/place/navigation.h"

namespace wuzi {

Navigation::Navigation(const WindowParts& parts) : Feature(parts)
{
    addStep(QT_TR_NOOP("&First position"), Qt::Key_Home, [] { return NodeId::Root; });
    addStep(QT_TR_NOOP("&Previous move"), Qt::Key_PageUp,
            [this] { return model().record().tree.parent(model().currentNode()); });
    addStep(QT_TR_NOOP("Ne&xt move"), Qt::Key_PageDown, [this] { return model().nextNode(); });
    addStep(QT_TR_NOOP("&Last move"), Qt::Key_End, [this] { return model().lastNode(); });
    menus().view->addSeparator();
}

void Navigation::addStep(const char* text, Qt::Key key, const std::function<NodeId()>& target)
{
    QAction* action = addAction(menus().view, text, {key}, [this, target] { model().goTo(target()); });
    // Lists and text fields need these keys for themselves.
    action->setShortcutContext(Qt::WidgetShortcut);
    board().addAction(action);
    enableWhile(action,
                [this, target] { return target() != NodeId::None && target() != model().currentNode(); });
}

} // namespace wuzi
