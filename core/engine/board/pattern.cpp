#include "core/engine/board/pattern.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

constexpr int shapeCodeCount = 1 << 4 * directionCount;

Threat threatOf(const ShapeSet& shapes, bool hasFouls)
{
    const auto count = [&](Shape low, Shape high) {
        return std::ranges::count_if(shapes, [&](Shape shape) { return shape >= low && shape <= high; });
    };
    if (shapes.back() == Shape::Five)
        return Threat::Five;
    const auto fours = count(Shape::Four, Shape::OpenFour);
    const auto threes = count(Shape::OpenThree, Shape::SolidThree);
    const bool hasPlus = count(Shape::OpenTwo, Shape::BlockedThree) > 0;

    if (hasFouls && (fours > 1 || count(Shape::Foul, Shape::Foul) > 0))
        return Threat::Foul;
    if (hasFouls && threes > 1)
        return fours > 0 ? Threat::DoubtfulFour : Threat::Doubtful;
    if (fours > 1 || shapes.back() == Shape::OpenFour)
        return Threat::Winning;
    if (fours > 0 && threes > 0)
        return Threat::FourThree;
    if (fours > 0)
        return hasPlus ? Threat::FourPlus : Threat::Four;
    if (threes > 1)
        return Threat::DoubleThree;
    if (threes > 0)
        return hasPlus ? Threat::ThreePlus : Threat::Three;
    return Threat::None;
}

std::vector<ShapeSet> listPatterns()
{
    std::vector<ShapeSet> all;
    for (int code = 0; code < shapeCodeCount; ++code) {
        const ShapeSet shapes{shapeIn(code, 0), shapeIn(code, 1), shapeIn(code, 2), shapeIn(code, 3)};
        if (std::ranges::is_sorted(shapes) && shapes.back() <= Shape::Five)
            all.push_back(shapes);
    }
    return all;
}

std::vector<Pattern> buildPatternTable(bool hasFouls)
{
    std::vector<Pattern> table(shapeCodeCount);
    for (int index = 0; index < Pattern::count; ++index) {
        ShapeSet shapes = patternShapes()[index];
        const Threat threat = threatOf(shapes, hasFouls);
        const bool isSuspect =
            threat == Threat::Foul || threat == Threat::Doubtful || threat == Threat::DoubtfulFour;
        do {
            ShapeCode code = 0;
            for (int direction = 0; direction < directionCount; ++direction)
                code = withShape(code, direction, shapes[direction]);
            table[code] = Pattern(isSuspect ? 0 : index, threat);
        } while (std::ranges::next_permutation(shapes).found);
    }
    return table;
}

} // namespace

const std::vector<ShapeSet>& patternShapes()
{
    static const std::vector<ShapeSet> all = listPatterns();
    return all;
}

const std::vector<Pattern>& patternTable(bool hasFouls)
{
    if (hasFouls) {
        static const std::vector<Pattern> withFouls = buildPatternTable(true);
        return withFouls;
    }
    static const std::vector<Pattern> plain = buildPatternTable(false);
    return plain;
}

} // namespace wuzi::engine
