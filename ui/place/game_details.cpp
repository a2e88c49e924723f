#include "ui/place/game_details.h"

#include "ui/place/widgets/game_details_dialog.h"

namespace wuzi {

GameDetails::GameDetails(BoardPlace& owner) : BoardFeature(owner)
{
    bind(Command::Details, {[this] { editDetails(); }, [this] { return place().allowsHelp(); }});
}

void GameDetails::editDetails()
{
    auto* dialog = new GameDetailsDialog(model().record(), place().isRefereed(), &window());
    connect(&model(), &GameModel::gameAboutToBeReplaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (!dialog->form().changes(model().record()))
            return;
        RecordEdit edit =
            RecordEdit::annotate(model().record(), NodeId::Root, tr("changing the game details"),
                                 [dialog](GameRecord& record) { dialog->form().applyTo(record); });
        edit.afterApply = edit.afterRevert = NodeId::None;
        place().perform(edit);
    });
    openDialog(dialog);
}

} // namespace wuzi
