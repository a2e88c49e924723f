#pragma once

#include "core/engine/search/transposition_table.h"
#include "core/prover/proof_store.h"

#include <functional>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace wuzi::engine {

/// What the threads of one proof share. They all walk the same tree, and each puts off what another is at.
class ProofTeam {
public:
    /// What has been decided for a position that is not proven yet.
    struct Plan {
        /// Being proven; noCell while none is chosen.
        Cell move = noCell;
        /// Moves that have failed with this much effort.
        std::vector<Point> failed{};
        std::uint64_t effort = 0;
        bool isGivenUp = false;
    };

    ProofTeam(ProofStore& store, std::size_t tableBytes) : m_store(store), m_table(tableBytes) {}

    ProofStore& store() const { return m_store; }
    TranspositionTable& table() { return m_table; }

    /// False if another thread has claimed it.
    bool claim(std::uint64_t key);
    void release(std::uint64_t key);

    /// Lets `change` alter the plan of that position for that effort, and returns the result.
    Plan revise(std::uint64_t key, std::uint64_t effort, const std::function<void(Plan&)>& change = {});
    void forget(std::uint64_t key);

private:
    ProofStore& m_store;
    TranspositionTable m_table;
    std::mutex m_mutex;
    std::unordered_set<std::uint64_t> m_claimed;
    std::unordered_map<std::uint64_t, Plan> m_plans;
};

} // namespace wuzi::engine
