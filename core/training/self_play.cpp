#include "core/training/self_play.h"

#include <algorithm>
#include <random>

namespace wuzi::training {
namespace {

constexpr int longestGame = 110;
constexpr int centralPercent = 15;
constexpr int carelessPercent = 16;
constexpr int carelessLevel = 3;

} // namespace

std::size_t tableBytesFor(std::uint64_t nodesPerMove)
{
    constexpr std::uint64_t bytesPerNode = 128;
    return std::clamp<std::uint64_t>(nodesPerMove * bytesPerNode, 1 << 18, Search::defaultTableBytes);
}

LabelledGame playGame(Search& search, std::uint64_t nodesPerMove, std::uint64_t seed,
                      std::optional<Variant> only)
{
    std::mt19937_64 random(seed);
    const Variant variant = only.value_or(trainingVariant(random()));
    search.reset(variant.rule);
    const bool isCentral = random() % 100 < centralPercent;
    LabelledGame game{variant, isCentral ? centralOpening(variant, random())
                                         : balancedOpening(variant, search, random())};
    Position position = game.afterOpening();
    while (!position.outcome().isOver() && game.moves.size() < longestGame) {
        const ScoredLine best = search.run({position, {.nodes = nodesPerMove}}).lines.front();
        Move played = best.moves.front();
        if (played.isPass())
            break;
        if (!best.score.isProven() && random() % 100 < carelessPercent)
            played = *search.run({.position = position, .level = carelessLevel, .seed = random()}).bestMove();
        game.moves.push_back({played.point(), best.moves.front().point(), best.score.points()});
        position.play(played);
    }
    return game;
}

} // namespace wuzi::training
