#include "core/engine/level_opening.h"

#include "core/engine/board/cell.h"
#include "core/engine/search/budget.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr int openingsTried = 32;
/// The stones lie this near to one point, so that they bear on each other.
constexpr int openingRadius = 3;

std::vector<Point> scatterStones(Position& position, int stones, std::uint64_t& seed)
{
    const auto below = [&](int count) { return static_cast<int>((seed = engine::scramble(seed)) % count); };
    const int size = position.board().size();
    const Point centre{below(size), below(size)};
    std::vector<Point> points;
    while (std::ssize(points) < stones) {
        const Point point = centre + Direction{below(2 * openingRadius + 1) - openingRadius,
                                               below(2 * openingRadius + 1) - openingRadius};
        if (!position.check(point)) {
            position.play(point);
            points.push_back(point);
        }
    }
    return points;
}

} // namespace

std::vector<Point> levelOpening(Variant variant, int stones, Search& search, const SearchLimits& limits,
                                std::uint64_t seed, const std::stop_token& stop)
{
    const auto start = engine::Clock::now();
    SearchLimits share = limits;
    if (limits.time)
        share.time = std::max(*limits.time / (openingsTried + 1), std::chrono::milliseconds(1));
    if (limits.nodes)
        share.nodes = *limits.nodes / openingsTried;

    std::vector<Point> best;
    int leastLead = std::numeric_limits<int>::max();
    for (int tried = 0; tried < openingsTried; ++tried) {
        Position position(variant);
        std::vector<Point> points = scatterStones(position, stones, seed);
        search.start({position, share});
        const std::stop_callback passOnStop(stop, [&] { search.stop(); });
        if (const int lead = std::abs(search.wait().lines.front().score.points()); lead < leastLead) {
            leastLead = lead;
            best = std::move(points);
        }
        if (stop.stop_requested() ||
            (limits.time && engine::Clock::now() - start + *share.time >= *limits.time))
            break;
    }
    return best;
}

} // namespace wuzi
