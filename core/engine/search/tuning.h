#pragma once

#include "core/engine/calibration.h"

namespace wuzi::engine {

/// The numbers that shape the search tree. Depths are in 1/onePly, margins in score points, and promise in
/// 1/promiseScale. A change is kept only when a match supports it.
struct Tuning {
    // What a move costs in depth. The block of a four is free.
    int threeReplyCost = 10;
    int costPerDoubling = 2;
    // Moves cost this much less where both expected swings are four times as large.
    int swingExtension = 9;
    // A three costs this much less, and so does a four that builds on another line.
    int threeRelief = 2;
    int fourRelief = 3;

    // A node is cut short when its estimate is this far outside the window: a base, and a margin for each ply
    // of depth.
    int cutBase = -12;
    int cutMargin = 34;
    int cutMarginUnderThree = 111;
    int razorBase = 236;
    int razorMargin = 245;
    // The percentage of each margin that grows and shrinks with the expected swing towards the window.
    int cutSwingShare = 102;
    int razorSwingShare = 83;
    // The percentage of a stored lower bound's depth that needs no margin.
    int storedDepthShare = 51;
    // The percentage that is added to the margin of a node which was not expected to beat its window.
    int surpriseMargin = 38;
    // The percentage that is taken off it if the static value is above that of the mover's last turn, and
    // added if not.
    int trendMargin = 11;
    // The percentage of the size of the correction that is added to it.
    int correctionMargin = 54;
    // The percentage of its lead over the window that a node loses by being cut short, and after a search.
    int cutDiscount = 65;
    int refutationDiscount = 13;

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
    int rarityBase = 245;
    int rarityPerPly = 64;
    int deficitRarity = 172;
    int principalRarity = 112;
    // With less depth left than this, a four that leads nowhere is not tried.
    int idleFourDepth = 51;

    // Reductions.
    int lateReduction = 27;
    int cutNodeReduction = 15;
    int principalRelief = 12;
    int raisedReduction = 3;
    int delayingFourReduction = 14;
    int unknownNodeReduction = 12;
    // For each 100 of rarity beyond the usual, and for each 100 at the root.
    int usualRarity = 314;
    int rarityReduction = 14;
    int rootReduction = 2;
    // Of a whole node, for each 100 by which its deficit is negative.
    int leadReduction = 12;
    // Taken off if the static value is above that of the mover's last turn, and added if not.
    int trendReduction = 3;
    // A reduced move that beats the window is searched again: less deep after a narrow lead, and deeper after
    // a wide one.
    int narrowLeadReduction = 14;
    int wideLeadExtension = 15;

    // A stored move that is this much better than all others, for each ply of depth, is searched deeper.
    int singularMargin = 11;
    int singularDepth = 142;
    int singularExtension = 10;

    // Added to a move's promise: a percentage of its bonus, and something for a three.
    int historyWeight = 94;
    int threeBonus = 21;
    // How far a wholly unexpected result moves each part of a bonus, and the thousandths that fade with each
    // result.
    int historyPace = 44;
    int historyFading = 0;

    // The percentage of each mean error that is added to the static value: after like moves, and with like
    // threats.
    int moveCorrection = 46;
    int threatCorrection = 10;
    // The thousandths of a mean error that a search renews, for each ply of its depth.
    int correctionPace = 20;

    int aspirationWindow = 33;
    int leafFourBudget = 30;

    /// How much chance the levels from firstSearchingLevel up add to the evaluation.
    std::array<int, fittedLevelNoises.size()> levelNoises = fittedLevelNoises;
};

} // namespace wuzi::engine
