#pragma once

#include "core/document/document_saving.h"
#include "core/document/draft.h"
#include "core/document/history.h"
#include "core/game/shared_record.h"
#include "core/support/gathered_writer.h"

namespace wuzi {

/// One open file, pasted record or game of mine: its games, the history of its edits, and the place in it.
/// The edits to a file are kept as a draft until they are saved, so leaving never needs a question.
class Document : public QObject {
    Q_OBJECT

public:
    /// `draft` is the one that `data` was restored from, or null.
    Document(DocumentData data, const QString& draftFolder, std::shared_ptr<Draft> draft = {});
    /// For one of my games, which the library saves. `copy` is what savedCopy() gave earlier.
    explicit Document(const std::shared_ptr<SharedRecord>& game, const QJsonObject& copy = {});
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    /// As it stands, without moves that are only tried.
    DocumentData data() const;
    QString name() const;
    const RecordSource& source() const { return m_data.source; }
    /// Null unless it is one of my games.
    GameId gameId() const { return m_records.first()->id(); }
    QString draftKey() const { return m_draft ? m_draft->key() : QString(); }
    /// Whether it differs from its file, or from the text that it began as.
    bool isModified() const { return m_data.isModified; }
    /// Whether it is an empty board that nobody has touched.
    bool isSpare() const;

    int gameCount() const { return m_data.gameCount(); }
    int shownGame() const { return m_data.place.game; }
    int shownSlot() const { return m_data.slotOf(shownGame()); }
    const std::shared_ptr<SharedRecord>& shownRecord() const { return m_shown; }
    NodeId shownNode() const { return m_shown->record().tree.nearestInTree(m_node); }
    RecordPlace place() const;
    void showGame(int index);
    void showNode(NodeId node) { m_node = node; }
    /// The game in `slot`, shown or not. The document follows any change to it.
    std::shared_ptr<SharedRecord> recordIn(int slot);

    QList<int> order() const { return m_data.slotsInOrder(); }
    /// Gives a new game a slot, for setOrder() to put among the others.
    int addGame(const GameRecord& game);
    /// Shows the game in `slot` afterwards if it is there, and else its nearest neighbour.
    void setOrder(const QList<int>& order, int slot);

    History& history() { return m_history; }
    /// While browsing, moves that the record lacks are only tried.
    bool isBrowsing() const { return m_isBrowsing; }
    void setBrowsing(bool isBrowsing);

    /// Whether the user wants its tree in view; empty until they say.
    std::optional<bool> showsTree() const { return m_showsTree; }
    void setShowsTree(bool isShown) { m_showsTree = isShown; }

    /// One that is asked for while another runs is left out, so ask again after saveEnded().
    void save(const SaveRequest& request);
    bool isSaving() const { return m_isSaving; }
    /// Where one of my games was saved under a name, and in what state; empty if it was not.
    QJsonObject savedCopy() const;
    bool isWritingDraft() const { return !m_writer.isSettled() && failure().isEmpty(); }
    /// Blocks until the draft and any save are written, or have failed.
    void finishWriting() { m_writer.finish(); }
    /// Why the draft is out of date; empty while all is well.
    QString failure() const { return m_writer.error(); }
    /// If it has no edits, and its file has gone or can no longer be read whole, it becomes an unsaved copy.
    /// Reads the file on the calling thread.
    bool keepIfLastCopy();
    /// Before it is closed: writes the draft for the last time, or removes it if it has no edits or they are
    /// to be `discarded`. False if edits would be lost.
    bool close(bool discarded);

signals:
    /// Its name, its switch, its games' order, or whether it is modified.
    void changed();
    /// Also after a try that failed.
    void draftWritten();
    void saveEnded(const wuzi::SaveResult& result);

private:
    void follow(int slot, const std::shared_ptr<SharedRecord>& record);
    void followEdit();
    bool isAsSaved() const;
    void takeSaveResult(const SaveResult& result, const DocumentData& saved);
    GatheredWriter::Write prepareDraft();

    /// Its edited games are those of a restored draft, until they are shown and move to m_records.
    DocumentData m_data;
    /// By slot.
    QMap<int, std::shared_ptr<SharedRecord>> m_records;
    std::shared_ptr<SharedRecord> m_shown;
    NodeId m_node = NodeId::Root;
    History m_history;
    /// What the file holds. Unknown if the edits came from a draft, or the file could not hold them all.
    std::optional<DocumentData> m_saved;
    QString m_draftFolder;
    std::shared_ptr<Draft> m_draft;
    std::optional<RecordPlace> m_draftedPlace;
    std::optional<bool> m_showsTree;
    bool m_isBrowsing = false;
    bool m_isSaving = false;
    bool m_isClosed = false;
    Worker m_worker;
    GatheredWriter m_writer{m_worker, [this] { return prepareDraft(); }};
};

} // namespace wuzi
