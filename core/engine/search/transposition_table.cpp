#include "core/engine/search/transposition_table.h"

#include <atomic>
#include <limits>

namespace wuzi::engine {
namespace {

using Entry = TranspositionTable::Entry;

constexpr int ageBits = 3;
constexpr int ageCount = 1 << ageBits;
constexpr int depthBits = 10;

/// An entry in the 64 bits that a thread writes at once.
struct Packed {
    std::int64_t value : 16;
    std::int64_t judged : 12;
    std::uint64_t rise : Swing::bits;
    std::uint64_t fall : Swing::bits;
    std::uint64_t depth : depthBits;
    std::uint64_t move : 10;
    std::uint64_t bound : 2;
    std::uint64_t wasPrincipal : 1;
    std::uint64_t age : ageBits;
};
static_assert(maxJudgedValue < 1 << 11 && cellCount <= 1 << 10);

Packed packed(const Entry& entry, int age)
{
    const auto bits = [](int number) { return static_cast<std::uint64_t>(number); };
    return {entry.value,
            entry.judgement.value,
            bits(entry.judgement.rise.step),
            bits(entry.judgement.fall.step),
            bits(std::clamp(entry.depth, 0, (1 << depthBits) - 1)),
            bits(entry.move),
            entry.bound,
            entry.wasPrincipal,
            bits(age)};
}

Entry unpacked(Packed bits)
{
    return {static_cast<Value>(bits.value),
            static_cast<Depth>(bits.depth),
            static_cast<Cell>(bits.move),
            static_cast<TranspositionTable::Bound>(bits.bound),
            {static_cast<Value>(bits.judged), {static_cast<int>(bits.rise)}, {static_cast<int>(bits.fall)}},
            bits.wasPrincipal != 0};
}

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

void TranspositionTable::beginSearch()
{
    m_age = (m_age + 1) % ageCount;
}

std::optional<Entry> TranspositionTable::find(std::uint64_t key) const
{
    for (Slot& slot : m_buckets.slotFor(key).entries) {
        const std::uint64_t data = loadShared(slot.data);
        if ((loadShared(slot.check) ^ data) == key)
            return unpacked(std::bit_cast<Packed>(data));
    }
    return std::nullopt;
}

void TranspositionTable::store(std::uint64_t key, Entry entry)
{
    auto& entries = m_buckets.slotFor(key).entries;
    Slot* victim = entries.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (Slot& slot : entries) {
        const std::uint64_t data = loadShared(slot.data);
        const auto bits = std::bit_cast<Packed>(data);
        const Entry old = unpacked(bits);
        const int searchesAgo = (m_age + ageCount - static_cast<int>(bits.age)) % ageCount;
        if ((loadShared(slot.check) ^ data) == key) {
            const bool isDeeper =
                old.depth > entry.depth + 3 * onePly && entry.bound != Exact && searchesAgo == 0;
            if (!entry.isProof() && (old.isProof() || isDeeper))
                return;
            if (entry.move == noCell)
                entry.move = old.move;
            victim = &slot;
            break;
        }
        const int worth = data == 0 ? std::numeric_limits<int>::min() : old.depth - 4 * onePly * searchesAgo;
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(packed(entry, m_age));
    storeShared(victim->data, data);
    storeShared(victim->check, key ^ data);
}

} // namespace wuzi::engine
