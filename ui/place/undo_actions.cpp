#include "ui/place/undo_actions.h"

namespace wuzi {
namespace {

class EditCommand : public QUndoCommand {
public:
    EditCommand(GameModel& model, RecordEdit edit, int moves)
        : QUndoCommand(edit.name), m_model(model), m_edit(std::move(edit)), m_moves(moves)
    {
    }

    int moves() const { return m_moves; }
    void redo() override { run(m_edit.apply, m_edit.afterApply); }
    void undo() override { run(m_edit.revert, m_edit.afterRevert); }
    int id() const override { return m_edit.isContinuous ? 0 : -1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& later = static_cast<const EditCommand&>(*other);
        if (later.m_edit.afterApply != m_edit.afterApply || later.m_moves != m_moves)
            return false;
        m_edit.apply = later.m_edit.apply;
        return true;
    }

private:
    void run(const RecordEdit::Change& change, NodeId place)
    {
        m_model.edit([&](GameRecord& record) {
            change(record);
            return record.tree.nearestInTree(place == NodeId::None ? m_model.currentNode() : place);
        });
    }

    GameModel& m_model;
    RecordEdit m_edit;
    int m_moves;
};

} // namespace

UndoActions::UndoActions(const WindowParts& parts) : Feature(parts)
{
    QMenu* menu = menus().game;
    m_undo = addAction(menu, QT_TR_NOOP("&Undo"), {{"Ctrl+Z"}}, [this] { undo(); });
    QAction* redoAction =
        addAction(menu, QT_TR_NOOP("&Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, [this] { redo(); });
    menu->addSeparator();
    side().addButton(SideColumn::Place::Bottom, m_undo);

    const auto enable = [this, redoAction] {
        updateTexts();
        m_undo->setEnabled(m_edits.canUndo() || table().canUndo());
        redoAction->setEnabled(m_edits.canRedo() || model().canRedo());
    };
    enable();
    connect(&table(), &Table::changed, this, enable);
    connect(&m_edits, &QUndoStack::indexChanged, this, enable);
    connect(&model(), &GameModel::gameAboutToBeReplaced, &m_edits, &QUndoStack::clear);
    const auto count = [this](int moves) {
        m_moves += moves;
        updateTexts();
    };
    connect(&model(), &GameModel::moveMade, this, [count] { count(1); });
    connect(&model(), &GameModel::moveUndone, this, [count] { count(-1); });
    connect(&model(), &GameModel::gameEnded, this, [this, count] { count(isAtDeclaredEnd() ? 1 : 0); });
}

UndoActions::~UndoActions()
{
    // A stack announces its own emptying as it is destroyed.
    m_edits.disconnect();
}

void UndoActions::perform(const RecordEdit& edit)
{
    const bool isInPlay = model().mode() == GameModel::Mode::Game;
    m_edits.push(
        new EditCommand(model(), isInPlay ? edit.withResultOfMainLine(model().record()) : edit, m_moves));
}

/// Chinese has one word for taking back a move, and another for undoing anything else.
void UndoActions::updateTexts()
{
    setText(m_undo, isEditNext() ? tr("&Undo", "an edit") : tr("&Undo"));
}

bool UndoActions::isEditNext() const
{
    return m_edits.canUndo() && (m_moves <= movesAtEdit(m_edits.index() - 1) || !table().canUndo());
}

void UndoActions::undo()
{
    if (isEditNext()) {
        m_edits.undo();
        messages().say(tr("Undone: %1.").arg(m_edits.redoText()));
        return;
    }
    m_moves -= isAtDeclaredEnd() ? 1 : 0;
    table().undo();
}

void UndoActions::redo()
{
    if (m_edits.canRedo() && (m_moves >= movesAtEdit(m_edits.index()) || !model().canRedo())) {
        m_edits.redo();
        messages().say(tr("Redone: %1.").arg(m_edits.undoText()));
    } else {
        table().redo();
    }
}

int UndoActions::movesAtEdit(int index) const
{
    return static_cast<const EditCommand*>(m_edits.command(index))->moves();
}

bool UndoActions::isAtDeclaredEnd() const
{
    return model().outcome() != model().position().outcome();
}

} // namespace wuzi
