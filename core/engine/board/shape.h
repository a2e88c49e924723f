#pragma once

#include "core/engine/board/lines.h"

#include <vector>

namespace wuzi::engine {

/// What a stone on a vacant point would make along one line. Each shape is one move from a higher one.
enum class Shape : std::uint8_t {
    Dead,
    /// An overline or two fours on one line, for Black in Renju.
    Foul,
    BlockedOne,
    OpenOne,
    BlockedTwo,
    /// The twos have up to two, three, and four ways to an open three.
    OpenTwo,
    WideTwo,
    WidestTwo,
    BlockedThree,
    /// The open threes have one way, and several, to an open four.
    OpenThree,
    SolidThree,
    Four,
    /// A four that no single stone stops.
    OpenFour,
    Five
};
inline constexpr int shapeCount = static_cast<int>(Shape::Five) + 1;

constexpr bool isOpenTwo(Shape shape)
{
    return shape >= Shape::OpenTwo && shape <= Shape::WidestTwo;
}

constexpr bool isOpenThree(Shape shape)
{
    return shape == Shape::OpenThree || shape == Shape::SolidThree;
}

/// The shape at the centre of every window, under one rule.
class ShapeTable {
public:
    /// All that a look-up needs, small enough for a loop to keep in registers.
    struct View {
        const std::uint8_t* shapes;
        int skippedBits;
        std::uint64_t lowMask;
        std::uint64_t highMask;

        std::size_t keyOf(Window window) const
        {
            window >>= skippedBits;
            return (window & lowMask) | (window >> 2 & highMask);
        }
        /// Black's shape in the low four bits and White's in the high. The centre's own content is ignored.
        unsigned bothShapes(Window window) const { return shapes[keyOf(window)]; }
    };

    /// Built on first use.
    static const ShapeTable& of(Rule rule);
    ShapeTable(const ShapeTable&) = delete;
    ShapeTable& operator=(const ShapeTable&) = delete;

    /// How many points to each side can change a shape.
    int reach() const { return m_reach; }
    const View& view() const { return m_view; }
    Shape shape(Window window, Side side) const
    {
        return static_cast<Shape>(m_view.bothShapes(window) >> 4 * side & 0xf);
    }

private:
    class Builder;

    explicit ShapeTable(Rule rule);

    int m_reach;
    std::vector<std::uint8_t> m_shapes;
    View m_view;
};

} // namespace wuzi::engine
