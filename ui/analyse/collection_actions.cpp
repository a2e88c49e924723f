#include "ui/analyse/collection_actions.h"

#include "core/record/move_text.h"
#include "ui/place/widgets/game_list_dialog.h"

namespace wuzi {

CollectionActions::CollectionActions(const WindowParts& parts, DocumentSession& session, QString gamesFolder)
    : Feature(parts), m_session(session), m_gamesFolder(std::move(gamesFolder))
{
    QMenu* menu = menus().record;
    addAction(menu, QT_TR_NOOP("&My games…"), {{"Ctrl+G"}}, [this] { readMyGames(); });
    const QList<QAction*> forCollections{
        addAction(menu, QT_TR_NOOP("&List of games…"), {{"Ctrl+L"}}, [this] { showList(); }),
        addAction(menu, QT_TR_NOOP("Pre&vious game"), {{"Ctrl+PgUp"}}, [this] { stepThroughGames(-1); }),
        addAction(menu, QT_TR_NOOP("&Next game"), {{"Ctrl+PgDown"}}, [this] { stepThroughGames(1); })};
    menu->addSeparator();

    const auto follow = [this, forCollections] {
        for (QAction* action : forCollections)
            action->setEnabled(m_session.document().gameCount() > 1);
        if (m_listedDocument != m_session.documentNumber())
            dropList();
    };
    follow();
    connect(&session, &DocumentSession::changed, this, follow);
    connect(&session, &DocumentSession::opened, this, [this](bool isResumed) {
        if (!isResumed && m_session.document().gameCount() > 1)
            showList();
    });
}

void CollectionActions::dropList()
{
    if (GameListDialog* list = std::exchange(m_list, nullptr)) {
        list->close();
        list->deleteLater();
    }
}

void CollectionActions::showList()
{
    const Document& document = m_session.document();
    if (!m_list) {
        m_list = new GameListDialog(printable(document.name()), document.summaries(), &window());
        m_listedDocument = m_session.documentNumber();
        connect(m_list, &GameListDialog::gameChosen, this, &CollectionActions::showGame);
    } else if (!document.edited.isEmpty()) {
        m_list->games().updateGames(document.summaries());
    }
    m_list->selectGame(document.place.game);
    m_list->open();
}

void CollectionActions::stepThroughGames(int step)
{
    const Document& document = m_session.document();
    const int game = m_list ? m_list->games().gameAt(m_list->games().rowOf(document.place.game) + step)
                            : document.place.game + step;
    if (game >= 0 && game < document.gameCount())
        showGame(game);
    else
        messages().object(tr("There are no more games in the list."));
}

void CollectionActions::showGame(int game)
{
    m_session.showGame(game);
    messages().say(tr("Game %L1 of %L2.").arg(game + 1).arg(m_session.document().gameCount()));
}

void CollectionActions::readMyGames()
{
    const auto end = [this] {
        m_reading.cancel();
        messages().endProgress();
        messages().say({});
    };
    messages().startProgress(tr("Reading your games…"), end);
    m_reading.start(
        [folder = m_gamesFolder](const Progress& progress) { return PlayedGames::read(folder, progress); },
        [this, end](const PlayedGames& played) {
            end();
            showMyGames(played);
        },
        [this](int percent) { messages().setProgress(percent); });
}

void CollectionActions::showMyGames(const PlayedGames& played)
{
    if (!played.unreadable.isEmpty())
        messages().showNotice(tr("These games cannot be read: %1").arg(played.unreadable.join(u' ')));
    if (played.paths.isEmpty()) {
        messages().say(tr("No games yet. Every game that you finish or leave will be listed here."));
        return;
    }
    auto* dialog = new GameListDialog(tr("My games"), played.summaries, &window());
    dialog->showScores(played.scores);
    connect(dialog, &GameListDialog::gameChosen, this,
            [this, paths = played.paths](int game) { m_session.open({paths[game]}); });
    openDialog(dialog);
}

} // namespace wuzi
