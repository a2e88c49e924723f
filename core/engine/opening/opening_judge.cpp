#include "core/engine/opening/opening_judge.h"

#include "core/engine/opening/opening_study.h"

#include <algorithm>
#include <random>

namespace wuzi {
namespace {

/// Ways that are this close to the best are as good, as far as the engine can tell.
constexpr double indifference = 0.01;
constexpr std::size_t dealerTableBytes = std::size_t{2} << 20;

/// Whether a stone that is still to come can make the game level, whatever is done now.
bool isLevelledLater(const Opening& opening)
{
    const bool isLastStoneLevelled = opening.steps().back().kind == OpeningStep::Kind::Choose ||
                                     opening.step().actor == Stone::None ||
                                     opening.stepsLeft(OpeningStep::Kind::Choose) > 1;
    return stonesToStudy(opening) > (isLastStoneLevelled ? 1 : 2);
}

std::uint64_t nodesFor(const Opening& opening, const OpeningEffort& effort)
{
    // Whoever levels must see as far in the best of many positions as the chooser will in that one.
    constexpr std::uint64_t levellingFactor = 4;
    // Each offer goes on from what the search remembers of the last.
    if (opening.isAt(OpeningStep::Kind::Offer))
        return effort.nodes / opening.fifthMoves();
    const bool levels =
        opening.isAt(OpeningStep::Kind::Place) && opening.stepsLeft(OpeningStep::Kind::Choose) > 0;
    return levels ? levellingFactor * effort.nodes : effort.nodes;
}

/// One of the first few likely points, or any other way.
OpeningAct actByChance(const Position& position, const Opening& opening, std::uint64_t seed)
{
    using Act = OpeningAct::Kind;
    constexpr std::size_t likelyEnough = 12;
    switch (opening.step().kind) {
    case OpeningStep::Kind::Choose: return {seed % 2 == 0 ? Act::Stay : Act::Swap};
    case OpeningStep::Kind::Declare: return {.kind = Act::Declare, .number = 2};
    case OpeningStep::Kind::Pick: return {Act::Place, opening.offers().front()};
    case OpeningStep::Kind::Place:
    case OpeningStep::Kind::Offer: break;
    }
    const bool isOffer = opening.isAt(OpeningStep::Kind::Offer);
    std::vector<Point> points = likelyPoints(position, isOffer ? Opening::levelling(1) : opening, seed);
    const Act kind = isOffer ? Act::Offer : Act::Place;
    std::erase_if(points, [&](Point point) { return opening.check(position, {kind, point}).has_value(); });
    return {kind, points.at(seed % std::min(points.size(), likelyEnough))};
}

} // namespace

OpeningAct judgeOpening(const Position& position, const Opening& opening, Search& search,
                        const OpeningEffort& effort, const std::stop_token& stop)
{
    std::mt19937_64 random(effort.seed);
    if (isLevelledLater(opening))
        return actByChance(position, opening, random());
    OpeningNode root{position};
    for (const Point offer : opening.offers())
        root.after(offer);
    const bool isOffer = opening.isAt(OpeningStep::Kind::Offer);
    OpeningExaminer examiner(search, stop, {.nodes = nodesFor(opening, effort)});
    const OpeningStudy::Options options{.seed = random()};
    OpeningStudy study(root, opening.step().actor == Stone::None ? Opening::levelling(1) : opening, examiner,
                       options);
    study.runOut();
    if (isOffer) {
        for (const OpeningNode* fifth : bestForBlack(root)) {
            if (const OpeningAct offer{OpeningAct::Kind::Offer, fifth->point};
                !opening.check(position, offer))
                return offer;
        }
    }
    std::vector<RatedAct> acts = study.firmActs();
    if (acts.empty())
        return actByChance(position, opening, random());
    // A choice of colour is varied only where the position is yet to be levelled.
    if (opening.isAt(OpeningStep::Kind::Choose) && stonesToStudy(opening) > 0 &&
        acts.back().worth >= 0.5 - indifference)
        return acts[random() % acts.size()].act;
    return acts.front().act;
}

std::vector<Move> levellingStones(const LevellingRequest& request, Search& search,
                                  const OpeningEffort& effort, const std::stop_token& stop)
{
    OpeningNode root{request.position};
    const int handicap = request.position.toMove() == Stone::Black ? request.target : -request.target;
    const std::uint64_t orderingNodes = request.stones == 2 ? effort.nodes / 3 : 0;
    if (OpeningExaminer glancer(search, stop, {.nodes = orderingNodes, .handicap = handicap});
        orderingNodes > 0)
        orderFirstStones(root, glancer);
    OpeningExaminer examiner(search, stop, {.nodes = effort.nodes - orderingNodes, .handicap = handicap});
    const OpeningStudy::Options options{.seed = effort.seed, .excluded = request.excluded};
    OpeningStudy(root, Opening::levelling(request.stones), examiner, options).runOut();
    std::vector<Move> stones;
    OpeningNode* node = &root;
    for (int left = request.stones; left > 0; --left) {
        const std::vector<RatedAct> acts = ratedActs(*node, Opening::levelling(left));
        std::vector<Point> points = likelyPoints(node->position, Opening::levelling(left), effort.seed);
        if (!acts.empty())
            points.insert(points.begin(), acts.front().act.point);
        const auto point = std::ranges::find_if(points, [&](Point each) {
            return std::ranges::count(request.excluded, each) == 0 &&
                   !node->after(each).position.outcome().isOver();
        });
        if (point == points.end())
            break;
        stones.emplace_back(*point);
        node = &node->after(*point);
    }
    return stones;
}

std::vector<Move> dealBalancedOpening(Variant variant, std::uint64_t seed, const std::stop_token& stop)
{
    constexpr std::uint64_t dealerNodes = 200'000;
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
