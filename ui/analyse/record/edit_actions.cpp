#include "ui/analyse/record/edit_actions.h"

#include "core/record/branches.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QInputDialog>

#include <algorithm>

namespace wuzi {

EditActions::EditActions(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    bindBranchCommands();
    for (const auto& [command, shape] : {std::pair{Command::Triangle, "TR"},
                                         {Command::Square, "SQ"},
                                         {Command::Circle, "CR"},
                                         {Command::Cross, "MA"}}) {
        bind(command, {[this, property = shape] {
                 editor().perform(RecordEdit::toggleShape(model().record(), model().currentNode(),
                                                          board().cursorPoint(), property));
             }});
    }
    bind(Command::Label, {[this] { askForLabel(); }});
    for (const auto& [command, symmetry] : {std::pair{Command::RotateClockwise, Symmetry::RotateClockwise},
                                            {Command::RotateAnticlockwise, Symmetry::RotateAnticlockwise},
                                            {Command::MirrorLeftRight, Symmetry::MirrorLeftRight},
                                            {Command::MirrorTopBottom, Symmetry::MirrorTopBottom},
                                            {Command::MirrorDiagonal, Symmetry::MirrorDiagonal}}) {
        const auto turn = [this, edit = RecordEdit::transform(symmetry)] {
            leaveOwnGameAlone();
            editor().perform(edit);
        };
        bind(command, {turn, [this] { return !editor().isBusy(); }});
    }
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
        shell()
            .menu(Command::MarkMenu)
            ->popup(board().mapToGlobal(board().cellRect(*point).bottomRight().toPoint()));
    }
    return true;
}

void EditActions::bindBranchCommands()
{
    const auto isOnMove = [this] { return model().currentNode() != NodeId::Root; };
    const auto isOnVariation = [this] { return isInVariation(model().record().tree, model().currentNode()); };
    const auto promote = [this] {
        leaveOwnGameAlone();
        editor().perform(RecordEdit::promote(model().record(), model().currentNode()));
        place().say(tr("This is now the main line."));
    };
    bind(Command::Promote, {promote, isOnVariation});

    const auto remove = [this, isOnVariation] {
        if (!isOnVariation())
            leaveOwnGameAlone();
        editor().perform(RecordEdit::deleteBranch(model().record(), model().currentNode()));
        place().say(tr("The branch is deleted. Undo brings it back."));
    };
    bind(Command::DeleteBranch, {remove, isOnMove});

    const auto copy = [this] {
        QGuiApplication::clipboard()->setText(
            writeSgf(recordOfBranch(model().record(), model().currentNode())));
        place().say(
            tr("This branch has been copied. Paste it into another record with %1.")
                .arg(shell().action(Command::PasteBranch)->shortcut().toString(QKeySequence::NativeText)));
    };
    bind(Command::CopyBranch, {copy, [this] { return !model().record().isBlank(); }});
    const auto isFlagged = [this] {
        return model().record().tree.hasFlag(model().currentNode(), NodeFlag::Marked);
    };
    const auto flag = [this, isFlagged] {
        const NodeId node = model().currentNode();
        editor().perform(
            RecordEdit::annotate(model().record(), node, tr("flagging a move"), [&](GameRecord& record) {
                record.tree.setFlag(node, NodeFlag::Marked, !isFlagged());
            }));
        place().say(isFlagged() ? tr("This move is now flagged.") : tr("This move is no longer flagged."));
    };
    bind(Command::Flag, {flag, isOnMove, isFlagged});
}

void EditActions::leaveOwnGameAlone()
{
    if (place().isRefereed())
        openCopy(GameRecord(model().record()), model().currentNode());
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
        editor().perform(RecordEdit::setLabel(model().record(), node, point, text.trimmed()));
    });
    openDialog(dialog);
}

} // namespace wuzi
