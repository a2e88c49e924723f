#include "core/document/game_copy.h"

#include "core/game/game_setup.h"
#include "core/game/opening_record.h"

namespace wuzi {
namespace {

/// The child of `parent` in `copy` that holds what `node` holds in `game`.
NodeId matchingChild(const GameRecord& copy, NodeId parent, const GameRecord& game, NodeId node)
{
    for (const NodeId child : copy.tree.children(parent)) {
        if (copy.tree.mover(child) == game.tree.mover(node) &&
            copy.tree.move(child) == game.tree.move(node) && actAt(copy, child) == actAt(game, node))
            return child;
    }
    return NodeId::None;
}

} // namespace

bool isCopyOf(const GameRecord& copy, const GameRecord& game)
{
    return GameSetup::startOf(game).isValid() && GameSetup::startOf(copy) == GameSetup::startOf(game) &&
           copy.positionAt(NodeId::Root) == game.positionAt(NodeId::Root);
}

bool isFaithfulCopyOf(const GameRecord& copy, const GameRecord& game)
{
    return isCopyOf(copy, game) && copy.mainLine() == game.mainLine() && copy.result() == game.result();
}

void catchUpWith(GameRecord& copy, const GameRecord& game)
{
    NodeId place = NodeId::Root;
    for (NodeId node = game.tree.firstChild(NodeId::Root); node != NodeId::None;
         node = game.tree.firstChild(node)) {
        NodeId next = matchingChild(copy, place, game, node);
        if (next == NodeId::None) {
            next = copy.tree.addChild(place, game.tree.mover(node), game.tree.move(node).value_or(Move()));
            copy.tree.setProperties(next, game.tree.properties(node));
        }
        copy.tree.detach(next);
        copy.tree.attach(next, 0);
        place = next;
    }
}

NodeId counterpartIn(const GameRecord& copy, const GameRecord& game, NodeId node)
{
    NodeId place = NodeId::Root;
    for (const NodeId step : game.tree.pathTo(node)) {
        const NodeId next = step == NodeId::Root ? step : matchingChild(copy, place, game, step);
        if (next == NodeId::None)
            break;
        place = next;
    }
    return place;
}

} // namespace wuzi
