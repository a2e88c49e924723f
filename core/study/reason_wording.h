#pragma once

#include "core/study/reason.h"

#include <QCoreApplication>

namespace wuzi {

/// Why a move was blamed or praised, in words.
class ReasonWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ReasonWording)

public:
    /// "Move 15 allows a double-three".
    static QString heading(const Review& review, int index);
    /// What went wrong, and what was better.
    /// The `viewer` is called “you”.
    static QString blame(const ReviewedMove& reviewed, Stone viewer = Stone::None);
    /// What an error leads to, without giving the better move away.
    static QString consequence(const ReviewedMove& reviewed, Stone viewer = Stone::None);
    /// The opponent's forced win after the move.
    static QString allowedWin(const ReviewedMove& reviewed);
    /// How `win` goes on after its first move; empty if that move is all there is to it.
    static QString restOfPlan(const Position& position, std::span<const Move> win);

private:
    static QString blameHeading(const Reason& reason, int number);
    static QString lostGround(const ReviewedMove& reviewed, const Reason& reason);
    static QString betterMove(const ReviewedMove& reviewed, const Reason& reason);
};

} // namespace wuzi
