#include "ui/games/game_remover.h"

namespace wuzi {

GameRemover::GameRemover(GameLibrary& library, const GameModel& played, const Tabs& tabs,
                         MessageBar& messages)
    : m_library(library), m_played(played), m_tabs(tabs), m_messages(messages)
{
}

void GameRemover::remove(QList<Game> games)
{
    if (m_moving.isRunning())
        return;
    if (!m_notice.isShown())
        m_removed.clear();
    m_notice.close();
    m_library.releaseUnused();
    for (Game& game : games)
        game.failure = whyInUse(game.id);
    moveFiles(games, &GameLibrary::remove, tr("Removing the games…"),
              [this](const QList<Game>& dealtWith) { tellRemoval(dealtWith); });
}

QString GameRemover::whyInUse(const GameId& id) const
{
    if (id == m_played.shared()->id())
        return tr("It is on the board in Play");
    // The library does not hold the game of a tab that has not been looked at since the start.
    for (int index = 0; index < m_tabs.count(); ++index) {
        if (m_tabs.at(index).game == id)
            return tr("It is open in a tab of Analyse");
    }
    return m_library.holds(id) ? tr("It is still being reviewed or saved") : QString();
}

void GameRemover::moveFiles(const QList<Game>& games, FileMove fileMove, const QString& text,
                            const std::function<void(const QList<Game>&)>& done)
{
    m_moving.start(
        [&library = m_library, games, fileMove](const Progress& goesOn) {
            QList<Game> dealtWith;
            for (Game game : games) {
                if (game.failure.isEmpty())
                    game.failure = (library.*fileMove)(game.id);
                dealtWith << game;
                if (!goesOn(static_cast<int>(100 * dealtWith.size() / games.size())))
                    break;
            }
            return dealtWith;
        },
        done);
    m_messages.showProgress(m_moving, text, [this] { m_moving.hurry(); });
}

void GameRemover::tellRemoval(const QList<Game>& games)
{
    QList<GameId> ids;
    QList<Game> failed;
    bool isAnyMissing = false;
    for (const Game& game : games) {
        if (game.failure.isEmpty()) {
            ids << game.id;
            m_removed << game;
        } else {
            failed << game;
            isAnyMissing |= !QFileInfo::exists(m_library.pathOf(game.id));
        }
    }
    const auto word = [failed, count = m_removed.size()] {
        QStringList sentences;
        if (count > 0)
            sentences << tr("Games removed: %L1.").arg(count);
        for (const Game& game : failed)
            sentences << tr("“%1” was not removed: %2.").arg(game.title, game.failure);
        return OfferWords{sentences.join(u' '), count > 0 ? tr("Bring &back") : QString()};
    };
    m_notice.offer(word, [this] { bringBack(); });
    if (!ids.isEmpty())
        emit removed(ids);
    if (isAnyMissing)
        emit listOutdated();
}

void GameRemover::bringBackAll()
{
    m_notice.close();
    m_removed.clear();
    for (const QList<GameId> ids = m_library.removedIds(); const GameId& id : ids)
        m_removed << Game{id, {}};
    bringBack();
}

void GameRemover::bringBack()
{
    const auto tell = [this, wanted = m_removed.size()](const QList<Game>& games) {
        const auto count = std::ranges::count_if(games, &QString::isEmpty, &Game::failure);
        if (count == wanted)
            m_messages.say(tr("Games brought back: %L1.").arg(count));
        else
            m_notice.show(tr("Games brought back: %L1 of %L2. The others were left in %3.")
                              .arg(count)
                              .arg(wanted)
                              .arg(QDir::toNativeSeparators(m_library.removedFolder())));
        emit listOutdated();
    };
    moveFiles(std::exchange(m_removed, {}), &GameLibrary::bringBack, tr("Bringing the games back…"), tell);
}

} // namespace wuzi
