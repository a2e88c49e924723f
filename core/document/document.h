#pragma once

#include "core/document/game_summary.h"
#include "core/record/reading.h"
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

    /// How a file that has not been seen before is read.
    static RecordSource of(const QString& path);
    QJsonObject toJson() const;
    static RecordSource fromJson(const QJsonObject& json);
};

/// A node of a collection, in terms that hold after the file is saved and read again.
struct RecordPlace {
    int game = 0;
    /// Which child to take at each step from the root.
    QList<int> steps{};

    static RecordPlace of(int game, const GameTree& tree, NodeId node);
    /// As far as the steps lead.
    NodeId nodeIn(const GameTree& tree) const;
    QJsonObject toJson() const;
    static RecordPlace fromJson(const QJsonObject& json);
};

/// The games of a file as they were first read, and the edits since. Copies are cheap.
struct Document {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Document)

public:
    /// Reads `bytes`, which came from `source`. There are no games if that failed.
    static Document fromBytes(const QByteArray& bytes, const RecordSource& source,
                              const Progress& progress = {});
    static Document fromFile(const RecordSource& source, const Progress& progress = {});
    static QByteArray fingerprintOf(const QByteArray& bytes);

    int gameCount() const { return static_cast<int>(read.games.size()); }
    GameRecord game(int index) const { return edited.value(index, read.games[index]); }
    Games games() const;
    /// Empty for a single game.
    QList<GameSummary> summaries() const;
    /// The file's name, or a word for a record that has none.
    QString name() const;
    /// Whether the file now holds something other than what was last read or written. Reads all of it.
    bool isChangedOnDisk() const;

    RecordSource origin{};
    QByteArray bytes{};
    ReadResult read{};
    QList<GameSummary> summariesAsRead{};
    QMap<int, GameRecord> edited{};
    RecordPlace place{};

    /// Where it is saved, which starts as the origin.
    RecordSource source{};
    /// Of what that file held when it was last read or written.
    QByteArray fingerprint{};
    /// That file holds moves or text that could not be read.
    bool isPartial = false;
    bool isModified = false;
};

/// Where to start looking at a game: the end of a plain one, the start position of a library, or the root.
NodeId firstNodeToShow(const GameRecord& game);

} // namespace wuzi
