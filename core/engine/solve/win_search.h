#pragma once

#include "core/engine/search/budget.h"
#include "core/engine/search/experience.h"
#include "core/engine/search/transposition_table.h"
#include "core/engine/solver.h"

#include <memory>

namespace wuzi::engine {

/// Looks for a win for the side to move, and for nothing else. The network chooses the attacks, so it finds
/// long and quiet ones, but a failure proves nothing. What it learns serves its next call.
class WinSearch {
public:
    explicit WinSearch(Position position) : m_position(std::move(position)) {}

    /// The first win within `mostPlies` that it meets. Playing it out takes a few nodes beyond the budget.
    std::optional<Solution> find(int mostPlies, Budget& budget);
    /// The shortest that it meets before the budget is spent.
    std::optional<Solution> findShortest(int mostPlies, Budget& budget);

private:
    static constexpr std::size_t tableBytes = std::size_t{16} << 20;

    struct Step {
        Cell move;
        /// To the five, this move included.
        int plies;
    };

    std::optional<Step> attack(const Position& position, int mostPlies, bool shortens, Budget& budget);
    Step defend(const Position& position, int mostPlies, Budget& budget);
    std::optional<Solution> playOut(std::optional<Step> first);

    Position m_position;
    TranspositionTable m_table{tableBytes};
    std::unique_ptr<Experience> m_experience = std::make_unique<Experience>();
};

} // namespace wuzi::engine
