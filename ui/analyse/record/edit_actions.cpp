#include "ui/analyse/record/edit_actions.h"

#include "core/record/move_text.h"

#include <QContextMenuEvent>
#include <QInputDialog>

#include <algorithm>

namespace wuzi {

EditActions::EditActions(AnalysePlace& owner) : AnalyseFeature(owner)
{
    bindBranchCommands();
    for (const auto& [command, shape] : {std::pair{Command::Triangle, "TR"},
                                         {Command::Square, "SQ"},
                                         {Command::Circle, "CR"},
                                         {Command::Cross, "MA"}}) {
        bind(command, {[this, property = shape] {
                 history().perform(RecordEdit::toggleShape(model().record(), model().currentNode(),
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
            place().leaveFiledGameAlone();
            history().perform(edit);
        };
        bind(command, {turn, [this] { return !history().isBusy(); }});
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
    const auto isInVariation = [this] {
        const GameTree& tree = model().record().tree;
        return std::ranges::any_of(tree.pathTo(model().currentNode()),
                                   [&](NodeId node) { return tree.childIndex(node) > 0; });
    };
    const auto promote = [this] {
        place().leaveFiledGameAlone();
        history().perform(RecordEdit::promote(model().record(), model().currentNode()));
        place().say(tr("This is now the main line."));
    };
    bind(Command::Promote, {promote, isInVariation});

    const auto remove = [this, isInVariation] {
        if (!isInVariation())
            place().leaveFiledGameAlone();
        history().perform(RecordEdit::deleteBranch(model().record(), model().currentNode()));
        place().say(tr("The branch is deleted. Undo brings it back."));
    };
    bind(Command::DeleteBranch, {remove, isOnMove});

    const auto isFlagged = [this] {
        return model().record().tree.hasFlag(model().currentNode(), NodeFlag::Marked);
    };
    const auto flag = [this, isFlagged] {
        const NodeId node = model().currentNode();
        history().perform(
            RecordEdit::annotate(model().record(), node, tr("flagging a move"), [&](GameRecord& record) {
                record.tree.setFlag(node, NodeFlag::Marked, !isFlagged());
            }));
    };
    bind(Command::Flag, {flag, isOnMove, isFlagged});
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
        history().perform(RecordEdit::setLabel(model().record(), node, point, text.trimmed()));
    });
    openDialog(dialog);
}

} // namespace wuzi
