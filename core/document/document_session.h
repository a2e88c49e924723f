#pragma once

#include "core/document/document_saving.h"
#include "core/document/draft.h"
#include "core/play/autosave.h"
#include "core/support/task.h"
#include "core/support/worker.h"

namespace wuzi {

/// Ties the record in the model to a file: opens, saves, and keeps unsaved edits as a draft, so that leaving
/// a record never needs a question. Files are read and written on another thread, one at a time and in order.
class DocumentSession : public QObject {
    Q_OBJECT

public:
    enum class Edits { Restore, Ignore };

    /// Create it before the autosave resumes.
    DocumentSession(GameModel& model, Autosave& autosave, const QDir& dataFolder, QObject* parent = nullptr);
    ~DocumentSession() override;

    /// A game in play is a document too, but its autosave stands in for a draft.
    const Document& document() const { return m_document; }
    /// Differs for each document that comes onto the board.
    quint64 documentNumber() const { return m_documentNumber; }
    bool isOpenedRecord() const { return m_draft != nullptr; }
    /// These two read the disk on the calling thread.
    bool hasDraftOf(const QString& path) const { return !Draft::keysOf(m_draftFolder, path).isEmpty(); }
    QList<Draft::Entry> newestDrafts(qsizetype count) const { return Draft::newest(m_draftFolder, count); }

    /// Gives every draft that holds edits, the newest first, once what is waiting has been written.
    void listDrafts(const std::function<void(QList<Draft::Entry>)>& then);

    /// For a model that never holds a game. What its autosave resumes is not read until takeUp().
    void holdOnlyRecords() { m_holdsOnlyRecords = true; }
    /// Unless a record is open or opening: reads the one that was open last, or else begins a blank one.
    void takeUp();

    /// Files in that folder are the user's own games, which are saved as they are edited.
    void setGamesFolder(const QString& folder) { m_gamesFolder = folder; }
    bool isFiledGame() const;
    /// `branch` names moves that are on the board but no part of the document, or else NodeId::None.
    void setTriedBranch(std::function<NodeId()> branch) { m_triedBranch = std::move(branch); }
    /// Not those of a filed game that are on their way to its file.
    bool hasUnsavedEdits() const { return m_document.isModified && (!isFiledGame() || m_savesRunning == 0); }

    /// These leave the board alone until the record has been read, and if it cannot be.
    void open(RecordSource source, Edits edits = Edits::Restore);
    void openText(const QString& text, Variant variant);
    void openDraft(const Draft::Entry& draft);
    void cancelOpening();
    /// Puts a small record on the board at once, untitled.
    void openRecord(const GameRecord& record, NodeId node = NodeId::Root);
    /// A function that puts back on the board what is there now, with its unsaved edits.
    std::function<void()> wayBack();
    void showGame(int index);
    /// Throws the unsaved edits away, and reads the file again.
    void revert();
    /// The record will leave no draft behind.
    void abandon() { m_document.isModified = false; }

    void save(const SaveRequest& request);
    bool isOpening() const { return m_opening.isRunning(); }
    bool isBusy() const { return m_opening.isRunning() || m_savesRunning > 0; }
    /// Blocks until everything asked for so far is on disk, or has failed.
    void waitUntilWritten() { m_files.waitForDone(); }

signals:
    void openingStarted(const QString& name);
    void openingProgressed(int percent);
    /// Comes before opened() or openFailed(), and after cancelling.
    void openingEnded();
    /// `isResumed` if the record was on the board before: when the program last ran, or before revert().
    void opened(bool isResumed);
    void openFailed(const wuzi::Document& document);
    /// A record with unsaved edits has left the board.
    void editsKept(const QString& name);
    /// Also when it was saved unasked, which saveEnded() does not tell.
    void filedGameSaved(const QString& name, const QByteArray& fingerprint);
    void saveEnded(const wuzi::SaveRequest& request, const wuzi::SaveResult& result);
    /// The document, its name or whether it is modified has changed.
    void changed();
    /// Emitted once when drafts start to fail, not again for every move.
    void problem(const QString& message);

private:
    struct Loaded {
        Document document;
        std::shared_ptr<Draft> draft;
    };

    static Loaded load(const QString& folder, const QStringList& keys, const RecordSource& source,
                       const Progress& progress);
    void startOpening(const QString& name, std::function<Loaded(const Progress&)> work,
                      bool isResumed = false);
    void resume(const QJsonObject& standIn);
    std::optional<GameRecord> standIn() const;
    QJsonObject standInOnBoard() const;
    void dropStandIn(bool wasResuming);
    void startSave(const SaveRequest& request, bool isQuiet);
    void saveIfFiled();
    void install(Loaded loaded);
    void startGame();
    void leave();
    void followNewGame();
    void followEdit();
    bool isAsSaved() const;
    void takeSaveResult(const SaveResult& result, const QMap<int, GameRecord>& saved);
    GameRecord keptRecord() const;
    RecordPlace presentPlace() const;
    void writeDraft();
    void removeDraft(const std::shared_ptr<Draft>& draft);

    GameModel& m_model;
    Autosave& m_autosave;
    QString m_draftFolder;
    Document m_document;
    std::shared_ptr<Draft> m_draft;
    /// The edited games as the file holds them. Unknown for edits that were restored from a draft.
    std::optional<QMap<int, GameRecord>> m_saved;
    /// So that a save that ends late is not taken for that of another document.
    quint64 m_documentNumber = 0;
    int m_savesRunning = 0;
    bool m_isStarting = false;
    bool m_isResuming = false;
    bool m_holdsOnlyRecords = false;
    QString m_gamesFolder;
    std::function<NodeId()> m_triedBranch = [] { return NodeId::None; };
    /// Since a save of a filed game has failed, and until the user saves it.
    bool m_isLeftToUser = false;
    /// What the last save wrote, for the next one that was asked for before it ended. The files' thread's
    /// own.
    std::pair<quint64, SaveResult> m_lastSave;
    /// The number of the last write asked of the present draft; earlier ones that still wait are skipped.
    std::shared_ptr<std::atomic<quint64>> m_latestWrite;
    std::atomic<bool> m_isFailing = false;

    Worker m_files;
    Task<Loaded> m_opening{&m_files};
    Task<QList<Draft::Entry>> m_listing{&m_files};
};

} // namespace wuzi
