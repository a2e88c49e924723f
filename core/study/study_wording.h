#pragma once

#include "core/study/reason.h"
#include "core/study/review.h"
#include "core/study/threats.h"

#include <QCoreApplication>

namespace wuzi {

/// What the coach says. Every sentence states only what the engine or the referee has established.
class StudyWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::StudyWording)

public:
    static QString percent(double chance);
    /// "h8 i9 j9".
    static QString line(std::span<const Move> moves);
    static QString points(std::span<const Move> moves);
    /// "h8, i9 or j9".
    static QString alternatives(std::span<const Move> moves);
    /// "Black wins in 7", for a proven score of the side to move.
    static QString proven(Score score, Stone toMove);
    /// "Black’s open three at h8–j8".
    static QString threat(const LineShape& threat);
    /// "by fours in 5, starting at g7".
    static QString wayToWin(const Prospect& win);

    static QString verdict(Verdict verdict);
    /// "?!", "?" or "??"; empty for a move that is no error.
    static QString symbol(Verdict verdict);
    /// Why a move got its verdict; empty if there is nothing to add.
    static QString explanation(const ReviewedMove& reviewed, Stone viewer = Stone::None);
    /// The verdict, and then the explanation.
    static QString judgement(const ReviewedMove& reviewed);
    /// The accuracies and the turning point.
    static QString summary(const Review& review);
    /// Names the engine of a review that is not Wuzi's alone; otherwise empty.
    static QString credit(const Review& review);
    /// The answer to “where was it lost?”, for `viewer`, who may be Stone::None.
    static QString headline(const Review& review, Stone viewer);
    /// Empty unless an illegal move cuts the review short.
    static QString earlyEnd(const Review& review);
    static QString accuracy(const Review& review, Stone colour);
    static QString sentences(const QString& first, const QString& second);
};

Prospect prospectOf(const ForcedWin& win);

} // namespace wuzi
