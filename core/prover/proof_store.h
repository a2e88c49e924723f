#pragma once

#include "core/engine/solve/zone.h"
#include "core/proof/proof_graph.h"
#include "core/rules/board_key.h"

#include <shared_mutex>

namespace wuzi::engine {

/// A position that the winner, who is to move, is proven to win.
struct Won {
    ProofAnswer answer;
    Zone zone;
    int plies = 0;
};

/// The positions that are proven so far, each once in any orientation. Any thread may use it.
class ProofStore {
public:
    explicit ProofStore(int boardSize);

    std::optional<Won> find(const BoardKey& key) const;
    /// `node` and `zone` are turned as the position of `key` is.
    Won add(const BoardKey& key, const ProofNode& node, const Zone& zone);
    ProofNode nodeOf(const ProofAnswer& answer) const;
    std::uint32_t size() const;
    std::size_t bytes() const;

    /// The nodes from `next` on, with all that it takes to go on from them, up to about a megabyte. Advances
    /// `next`.
    std::string journalFrom(std::uint32_t& next) const;
    /// False if that is not what journalFrom() gives.
    bool takeJournal(std::string_view bytes);

    /// Not while another thread adds.
    const ProofGraph& graph() const { return m_graph; }

private:
    std::uint64_t keyAt(std::uint32_t index) const;
    Zone zoneAt(std::uint32_t index, Symmetry turn) const;
    /// Where `key` is in m_slots, or would go.
    std::size_t slotOf(std::uint64_t key) const;
    void index(std::string_view note);

    mutable std::shared_mutex m_mutex;
    ProofGraph m_graph;
    std::size_t m_noteBytes;
    /// For each node, its key and a bit for each point of the zone's first two levels. The third is
    /// everything.
    std::deque<char> m_notes;
    /// A hash table of nodes.
    std::vector<std::uint32_t> m_slots;
    std::size_t m_bytes = 0;
};

} // namespace wuzi::engine
