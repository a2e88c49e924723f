#include "core/game/game_copy.h"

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

/// What only the game itself can say: its result, its swaps, and the time of the turn in progress.
bool isGamesOwn(const QByteArray& name, NodeId node)
{
    return name == "WZE" || (node == NodeId::Root && (name == "RE" || name == "GC" || name.startsWith("WZ")));
}

void copyNotes(GameTree& to, NodeId target, const GameTree& from, NodeId source)
{
    for (const Property& property : from.properties(source)) {
        // A continued game has the comments that it had then, and those may have been edited since.
        const bool isNewer = property.name == "C" || to.values(target, property.name).isEmpty();
        if (isNewer && !isGamesOwn(property.name, source))
            to.setValues(target, property.name, property.values);
    }
    if (from.hasFlag(source, NodeFlag::Marked))
        to.setFlag(target, NodeFlag::Marked);
    if (!from.label(source).isEmpty())
        to.setLabel(target, from.label(source));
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

bool isEndMark(const GameRecord& record, NodeId node)
{
    const GameTree& tree = record.tree;
    return node != NodeId::Root && tree.firstChild(node) == NodeId::None && !tree.move(node) &&
           !record.hasSetUp(node) && !actAt(record, node);
}

void takeNotes(GameRecord& game, const GameRecord& copy)
{
    const NodeId end = game.tree.endOfLine(NodeId::Root);
    QHash<NodeId, NodeId> places{{NodeId::Root, NodeId::Root}};
    copyNotes(game.tree, NodeId::Root, copy.tree, NodeId::Root);
    for (NodeId node = copy.tree.firstChild(NodeId::Root); node != NodeId::None;
         node = copy.tree.nextInTree(node)) {
        if (isEndMark(copy, node))
            continue;
        const NodeId parent = places[copy.tree.parent(node)];
        NodeId place = matchingChild(game, parent, copy, node);
        if (place == NodeId::None) {
            if (parent == end && game.tree.firstChild(end) == NodeId::None)
                game.tree.addChild(end, Stone::None);
            place = game.tree.addChild(parent, copy.tree.mover(node), copy.tree.move(node).value_or(Move()));
        }
        copyNotes(game.tree, place, copy.tree, node);
        places[node] = place;
    }
}

GameRecord mainLineOf(const GameRecord& game)
{
    GameRecord line = game;
    for (const NodeId node : game.tree.pathTo(game.tree.endOfLine(NodeId::Root))) {
        for (const NodeId child : game.tree.children(node)) {
            if (child != game.tree.firstChild(node) || isEndMark(game, child))
                line.tree.detach(child);
        }
    }
    return line;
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
