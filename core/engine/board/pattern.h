#pragma once

#include "core/engine/board/shape.h"

namespace wuzi::engine {

/// What the four shapes of a point amount to, from weak to strong.
enum class Threat : std::uint8_t {
    None,
    /// Forbidden to Black in Renju.
    Foul,
    /// Two open threes for Black in Renju: a foul unless one of them is false.
    Doubtful,
    Three,
    /// "Plus" is an open two or a blocked three on another line, to go on with.
    ThreePlus,
    DoubleThree,
    /// Doubtful, with a four as well.
    DoubtfulFour,
    Four,
    FourPlus,
    FourThree,
    /// An open four or two fours, and certainly legal.
    Winning,
    Five
};
inline constexpr int threatCount = static_cast<int>(Threat::Five) + 1;

constexpr bool makesFour(Threat threat)
{
    return threat >= Threat::DoubtfulFour;
}

/// One open three or several, without a four, on a point that is certainly legal.
constexpr bool makesThree(Threat threat)
{
    return threat >= Threat::Three && threat <= Threat::DoubleThree;
}

/// The four shapes of a point for one side, four bits for each direction.
using ShapeCode = std::uint16_t;

constexpr Shape shapeIn(ShapeCode code, int direction)
{
    return static_cast<Shape>(code >> 4 * direction & 0xf);
}

/// Whether any of the four is `shape`.
constexpr bool hasShape(ShapeCode code, Shape shape)
{
    const unsigned differences = code ^ 0x1111U * static_cast<unsigned>(shape);
    return ((differences - 0x1111U) & ~differences & 0x8888U) != 0;
}

constexpr ShapeCode withShape(ShapeCode code, int direction, Shape shape)
{
    return (code & ~(0xf << 4 * direction)) | static_cast<int>(shape) << 4 * direction;
}

/// Four shapes without regard to their directions. The default is that of a taken point, which is worth
/// nothing.
class Pattern {
public:
    /// The number of ways to choose four shapes with repetition.
    static constexpr int count = shapeCount * (shapeCount + 1) * (shapeCount + 2) * (shapeCount + 3) / 24;

    constexpr Pattern() = default;
    constexpr Pattern(int index, Threat threat) : m_bits(index << 4 | static_cast<int>(threat)) {}

    /// Below `count`; 0 for a point that is dead, taken or likely to be a foul.
    constexpr unsigned index() const { return m_bits >> 4; }
    constexpr Threat threat() const { return static_cast<Threat>(m_bits & 0xf); }
    constexpr bool operator==(const Pattern&) const = default;

private:
    std::uint16_t m_bits = 0;
};

using ShapeSet = std::array<Shape, directionCount>;

/// The shapes of each pattern, by index, in rising order.
const std::vector<ShapeSet>& patternShapes();
/// The pattern of each ShapeCode. Built on first use.
const std::vector<Pattern>& patternTable(bool hasFouls);

} // namespace wuzi::engine
