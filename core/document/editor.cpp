#include "core/document/editor.h"

#include "core/record/branches.h"

#include <algorithm>

namespace wuzi {

Editor::Editor(GameModel& model) : m_model(model)
{
    connect(&model, &GameModel::recordChanged, &m_longEdit, &AnyTask::cancel);
    connect(&model, &GameModel::changed, this, &Editor::followModel);
}

void Editor::show(Document& document)
{
    m_document = &document;
    openShownGame();
    emit changed();
}

void Editor::showGame(int index)
{
    if (index == m_document->shownGame())
        return;
    m_document->isBrowsing() ? dropTried() : keepTried();
    m_document->showGame(index);
    openShownGame();
}

void Editor::openShownGame()
{
    if (m_model.shared() != m_document->shownRecord())
        m_model.open(m_document->shownRecord(), m_document->shownNode(), GameModel::Mode::Study);
}

void Editor::play(Move move)
{
    const NodeId from = m_model.currentNode();
    const auto child = [&] {
        return m_model.record().tree.findChild(from, m_model.position().toMove(), move);
    };
    const auto refusal = m_model.position().check(move);
    const bool isAllowed =
        !refusal || (refusal == Refusal::Forbidden && m_model.foulPolicy() == GameModel::FoulPolicy::Lose);
    if (isAllowed && m_document->isBrowsing() && (child() == NodeId::None || hasTriedMoves()))
        return tryMove(move);
    if (isAllowed) {
        keepTried();
        // The node is added first, so that the model only walks onto it, and announces the move.
        RecordEdit edit;
        if (child() == NodeId::None) {
            apply([&](GameRecord& record) {
                edit = RecordEdit::prepare(record, {}, [&](GameRecord& changed) {
                    addMoves(changed, from, {&move, 1});
                });
                edit.apply(record);
            });
        }
        edit.afterApply = child();
        edit.afterRevert = from;
        push(edit);
    }
    m_model.play(move);
}

void Editor::perform(const RecordEdit& edit)
{
    // Turning the board is a way of looking too.
    if (!edit.touchesEveryNode)
        adoptTried();
    run(stepFor(edit), true, [this, edit](bool isMade) {
        if (isMade)
            push(edit);
    });
}

void Editor::change(const QString& name, const RecordEdit::Change& change)
{
    keepTried();
    RecordEdit edit;
    const bool isMade = apply([&](GameRecord& record) {
        edit = RecordEdit::prepare(record, name, change);
        edit.apply(record);
    });
    if (isMade)
        push(edit);
}

void Editor::adopt(const GameRecord& changed, const RecordEdit& edit)
{
    if (apply([&](GameRecord& record) { record = changed; }))
        push(edit);
}

void Editor::addLine(NodeId from, const std::vector<Move>& moves)
{
    change(tr("adding a variation"),
           [&](GameRecord& record) { addUnplayed(record, [&] { addMoves(record, from, moves); }); });
}

void Editor::keep(const RecordEdit::Change& change)
{
    keepTried();
    // What was undone may no longer fit.
    history().forgetUndone();
    apply(change);
    emit changed();
}

void Editor::arrange(const QString& name, const QList<int>& order, int slot)
{
    keepTried();
    const History::Step step{slot, {name}, m_document->order(), order};
    run(step, true, [&](bool /*isMade*/) { history().push(step); });
    emit changed();
}

void Editor::tryMove(Move move)
{
    const NodeId from = m_model.currentNode();
    const Stone mover = m_model.position().toMove();
    if (m_model.record().tree.findChild(from, mover, move) == NodeId::None) {
        if (!isInTriedBranch(from))
            dropTried();
        apply([&](GameRecord& record) {
            const NodeId added = record.tree.addChild(from, mover, move);
            if (!hasTriedMoves())
                m_model.shared()->setTried(added);
        });
    }
    m_model.playWith(move, GameModel::FoulPolicy::Lose);
}

void Editor::keepTried()
{
    if (!hasTriedMoves())
        return;
    adoptTried();
    // The tree is as it was, but whoever saves it has to know.
    apply([](GameRecord& /*record*/) {});
}

void Editor::adoptTried()
{
    if (!hasTriedMoves())
        return;
    const NodeId branch = tried();
    m_model.shared()->setTried(NodeId::None);
    push({.name = tr("keeping the tried moves"),
          .apply =
              [branch](GameRecord& record) {
                  if (!record.tree.isAttached(branch))
                      record.tree.attach(branch, INT_MAX);
              },
          .revert = [branch](GameRecord& record) { record.tree.detach(branch); },
          .afterApply = m_model.currentNode()});
}

void Editor::dropTried()
{
    if (!hasTriedMoves())
        return;
    apply([this](GameRecord& record) {
        record.tree.detach(tried());
        m_model.shared()->setTried(NodeId::None);
    });
}

void Editor::undo()
{
    if (isBusy())
        return;
    if (m_model.currentNode() == tried()) {
        m_model.undo();
        return dropTried();
    }
    if (isInTriedBranch(m_model.currentNode()))
        return m_model.undo();
    dropTried();
    if (!history().toUndo())
        return m_model.undo();
    const History::Step step = *history().toUndo();
    run(step, false, [this, name = step.edit.name](bool isMade) {
        history().markUndone();
        if (!isMade)
            history().dropToRedo();
        emit changed();
        if (!isMade)
            emit undoRefused();
        else if (!name.isEmpty())
            emit editUndone(name);
    });
}

void Editor::redo()
{
    if (isBusy())
        return;
    if (!history().toRedo() || hasTriedMoves())
        return m_model.redo();
    const History::Step step = *history().toRedo();
    run(step, true, [this, name = step.edit.name](bool isMade) {
        isMade ? history().markRedone() : history().dropToRedo();
        emit changed();
        if (!isMade)
            emit undoRefused();
        else if (!name.isEmpty())
            emit editRedone(name);
    });
}

bool Editor::isInTriedBranch(NodeId node) const
{
    return std::ranges::count(m_model.record().tree.pathTo(node), tried()) > 0;
}

void Editor::followModel()
{
    if (!m_document || m_model.shared() != m_document->shownRecord())
        return;
    const NodeId here = m_model.currentNode();
    m_document->showNode(here);
    // Stepping back along the line leaves the tried moves, so that stepping on finds them again.
    if (m_document->isBrowsing() && hasTriedMoves() && !isInTriedBranch(here) &&
        std::ranges::count(m_model.record().tree.pathTo(tried()), here) == 0)
        dropTried();
}

History::Step Editor::stepFor(const RecordEdit& edit) const
{
    return {.slot = m_document->shownSlot(), .edit = edit, .playedBefore = m_model.shared()->played().size()};
}

bool Editor::removesMovesPlayedSince(const History::Step& step, const RecordEdit::Change& change) const
{
    const QList<NodeId> since = m_model.shared()->played().mid(step.playedBefore);
    if (since.isEmpty())
        return false;
    const GameTree& now = m_model.record().tree;
    GameRecord changed = m_model.record();
    change(changed);
    return std::ranges::any_of(since, [&](NodeId node) {
        return now.nearestInTree(node) == node && changed.tree.nearestInTree(node) != node;
    });
}

void Editor::push(const RecordEdit& edit)
{
    history().push(stepFor(edit));
    emit changed();
}

bool Editor::apply(const RecordEdit::Change& change, NodeId place)
{
    GameRecord changed = m_model.record();
    const NodeId end = changed.tree.endOfLine(NodeId::Root);
    change(changed);
    if (!m_document->gameId().isNull()) {
        if (changed.tree.nearestInTree(end) != end)
            return false;
        changed.tree.promote(end);
        changed.tree.endLineAt(end);
    }
    m_model.edit([&](GameRecord& record) {
        record = std::move(changed);
        return record.tree.nearestInTree(place == NodeId::None ? m_model.currentNode() : place);
    });
    return true;
}

void Editor::run(const History::Step& step, bool isForward, const std::function<void(bool)>& then)
{
    if (!step.orderAfter.isEmpty()) {
        m_document->setOrder(isForward ? step.orderAfter : step.orderBefore, step.slot);
        openShownGame();
        then(true);
        return emit gamesArranged();
    }
    if (step.slot != m_document->shownSlot())
        showGame(static_cast<int>(m_document->order().indexOf(step.slot)));
    const RecordEdit::Change change = isForward ? step.edit.apply : step.edit.revert;
    const NodeId place = isForward ? step.edit.afterApply : step.edit.afterRevert;
    if (!change) {
        m_model.goTo(m_model.record().tree.nearestInTree(place));
        return then(true);
    }
    if (removesMovesPlayedSince(step, change))
        return then(false);
    if (!step.edit.touchesEveryNode || m_model.record().tree.storedNodes() <= largeRecord)
        return then(apply(change, place));
    m_longEdit.start(
        [record = m_model.record(), change](const TaskRun& /*run*/) {
            GameRecord changed = record;
            change(changed);
            return changed;
        },
        [this, place, then](const GameRecord& changed) {
            then(apply([&](GameRecord& record) { record = changed; }, place));
        });
    emit longEditStarted(m_longEdit);
}

} // namespace wuzi
