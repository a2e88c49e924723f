#include "ui/place/navigation.h"

#include <QWheelEvent>

namespace wuzi {

Navigation::Navigation(BoardPlace& owner) : BoardFeature(owner)
{
    addStep(Command::FirstPosition, Icon::First, [] { return NodeId::Root; });
    addStep(Command::PreviousMove, Icon::Previous,
            [this] { return model().record().tree.parent(model().currentNode()); });
    addStep(Command::NextMove, Icon::Next,
            [this] { return isInPlay() && !model().isLookingBack() ? NodeId::None : model().nextNode(); });
    addStep(Command::LastMove, Icon::Last,
            [this] { return isInPlay() ? model().endOfGame() : model().lastNode(); });
    board().installEventFilter(this);
}

void Navigation::addStep(Command command, Icon icon, const std::function<NodeId()>& target)
{
    bind(command, {[this, target] { model().goTo(target()); },
                   [this, target] { return target() != NodeId::None && target() != model().currentNode(); }});

    // Tab passes them by, since their keys work from anywhere.
    auto* button = new QPushButton(side().widget());
    button->setFocusPolicy(Qt::NoFocus);
    button->setAutoRepeat(command == Command::PreviousMove || command == Command::NextMove);
    setButtonIcon(button, icon);
    QAction* action = shell().action(command);
    connect(action, &QAction::changed, button, [button, action] {
        button->setEnabled(action->isEnabled());
        button->setAccessibleName(action->text());
        button->setToolTip(
            QString("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    });
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    side().addToRow(SideColumn::Row::Steps, button);
}

bool Navigation::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Wheel)
        return false;
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle += static_cast<const QWheelEvent&>(*event).angleDelta().y();
    for (; m_wheelAngle >= notch; m_wheelAngle -= notch)
        shell().run(Command::PreviousMove);
    for (; m_wheelAngle <= -notch; m_wheelAngle += notch)
        shell().run(Command::NextMove);
    return true;
}

} // namespace wuzi
