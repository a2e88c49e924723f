#include "ui/analyse/games/listed_game_tools.h"

#include "core/database/game_names.h"
#include "core/record/formats/sgf.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/recent_files.h"

#include <QPointer>

namespace wuzi {

ListedGameTools::ListedGameTools(BoardPlace& owner, Tabs& tabs)
    : AnalyseFeature(owner, tabs),
      m_listing(database().threads()),
      m_loading(database().threads()),
      m_gathering(database().threads()),
      m_saving(database().threads())
{
    connect(&owner, &BoardPlace::documentChanged, this, [this] { m_notice.close(); });
    // Whatever was asked for would come as a surprise afterwards.
    connect(&model(), &GameModel::changed, this, [this] {
        if (m_isLoadingForBoard)
            m_loading.cancel();
    });
    connect(&owner, &Place::left, this, [this] {
        m_notice.close();
        m_listing.cancel();
        m_loading.cancel();
        m_gathering.cancel();
    });
}

void ListedGameTools::chooseFilter(const GameQuery& query, QWidget* parent,
                                   const std::function<void(const GameQuery&)>& use)
{
    database().run(
        m_listing, DatabaseService::Use::AskedRead,
        [](Database& database, const TaskRun& /*run*/, FilterChoices& choices) {
            choices = {listNames(database, NameKind::Player), listNames(database, NameKind::Event),
                       listNames(database, NameKind::OpeningRule), listCollections(database)};
        },
        [this, query, use, over = QPointer(parent)](const FilterChoices& choices, bool hasFailed) {
            if (hasFailed || !over || !over->isVisible())
                return;
            auto* dialog = new GameFilterDialog(choices, query, over);
            connect(dialog, &QDialog::accepted, this, [this, dialog, choices, use] {
                m_choices = choices;
                use(dialog->query());
            });
            openDialog(dialog);
        });
}

bool ListedGameTools::open(const std::vector<qint64>& ids, const std::optional<Position>& position)
{
    if (std::ssize(ids) > mostGamesInOneTab) {
        messages().object(tr("At most %L1 games open at once. Filter the list, or save it as a file.")
                              .arg(mostGamesInOneTab));
        return false;
    }
    if (ids.size() == 1)
        openOne(ids.front(), position);
    else
        openSeveral(ids, position);
    return true;
}

void ListedGameTools::openOne(qint64 id, const std::optional<Position>& position)
{
    m_isLoadingForBoard = position.has_value();
    database().run(
        m_loading, DatabaseService::Use::AskedRead,
        [id, position](Database& database, const TaskRun& /*run*/, std::optional<GameOnBoard>& game) {
            game = loadGame(database, id, position);
        },
        [this, isTurned = position.has_value()](const std::optional<GameOnBoard>& game, bool hasFailed) {
            if (game)
                visit(game->record, game->node, [isTurned] {
                    return isTurned ? tr("This game is from the database, turned to match the board.")
                                    : tr("This game is from the database.");
                });
            else if (!hasFailed)
                messages().object(tr("That game is no longer in the database."));
        });
}

void ListedGameTools::openSeveral(const std::vector<qint64>& ids, const std::optional<Position>& position)
{
    database().run(
        m_gathering, DatabaseService::Use::AskedRead,
        [ids, position](Database& database, const TaskRun& run, QString& text) {
            text.clear();
            for (std::size_t index = 0; index < ids.size() && run(static_cast<int>(100 * index / ids.size()));
                 ++index) {
                if (const std::optional<GameOnBoard> game = loadGame(database, ids[index], position))
                    text += QString::fromUtf8(writeSgf(game->record));
            }
        },
        [this](const QString& text, bool hasFailed) {
            if (hasFailed)
                return;
            if (text.isEmpty())
                return messages().object(tr("Those games are no longer in the database."));
            shell().ifOpen(place(), [&] {
                shell().show(place());
                tabs().openText(text, {});
            });
        });
    messages().showProgress(m_gathering, tr("Opening the games…"));
}

void ListedGameTools::visit(const GameRecord& game, NodeId node, const std::function<QString()>& remark)
{
    shell().ifOpen(place(), [&] {
        shell().show(place());
        const QPointer<Document> earlier = &document();
        tabs().openRecord(game, node);
        emit visited();
        // A tab with an empty board closes by itself when another comes to the front.
        const auto word = [remark, hasWayBack = !earlier.isNull()] {
            return OfferWords{remark(), hasWayBack ? tr("Go &back") : QString()};
        };
        m_notice.offer(word, [this, earlier] {
            if (!earlier)
                return;
            const QPointer<Document> left = &document();
            tabs().show(tabs().indexOf(earlier));
            if (left && !left->isModified())
                tabs().close(tabs().indexOf(left));
        });
    });
}

void ListedGameTools::save(const std::vector<qint64>& ids)
{
    if (m_saving.isRunning())
        return messages().object(tr("Another list is still being saved."));
    askForFile(&window(),
               {tr("Save the games"), QDir(RecentFiles(settings()).folder()).filePath("games"),
                FileQuestion::collections(), FileQuestion::Wanted::FileToWrite},
               [this, ids](const QString& path) { saveAs(ids, path); });
}

void ListedGameTools::saveAs(const std::vector<qint64>& ids, const QString& path)
{
    database().run(
        m_saving, DatabaseService::Use::AskedRead,
        [ids, path](Database& database, const TaskRun& run, SavedGames& saved) {
            // The file dialog has asked whether to replace it.
            saved = saveGames(database, ids, path, {.isConfirmed = true}, run);
        },
        [this](const SavedGames& saved, bool hasFailed) {
            if (!saved.error.isEmpty())
                messages().showNotice(tr("The games were not saved. %1").arg(saved.error));
            else if (!hasFailed)
                messages().say(tr("Games saved: %L1.").arg(saved.count));
        });
    messages().showProgress(m_saving, tr("Saving the games…"));
}

} // namespace wuzi
