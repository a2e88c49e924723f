#include "ui/place/navigation.h"

namespace wuzi {

Navigation::Navigation(BoardPlace& owner) : BoardFeature(owner)
{
    addStep(Command::FirstPosition, [] { return NodeId::Root; });
    addStep(Command::PreviousMove, [this] { return model().record().tree.parent(model().currentNode()); });
    addStep(Command::NextMove, [this] { return model().nextNode(); });
    addStep(Command::LastMove, [this] { return model().lastNode(); });
}

void Navigation::addStep(Command command, const std::function<NodeId()>& target)
{
    bind(command, {[this, target] { model().goTo(target()); },
                   [this, target] { return target() != NodeId::None && target() != model().currentNode(); }});
}

} // namespace wuzi
