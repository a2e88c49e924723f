#pragma once

#include "core/game/game_model.h"
#include "core/play/autosave_slot.h"

#include <QThreadPool>

#include <atomic>

namespace wuzi {

/// Keeps the model's game on disk after every change, and files finished and abandoned games in the games
/// folder. Writing happens on another thread; the destructor waits for it.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(GameModel& model, const QDir& dataFolder, QObject* parent = nullptr);
    ~Autosave() override;

    /// Where this user's games live.
    static QDir defaultDataFolder();
    QString gamesFolder() const { return m_gamesFolder; }

    /// Puts the last game into the model; false if there is none. Call once, before the model changes.
    /// A damaged file is set aside, and whatever could be read of it is resumed.
    bool resume();
    /// While `standIn` gives a record, that is saved in place of the model's: for one that is kept elsewhere.
    void setStandIn(std::function<std::optional<GameRecord>()> standIn) { m_standIn = std::move(standIn); }
    /// Happens by itself whenever the model changes.
    void save();
    /// Blocks until everything asked for so far is written, or has failed.
    void waitUntilWritten() { m_writer.waitForDone(); }

signals:
    /// Emitted once when saving starts to fail, not again for every move.
    void problem(const QString& message);

private:
    void fileGame();
    void setAside(const QString& path, const QString& cause);
    QString writeUnfiledGames();
    QString writeCurrentGame(const GameRecord& record);
    void report(const QString& error);

    GameModel& m_model;
    QString m_gamesFolder;
    std::function<std::optional<GameRecord>()> m_standIn;
    std::atomic<quint64> m_latestSave = 0;

    // After resume(), only the writing thread touches these.
    AutosaveSlot m_slot;
    QList<GameRecord> m_unfiledGames;
    bool m_isFailing = false;

    QThreadPool m_writer;
};

} // namespace wuzi
