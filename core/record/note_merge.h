#pragma once

#include "core/record/game_record.h"
#include "core/record/joined_comments.h"
#include "core/rules/symmetry.h"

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
    qsizetype losses() const { return differingLabels + differingMarks + ofOtherRule + droppedValues; }

    qsizetype movesAdded = 0;
    qsizetype commentsAdded = 0;
    /// Moves that both label, differently. The first label stays.
    qsizetype differingLabels = 0;
    /// Likewise for "!" and "?".
    qsizetype differingMarks = 0;
    /// Games that were merged although they state another rule.
    qsizetype ofOtherRule = 0;
    /// Details of a game, such as a rank, for which one tree has no place; and the properties that held them.
    qsizetype droppedValues = 0;
    QSet<QByteArray> droppedProperties;
};

/// The players, event, date and result, which a library has no other place for. Empty without players.
QString headingOf(const GameRecord& game);

/// Gives the nodes of one record the notes of their counterparts in another, and counts what gives way.
class NoteMerger {
public:
    NoteMerger(GameRecord& into, GameRecord& from, JoinedComments& comments, MergeTally& tally)
        : m_into(into), m_from(from), m_comments(comments), m_tally(tally)
    {
    }

    /// All but the steps of an opening, which decide where a line goes.
    void join(NodeId source, NodeId target, Symmetry symmetry);
    /// Whether the branch at `source` only shows a review that has given way to another.
    bool showsDroppedReview(NodeId source) const;

private:
    /// A move has room for one review, and that gives way to what either author has said.
    void settleReviews(NodeId source, NodeId target, Symmetry symmetry);
    /// Of a root, all but the comment and the marks describe the other game.
    void joinProperty(NodeId target, const Property& property, bool isOfRoot);
    /// Whether the merged record says as much without this property of `m_from`.
    bool isNeedless(const Property& property, bool isOfRoot) const;
    QStringList withLabels(QStringList own, const QStringList& others);

    GameRecord& m_into;
    /// Loses what its reviews have added, where that gives way.
    GameRecord& m_from;
    JoinedComments& m_comments;
    MergeTally& m_tally;
    /// The nodes of `m_from` at which the variations of a dropped review begin.
    QSet<NodeId> m_forksOfDroppedReviews;
};

} // namespace wuzi
