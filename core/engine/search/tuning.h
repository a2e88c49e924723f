#pragma once

#include "core/engine/calibration.h"

namespace wuzi::engine {

/// The numbers that shape the search tree. Depths are in 1/onePly, margins in score points, and promise in
/// 1/promiseScale. A change is kept only when a match supports it.
struct Tuning {
    // What a move costs in depth. The block of a four is free.
    int threeReplyCost = 11;
    int forkReplyCost = 15;
    int costPerDoubling = 4;
    // Moves cost this much less where both expected swings are four times as large.
    int swingExtension = 8;
    // A three costs this much less, and so does a four that builds on another line.
    int threeRelief = 3;
    int fourRelief = 3;

    // A node is cut short when its estimate is this far outside the window: a base, and a margin for each ply
    // of depth.
    int cutBase = 3;
    int cutMargin = 41;
    int cutMarginUnderThree = 106;
    int razorBase = 222;
    int razorMargin = 230;
    // The margin for each ply grows by this many thousandths with every ten sixteenths of a ply.
    int cutCurve = 14;
    // The percentage of each margin that grows and shrinks with the expected swing towards the window.
    int cutSwingShare = 111;
    int razorSwingShare = 53;
    // The percentage of a stored lower bound's depth that needs no margin.
    int storedDepthShare = 51;
    // The percentage that is added to the margin of a node which was not expected to beat its window.
    int surpriseMargin = 39;
    // The percentage of its lead over the window that a node loses by being cut short, and after a search.
    int cutDiscount = 53;
    int refutationDiscount = 17;

    // With a window beyond this value, the swings are taken to be wide.
    int decidedValue = 1000;
    // Where only a proven win counts, the attacker may lack so much of that value for each ply of depth: on
    // its own turn, and on the turn of a defender who is not under threat.
    int attackMargin = 300;
    int escapeMargin = 200;

    // How many moves are tried; while all lose, twice as many and some more.
    int moveCountBase = 1;
    int moveCountPerFourPlies = 7;
    int extraDefences = 2;
    // How rare they may be; less so for each 100 of the node's deficit, and more on a main line.
    int rarityBase = 219;
    int rarityPerPly = 57;
    int deficitRarity = 166;
    int principalRarity = 144;
    // With less depth left than this, a four that leads nowhere is not tried.
    int idleFourDepth = 55;

    // Reductions.
    int lateReduction = 27;
    int cutNodeReduction = 14;
    int principalRelief = 10;
    int raisedReduction = 2;
    int idleFourReduction = -1;
    int delayingFourReduction = 12;
    int unknownNodeReduction = 6;
    // For each 100 of rarity beyond the usual: at three plies, more with every two doublings of that, and at
    // the root.
    int usualRarity = 296;
    int rarityReduction = 8;
    int deepRarityReduction = -1;
    int rootReduction = 1;
    // Of later moves, for each 100 of the node's deficit; and of the whole node, for each 100 of its lead.
    int deficitReduction = -5;
    int leadReduction = 7;
    // Taken off if the static value is above that of the mover's last turn, and added if not.
    int trendReduction = 3;
    // A reduced move that beats the window is searched again, but less deep by this if its lead is narrow or
    // wide.
    int narrowLeadReduction = 17;
    int wideLeadReduction = -7;

    // A stored move that is this much better than all others, for each ply of depth, is searched deeper.
    int singularMargin = 12;
    int singularDepth = 139;
    int singularExtension = 9;

    // Added to a move's promise: a percentage of its bonus, and something for a three.
    int historyWeight = 68;
    int threeBonus = 48;
    // How far a wholly unexpected result moves each part of a bonus, and the thousandths that fade with each
    // result.
    int historyPace = 45;
    int historyFading = 2;

    // The percentage of each mean error that is added to the static value: after like moves, and with like
    // threats.
    int moveCorrection = 41;
    int threatCorrection = 24;
    // The thousandths of a mean error that a search renews, for each ply of its depth.
    int correctionPace = 15;

    int aspirationWindow = 42;
    int leafFourBudget = 24;

    /// How much chance the levels from firstSearchingLevel up add to the evaluation.
    std::array<int, fittedLevelNoises.size()> levelNoises = fittedLevelNoises;
};

} // namespace wuzi::engine
