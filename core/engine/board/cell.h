#pragma once

#include "core/rules/move.h"
#include "core/rules/stone.h"
#include "core/rules/variant.h"

#include <array>
#include <bit>
#include <cstdint>

/// The inside of the engine. Other folders use search.h, solver.h, advice.h, level_opening.h and bench.h.
namespace wuzi::engine {

/// A colour that can index an array.
enum Side : std::uint8_t { BlackSide, WhiteSide };
inline constexpr std::array bothSides{BlackSide, WhiteSide};

constexpr Side other(Side side)
{
    return static_cast<Side>(side ^ 1);
}

constexpr Side sideOf(Stone colour)
{
    return colour == Stone::White ? WhiteSide : BlackSide;
}

/// A point as an array index. Rows are the same distance apart on every size of board.
using Cell = int;
inline constexpr int rowStride = 32;
inline constexpr int cellCount = rowStride * maxBoardSize;
/// Stands for a pass, and for no move. It lies in the unused columns, far from every point.
inline constexpr Cell noCell = 27;

inline constexpr int directionCount = lineDirections.size();
/// The steps of lineDirections.
inline constexpr std::array<int, directionCount> cellSteps{1, rowStride, rowStride + 1, 1 - rowStride};

constexpr Cell cellOf(Point point)
{
    return point.row * rowStride + point.column;
}

constexpr Point pointOf(Cell cell)
{
    return {cell & (rowStride - 1), static_cast<int>(static_cast<unsigned>(cell) / rowStride)};
}

constexpr Move moveOf(Cell cell)
{
    return cell == noCell ? Move::pass() : Move(pointOf(cell));
}

/// Scatters the bits of a number (SplitMix64). All hashing and chance in the engine come from it, so that a
/// seed gives the same game with every standard library.
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value += 0x9e3779b97f4a7c15;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

/// A set of cells, a bit for each.
class CellSet {
    static constexpr int wordBits = 64;
    static constexpr int wordCount = cellCount / wordBits;

public:
    struct End {};

    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : m_words(set.m_words.data()), m_bits(m_words[0]) { settle(); }

        Cell operator*() const { return m_index * wordBits + std::countr_zero(m_bits); }
        bool operator!=(End) const { return m_bits != 0; }
        void operator++()
        {
            m_bits &= m_bits - 1;
            settle();
        }

    private:
        void settle()
        {
            while (m_bits == 0 && ++m_index < wordCount)
                m_bits = m_words[m_index];
        }

        const std::uint64_t* m_words;
        std::uint64_t m_bits;
        int m_index = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static End end() { return {}; }

    bool contains(Cell cell) const { return (m_words[wordOf(cell)] & bitOf(cell)) != 0; }
    bool isEmpty() const { return !(begin() != end()); }
    void insert(Cell cell) { m_words[wordOf(cell)] |= bitOf(cell); }
    void erase(Cell cell) { m_words[wordOf(cell)] &= ~bitOf(cell); }
    void toggleIf(bool condition, Cell cell) { m_words[wordOf(cell)] ^= bitOf(cell) * condition; }
    /// Adds the cells of `row` whose columns are set in `columns`.
    void insertRow(int row, std::uint32_t columns)
    {
        m_words[wordOf(row * rowStride)] |= std::uint64_t{columns} << (row & 1) * rowStride;
    }

    CellSet operator&(const CellSet& rhs) const
    {
        return merged(rhs, [](auto ours, auto theirs) { return ours & theirs; });
    }
    CellSet operator|(const CellSet& rhs) const
    {
        return merged(rhs, [](auto ours, auto theirs) { return ours | theirs; });
    }
    CellSet operator-(const CellSet& rhs) const
    {
        return merged(rhs, [](auto ours, auto theirs) { return ours & ~theirs; });
    }
    bool operator==(const CellSet&) const = default;

private:
    static unsigned wordOf(Cell cell) { return static_cast<unsigned>(cell) / wordBits; }
    static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << (cell & (wordBits - 1)); }

    CellSet merged(const CellSet& rhs, auto merge) const
    {
        CellSet result;
        for (int index = 0; index < wordCount; ++index)
            result.m_words[index] = merge(m_words[index], rhs.m_words[index]);
        return result;
    }

    std::array<std::uint64_t, wordCount> m_words{};
};

} // namespace wuzi::engine
