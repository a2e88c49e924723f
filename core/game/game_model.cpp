#include "core/game/game_model.h"

#include "core/game/game_setup.h"
#include "core/game/opening_record.h"

namespace wuzi {
namespace {

/// The child of `ancestor` on the way to `node`, if `node` lies below it.
NodeId childTowards(const GameTree& tree, NodeId ancestor, NodeId node)
{
    while (node != NodeId::None && tree.parent(node) != ancestor)
        node = tree.parent(node);
    return node;
}

} // namespace

GameModel::GameModel(QObject* parent) : QObject(parent) {}

Outcome GameModel::outcome() const
{
    return isAtDeclaredEnd() ? m_record.result() : m_position.outcome();
}

std::optional<Foul> GameModel::losingFoul() const
{
    const auto move = m_record.tree.move(m_current);
    if (m_position.outcome().ending != Ending::Foul || !move)
        return std::nullopt;
    return m_record.positionAt(m_record.tree.parent(m_current)).foulAt(move->point());
}

void GameModel::start(GameRecord record, NodeId node, Mode mode)
{
    emit gameAboutToBeReplaced();
    m_record = std::move(record);
    m_mode = mode;
    m_furthest = NodeId::Root;
    standOn(node);
    m_isBrowsing = canRedo();
    if (m_position.outcome().isOver())
        updateMainLine();
    emit gameStarted();
    announceChange(true);
}

bool GameModel::playWith(Move move, FoulPolicy policy)
{
    const auto refusal = outcome().isOver() ? Refusal::GameOver : m_position.check(move);
    const bool losesByFoul = refusal == Refusal::Forbidden && policy == FoulPolicy::Lose;
    if (refusal && !losesByFoul) {
        emit moveRefused(*refusal, move);
        return false;
    }
    // No protocol has a step at which to pass.
    const OpeningAct placing =
        move.isPass() ? OpeningAct{OpeningAct::Kind::Declare} : OpeningAct{.point = move.point()};
    if (const auto breach = m_opening.isOver() ? std::nullopt : m_opening.check(m_position, placing)) {
        emit actRefused(*breach, placing);
        return false;
    }
    const NodeId known = m_record.tree.findChild(m_current, m_position.toMove(), move);
    const bool isNew = known == NodeId::None;
    advanceTo(isNew ? m_record.tree.addChild(m_current, m_position.toMove(), move) : known, isNew);
    return true;
}

bool GameModel::act(const OpeningAct& act)
{
    if (act.kind == OpeningAct::Kind::Place || outcome().isOver())
        return play(act.point);
    if (const auto breach = m_opening.check(m_position, act)) {
        emit actRefused(*breach, act);
        return false;
    }
    advanceTo(childWithAct(m_record, m_current, act), true);
    return true;
}

void GameModel::resign(Stone colour)
{
    declare({Ending::Resignation, opponent(colour)});
}

void GameModel::agreeDraw()
{
    declare({Ending::Agreement});
}

bool GameModel::canUndo() const
{
    return m_current != NodeId::Root || isAtDeclaredEnd();
}

void GameModel::undo()
{
    if (!canUndo())
        return;
    const NodeId left = m_current;
    if (!isAtDeclaredEnd()) {
        standOn(m_record.tree.parent(left));
    } else if (left != NodeId::Root && !m_record.tree.move(left) &&
               m_record.tree.properties(left).isEmpty()) {
        // The empty node that declare() added goes with the result.
        m_record.tree.detach(left);
        m_furthest = m_record.tree.parent(left);
        standOn(m_furthest);
    }
    m_isBrowsing = false;
    announceChange(updateMainLine());
    if (const auto move = m_record.tree.move(left); move && left != m_current)
        emit moveUndone(m_record.tree.mover(left), *move);
    else if (left != m_current && actAt(m_record, left))
        emit actUndone();
}

void GameModel::redo()
{
    if (canRedo())
        advanceTo(nextNode(), false);
}

void GameModel::goTo(NodeId node)
{
    if (node == NodeId::None || node == m_current)
        return;
    standOn(node);
    m_isBrowsing = node != m_record.tree.endOfLine(NodeId::Root);
    announceChange(false);
}

NodeId GameModel::nextNode() const
{
    const NodeId visited = childTowards(m_record.tree, m_current, m_furthest);
    return visited != NodeId::None ? visited : m_record.tree.firstChild(m_current);
}

NodeId GameModel::lastNode() const
{
    return m_record.tree.endOfLine(m_furthest);
}

void GameModel::edit(const std::function<NodeId(GameRecord&)>& change)
{
    const NodeId node = change(m_record);
    // The line last visited may be gone.
    m_furthest = m_record.tree.nearestInTree(m_furthest);
    if (node != m_current)
        m_isBrowsing = m_record.tree.firstChild(node) != NodeId::None;
    standOn(node);
    announceChange(true);
}

void GameModel::note(NodeId node, const Properties& properties)
{
    for (const Property& property : properties)
        m_record.tree.setValues(node, property.name, property.values);
    emit noted();
}

void GameModel::standOn(NodeId node)
{
    Q_ASSERT(m_record.tree.nearestInTree(node) == node);
    m_current = node;
    m_position = m_record.positionAt(node);
    m_opening = m_mode == Mode::Game ? OpeningHistory::of(m_record, node).opening : Opening();
    if (childTowards(m_record.tree, node, m_furthest) == NodeId::None)
        m_furthest = node;
}

void GameModel::advanceTo(NodeId child, bool isNew)
{
    standOn(child);
    m_isBrowsing = false;
    const Stone mover = m_record.tree.mover(child);
    const auto move = m_record.tree.move(child);
    const bool isRearranged = updateMainLine();
    announceChange(isRearranged || isNew);
    if (move)
        emit moveMade(mover, *move);
    if (outcome().isOver())
        emit gameEnded(outcome());
}

void GameModel::declare(const Outcome& outcome)
{
    if (m_mode != Mode::Game || this->outcome().isOver())
        return;
    // A result belongs to the end of the main line, so an empty node ends it ahead of any undone moves.
    if (canRedo())
        standOn(m_record.tree.addChild(m_current, Stone::None));
    updateMainLine();
    m_record.setResult(outcome);
    m_isBrowsing = false;
    announceChange(true);
    emit gameEnded(outcome);
}

/// In a game, makes the current node part of the main line and its outcome the result. True if that changed
/// the record.
bool GameModel::updateMainLine()
{
    if (m_mode != Mode::Game)
        return false;
    GameTree& tree = m_record.tree;
    bool isPromoted = false;
    for (const NodeId node : tree.pathTo(m_current)) {
        if (tree.childIndex(node) != 0) {
            tree.detach(node);
            tree.attach(node, 0);
            isPromoted = true;
        }
    }
    const Outcome before = m_record.result();
    m_record.setResult(m_position.outcome());
    const bool isRenamed = GameSetup::followSwaps(m_record, m_opening.isSwapped());
    return isPromoted || isRenamed || m_record.result() != before;
}

bool GameModel::isAtDeclaredEnd() const
{
    return m_mode == Mode::Game && !m_position.outcome().isOver() && m_record.result().isOver() &&
           m_current == m_record.tree.endOfLine(NodeId::Root);
}

void GameModel::announceChange(bool inRecord)
{
    if (inRecord)
        emit recordChanged();
    emit changed();
}

} // namespace wuzi
