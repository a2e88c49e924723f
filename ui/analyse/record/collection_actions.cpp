#include "ui/analyse/record/collection_actions.h"

#include "core/record/move_text.h"
#include "ui/place/widgets/game_list_dialog.h"

namespace wuzi {

CollectionActions::CollectionActions(AnalysePlace& owner) : AnalyseFeature(owner)
{
    const auto isCollection = [this] { return session().document().gameCount() > 1; };
    bind(Command::ListGames, {[this] { showList(); }, isCollection});
    bind(Command::PreviousGame, {[this] { stepThroughGames(-1); }, isCollection});
    bind(Command::NextGame, {[this] { stepThroughGames(1); }, isCollection});

    connect(&session(), &DocumentSession::changed, this, [this] {
        if (m_listedDocument != session().documentNumber())
            dropList();
    });
    connect(&session(), &DocumentSession::opened, this, [this, isCollection](bool isResumed) {
        if (!isResumed && isCollection() && place().isInFront())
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
    const Document& document = session().document();
    if (!m_list) {
        m_list = new GameListDialog(printable(document.name()), document.summaries(), &window());
        m_listedDocument = session().documentNumber();
        connect(m_list, &GameListDialog::gameChosen, this, &CollectionActions::showGame);
    } else if (!document.edited.isEmpty()) {
        m_list->games().updateGames(document.summaries());
    }
    m_list->selectGame(document.place.game);
    m_list->open();
}

void CollectionActions::stepThroughGames(int step)
{
    const Document& document = session().document();
    const int game = m_list ? m_list->games().gameAt(m_list->games().rowOf(document.place.game) + step)
                            : document.place.game + step;
    if (game >= 0 && game < document.gameCount())
        showGame(game);
    else
        place().object(tr("There are no more games in the list."));
}

void CollectionActions::showGame(int game)
{
    session().showGame(game);
    place().say(tr("Game %L1 of %L2.").arg(game + 1).arg(session().document().gameCount()));
}

} // namespace wuzi
