#pragma once

#include "core/engine/calibration.h"

namespace wuzi::engine {

/// The numbers that shape the search tree. Depths are in 1/onePly, margins in score points, and promise in
/// 1/promiseScale. A change is kept only when a match supports it.
struct Tuning {
    // How much deeper each round of a search goes; at least onePly.
    int depthStep = 26;

    // What a move costs in depth. The block of a four is free.
    int threeReplyCost = 13;
    int costPerDoubling = 6;
    // Moves cost this much less where both expected swings are four times as large.
    int swingExtension = 10;
    // A four that builds on another line costs this much less.
    int fourRelief = 9;

    // Added to the mover's static value.
    int tempo = 31;
    int tempoUnderThree = -20;
    // The percentage of the way from there to the result of a shallower search, at which the estimate lies.
    int storedTrust = 33;
    // A stored search that fell short of the window need not be repeated for so much more depth.
    int shortfallTolerance = 16;

    // A node is cut short when its estimate is this far outside the window: a base, and a margin for each ply
    // of depth.
    int cutBase = 1;
    int cutMargin = 41;
    int cutMarginUnderThree = 96;
    int razorBase = 219;
    int razorMargin = 259;
    // The percentage of each margin that grows and shrinks with the expected swing towards the window.
    int cutSwingShare = 110;
    int razorSwingShare = 36;
    // The percentage of a stored lower bound's depth that needs no margin.
    int storedDepthShare = 28;
    // The percentage that is added to the margin of a node which was not expected to beat its window.
    int surpriseMargin = 16;
    // The percentage that is taken off it if the static value is above that of the mover's last turn, and
    // added if not.
    int trendMargin = 15;
    // The percentage of the size of the correction that is added to it.
    int correctionMargin = 67;
    // The percentage of its lead over the window that a node loses by being cut short, and after a search.
    int cutDiscount = 48;
    int refutationDiscount = 12;

    // With a window beyond this value, the swings are taken to be wide.
    int decidedValue = 1000;
    // Where only a proven win counts, the attacker may lack so much of that value for each ply of depth: on
    // its own turn, and on the turn of a defender who is not under threat.
    int attackMargin = 300;
    int escapeMargin = 200;

    // How many moves are tried; while all lose, twice as many and some more.
    int moveCountBase = 1;
    int moveCountPerFourPlies = 6;
    int extraDefences = 2;
    // How rare they may be; less so for each 100 of the node's deficit, and more on a main line.
    int rarityBase = 289;
    int rarityPerPly = 53;
    int deficitRarity = 181;
    int principalRarity = 130;
    // With less depth left than this, a four that leads nowhere is not tried.
    int idleFourDepth = 40;

    // Reductions.
    int lateReduction = 11;
    int cutNodeReduction = 22;
    int principalRelief = 14;
    int formerPrincipalRelief = 12;
    int raisedReduction = 6;
    int delayingFourReduction = 23;
    int unknownNodeReduction = 12;
    // Of a whole node on a main line, whose stored move is from a far shallower search.
    int stalePrincipalReduction = 12;
    // For each 100 of rarity beyond the usual, and for each 100 at the root.
    int usualRarity = 242;
    int rarityReduction = 12;
    int rootReduction = 8;
    // Of a whole node, for each 100 by which its deficit is negative.
    int leadReduction = 7;
    // Taken off if the static value is above that of the mover's last turn, and added if not.
    int trendReduction = 5;
    // A reduced move that beats the window is searched again: less deep after a narrow lead, and deeper after
    // a wide one.
    int narrowLeadReduction = 7;
    int wideLeadExtension = 37;

    // A stored move that is this much better than all others, for each ply of depth, is searched deeper.
    int singularMargin = 11;
    int singularDepth = 165;
    int singularExtension = 13;

    // Added to a move's promise: a percentage of its bonus, and something for a three.
    int historyWeight = 91;
    int threeBonus = 10;
    // How far a wholly unexpected result moves each part of a bonus.
    int historyPace = 26;

    // The percentage of each mean error that is added to the static value: after like moves, and with like
    // threats.
    int moveCorrection = 47;
    int threatCorrection = 8;
    // The thousandths of a mean error that a search renews, for each ply of its depth.
    int correctionPace = 16;

    int aspirationWindow = 46;
    int leafFourBudget = 30;

    /// How much chance the levels from firstSearchingLevel up add to the evaluation.
    std::array<int, fittedLevelNoises.size()> levelNoises = fittedLevelNoises;
};

} // namespace wuzi::engine
