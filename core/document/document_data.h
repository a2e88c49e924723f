#pragma once

#include "core/game/game_summary.h"
#include "core/record/reading.h"
#include "core/record/record_place.h"
#include "core/support/progress.h"

#include <QJsonObject>
#include <QMap>

namespace wuzi {

/// A file, and what it takes to read it the same way again.
struct RecordSource {
    /// Empty for text that was pasted or set up.
    QString path{};
    /// The user's choice; empty for the file's own.
    QByteArray encoding{};
    Variant variant{};
    /// The user has named the rule of `variant`.
    bool isRuleGiven = false;

    /// How a file that has not been seen before is read.
    static RecordSource of(const QString& path);
    QJsonObject toJson() const;
    static RecordSource fromJson(const QJsonObject& json);
};

/// The games of a file as they were first read, and the edits since. Copies are cheap.
struct DocumentData {
    Q_DECLARE_TR_FUNCTIONS(wuzi::DocumentData)

public:
    /// Reads `bytes`, which came from `source`. There are no games if that failed.
    static DocumentData fromBytes(const QByteArray& bytes, const RecordSource& source,
                                  const Progress& progress = {});
    static DocumentData fromFile(const RecordSource& source, const Progress& progress = {});

    int gameCount() const { return static_cast<int>(order ? order->size() : read.games.size()); }
    /// A slot is a place in `read.games`. A game keeps it however the file's games are rearranged.
    int slotOf(int index) const { return order ? order->at(index) : index; }
    QList<int> slotsInOrder() const;
    GameRecord inSlot(int slot) const { return edited.value(slot, read.games[slot]); }
    GameRecord game(int index) const { return inSlot(slotOf(index)); }
    /// Puts a game into a new slot, which is not in the order yet.
    void addGame(const QByteArray& sgf);
    Games games() const;
    QList<GameSummary> summaries() const;
    /// The file's name, or a word for a record that has none.
    QString name() const;
    /// Whether the file now holds something other than what was last read or written. Reads all of it.
    bool isChangedOnDisk() const;
    /// Whether the file has gone since, or only a remnant is left.
    bool hasLostItsFile() const;
    /// Whether `later`, which was read from the same file after it changed, is only a damaged or cut-off
    /// remnant.
    bool outlasts(const DocumentData& later) const;

    RecordSource origin{};
    QByteArray bytes{};
    ReadResult read{};
    QList<GameSummary> summariesAsRead{};
    /// What the games that were added since have been read from.
    QByteArrayList added{};
    /// By slot.
    QMap<int, GameRecord> edited{};
    /// The slots of the file's games; empty until one is added, moved or removed.
    std::optional<QList<int>> order{};
    RecordPlace place{};

    /// Where it is saved, which starts as the origin.
    RecordSource source{};
    /// Of what the source held when it was last read or written.
    QByteArray fingerprint{};
    /// The source holds moves or text that could not be read.
    bool isPartial = false;
    bool isModified = false;
};

/// Where to start looking at a game: the end of a plain one, the start position of a library, or the root.
NodeId firstNodeToShow(const GameRecord& game);

} // namespace wuzi
