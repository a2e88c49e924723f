#include "core/game/game_model.h"

#include "core/game/game_info.h"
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

GameModel::GameModel(QObject* parent) : QObject(parent)
{
    connect(m_shared.get(), &SharedRecord::changed, this, &GameModel::followChange);
}

Outcome GameModel::outcome() const
{
    return isAtDeclaredEnd() ? record().result() : m_position.outcome();
}

std::optional<Foul> GameModel::losingFoul() const
{
    const auto move = record().tree.move(m_current);
    if (m_position.outcome().ending != Ending::Foul || !move)
        return std::nullopt;
    return record().positionAt(record().tree.parent(m_current)).foulAt(move->point());
}

void GameModel::open(std::shared_ptr<SharedRecord> shared, NodeId node, Mode mode)
{
    emit gameAboutToBeReplaced();
    m_shared->disconnect(this);
    m_shared = std::move(shared);
    connect(m_shared.get(), &SharedRecord::changed, this, &GameModel::followChange);
    m_mode = mode;
    m_furthest = NodeId::Root;
    standOn(node);
    if (m_position.outcome().isOver() && !isLookingBack() && updateMainLine())
        m_shared->announce(this);
    emit gameStarted();
    emit recordChanged();
    emit changed();
}

void GameModel::start(GameRecord record, NodeId node, Mode mode)
{
    open(std::make_shared<SharedRecord>(std::move(record)), node, mode);
}

void GameModel::playOnFromHere()
{
    announceChange(updateMainLine());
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
    const NodeId known = record().tree.findChild(m_current, m_position.toMove(), move);
    const bool isNew = known == NodeId::None;
    advanceTo(isNew ? editable().tree.addChild(m_current, m_position.toMove(), move) : known, isNew);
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
    advanceTo(childWithAct(editable(), m_current, act), true);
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
    if (!isAtDeclaredEnd())
        standOn(record().tree.parent(left));
    playOnFromHere();
    if (const auto move = record().tree.move(left); move && left != m_current)
        emit moveUndone(record().tree.mover(left), *move);
    else if (left != m_current && actAt(record(), left))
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
    announceChange(false);
}

NodeId GameModel::nextNode() const
{
    if (isAtDeclaredEnd())
        return NodeId::None;
    const NodeId visited = childTowards(record().tree, m_current, m_furthest);
    const NodeId next = visited != NodeId::None ? visited : record().tree.firstChild(m_current);
    return next == NodeId::None || record().tree.isEndMark(next) ? NodeId::None : next;
}

NodeId GameModel::lastNode() const
{
    const bool hasEnded = m_mode == Mode::Game && record().result().isOver();
    return record().tree.endOfLine(hasEnded ? NodeId::Root : m_furthest);
}

void GameModel::edit(const std::function<NodeId(GameRecord&)>& change)
{
    const NodeId node = change(editable());
    standOn(node);
    announceChange(true);
}

void GameModel::note(NodeId node, const Properties& properties)
{
    for (const Property& property : properties)
        editable().tree.setValues(node, property.name, property.values);
    m_shared->announce(this);
}

void GameModel::followChange(const QObject* author)
{
    if (author == this)
        return;
    standOn(record().tree.nearestInTree(m_current));
    emit recordChanged();
    emit changed();
}

void GameModel::standOn(NodeId node)
{
    Q_ASSERT(record().tree.nearestInTree(node) == node);
    if (record().tree.isEndMark(node))
        node = record().tree.parent(node);
    // An edit may have taken the line last visited away.
    m_furthest = record().tree.nearestInTree(m_furthest);
    m_current = node;
    m_position = record().positionAt(node);
    m_opening = m_mode == Mode::Game ? OpeningHistory::of(record(), node).opening : Opening();
    if (childTowards(record().tree, node, m_furthest) == NodeId::None)
        m_furthest = node;
}

void GameModel::advanceTo(NodeId child, bool isNew)
{
    standOn(child);
    if (m_mode == Mode::Game)
        m_shared->m_played << child;
    const Stone mover = record().tree.mover(child);
    const auto move = record().tree.move(child);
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
    updateMainLine();
    editable().setResult(outcome);
    announceChange(true);
    emit gameEnded(outcome);
}

/// In a game, makes the current node the end of the main line and its outcome the result. True if that
/// changed the record.
bool GameModel::updateMainLine()
{
    if (m_mode != Mode::Game)
        return false;
    GameTree& tree = editable().tree;
    if (m_shared->tried() != NodeId::None &&
        childTowards(tree, tree.parent(m_shared->tried()), m_current) == m_shared->tried())
        m_shared->setTried(NodeId::None);
    const bool hasOtherEnd = isLookingBack();
    // Left at the old end, a mark would cut the undone line short.
    const NodeId oldEnd = tree.endOfLine(NodeId::Root);
    if (oldEnd != m_current && tree.firstChild(oldEnd) != NodeId::None)
        tree.detach(tree.firstChild(oldEnd));
    tree.promote(m_current);
    // Undone moves, and the rest of a what-if line, have not been played.
    tree.endLineAt(m_current);
    const Outcome before = record().result();
    editable().setResult(m_position.outcome());
    const bool isRenamed = GameInfo::followSwaps(editable(), m_opening.isSwapped());
    return hasOtherEnd || isRenamed || record().result() != before;
}

bool GameModel::isAtDeclaredEnd() const
{
    return m_mode == Mode::Game && !m_position.outcome().isOver() && record().result().isOver() &&
           !isLookingBack();
}

void GameModel::announceChange(bool inRecord)
{
    if (inRecord) {
        m_shared->announce(this);
        emit recordChanged();
    }
    emit changed();
}

} // namespace wuzi
