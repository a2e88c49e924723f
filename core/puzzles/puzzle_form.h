#pragma once

#include "core/puzzles/puzzle.h"

namespace wuzi {

/// A file of more games is a database rather than a set of puzzles.
inline constexpr qsizetype mostPuzzlesInSet = 20'000;

/// A puzzle as its author fills it in.
struct PuzzleForm {
    /// From the position at `node`, with its marks and comment. What follows it is the answer, unless that is
    /// too long to be one.
    static PuzzleForm ofPosition(const GameRecord& record, NodeId node);
    static PuzzleForm ofPuzzle(const GameRecord& game);

    /// Changes in `game` only the fields that were edited. `game` is the origin, or that with another
    /// comment.
    void applyTo(GameRecord& game) const;
    void applyComment(GameRecord& game) const;
    /// The task alone, as it is filled in.
    Puzzle task() const;
    /// A new game for a set.
    GameRecord toRecord() const;
    /// False for a game that was played out, whose task and answer follow from its moves.
    bool statesTask() const;

    /// What it was filled in from.
    GameRecord origin{};
    Goal goal = Goal::Win;
    /// Legal moves of both sides. It stays while the task has no use for it, and so do the points.
    std::vector<Move> answer{};
    QString comment{};
    /// For a goal with a limit.
    int stones = 0;
    /// For Goal::FindPoints.
    std::vector<Point> points{};
};

} // namespace wuzi
