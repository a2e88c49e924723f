#pragma once

#include "core/game/game_model.h"
#include "core/play/autosave_slot.h"
#include "core/play/filing.h"
#include "core/support/worker.h"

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
    /// Takes a record under study, in the model's place. Version 0.1 kept that where it kept the game.
    using StudyTaker = std::function<void(const GameRecord& record, NodeId node)>;
    void setStudyTaker(StudyTaker taker) { m_takeStudy = std::move(taker); }

    /// Plays on a game of the games folder, which stays in its file `name`.
    void continueGame(const GameRecord& game, const QString& name, const QByteArray& fileFingerprint);
    /// This program has added notes to a file of the games folder, so that is not someone else's change.
    void acceptNotes(const QString& name, const QByteArray& fileFingerprint);
    /// Files the model's game as it stands, finished or not, and calls `then` unless `context` is gone.
    /// `path` is empty if there is no file.
    void fileNow(const QObject* context, const std::function<void(const QString& path)>& then);

    /// Comes back with the game after a restart, but is no part of its record. A new game has none.
    QString attachment() const { return m_attachment; }
    void setAttachment(const QString& text);
    /// While `standIn` gives a record, that is saved in place of the model's: for one that is kept elsewhere.
    void setStandIn(std::function<std::optional<GameRecord>()> standIn) { m_standIn = std::move(standIn); }
    /// Happens by itself whenever the model changes.
    void save();
    /// Blocks until everything asked for so far is written, or has failed.
    void waitUntilWritten() { m_writer.waitForDone(); }

signals:
    /// The model holds the last game again.
    void resumed();
    /// Emitted once when saving starts to fail, not again for every move.
    void problem(const QString& message);

private:
    void followNewGame();
    void adopt(const GameRecord& game, const Filing& filing);
    void fileGame();
    void setAside(const QString& path, const QString& cause);
    QString writeUnfiledGames();
    QString writeCurrentGame(GameRecord record, const Filing& filing);
    void report(const QString& error);

    GameModel& m_model;
    QString m_gamesFolder;
    std::function<std::optional<GameRecord>()> m_standIn;
    StudyTaker m_takeStudy;
    /// Tells a game that is laid out again, as a network game is, from a new one.
    QDateTime m_start;
    QString m_attachment;
    /// Only the writing thread looks inside.
    std::shared_ptr<Filing> m_filing = std::make_shared<Filing>();
    std::atomic<quint64> m_latestSave = 0;

    // After resume(), only the writing thread touches these.
    AutosaveSlot m_slot;
    QList<std::pair<GameRecord, std::shared_ptr<Filing>>> m_unfiledGames;
    bool m_isFailing = false;

    Worker m_writer;
};

} // namespace wuzi
