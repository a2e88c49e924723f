#include "ui/analyse/games/game_browser.h"

#include "core/database/import.h"
#include "ui/analyse/games/games_card.h"
#include "ui/analyse/games/games_dialog.h"
#include "ui/analyse/games/listed_game_tools.h"

namespace wuzi {

GameBrowser::GameBrowser(Place& analyse, ListedGameTools& tools)
    : Feature(analyse.shell(), &analyse), m_tools(tools), m_listing(database().threads())
{
    bindAnywhere(Command::BrowseGames,
                 {.runWith = [this](const QString& collection) { browseCollection(collection); }});
}

void GameBrowser::browseCollection(const QString& collection)
{
    GameListing listing = m_lastListing;
    if (!collection.isEmpty())
        listing.query = {.collection = collection.toLongLong()};
    browse(listing);
}

void GameBrowser::browse(const GameListing& listing)
{
    GameLibrary& library = shell().workspace().library();
    library.afterWrites(this, [this, listing, folder = library.folder()] {
        database().run(
            m_listing, DatabaseService::Use::AskedWrite,
            [folder](Database& database, const TaskRun& run, QList<Collection>& collections) {
                // Before as well, since a full disk must not keep the other games from being listed.
                collections = listCollections(database);
                if (followOwnGames(database, folder, run))
                    collections = listCollections(database);
            },
            [this, listing](const QList<Collection>& collections, bool hasFailed) {
                database().announceChange();
                if ((!hasFailed || !collections.isEmpty()) && shell().isPossible(Command::BrowseGames))
                    showDialog(listing, collections);
            });
    });
}

void GameBrowser::showDialog(const GameListing& listing, const QList<Collection>& collections)
{
    auto* dialog = new GamesDialog(database(), collections, &window());
    dialog->list(listing, listing == m_lastListing ? m_lastRow : 0);
    const GamesCard* card = &dialog->card();
    connect(card, &GamesCard::filterWanted, dialog, [this, dialog] {
        m_tools.chooseFilter(dialog->listing().query, dialog,
                             [dialog](const GameQuery& query) { dialog->filter(query); });
    });
    // The dialog goes first, since it would stand between the user and the row with Cancel.
    connect(card, &GamesCard::openingWanted, dialog, [this, dialog](const std::vector<qint64>& ids) {
        if (m_tools.open(ids, dialog->listing().position))
            dialog->accept();
    });
    connect(card, &GamesCard::savingWanted, dialog, [this, dialog](const std::vector<qint64>& ids) {
        dialog->accept();
        m_tools.save(ids);
    });
    connect(dialog, &QDialog::finished, this, [this, dialog] {
        if (dialog->listing().position)
            return;
        m_lastListing = dialog->listing();
        m_lastRow = std::max(dialog->card().list().currentIndex().row(), 0);
    });
    openDialog(dialog);
}

} // namespace wuzi
