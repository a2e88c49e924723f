#include "ui/analyse/record/collection_actions.h"

#include "core/record/move_text.h"
#include "ui/analyse/review/batch_review.h"
#include "ui/place/widgets/game_list_dialog.h"

#include <QApplication>

namespace wuzi {

CollectionActions::CollectionActions(BoardPlace& owner, Tabs& tabs, BatchReview& batch)
    : AnalyseFeature(owner, tabs), m_batch(batch)
{
    const auto isCollection = [this] { return document().gameCount() > 1; };
    bind(Command::ListGames, {[this] { showList(); }, isCollection});
    bind(Command::PreviousGame, {[this] { stepThroughGames(-1); }, isCollection});
    bind(Command::NextGame, {[this] { stepThroughGames(1); }, isCollection});

    connect(&owner, &BoardPlace::documentChanged, this, &CollectionActions::dropList);
    connect(&editor(), &Editor::gamesArranged, this, &CollectionActions::dropList);
    connect(&tabs, &Tabs::opened, this, [this, isCollection](const DocumentData& /*data*/, bool isResumed) {
        // A dialog that opens a file has its own list of it.
        if (!isResumed && isCollection() && place().isInFront() && !QApplication::activeModalWidget())
            showList();
    });
}

void CollectionActions::dropList()
{
    if (!m_list)
        return;
    m_list->close();
    m_list->deleteLater();
    m_list = nullptr;
}

void CollectionActions::showList()
{
    const DocumentData data = document().data();
    if (!m_list) {
        m_list = new GameListDialog(printable(data.name()), data.summaries(), &window());
        connect(m_list, &GameListDialog::gameChosen, this, &CollectionActions::showGame);
        m_list->offerReview();
        connect(m_list, &GameListDialog::reviewWanted, &m_batch, &BatchReview::reviewOfDocument);
    } else {
        m_list->games().updateGames(data.summaries());
    }
    m_list->selectGame(data.place.game);
    m_list->open();
}

void CollectionActions::stepThroughGames(int step)
{
    const int shown = document().shownGame();
    const int game = m_list ? m_list->games().gameAt(m_list->games().rowOf(shown) + step) : shown + step;
    if (game >= 0 && game < document().gameCount())
        showGame(game);
    else
        place().object(tr("There are no more games in the list."));
}

void CollectionActions::showGame(int game)
{
    editor().showGame(game);
    place().say(tr("Game %L1 of %L2.").arg(game + 1).arg(document().gameCount()));
}

} // namespace wuzi
