#include "core/engine/board/shape.h"

#include "core/rules/five.h"

#include <algorithm>
#include <optional>

namespace wuzi::engine {

/// Works out one side's shapes from the definition of a five, and from nothing else.
class ShapeTable::Builder {
public:
    Builder(const ShapeTable& table, Rule rule, Side side)
        : m_table(table),
          m_side(side),
          m_hasFouls(rule == Rule::Renju && side == BlackSide),
          m_overlineWins(rule == Rule::Freestyle || rule == Rule::Caro ||
                         (rule == Rule::Renju && side == WhiteSide)),
          m_canBeEnclosed(rule == Rule::Caro || rule == Rule::Caro5),
          m_known(table.m_shapes.size(), unknown)
    {
    }

    Shape shapeOf(Window window)
    {
        Shape& known = m_known[m_table.m_view.keyOf(window)];
        if (known == unknown)
            known = classify(window);
        return known;
    }

private:
    static constexpr auto unknown = static_cast<Shape>(shapeCount);
    static constexpr int span = fiveLength - 1;

    int runEnd(Window window, int step) const
    {
        int offset = step;
        while (std::abs(offset) <= m_table.m_reach && contentAt(window, offset) == stoneOf(m_side))
            offset += step;
        return offset;
    }

    /// Empty while the run through the centre is shorter than five.
    std::optional<Shape> finishedShape(Window window) const
    {
        const int before = runEnd(window, -1);
        const int after = runEnd(window, 1);
        const int length = after - before - 1;
        if (length < fiveLength)
            return std::nullopt;
        if (length > fiveLength && !m_overlineWins)
            return m_hasFouls ? Shape::Foul : Shape::Dead;
        const Content enemy = stoneOf(other(m_side));
        const bool isEnclosed = m_canBeEnclosed && length == fiveLength &&
                                contentAt(window, before) == enemy && contentAt(window, after) == enemy;
        return isEnclosed ? Shape::Dead : Shape::Five;
    }

    /// A bit for each point that completes a five.
    unsigned completions(Window window) const
    {
        unsigned points = 0;
        for (const int end : {runEnd(window, -1), runEnd(window, 1)}) {
            if (std::abs(end) <= span && contentAt(window, end) == Vacant &&
                finishedShape(withStone(window, end, m_side)) == Shape::Five)
                points |= 1U << (end + span);
        }
        return points;
    }

    Shape fourShape(Window window, unsigned points) const
    {
        if (std::has_single_bit(points))
            return Shape::Four;
        if (m_hasFouls)
            return (points & points >> fiveLength) != 0 ? Shape::OpenFour : Shape::Foul;
        // In Caro one stone can take one completion and enclose the other.
        for (int offset = -m_table.m_reach; offset <= m_table.m_reach; ++offset) {
            if (offset != 0 && contentAt(window, offset) == Vacant &&
                completions(withStone(window, offset, other(m_side))) == 0)
                return Shape::Four;
        }
        return Shape::OpenFour;
    }

    Shape classify(Window window)
    {
        if (const auto finished = finishedShape(window))
            return *finished;
        if (const unsigned points = completions(window))
            return fourShape(window, points);

        std::array<int, shapeCount> ways{};
        for (int offset = -span; offset <= span; ++offset) {
            if (offset != 0 && contentAt(window, offset) == Vacant)
                ++ways[static_cast<int>(shapeOf(withStone(window, offset, m_side)))];
        }
        return shapeLeadingTo(ways);
    }

    static Shape shapeLeadingTo(const std::array<int, shapeCount>& ways)
    {
        using enum Shape;
        const auto waysTo = [&](auto... shapes) { return (ways[static_cast<int>(shapes)] + ...); };
        if (waysTo(OpenFour) > 0)
            return waysTo(OpenFour) > 1 ? SolidThree : OpenThree;
        if (waysTo(Four) > 0)
            return BlockedThree;
        const int threes = waysTo(OpenThree, SolidThree);
        if (threes > 3)
            return WidestTwo;
        if (threes > 0)
            return threes == 3 ? WideTwo : OpenTwo;
        if (waysTo(BlockedThree) > 0)
            return BlockedTwo;
        if (waysTo(OpenTwo, WideTwo, WidestTwo) > 0)
            return OpenOne;
        return waysTo(BlockedTwo) > 0 ? BlockedOne : Dead;
    }

    const ShapeTable& m_table;
    Side m_side;
    bool m_hasFouls;
    bool m_overlineWins;
    bool m_canBeEnclosed;
    std::vector<Shape> m_known;
};

namespace {

/// Every way to fill one half of a window. Beyond a wall there are only walls.
std::vector<Window> halfWindows(int reach, int step)
{
    std::vector<Window> halves{0};
    for (int distance = 1; distance <= reach; ++distance) {
        std::vector<Window> longer;
        for (const Window half : halves) {
            const bool isOutside = contentAt(half, (distance - 1) * step) == Wall;
            for (Window content = isOutside ? Wall : Vacant; content <= Wall; ++content)
                longer.push_back(half | content << windowShift(distance * step));
        }
        halves = std::move(longer);
    }
    return halves;
}

} // namespace

ShapeTable::ShapeTable(Rule rule)
    : m_reach(rule == Rule::Freestyle ? maxReach - 1 : maxReach),
      m_shapes(std::size_t{1} << 4 * m_reach),
      m_view{m_shapes.data(), windowShift(-m_reach), (1U << 2 * m_reach) - 1,
             ((1U << 2 * m_reach) - 1) << 2 * m_reach}
{
    const std::vector<Window> befores = halfWindows(m_reach, -1);
    const std::vector<Window> afters = halfWindows(m_reach, 1);
    for (const Side side : bothSides) {
        Builder builder(*this, rule, side);
        for (const Window after : afters) {
            for (const Window before : befores)
                m_shapes[m_view.keyOf(before | after)] |= static_cast<int>(builder.shapeOf(before | after))
                                                          << 4 * side;
        }
    }
}

const ShapeTable& ShapeTable::of(Rule rule)
{
    const auto cached = []<Rule Chosen>() -> const ShapeTable& {
        static const ShapeTable table(Chosen);
        return table;
    };
    switch (rule) {
    case Rule::Standard: return cached.operator()<Rule::Standard>();
    case Rule::Renju: return cached.operator()<Rule::Renju>();
    case Rule::Caro: return cached.operator()<Rule::Caro>();
    case Rule::Caro5: return cached.operator()<Rule::Caro5>();
    case Rule::Freestyle: break;
    }
    return cached.operator()<Rule::Freestyle>();
}

} // namespace wuzi::engine
