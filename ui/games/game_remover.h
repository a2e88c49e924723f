#pragma once

#include "core/document/tabs.h"
#include "core/support/task.h"
#include "core/support/worker.h"
#include "ui/kit/message_bar.h"

namespace wuzi {

/// Takes games out of My games in the background, and offers to bring them back.
class GameRemover : public QObject {
    Q_OBJECT

public:
    struct Game {
        GameId id;
        QString title;
        /// Why it has not been moved.
        QString failure{};
    };

    /// `played` is the model of Play.
    GameRemover(GameLibrary& library, const GameModel& played, const Tabs& tabs, MessageBar& messages);

    /// Does nothing while other games are being moved.
    void remove(QList<Game> games);
    bool canBringBack() const { return !m_moving.isRunning() && m_library.hasRemoved(); }
    /// Whenever they were removed. The notice's button brings back only those that it has counted.
    void bringBackAll();

signals:
    void removed(const QList<wuzi::GameId>& ids);
    /// Games have come back, or another window has removed some.
    void listOutdated();

private:
    using FileMove = QString (GameLibrary::*)(const GameId&) const;

    /// Empty unless this window is using the game.
    QString whyInUse(const GameId& id) const;
    /// `done` hears the games that were dealt with, which after Cancel are not all.
    void moveFiles(const QList<Game>& games, FileMove fileMove, const QString& text,
                   const std::function<void(const QList<Game>&)>& done);
    void tellRemoval(const QList<Game>& games);
    void bringBack();

    GameLibrary& m_library;
    const GameModel& m_played;
    const Tabs& m_tabs;
    MessageBar& m_messages;
    NoticeHandle m_notice{m_messages};
    /// All that have been removed since the notice appeared, so that a second Delete can be taken back too.
    QList<Game> m_removed;
    /// Its own thread, so that no move outlasts the library.
    Worker m_mover;
    Task<QList<Game>> m_moving{&m_mover};
};

} // namespace wuzi
