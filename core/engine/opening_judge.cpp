#include "core/engine/opening_judge.h"

#include "core/engine/search.h"

#include <algorithm>
#include <random>

namespace wuzi {
namespace {

using Act = OpeningAct::Kind;
using Step = OpeningStep::Kind;

constexpr int stonesBeforeFifth = 4;
constexpr int mostDeclared = 8;
/// Beyond this a lead is a win, and a larger one is no better.
constexpr int decisiveLead = 2000;
/// Below this, neither colour is worth asking for.
constexpr int slightLead = 30;
constexpr std::size_t dealerTableBytes = std::size_t{2} << 20;

/// A point, and Black's lead after it.
struct Weighed {
    Point point;
    int lead = 0;
};

int distance(Point one, Point other)
{
    return std::max(std::abs(one.column - other.column), std::abs(one.row - other.row));
}

Position withStone(Position position, Point point)
{
    position.play(point);
    return position;
}

class OpeningJudge {
public:
    OpeningJudge(const Position& position, const Opening& opening, Search& search,
                 const OpeningEffort& effort, std::stop_token stop)
        : m_position(position),
          m_opening(opening),
          m_search(search),
          m_nodes(effort.nodes),
          m_random(effort.seed),
          m_stop(std::move(stop))
    {
    }

    OpeningAct decide()
    {
        switch (m_opening.step().kind) {
        case Step::Place: return {Act::Place, place()};
        case Step::Choose: return {choose()};
        case Step::Declare:
            return {.kind = Act::Declare, .number = mostLevel(fifthLeads(m_position, mostDeclared, 2)) + 1};
        case Step::Offer: return {Act::Offer, bestMoves(m_position, 1, m_opening.offers(), 3).front().point};
        case Step::Pick: break;
        }
        const auto leadAfter = [&](Point offer) { return lead(withStone(m_position, offer), 3); };
        return {Act::Place, ranked(m_opening.offers(), leadAfter).front()};
    }

private:
    template <typename Cost>
    static std::vector<Point> ranked(std::vector<Point> points, Cost cost)
    {
        std::vector<Weighed> weighed;
        weighed.reserve(points.size());
        for (const Point point : points)
            weighed.push_back({point, cost(point)});
        std::ranges::stable_sort(weighed, {}, &Weighed::lead);
        std::ranges::transform(weighed, points.begin(), &Weighed::point);
        return points;
    }

    static int mostLevel(const std::vector<int>& leads)
    {
        return static_cast<int>(std::ranges::min_element(leads, {}, [](int lead) { return std::abs(lead); }) -
                                leads.begin());
    }

    /// Among the steps after the present one.
    int stepsAhead(Step kind) const
    {
        return static_cast<int>(std::ranges::count(m_opening.steps().subspan(1), kind, &OpeningStep::kind));
    }

    Weighed best(const Position& position, const std::vector<Point>& excluded, int factor)
    {
        const SearchRequest request{.position = position,
                                    .limits = {.nodes = m_stop.stop_requested() ? 1 : m_nodes * factor},
                                    .excluded = excluded};
        const ScoredLine line = m_search.runUntil(m_stop, request).lines.front();
        const int points = std::clamp(line.score.points(), -decisiveLead, decisiveLead);
        return {line.moves.front().point(), position.toMove() == Stone::Black ? points : -points};
    }

    int lead(const Position& position, int factor = 1) { return best(position, {}, factor).lead; }

    /// The best `count` moves apart from `taken`, no two of them symmetric.
    std::vector<Weighed> bestMoves(const Position& position, int count, const std::vector<Point>& taken = {},
                                   int factor = 1)
    {
        std::vector<Point> excluded;
        const auto exclude = [&](Point point) {
            excluded.push_back(point);
            std::ranges::copy(symmetricTwins(position.board(), point), std::back_inserter(excluded));
        };
        std::ranges::for_each(taken, exclude);
        std::vector<Weighed> moves;
        while (std::ssize(moves) < count)
            exclude(moves.emplace_back(best(position, excluded, factor)).point);
        return moves;
    }

    /// Black's lead if it must offer 1, 2, … `most` fifth moves, and White plays well.
    std::vector<int> fifthLeads(const Position& position, int most, int factor = 1)
    {
        constexpr int fourthMovesTried = 3;
        std::vector<Position> fourStones{position};
        if (position.board().stoneCount() < stonesBeforeFifth) {
            fourStones.clear();
            for (const Weighed& fourth : bestMoves(position, fourthMovesTried))
                fourStones.push_back(withStone(position, fourth.point));
        }
        std::vector<int> leads(most, decisiveLead);
        for (const Position& each : fourStones) {
            int worst = decisiveLead;
            const std::vector<Weighed> fifths = bestMoves(each, most, {}, factor);
            for (int index = 0; index < most; ++index) {
                worst = std::min(worst, fifths[index].lead);
                leads[index] = std::min(leads[index], worst);
            }
        }
        return leads;
    }

    /// Black's lead once the rest of the protocol has run, with no further swap.
    int outlook(const Position& position, int factor = 1)
    {
        if (stepsAhead(Step::Offer) == 0)
            return lead(position, factor);
        if (m_opening.fifthMoves() > 0)
            return fifthLeads(position, m_opening.fifthMoves(), factor).back();
        const std::vector<int> leads = fifthLeads(position, mostDeclared, factor);
        return leads[mostLevel(leads)];
    }

