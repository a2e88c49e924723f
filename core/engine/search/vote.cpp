#include "core/engine/search/vote.h"

#include <algorithm>
#include <tuple>

namespace wuzi::engine {
namespace {

/// A ply of depth counts as much as so many points.
constexpr Value worthOfPly = 50;

Move choiceOf(const Ballot& ballot)
{
    return ballot.best().moves.front();
}

Value convictionOf(const Ballot& ballot)
{
    // A pass is chosen when every stone loses, and does not share their value.
    const Value value = choiceOf(ballot).isPass() ? ballot.best().score.points() : ballot.outlook;
    return value + ballot.depth * worthOfPly / onePly;
}

} // namespace

const Ballot& winnerOf(std::span<const Ballot> ballots)
{
    const Value least = convictionOf(*std::ranges::min_element(ballots, {}, convictionOf));
    const auto rankOf = [&](const Ballot& ballot) {
        if (const Score score = ballot.best().score; score.isProven())
            return std::tuple(true, score.points(), ballot.depth);
        int backing = 0;
        for (const Ballot& each : ballots) {
            // Without a whole round, a thread has only the network's first glance to go by.
            if (each.depth > 0 && choiceOf(each) == choiceOf(ballot))
                backing += convictionOf(each) - least + 1;
        }
        return std::tuple(false, backing, ballot.depth);
    };
    return *std::ranges::max_element(ballots, {}, rankOf);
}

} // namespace wuzi::engine
