#pragma once

#include "core/engine/board/tactics.h"
#include "core/engine/search/budget.h"
#include "core/engine/search/zeroed_array.h"

namespace wuzi::engine {

/// Decides whether one side wins with at most so many stones, its five included. It leaves out only moves
/// that the rules show to be useless, so both answers are proofs. Once the budget is spent, answers mean
/// nothing.
class ExactSearch {
public:
    /// Beyond the stones that one side can place on the largest board.
    static constexpr int mostStones = 250;

    /// The attacker need not be the side to move. Each call leaves `board` as it found it.
    ExactSearch(FastBoard& board, Side attacker, Budget& budget);

    bool wins(int stones);
    /// The attacker is to move, and `cell` is legal.
    bool winsBy(Cell cell, int stones);
    /// The attacker's quickest win against the longest defence, up to the five. wins() holds for `stones`,
    /// and for no fewer. Empty if the budget runs out.
    std::vector<Move> line(int stones);
    /// The defender's most natural move after which `stones` do not win. noCell for a pass, or if there is
    /// none.
    Cell replyThatHolds(int stones);

private:
    struct Entry {
        std::uint64_t key;
        std::int16_t move;
        /// The fewest stones that are known to win, or 0, and the most that are known not to.
        std::uint8_t enough;
        std::uint8_t tooFew;
    };
    using Bucket = std::array<Entry, 4>;
    /// The two moves that last succeeded.
    using Killers = std::array<Cell, 2>;

    /// A move that wins, or noCell.
    Cell attack(int stones);
    Cell attackWithTwo();
    Cell attackWith(int stones);
    CellSet attacksWorthTrying(int stones) const;
    bool mayChangeFouls() const;
    /// Whether every defence loses.
    bool defend(int stones);
    bool holds(Cell reply, int stones);
    /// The first of `cells`, in the most promising order, for which `succeeds`; noCell if there is none.
    Cell firstOf(CellSet cells, int stones, const auto& succeeds);
    int promiseOf(Cell cell) const;
    Entry& entryFor(std::uint64_t key);

    FastBoard& m_board;
    Side m_attacker;
    Budget& m_budget;
    ZeroedArray<Bucket> m_table;
    /// By side, and by the stones that the attacker has left.
    std::array<std::array<Killers, mostStones + 1>, 2> m_killers{};
    std::array<std::array<int, cellCount>, 2> m_history{};
};

} // namespace wuzi::engine
