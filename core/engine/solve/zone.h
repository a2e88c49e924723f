#pragma once

#include "core/engine/board/fast_board.h"

namespace wuzi::engine {

/// Where further stones of the loser's could spoil a win. It stands as long as `cells[0]` gets none of them,
/// `cells[1]` at most one, `cells[2]` at most two, and the board at most three. docs/proofs.md has the
/// argument.
struct Zone {
    static constexpr int levels = 3;

    /// For a win that rests on what is a foul, which a stone almost anywhere can change.
    static Zone everything();
    /// The loser must not come to have `tooMany` stones on five points in a row that the winner has none on.
    static Zone ofRows(const FastBoard& board, Side winner, int tooMany);

    /// Adds to ofRows() for four stones what the loser's new one on `cell` has changed.
    void addRowsThrough(const FastBoard& board, Side winner, Cell cell);
    void insert(const CellSet& more);
    void insert(Cell cell);
    void add(const Zone& other);
    /// What is left to spare after one more stone outside `cells[0]`.
    Zone afterFarStone() const;

    std::array<CellSet, levels> cells{};
};

} // namespace wuzi::engine
