#include "core/engine/search/transposition_table.h"

#include <atomic>
#include <limits>

namespace wuzi::engine {
namespace {

std::uint64_t loadShared(std::uint64_t& word)
{
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}

void storeShared(std::uint64_t& word, std::uint64_t value)
{
    std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

} // namespace

void TranspositionTable::clear()
{
    m_buckets.clear();
    m_age = 0;
}

std::optional<TranspositionTable::Entry> TranspositionTable::find(std::uint64_t key) const
{
    for (Slot& slot : m_buckets.slotFor(key).entries) {
        const std::uint64_t data = loadShared(slot.data);
        if ((loadShared(slot.check) ^ data) == key)
            return std::bit_cast<Entry>(data);
    }
    return std::nullopt;
}

void TranspositionTable::store(std::uint64_t key, Value value, Bound bound, Depth depth, Cell move)
{
    Entry entry{static_cast<std::int16_t>(value), static_cast<std::int16_t>(depth),
                static_cast<std::int16_t>(move), bound, m_age};
    auto& entries = m_buckets.slotFor(key).entries;
    Slot* victim = entries.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (Slot& slot : entries) {
        const std::uint64_t data = loadShared(slot.data);
        const auto old = std::bit_cast<Entry>(data);
        if ((loadShared(slot.check) ^ data) == key) {
            const bool isDeeper = old.depth > depth + 3 * onePly && bound != Exact && old.age == m_age;
            if (!entry.isProof() && (old.isProof() || isDeeper))
                return;
            if (move == noCell)
                entry.move = old.move;
            victim = &slot;
            break;
        }
        const int worth = data == 0 ? std::numeric_limits<int>::min()
                                    : old.depth - 4 * onePly * static_cast<std::uint8_t>(m_age - old.age);
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(entry);
    storeShared(victim->data, data);
    storeShared(victim->check, key ^ data);
}

} // namespace wuzi::engine
