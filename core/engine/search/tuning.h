#pragma once

namespace wuzi::engine {

/// The numbers that shape the search tree. Depths are in 1/onePly, margins in score points, and promise in
/// 1/promiseScale. A change is kept only when a match supports it.
struct Tuning {
    // What a move costs in depth. The block of a four is free.
    int threeReplyCost = 7;
    int costPerDoubling = 3;

    // A node is cut short when its static value is this far outside the window, for each ply of depth.
    int cutBase = 0;
    int cutMargin = 38;
    int cutMarginUnderThree = 10000;
    int improvingRelief = 0;
    int razorBase = 100;
    int razorMargin = 120;

    // How many moves are tried, and how far their promise may fall short of the best.
    int moveCountBase = 2;
    int moveCountPerPly = 3;
    int shortfallBase = 255;
    int shortfallPerPly = 55;
    // With less depth left than this, a four that leads nowhere is not tried.
    int idleFourDepth = 64;

    // Reductions.
    int lateReduction = 50;
    int shortfallReduction = 8;
    int cutNodeReduction = 9;
    int principalRelief = 12;
    int idleFourReduction = 7;
    int delayingFourReduction = 12;
    int unknownNodeReduction = 12;
    // For each 100 points that the static value lies below the window.
    int deficitReduction = 0;
    int rootShortfallReduction = 0;

    // A stored move that is this much better than all others, for each ply of depth, is searched deeper.
    int singularMargin = 10;
    int singularDepth = 96;
    int singularExtension = 16;

    // What earlier cut-offs add to a move's promise.
    int killerBonus = 110;
    int replyBonus = 140;
    int historyWeight = 190;

    // The percentage of its mean error after the last move that is added to the static value.
    int correctionWeight = 0;

    int aspirationWindow = 30;
    int leafFourBudget = 24;
};

} // namespace wuzi::engine
