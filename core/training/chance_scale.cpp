#include "core/training/chance_scale.h"

#include "core/engine/win_chance.h"
#include "core/training/pair.h"
#include "core/training/self_play.h"

#include <cmath>

namespace wuzi::training {
namespace {

constexpr std::uint64_t scaleNodes = 10'000;

double surpriseAt(double scale, std::span<const LabelledGame> games)
{
    double sum = 0;
    for (const LabelledGame& game : games) {
        for (std::size_t move = 0; move < game.moves.size(); ++move) {
            const int points = game.moves[move].score;
            const std::optional<double> result = game.resultFor(move);
            if (!result || std::abs(points) > Score::maxEstimate)
                continue;
            const double chance = winChanceAtScale(points, scale);
            sum -= *result * std::log(chance) + (1 - *result) * std::log(1 - chance);
        }
    }
    return sum;
}

} // namespace

LabelledGame playForScale(Rule rule, std::uint64_t seed)
{
    const Variant variant{rule, defaultBoardSize};
    Search search(tableBytesFor(scaleNodes));
    return playOut({{}, scaleNodes}, {variant, matchOpening(variant, search, scaleNodes, seed)}, seed);
}

int fitChanceScale(std::span<const LabelledGame> games)
{
    double low = 10;
    double high = Score::maxEstimate;
    while (high - low > 0.5) {
        const double third = (high - low) / 3;
        if (surpriseAt(low + third, games) < surpriseAt(high - third, games))
            high -= third;
        else
            low += third;
    }
    return static_cast<int>(std::lround(low));
}

} // namespace wuzi::training
