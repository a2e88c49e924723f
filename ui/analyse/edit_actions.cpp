#include "ui/analyse/edit_actions.h"

#include "core/record/move_text.h"
#include "ui/place/widgets/game_details_dialog.h"

#include <QContextMenuEvent>
#include <QInputDialog>

#include <algorithm>

namespace wuzi {

EditActions::EditActions(const WindowParts& parts, UndoActions& undo) : Feature(parts), m_undo(undo)
{
    addBranchActions();
    addMarkActions();
    addSymmetryActions();
    addAction(menus().edit, QT_TR_NOOP("&Game details…"), {{"Ctrl+I"}}, [this] { editDetails(); });
    board().installEventFilter(this);
}

bool EditActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ContextMenu)
        return false;
    const auto& request = static_cast<const QContextMenuEvent&>(*event);
    const auto point =
        request.reason() == QContextMenuEvent::Mouse ? board().pointAt(request.pos()) : board().cursorPoint();
    if (point) {
        board().setCursorPoint(*point);
        m_marks->popup(board().mapToGlobal(board().cellRect(*point).bottomRight().toPoint()));
    }
    return true;
}

void EditActions::addBranchActions()
{
    QMenu* menu = menus().edit;
    const auto isOnMove = [this] { return model().currentNode() != NodeId::Root; };
    QAction* promote = addAction(menu, QT_TR_NOOP("Make this the &main line"), {{"Ctrl+Up"}}, [this] {
        m_undo.perform(RecordEdit::promote(model().record(), model().currentNode()));
        messages().say(tr("This is now the main line."));
    });
    enableWhile(promote, [this] {
        const GameTree& tree = model().record().tree;
        return std::ranges::any_of(tree.pathTo(model().currentNode()),
                                   [&](NodeId node) { return tree.childIndex(node) > 0; });
    });
    QAction* remove =
        addAction(menu, QT_TR_NOOP("&Delete this move and all after it"), {{"Ctrl+Del"}}, [this] {
            m_undo.perform(RecordEdit::deleteBranch(model().record(), model().currentNode()));
            messages().say(tr("The branch has been deleted. Ctrl+Z brings it back."));
        });
    enableWhile(remove, isOnMove);
    QAction* flag = addAction(menu, QT_TR_NOOP("&Flag this move"), {{"Ctrl+F"}}, [this] {
        const NodeId node = model().currentNode();
        m_undo.perform(
            RecordEdit::annotate(model().record(), node, tr("flagging a move"), [node](GameRecord& record) {
                record.tree.setFlag(node, NodeFlag::Marked, !record.tree.hasFlag(node, NodeFlag::Marked));
            }));
    });
    flag->setCheckable(true);
    enableWhile(flag, isOnMove);
    connect(&model(), &GameModel::changed, flag, [this, flag] {
        flag->setChecked(model().record().tree.hasFlag(model().currentNode(), NodeFlag::Marked));
    });
}

void EditActions::addMarkActions()
{
    m_marks = addMenu(menus().edit, QT_TR_NOOP("Mar&k the point at the cursor"));
    const auto addShape = [this](const char* text, const char* key, const char* shape) {
        addAction(m_marks, text, {QKeySequence(key)}, [this, shape] {
            m_undo.perform(RecordEdit::toggleShape(model().record(), model().currentNode(),
                                                   board().cursorPoint(), shape));
        });
    };
    addShape(QT_TR_NOOP("&Triangle"), "Alt+1", "TR");
    addShape(QT_TR_NOOP("&Square"), "Alt+2", "SQ");
    addShape(QT_TR_NOOP("&Circle"), "Alt+3", "CR");
    addShape(QT_TR_NOOP("C&ross"), "Alt+4", "MA");
    addAction(m_marks, QT_TR_NOOP("&Label…"), {{"Alt+5"}}, [this] { askForLabel(); });
}

void EditActions::addSymmetryActions()
{
    QMenu* menu = addMenu(menus().edit, QT_TR_NOOP("&Rotate or mirror"));
    const auto add = [this, menu](const char* text, const QList<QKeySequence>& keys, Symmetry symmetry) {
        addAction(menu, text, keys, [this, symmetry] { m_undo.perform(RecordEdit::transform(symmetry)); });
    };
    add(QT_TR_NOOP("Rotate &clockwise"), {{"Ctrl+]"}}, Symmetry::RotateClockwise);
    add(QT_TR_NOOP("Rotate &anticlockwise"), {{"Ctrl+["}}, Symmetry::RotateAnticlockwise);
    add(QT_TR_NOOP("Mirror &left and right"), {{"Ctrl+\\"}}, Symmetry::MirrorLeftRight);
    add(QT_TR_NOOP("Mirror &top and bottom"), {}, Symmetry::MirrorTopBottom);
    add(QT_TR_NOOP("Mirror on the &diagonal"), {}, Symmetry::MirrorDiagonal);
}

void EditActions::askForLabel()
{
    const Point point = board().cursorPoint();
    const NodeId node = model().currentNode();
    auto* dialog = new QInputDialog(&window());
    dialog->setWindowTitle(tr("Label"));
    dialog->setLabelText(tr("&Text on %1 (empty for none):").arg(toQString(point)));
    dialog->setTextValue(labelAt(model().record(), node, point));
    connect(&model(), &GameModel::gameAboutToBeReplaced, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, node, point](const QString& text) {
        if (text.trimmed() == labelAt(model().record(), node, point))
            return;
        RecordEdit edit = RecordEdit::setLabel(model().record(), node, point, text.trimmed());
        // The computer may have moved meanwhile.
        edit.afterApply = NodeId::None;
        m_undo.perform(edit);
    });
    openDialog(dialog);
}

void EditActions::editDetails()
{
    auto* dialog =
        new GameDetailsDialog(model().record(), model().mode() == GameModel::Mode::Game, &window());
    connect(&model(), &GameModel::gameAboutToBeReplaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (!dialog->changes(model().record()))
            return;
        RecordEdit edit =
            RecordEdit::annotate(model().record(), NodeId::Root, tr("changing the game details"),
                                 [dialog](GameRecord& record) { dialog->applyTo(record); });
        edit.afterApply = edit.afterRevert = NodeId::None;
        m_undo.perform(edit);
    });
    openDialog(dialog);
}

} // namespace wuzi