    /// The allowed points within `reach` of a stone, in random order. A first stone goes near an edge, since
    /// none in the middle can be made up for.
    std::vector<Point> allowedPoints(int reach, std::size_t most = SIZE_MAX)
    {
        const Board& board = m_position.board();
        std::vector<Point> points = board.points();
        std::vector<Point> stones = points;
        std::erase_if(stones, [&](Point point) { return board.isVacant(point); });
        std::erase_if(points, [&](Point point) {
            return m_opening.check(m_position, {Act::Place, point}).has_value();
        });
        std::ranges::shuffle(points, m_random);
        const auto isNear = [&](Point point) {
            const int fromEdge = board.size() / 2 - distance(point, board.centre());
            return stones.empty() ? fromEdge >= 1 && fromEdge <= 3
                                  : std::ranges::any_of(
                                        stones, [&](Point stone) { return distance(point, stone) <= reach; });
        };
        const auto far = std::ranges::stable_partition(points, isNear);
        points.resize(
            std::min(most, far.size() == points.size() ? points.size() : points.size() - far.size()));
        return points;
    }

    Point place()
    {
        const int swaps = stepsAhead(Step::Choose);
        const auto rest = m_opening.steps().subspan(1);
        const bool placesAgain =
            !rest.empty() && rest.front().kind == Step::Place && rest.front().actor == m_opening.step().actor;
        // What is balanced by a later stone or number is left to chance, so that openings vary.
        const bool isDeclaredNext =
            stepsAhead(Step::Declare) > 0 && m_position.board().stoneCount() + 1 < stonesBeforeFifth;
        if (placesAgain || swaps > 1 || isDeclaredNext || m_opening.step().farthest == 0)
            return allowedPoints(2).front();
        return swaps == 1 || m_opening.step().actor == Stone::None ? levellingPoint() : strongestPoint();
    }

    Point levellingPoint()
    {
        const auto imbalance = [&](int factor) {
            return [this, factor](Point point) {
                return std::abs(outlook(withStone(m_position, point), factor));
            };
        };
        if (stepsAhead(Step::Offer) > 0) {
            std::vector<Point> points = allowedPoints(2, 4);
            if (m_position.toMove() == Stone::White) {
                for (const Weighed& strong : bestMoves(m_position, 2))
                    points.push_back(strong.point);
            }
            return ranked(points, imbalance(1)).front();
        }
        std::vector<Point> points = ranked(allowedPoints(4, 32), imbalance(1));
        points.resize(std::min<std::size_t>(points.size(), 5));
        return ranked(points, imbalance(4)).front();
    }

    Point strongestPoint()
    {
        const int sign = m_position.toMove() == Stone::Black ? -1 : 1;
        const bool isKeptAway = m_opening.step().nearest > 0;
        std::vector<Point> points = allowedPoints(isKeptAway ? m_opening.step().nearest : 1, 32);
        if (stepsAhead(Step::Offer) > 0) {
            points.clear();
            for (const Weighed& strong : bestMoves(m_position, 4))
                points.push_back(strong.point);
        }
        const auto cost = [&](Point point) {
            return sign * outlook(withStone(m_position, point)) + static_cast<int>(m_random() % slightLead);
        };
        return ranked(points, cost).front();
    }

    Act choose()
    {
        const OpeningStep& step = m_opening.step();
        const bool offersInstead = !step.alternative.empty() && step.alternative.front().kind == Step::Offer;
        if (offersInstead && fifthLeads(m_position, step.alternative.front().count, 2).back() > slightLead)
            return Act::Alternative;
        // With another swap to come, the position will be levelled, and neither colour is better.
        if (stepsAhead(Step::Choose) > 0)
            return m_random() % 2 == 0 ? Act::Stay : Act::Swap;
        const int blacksLead = outlook(m_position, stepsAhead(Step::Offer) > 0 ? 2 : 30);
        if (!step.alternative.empty() && std::abs(blacksLead) < slightLead && m_random() % 2 == 0)
            return Act::Alternative;
        return (blacksLead > 0) == (step.actor == Stone::Black) ? Act::Stay : Act::Swap;
    }

    const Position& m_position;
    const Opening& m_opening;
    Search& m_search;
    std::uint64_t m_nodes;
    std::mt19937_64 m_random;
    std::stop_token m_stop;
};

} // namespace

OpeningAct judgeOpening(const Position& position, const Opening& opening, Search& search,
                        const OpeningEffort& effort, const std::stop_token& stop)
{
    return OpeningJudge(position, opening, search, effort, stop).decide();
}

std::vector<Move> dealBalancedOpening(Variant variant, std::uint64_t seed, const std::stop_token& stop)
{
    constexpr std::uint64_t dealerNodes = 4'000;
    std::mt19937_64 seeds(seed);
    Search search(dealerTableBytes);
    Position position(variant);
    std::vector<Move> moves;
    for (Opening opening(Protocol::Balanced); !opening.isOver();) {
        const OpeningAct act = judgeOpening(position, opening, search, {dealerNodes, seeds()}, stop);
        opening.apply(act);
        position.play(moves.emplace_back(act.point));
    }
    return moves;
}

} // namespace wuzi
