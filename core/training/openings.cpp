#include "core/training/openings.h"

#include <algorithm>
#include <random>

namespace wuzi::training {
namespace {

/// A variant, and its share of the games.
struct Portion {
    Variant variant;
    int percent;
};
constexpr std::array portions{Portion{{}, 50},
                              Portion{{Rule::Freestyle, 20}, 6},
                              Portion{{Rule::Standard}, 12},
                              Portion{{Rule::Renju}, 24},
                              Portion{{Rule::Caro}, 4},
                              Portion{{Rule::Caro5}, 4}};

constexpr std::uint64_t glanceNodes = 600;
constexpr int roughlyLevel = 200;
constexpr int nearlyLevel = 90;
/// Each search of a match's opening is this many times as long as the one before.
constexpr int lengthening = 6;
/// Of a match's openings, those that an opening rule could have led to.
constexpr unsigned centralPercentInRenju = 50;
constexpr unsigned centralPercentElsewhere = 20;

/// Puts stones on a board at random.
class Scatter {
public:
    Scatter(Variant variant, std::mt19937_64& random) : m_position(variant), m_random(random) {}

    int below(int count) { return static_cast<int>(m_random() % count); }
    void addNear(Point centre, int radius)
    {
        Point point;
        do
            point = centre + Direction{below(2 * radius + 1) - radius, below(2 * radius + 1) - radius};
        while (m_position.check(point));
        m_position.play(point);
        m_moves.emplace_back(point);
    }
    void addAnywhere()
    {
        const int size = m_position.board().size();
        const Point centre{1 + below(size - 2), 1 + below(size - 2)};
        const int radius = 2 + below(3);
        for (int stones = 2 + below(6); stones > 0; --stones)
            addNear(centre, radius);
    }
    /// As an opening rule places them: one of Renju's 26 openings, and then `more` stones.
    void addCentral(int more)
    {
        const Point centre = m_position.board().centre();
        for (const int radius : {0, 1, 2})
            addNear(centre, radius);
        for (; more > 0; --more)
            addNear(centre, 2 + below(2));
    }

    int lead(Search& search, std::uint64_t nodes) const
    {
        return std::abs(search.run({m_position, {.nodes = nodes}}).lines.front().score.points());
    }
    const std::vector<Move>& moves() const { return m_moves; }

private:
    Position m_position;
    std::vector<Move> m_moves;
    std::mt19937_64& m_random;
};

} // namespace

Variant trainingVariant(std::uint64_t seed)
{
    int percentile = static_cast<int>(seed % 100);
    for (const Portion& portion : portions) {
        percentile -= portion.percent;
        if (percentile < 0)
            return portion.variant;
    }
    return {};
}

std::vector<Move> balancedOpening(Variant variant, Search& search, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    while (true) {
        Scatter scatter(variant, random);
        scatter.addAnywhere();
        if (scatter.lead(search, glanceNodes) <= roughlyLevel)
            return scatter.moves();
    }
}

std::vector<Move> matchOpening(Variant variant, Search& search, std::uint64_t nodes, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    const bool isCentral =
        random() % 100 < (variant.rule == Rule::Renju ? centralPercentInRenju : centralPercentElsewhere);
    while (true) {
        Scatter scatter(variant, random);
        if (isCentral)
            scatter.addCentral(2 + scatter.below(2));
        else
            scatter.addAnywhere();
        for (std::uint64_t effort = glanceNodes; scatter.lead(search, std::min(effort, nodes)) <= nearlyLevel;
             effort *= lengthening) {
            if (effort >= nodes)
                return scatter.moves();
        }
    }
}

std::vector<Move> centralOpening(Variant variant, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    Scatter scatter(variant, random);
    scatter.addCentral(scatter.below(4));
    return scatter.moves();
}

} // namespace wuzi::training
