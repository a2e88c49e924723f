#pragma once

#include "core/engine/board/cell.h"
#include "core/engine/network/judgement.h"
#include "core/engine/search/value.h"
#include "core/engine/search/zeroed_array.h"

#include <optional>

namespace wuzi::engine {

/// What is known of positions already searched. Threads share it without locks: an entry is stored with its
/// key mixed in, so one that is torn by a race matches no position.
class TranspositionTable {
public:
    enum Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = Upper | Lower };

    struct Entry {
        /// Distances count from the entry's own position.
        Value value;
        Depth depth;
        Cell move;
        Bound bound;
        /// Kept so that the network need not be asked again.
        Judgement judgement;
        bool wasPrincipal = false;

        bool provesWin() const { return isWin(value) && (bound & Lower) != 0; }
        bool provesLoss() const { return isLoss(value) && (bound & Upper) != 0; }
        bool isProof() const { return provesWin() || provesLoss(); }
    };

    explicit TranspositionTable(std::size_t bytes) : m_buckets(bytes / sizeof(Bucket)) {}

    void clear();
    /// Lets the entries of earlier searches give way first.
    void beginSearch();

    void prefetch([[maybe_unused]] std::uint64_t key) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&m_buckets.slotFor(key));
#endif
    }
    std::optional<Entry> find(std::uint64_t key) const;
    /// A proof is never replaced by an estimate of the same position.
    void store(std::uint64_t key, Entry entry);

private:
    struct Slot {
        std::uint64_t check;
        std::uint64_t data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> entries;
    };

    ZeroedArray<Bucket> m_buckets;
    int m_age = 0;
};

} // namespace wuzi::engine
