#pragma once

#include "core/game/shared_record.h"
#include "core/support/gathered_writer.h"

#include <QDir>

#include <map>

namespace wuzi {

/// My games: a folder of plain SGF files, which this alone writes. A game that is in use has one record in
/// memory, and is locked against other running copies. Whoever changes that record has it saved.
class GameLibrary : public QObject {
    Q_OBJECT

public:
    struct Opened {
        enum class Obstacle : std::uint8_t { None, Missing, InUse, Unreadable, Damaged };

        std::shared_ptr<SharedRecord> game{};
        Obstacle obstacle = Obstacle::None;
    };

    explicit GameLibrary(const QDir& dataFolder);
    ~GameLibrary() override;
    Q_DISABLE_COPY_MOVE(GameLibrary)

    QString folder() const { return m_folder.path(); }
    QString pathOf(const GameId& id) const { return m_folder.filePath(id.name + ".sgf"); }
    /// Null unless `path` is that of one of my games.
    GameId idOf(const QString& path) const;

    /// Whether a file at `path` would be in the library's folder.
    bool covers(const QString& path) const;

    /// Takes charge of a game that has no file, and gives it an id unless it has one. It is filed from its
    /// first move on.
    void add(const std::shared_ptr<SharedRecord>& game);
    /// Reads the file on the calling thread, unless the game is in use already.
    Opened open(const GameId& id);
    /// Sets a damaged game's file aside, and gives what can be read of it, if anything.
    std::shared_ptr<SharedRecord> rescue(const GameId& id);
    /// Unlocks the games that nobody holds any more, once they are saved.
    void releaseUnused();
    /// Whether this running copy has the game in memory.
    bool holds(const GameId& id) const { return m_entries.contains(id.name); }

    QString removedFolder() const { return folder() + "/removed"; }
    /// These two read the names in removedFolder(); the first stops at one.
    bool hasRemoved() const;
    QList<GameId> removedIds() const;
    /// These two move a game's file into removedFolder() and out of it, and write over no other. They return
    /// the cause of a failure, which changes nothing, or an empty string. Any thread may call them, for a
    /// game that is not held.
    QString remove(const GameId& id) const;
    QString bringBack(const GameId& id) const;

    /// Writes a game in use even if it has not changed, since its file may have been deleted or replaced.
    void save(const GameId& id);
    /// Begins the writes that are due, without waiting for more changes.
    void flush();
    /// Calls `then` once every change so far is written or has failed, unless `context` is gone.
    void afterWrites(const QObject* context, const std::function<void()>& then);
    /// Blocks until every game in use is in its file, or has failed to be written.
    void finish();
    /// Why some game is not saved; empty while all is well.
    QString failure() const;

signals:
    void failureChanged();
    void notice(const QString& text);

private:
    struct File;
    struct Entry;

    QString removedPathOf(const GameId& id) const { return removedFolder() + u'/' + id.name + ".sgf"; }
    void keep(const std::shared_ptr<SharedRecord>& game, const std::shared_ptr<File>& file);
    /// Runs on the worker.
    QString write(File& file, const GameRecord& record);

    QDir m_folder;
    QDir m_lockFolder;
    std::map<QString, std::unique_ptr<Entry>> m_entries;
    QString m_toldFailure;
    Worker m_worker;
};

} // namespace wuzi
