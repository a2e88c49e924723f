#pragma once

#include "core/engine/board/tactics.h"
#include "core/engine/search/budget.h"
#include "core/engine/search/zeroed_array.h"
#include "core/engine/solve/four_lines.h"
#include "core/engine/solver.h"

namespace wuzi::engine {

/// Depth-first proof-number search for one side's win by fours or threats. It tries every defence that could
/// matter, counter-fours included, so a proof is sound. A failure by fours or threats is final.
class ThreatSearch {
public:
    struct Proof {
        /// No defence lasts longer.
        int plies;
        std::vector<Move> line;
    };

    static constexpr int unlimitedPlies = 2 * maxBoardSize * maxBoardSize;

    /// With WinBy::AnyMeans, a quiet move that prepares a win by fours counts as a threat too. The attacker
    /// need not be the side to move. Each call leaves `board` as it found it.
    ThreatSearch(FastBoard& board, Side attacker, WinBy means, Budget& budget, std::size_t expectedNodes);

    /// Looks for a win within `maxPlies`, which may only fall from call to call. It gives up when the budget
    /// is spent or has counted `lastNode` nodes.
    std::optional<Proof> prove(int maxPlies, std::uint64_t lastNode);
    /// The start of a win for the attacker, who is to move, unless the one that it finds has more than
    /// `longest` plies. The board may move between calls.
    std::optional<Cell> winningMove(std::uint64_t lastNode, int longest);
    /// Makes room in the table, where large searches of earlier positions would stay for good.
    void forget() { m_table.clear(); }

private:
    /// How many leaves must still be settled to prove the win, and to disprove it.
    struct Numbers {
        std::uint32_t proof;
        std::uint32_t disproof;
        /// Once proven: the length of the win.
        std::int16_t plies;
    };
    struct Entry {
        std::uint64_t key;
        Numbers numbers;
        std::uint32_t work;
    };
    using Bucket = std::array<Entry, 4>;
    struct Child {
        Cell cell;
        Numbers numbers;
    };
    struct Summary {
        Numbers numbers;
        /// The child to search next; once proven, the quickest attack or the longest defence.
        int chosen = -1;
        /// The number at which the runner-up would take its place.
        std::uint32_t runnerUp = 0;
    };

    static constexpr std::uint32_t endless = 1U << 30;
    static constexpr Numbers disproven{endless, 0, 0};

    bool isAttacking() const { return m_board.toMove() == m_attacker; }
    bool mustGiveUp() const { return m_budget.isSpent() || m_budget.nodes() >= m_lastNode; }
    int pliesLeft() const { return m_maxPlies - m_board.ply(); }
    Numbers provenIn(int plies) const;

    void begin(int maxPlies, std::uint64_t lastNode);
    Numbers search(Numbers thresholds, Cell& chosen);
    /// Each lists the children, or else returns the verdict.
    std::optional<Numbers> expandAttack(Cell& chosen);
    /// `ignoring` gets the length of the win against the replies that are not listed.
    std::optional<Numbers> expandDefence(int& ignoring);
    CellSet preparingMoves() const;
    bool facesTrap() const;
    std::uint32_t effortOf(Cell attack) const;
    void addChild(Cell cell, std::uint32_t effort);
    Summary summariseAttack(int firstChild) const;
    Summary summariseDefence(int firstChild, int ignoring) const;
    void remember(Numbers numbers, std::uint64_t work);
    std::optional<std::vector<Move>> provenLine();

    FastBoard& m_board;
    Side m_attacker;
    WinBy m_means;
    Budget& m_budget;
    FourLines m_fours{m_board, m_budget};
    int m_firstPly = 0;
    int m_maxPlies = 0;
    std::uint64_t m_lastNode = 0;
    ZeroedArray<Bucket> m_table;
    /// The children of every node on the current path.
    std::vector<Child> m_children;
};

} // namespace wuzi::engine
