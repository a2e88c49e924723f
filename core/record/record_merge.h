#pragma once

#include "core/record/reading.h"

#include <QCoreApplication>
#include <QSet>

namespace wuzi {

/// What merging has come to.
struct MergeTally {
    Q_DECLARE_TR_FUNCTIONS(wuzi::MergeTally)

public:
    /// A sentence for each way in which the merged record differs from a plain sum of its parts.
    QStringList notices() const;

    /// How many things of the merged games are not in the result.
    qsizetype losses() const { return differingLabels + ofOtherRule + droppedValues; }

    qsizetype movesAdded = 0;
    qsizetype commentsAdded = 0;
    /// Moves that both label, differently. The first label stays.
    qsizetype differingLabels = 0;
    /// Games that were merged although they state another rule.
    qsizetype ofOtherRule = 0;
    /// Details of a game, such as a rank, for which one tree has no place; and the properties that held them.
    qsizetype droppedValues = 0;
    QSet<QByteArray> droppedProperties;
};

/// Whether the two have one board size and start from the same stones, in whatever orientation.
bool startAlike(const GameRecord& one, const GameRecord& other);

/// Adds to `into` the lines and notes of those `games` that start alike, and returns how many do. A move
/// joins the one that leads to the same position in any orientation, and what follows it is turned to fit.
/// Nothing is taken away or moved. It stops short once `progress` returns false.
qsizetype mergeRecords(GameRecord& into, const Games& games, MergeTally& tally,
                       const std::function<bool(int percent)>& progress = {});

/// Merges each game into the first one that starts alike.
Games mergeGames(const Games& games, MergeTally& tally);

} // namespace wuzi
