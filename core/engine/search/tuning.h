#pragma once

namespace wuzi::engine {

/// The numbers that shape the search tree. Depths are in 1/onePly, margins in score points, and promise in
/// 1/promiseScale. A change is kept only when a match supports it.
struct Tuning {
    // What a move costs in depth. The block of a four is free.
    int threeReplyCost = 7;
    int costPerDoubling = 1;

    // A node is cut short when its static value is this far outside the window: a base, and a margin for
    // each ply of depth.
    int cutBase = 23;
    int cutMargin = 49;
    int cutMarginUnderThree = 107;
    int razorBase = 135;
    int razorMargin = 93;

    // How many moves are tried, and how far their promise may fall short of the best.
    int moveCountBase = 2;
    int moveCountPerFourPlies = 5;
    int shortfallBase = 242;
    int shortfallPerPly = 54;
    // With less depth left than this, a four that leads nowhere is not tried.
    int idleFourDepth = 48;

    // Reductions.
    int lateReduction = 31;
    int shortfallReduction = 8;
    int cutNodeReduction = 10;
    int principalRelief = 10;
    int idleFourReduction = 1;
    int delayingFourReduction = 3;
    int unknownNodeReduction = 8;
    // For each 100 points that the static value lies below the window.
    int deficitReduction = 4;

    // A stored move that is this much better than all others, for each ply of depth, is searched deeper.
    int singularMargin = 7;
    int singularDepth = 116;
    int singularExtension = 11;

    // What earlier cut-offs add to a move's promise.
    int killerBonus = 109;
    int replyBonus = 140;
    int historyWeight = 137;

    // The percentage of its mean error after the last move that is added to the static value.
    int correctionWeight = 95;

    int aspirationWindow = 28;
    int leafFourBudget = 24;
};

} // namespace wuzi::engine
