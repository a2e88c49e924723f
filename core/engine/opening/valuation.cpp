#include "core/engine/opening/valuation.h"

#include <algorithm>

namespace wuzi {
namespace {

/// White keeps the weakest. Black adds its best others, until there are enough.
std::optional<double> worthOfOffers(const OpeningNode& node, const Opening& opening)
{
    double weakest = 1;
    for (const Point offer : opening.offers()) {
        const OpeningNode* fifth = node.find(offer);
        if (!fifth || !fifth->chance)
            return std::nullopt;
        weakest = std::min(weakest, *fifth->chance);
    }
    if (opening.isAt(OpeningStep::Kind::Pick))
        return weakest;
    if (node.rankedMoves < opening.fifthMoves())
        return std::nullopt;
    auto missing = opening.fifthMoves() - std::ssize(opening.offers());
    for (const OpeningNode* fifth : bestForBlack(node)) {
        if (std::ranges::count(opening.offers(), fifth->point) == 0 && --missing == 0)
            return std::min(weakest, *fifth->chance);
    }
    return std::nullopt;
}

std::optional<double> forActor(std::optional<double> blacks, const Opening& opening)
{
    return blacks && opening.step().actor == Stone::White ? 1 - *blacks : blacks;
}

/// `reached` is the node after the act.
std::optional<double> worthThrough(const OpeningNode& reached, const Opening& opening, const OpeningAct& act)
{
    Opening after = opening;
    after.apply(act);
    const std::optional<double> worth = forActor(worthToBlack(reached, after), opening);
    return worth && act.kind == OpeningAct::Kind::Swap ? 1 - *worth : worth;
}

} // namespace

const OpeningNode* OpeningNode::find(Point move) const
{
    const auto found = std::ranges::find(next, move, &OpeningNode::point);
    return found == next.end() ? nullptr : &*found;
}

OpeningNode& OpeningNode::after(Point move)
{
    if (const auto found = std::ranges::find(next, move, &OpeningNode::point); found != next.end())
        return *found;
    const auto isKnown = [this](Point twin) { return find(twin) != nullptr; };
    const bool repeats =
        awaitsFifthMove(position) && std::ranges::any_of(symmetricTwins(position.board(), move), isKnown);
    next.push_back({.position = position, .point = move, .isRepeated = repeats});
    next.back().position.play(move);
    return next.back();
}

std::optional<double> worthToBlack(const OpeningNode& node, const Opening& opening)
{
    if (opening.isOver())
        return node.chance;
    if (opening.isAt(OpeningStep::Kind::Offer) || opening.isAt(OpeningStep::Kind::Pick))
        return worthOfOffers(node, opening);
    const std::vector<RatedAct> acts = ratedActs(node, opening);
    return acts.empty() ? std::nullopt : forActor(acts.front().worth, opening);
}

std::optional<double> worthOf(const OpeningNode& node, const Opening& opening, const OpeningAct& act)
{
    const OpeningNode* reached = act.kind == OpeningAct::Kind::Place ? node.find(act.point) : &node;
    return reached ? worthThrough(*reached, opening, act) : std::nullopt;
}

std::vector<RatedAct> ratedActs(const OpeningNode& node, const Opening& opening)
{
    using Act = OpeningAct::Kind;
    std::vector<RatedAct> acts;
    const auto rate = [&](const OpeningNode& reached, const OpeningAct& act) {
        if (opening.check(node.position, act))
            return;
        if (const std::optional<double> worth = worthThrough(reached, opening, act))
            acts.push_back({act, *worth});
    };
    switch (opening.step().kind) {
    case OpeningStep::Kind::Place:
    case OpeningStep::Kind::Pick:
        for (const OpeningNode& next : node.next)
            rate(next, {Act::Place, next.point});
        break;
    case OpeningStep::Kind::Offer:
        for (const OpeningNode* fifth : bestForBlack(node))
            rate(node, {Act::Offer, fifth->point});
        break;
    case OpeningStep::Kind::Choose:
        for (const Act way : {Act::Stay, Act::Swap, Act::Alternative})
            rate(node, {way});
        break;
    case OpeningStep::Kind::Declare:
        for (int number = 1; number <= opening.step().count; ++number)
            rate(node, {.kind = Act::Declare, .number = number});
        break;
    }
    std::ranges::stable_sort(acts, std::greater(), &RatedAct::worth);
    return acts;
}

std::vector<const OpeningNode*> bestForBlack(const OpeningNode& node)
{
    std::vector<const OpeningNode*> moves;
    for (const OpeningNode& next : node.next) {
        if (next.chance && !next.isRepeated && (next.depth + 1 >= node.rankedDepth || next.chance == 1))
            moves.push_back(&next);
    }
    std::ranges::stable_sort(moves, std::greater(), [](const OpeningNode* move) { return *move->chance; });
    return moves;
}

} // namespace wuzi
