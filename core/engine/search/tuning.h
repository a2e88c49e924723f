#pragma once

#include "core/engine/calibration.h"

namespace wuzi::engine {

/// The numbers that shape the search tree. Depths are in 1/onePly, margins in score points, and promise in
/// 1/promiseScale. A change is kept only when a match supports it.
struct Tuning {
    // What a move costs in depth. The block of a four is free.
    int threeReplyCost = 9;
    int costPerDoubling = 1;
    // Moves cost this much less where both expected swings are four times as large.
    int swingExtension = 11;

    // A node is cut short when its static value is this far outside the window: a base, and a margin for
    // each ply of depth.
    int cutBase = 23;
    int cutMargin = 56;
    int cutMarginUnderThree = 107;
    int razorBase = 135;
    int razorMargin = 93;
    // The percentage of each margin that grows and shrinks with the expected swing towards the window.
    int cutSwingShare = 90;
    int razorSwingShare = 50;
    // The percentage of its lead over the window that a node loses by being cut short.
    int cutDiscount = 40;

    // With a window beyond this value, the swings are taken to be wide.
    int decidedValue = 1000;
    // Where only a proven win counts, the attacker may lack so much of that value for each ply of depth: on
    // its own turn, and on the turn of a defender who is not under threat.
    int attackMargin = 300;
    int escapeMargin = 200;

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
    // Taken off if the static value is above that of the mover's last turn, and added if not.
    int trendReduction = 3;
    // A reduced move that beats the window by less than narrowLead is searched again, but less deep by this.
    int narrowLeadReduction = 10;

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

    /// How much chance the levels from firstSearchingLevel up add to the evaluation.
    std::array<int, fittedLevelNoises.size()> levelNoises = fittedLevelNoises;
};

} // namespace wuzi::engine
