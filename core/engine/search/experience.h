#pragma once

#include "core/engine/board/fast_board.h"
#include "core/engine/search/tuning.h"
#include "core/engine/search/value.h"

namespace wuzi::engine {

/// A number for each of `Kinds` ways in which positions can be alike. It is 0 for a likeness that is new, or
/// has had to make room for another.
template <int Kinds, int SlotsPerKind>
class LikenessTable {
public:
    /// Numbers that differ by a cell are different keys, and lie close in memory.
    using Key = std::uint32_t;

    static constexpr Key keyOf(std::uint64_t likeness, Side mover)
    {
        return static_cast<Key>((2 * likeness + mover + 1) * 0x9e3779b97f4a7c15 >> 32);
    }

    int at(int kind, Key key) const
    {
        const Slot slot = m_slots[kind][key % SlotsPerKind];
        return slot.number * int{slot.check == checkOf(key)};
    }
    void set(int kind, Key key, int number)
    {
        m_slots[kind][key % SlotsPerKind] = {checkOf(key), static_cast<std::int16_t>(number)};
    }

private:
    struct Slot {
        std::uint16_t check;
        std::int16_t number;
    };

    static std::uint16_t checkOf(Key key) { return static_cast<std::uint16_t>(key >> 16); }

    std::array<std::array<Slot, SlotsPerKind>, Kinds> m_slots{};
};

/// How far the static value has been off in like positions. A tactic that the network overlooks in one of
/// them is usually there in the others too.
class CorrectionHistory {
public:
    /// What two positions share, in the order of Keys.
    enum Kind : std::uint8_t { LastMove, LastTwoMoves, OwnLastMove, OwnThreats, OwnForks, EnemyForks };
    static constexpr int kinds = EnemyForks + 1;
    using Table = LikenessTable<kinds, 1 << 11>;
    using Keys = std::array<Table::Key, kinds>;

    static Keys keysOf(const FastBoard& board);
    Value correction(const Keys& keys, const Tuning& tuning) const;
    /// A search of `depth` found `error` more than the static value.
    void learn(const Keys& keys, Value error, Depth depth, const Tuning& tuning);

private:
    Table m_meanErrors;
};

/// How much more often than expected each move has beaten the window in like positions.
class MoveHistory {
public:
    static constexpr int kinds = 5;
    using Table = LikenessTable<kinds, 1 << 13>;
    /// The last kind, the threat that a move makes, has no key for the whole position.
    using Keys = std::array<Table::Key, kinds - 1>;

    static Keys keysOf(const FastBoard& board);
    /// What it adds to the promise of a move.
    int bonus(const FastBoard& board, const Keys& keys, Cell cell) const;
    /// `expected` were the log odds that the move would succeed, in 1/promiseScale and with its bonus.
    void learn(const FastBoard& board, const Keys& keys, Cell cell, int expected, bool succeeded,
               const Tuning& tuning);

private:
    Table m_bonuses;
};

/// What one thread learns while it searches, beside the values of positions. It serves later searches too.
struct Experience {
    CorrectionHistory corrections;
    MoveHistory moves;
};

/// Those of the threads of one Search.
class Experiences {
public:
    /// One level's errors say nothing of another's, so a change of level forgets all.
    std::span<Experience> forThreads(int threads, int level);

private:
    int m_level = 0;
    std::vector<Experience> m_byThread;
};

} // namespace wuzi::engine
