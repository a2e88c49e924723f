#pragma once

/// The numbers that shape the search tree. Depths are in 1/onePly, margins in score points, and promise in
/// 1/promiseScale. A change is kept only when a match supports it.
namespace wuzi::engine::tuning {

// What a move costs in depth. The block of a four is free.
inline constexpr int threeReplyCost = 7;
inline constexpr int costPerDoubling = 3;

// A node is cut short when its static value is this far outside the window, for each ply of depth.
inline constexpr int cutMargin = 38;
inline constexpr int razorBase = 100;
inline constexpr int razorMargin = 120;

// How many moves are tried, and how far their promise may fall short of the best.
inline constexpr int moveCountBase = 2;
inline constexpr int moveCountPerPly = 3;
inline constexpr int shortfallBase = 255;
inline constexpr int shortfallPerPly = 55;
// With less depth left than this, a four that leads nowhere is not tried.
inline constexpr int idleFourDepth = 64;

// Reductions.
inline constexpr int lateReduction = 50;
inline constexpr int shortfallReduction = 8;
inline constexpr int cutNodeReduction = 9;
inline constexpr int principalRelief = 12;
inline constexpr int idleFourReduction = 7;
inline constexpr int delayingFourReduction = 12;
inline constexpr int unknownNodeReduction = 12;

// A stored move that is this much better than all others, for each ply of depth, is searched deeper.
inline constexpr int singularMargin = 10;
inline constexpr int singularDepth = 96;
inline constexpr int singularExtension = 16;

// What earlier cut-offs add to a move's promise.
inline constexpr int killerBonus = 110;
inline constexpr int replyBonus = 140;
inline constexpr int historyWeight = 190;

inline constexpr int aspirationWindow = 30;
inline constexpr int leafFourBudget = 24;

} // namespace wuzi::engine::tuning
