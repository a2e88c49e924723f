#pragma once

#include "core/document/editor.h"
#include "core/document/stored_tabs.h"
#include "core/library/game_library.h"

namespace wuzi {

/// The documents that one window has open, and which of them is on the board. There is always one. They come
/// back after a restart, and each is read when it is first shown.
class Tabs : public QObject {
    Q_OBJECT

public:
    /// Called once what was asked for is on the board, and never if that fails or is cancelled.
    using Then = std::function<void()>;

    Tabs(GameLibrary& library, const QDir& dataFolder);
    ~Tabs() override;
    Q_DISABLE_COPY_MOVE(Tabs)

    GameModel& model() { return m_model; }
    Editor& editor() { return m_editor; }
    Document& front() const { return m_editor.document(); }
    const QString& draftFolder() const { return m_draftFolder; }

    int count() const { return static_cast<int>(m_tabs.size()); }
    /// These two give -1 if there is no such tab.
    int indexOf(const Document* document) const;
    int indexOfFile(const QString& path) const;
    StoredTab at(int index) const;
    void show(int index, const Then& then = {});
    /// Shows the tab that was in front when the program last ran, unless another has been asked for since.
    void showLastFront();
    void move(int from, int to);
    /// Unsaved edits stay in their draft unless they are `discarded`. False if the draft cannot be written,
    /// and so the tab stays.
    bool close(int index, bool discarded = false);

    // Each of these finds the tab that already has the record, or else opens a new one.
    void openFile(RecordSource source, const Then& then = {});
    void openGame(const GameId& id, const Then& then = {});
    void openDraft(const Draft::Entry& draft, const Then& then = {});
    // These two open an untitled tab.
    void openText(const QString& text, Variant variant, const Then& then = {});
    void openRecord(const GameRecord& record, NodeId node = NodeId::Root);
    /// For a file that is not there yet, or is empty: its unsaved edits, or else one blank game, which
    /// Save will write there. Only a draft is read in the background.
    void beginFile(const QString& path, const Then& then = {});
    /// Reads the front tab's file again, as `source` says. Its edits stay in their draft unless `discarded`.
    void reopen(const RecordSource& source, bool discarded);
    /// For work that should be done on the front tab's file as it is now. If another program has changed the
    /// file, the tab is read again first or, if that would drop the user's moves, fileDiffers() is emitted.
    void followFile(const Then& then);

    /// History::forgetUndoneIn() for one of my games, if it has a tab.
    void forgetUndoneIn(const GameId& id);

    bool isReading() const { return m_reading.isRunning(); }
    /// Whether a record is being read or saved.
    bool isBusy() const;
    /// Whether some draft is about to change.
    bool isWritingDrafts() const;
    /// Blocks until everything is written, or has failed.
    void finishWriting();
    /// Why some edits are not backed up; empty while all is well.
    QString failure() const;

signals:
    /// The tabs, or a tab's name or state.
    void changed();
    void frontChanged();
    /// Also after a try that failed.
    void draftWritten();
    void openingStarted(wuzi::AnyTask& task, const QString& name);
    /// A record has been read. `isResumed` if it was open when the program last ran, or if reopen() has
    /// discarded its edits.
    void opened(const wuzi::DocumentData& data, bool isResumed);
    void openFailed(const wuzi::DocumentData& data);
    /// A tab with unsaved edits has been closed.
    void editsKept(const QString& name);
    /// The same for a tab without edits, whose file has gone or is damaged.
    void lastCopyKept(const QString& name);
    void fileDiffers(const QString& name);

private:
    struct Tab {
        /// Only for a tab that has not been read yet.
        StoredTab stored{};
        std::unique_ptr<Document> document{};
    };
    struct Loaded {
        DocumentData data{};
        std::shared_ptr<Draft> draft{};
        /// The file of an open tab has changed, and cannot be read whole. `data` only says why.
        bool isDamaged = false;
    };

    int find(const std::function<bool(const StoredTab&)>& isWanted) const;
    static Loaded load(const QString& folder, const QStringList& keys, const RecordSource& source,
                       const Progress& progress);
    /// For a file that differs from its open tab. The tab may be the last whole copy of one that has been cut
    /// short, so only a whole file takes its place.
    static Loaded loadChangedFile(const DocumentData& known, const RecordSource& source,
                                  const Progress& progress);
    /// Reads in the background. The document takes the place of the tab `replaced`, or else is a new tab.
    void read(const QString& name, const std::function<Loaded(const Progress&)>& work, const Tab* replaced,
              const Then& then, bool discardsReplaced = false);
    void readChangedFile(const Then& then);
    void restore(Tab& tab, const Then& then);
    void install(std::unique_ptr<Document> document, const Tab* replaced = nullptr);
    void bringToFront(Document& document);
    void announceChange();

    GameLibrary& m_library;
    QString m_draftFolder;
    std::vector<std::unique_ptr<Tab>> m_tabs;
    GameModel m_model;
    Editor m_editor{m_model};
    std::shared_ptr<StoredTabs> m_file;
    Worker m_worker;
    GatheredWriter m_writer;
    /// One at a time, since a reading that was cancelled holds its draft's lock until it has stopped.
    Worker m_reader;
    Task<Loaded> m_reading{&m_reader};
};

} // namespace wuzi
