#include "core/document/history.h"

#include "core/document/additions.h"
#include "core/game/game_copy.h"

#include <algorithm>

namespace wuzi {
namespace {

/// The node under which a variation from `node` goes. An empty node marks where a main line ends, since a
/// first child would lengthen it.
NodeId forkFor(const GameRecord& record, NodeId node)
{
    return isEndMark(record, node) ? record.tree.parent(node) : node;
}

/// As far as the moves are legal. Returns the last node.
NodeId addMoves(GameRecord& record, NodeId from, std::span<const Move> moves, bool endsMainLine)
{
    NodeId node = forkFor(record, from);
    Position position = record.positionAt(node);
    for (const Move move : moves) {
        if (const auto refusal = position.check(move); refusal && refusal != Refusal::Forbidden)
            break;
        if (endsMainLine && node == record.tree.endOfLine(NodeId::Root))
            record.tree.addChild(node, Stone::None);
        const NodeId known = record.tree.findChild(node, position.toMove(), move);
        node = known != NodeId::None ? known : record.tree.addChild(node, position.toMove(), move);
        position.play(move);
    }
    return node;
}

} // namespace

History::History(GameModel& model) : m_model(model)
{
    connect(&model, &GameModel::recordChanged, this, &History::cancel);
    connect(&model, &GameModel::gameAboutToBeReplaced, this, [this] {
        m_steps.clear();
        m_done = 0;
        m_isTrying = false;
        m_tried = NodeId::None;
    });
    connect(&model, &GameModel::changed, this, &History::dropTriedIfLeft);
}

void History::play(Move move, bool endsMainLine)
{
    const NodeId from = m_model.currentNode();
    const auto refusal = m_model.position().check(move);
    const bool losesByFoul =
        refusal == Refusal::Forbidden && m_model.foulPolicy() == GameModel::FoulPolicy::Lose;
    const bool isNew =
        m_model.record().tree.findChild(from, m_model.position().toMove(), move) == NodeId::None;
    if ((!refusal || losesByFoul) && m_isTrying && (isNew || m_tried != NodeId::None)) {
        if (isNew)
            tryMove(move);
    } else if (!refusal || losesByFoul) {
        // The node is added first, so that the model only walks onto it, and announces the move.
        const NodeId fork = forkFor(m_model.record(), from);
        RecordEdit edit;
        const auto add = [&](GameRecord& record) { addMoves(record, fork, {&move, 1}, endsMainLine); };
        if (m_model.record().tree.findChild(fork, m_model.position().toMove(), move) == NodeId::None) {
            m_model.edit([&](GameRecord& record) {
                edit = prepareAdditions(record, {}, add);
                edit.apply(record);
                return fork;
            });
        } else {

            m_model.goTo(fork);
        }
        edit.afterApply = m_model.record().tree.findChild(fork, m_model.position().toMove(), move);
        edit.afterRevert = from;
        push(edit);
    }
    m_model.play(move);
}

void History::perform(const RecordEdit& edit)
{
    // Turning the board is a way of looking too.
    if (!edit.touchesEveryNode)
        keepTried();
    run(edit, true, [this, edit] { push(edit); });
}

void History::add(const QString& name, const RecordEdit::Change& change)
{
    keepTried();
    RecordEdit edit;
    m_model.edit([&](GameRecord& record) {
        edit = prepareAdditions(record, name, change);
        edit.apply(record);
        return m_model.currentNode();
    });
    push(edit);
}

void History::adopt(const GameRecord& changed, const RecordEdit& edit)
{
    m_model.edit([&](GameRecord& record) {
        record = changed;
        return m_model.currentNode();
    });
    push(edit);
}

void History::addLine(NodeId from, const std::vector<Move>& moves, bool endsMainLine)
{
    add(tr("adding a variation"),
        [&](GameRecord& record) { addMoves(record, from, moves, endsMainLine || record.result().isOver()); });
}

void History::keep(const RecordEdit::Change& change)
{
    keepTried();
    // What was undone may no longer fit.
    m_steps.resize(m_done);
    m_model.edit([&](GameRecord& record) {
        change(record);
        return m_model.currentNode();
    });
    emit changeKept();
    emit changed();
}

void History::keepTried()
{
    if (m_tried == NodeId::None)
        return;
    const NodeId branch = std::exchange(m_tried, NodeId::None);
    push({.name = tr("keeping the tried moves"),
          .apply = [branch](GameRecord& record) { record.tree.attach(branch, INT_MAX); },
          .revert = [branch](GameRecord& record) { record.tree.detach(branch); },
          .afterApply = m_model.currentNode()});
    // The tree is as it was, but whoever saves it has to know.
    m_model.edit([this](GameRecord& /*record*/) { return m_model.currentNode(); });
}

void History::undo()
{
    if (isBusy())
        return;
    if (m_model.currentNode() == m_tried) {
        m_model.undo();
        return dropTried();
    }
    if (isInTriedBranch(m_model.currentNode()))
        return m_model.undo();
    dropTried();
    if (m_done == 0)
        return m_model.undo();
    const RecordEdit edit = m_steps[m_done - 1];
    run(edit, false, [this, name = edit.name] {
        --m_done;
        emit changed();
        if (!name.isEmpty())
            emit editUndone(name);
    });
}

void History::redo()
{
    if (isBusy())
        return;
    if (m_done == m_steps.size() || m_tried != NodeId::None)
        return m_model.redo();
    const RecordEdit edit = m_steps[m_done];
    run(edit, true, [this, name = edit.name] {
        ++m_done;
        emit changed();
        if (!name.isEmpty())
            emit editRedone(name);
    });
}

void History::cancel()
{
    if (!isBusy())
        return;
    m_longEdit.cancel();
    emit changed();
}

bool History::isInTriedBranch(NodeId node) const
{
    const std::vector<NodeId> path = m_model.record().tree.pathTo(node);
    return std::ranges::find(path, m_tried) != path.end();
}

void History::tryMove(Move move)
{
    const NodeId from = m_model.currentNode();
    if (!isInTriedBranch(from))
        dropTried();
    m_model.edit([&](GameRecord& record) {
        const NodeId added = record.tree.addChild(from, m_model.position().toMove(), move);
        if (m_tried == NodeId::None)
            m_tried = added;
        return from;
    });
}

void History::dropTried()
{
    if (m_tried == NodeId::None)
        return;
    m_model.edit([this](GameRecord& record) {
        record.tree.detach(std::exchange(m_tried, NodeId::None));
        return record.tree.nearestInTree(m_model.currentNode());
    });
}

/// Stepping back along the line leaves them, so that stepping on finds them again.
void History::dropTriedIfLeft()
{
    if (m_tried == NodeId::None || isInTriedBranch(m_model.currentNode()))
        return;
    const std::vector<NodeId> path = m_model.record().tree.pathTo(m_tried);
    if (std::ranges::find(path, m_model.currentNode()) == path.end())
        dropTried();
}

void History::push(const RecordEdit& edit)
{
    Q_ASSERT(m_done <= m_steps.size());
    m_steps.resize(m_done);
    if (edit.isContinuous && m_done > 0 && m_steps.last().isContinuous &&
        m_steps.last().afterApply == edit.afterApply)
        m_steps.last().apply = edit.apply;
    else
        m_steps << edit;
    m_done = m_steps.size();
    emit changed();
}

void History::run(const RecordEdit& edit, bool isForward, const std::function<void()>& then)
{
    const RecordEdit::Change change = isForward ? edit.apply : edit.revert;
    const NodeId place = isForward ? edit.afterApply : edit.afterRevert;
    const auto make = [this, then, place](const RecordEdit::Change& quick) {
        m_model.edit([&](GameRecord& record) {
            quick(record);
            return record.tree.nearestInTree(place == NodeId::None ? m_model.currentNode() : place);
        });
        then();
    };
    if (!change) {
        m_model.goTo(m_model.record().tree.nearestInTree(place));
        return then();
    }
    if (!edit.touchesEveryNode || m_model.record().tree.storedNodes() <= largeRecord)
        return make(change);
    m_longEdit.start(
        [record = m_model.record(), change](const Progress& /*progress*/) {
            GameRecord changed = record;
            change(changed);
            return changed;
        },
        [make](const GameRecord& changed) { make([&](GameRecord& record) { record = changed; }); });
    emit changed();
}

} // namespace wuzi
