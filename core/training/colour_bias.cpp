#include "core/training/colour_bias.h"

#include "core/engine/network/weights.h"
#include "core/engine/score.h"

#include <algorithm>
#include <cmath>

namespace wuzi::training {
namespace {

/// The bias fades as the board fills, and is gone at so many stones.
constexpr double unbiasedStones = 120;
/// Draws the bias towards none, as firmly as a few dozen games would.
constexpr double priorWeight = 200;
constexpr int newtonSteps = 8;

/// The share of the bias in the score of a game's move: positive for Black, and negative for White.
double shareOfBias(const LabelledGame& game, std::size_t move)
{
    if (game.variant.rule != Rule::Renju || std::abs(game.moves[move].score) >= Score::maxEstimate)
        return 0;
    const std::size_t stones = game.opening.size() + move;
    return (stones % 2 == 0 ? 1 : -1) * std::max(1 - static_cast<double>(stones) / unbiasedStones, 0.0);
}

struct BiasedScore {
    double share;
    double logOdds;
    double result;
};

std::vector<BiasedScore> biasedScoresIn(std::span<const LabelledGame> games)
{
    std::vector<BiasedScore> scores;
    for (const LabelledGame& game : games) {
        for (std::size_t move = 0; move < game.moves.size(); ++move) {
            const double share = shareOfBias(game, move);
            const double logOdds = static_cast<double>(game.moves[move].score) / engine::pointsPerLogOdds;
            if (const std::optional<double> result = game.resultFor(move); result && share != 0)
                scores.push_back({share, logOdds, *result});
        }
    }
    return scores;
}

} // namespace

double measureColourBias(std::span<const LabelledGame> games)
{
    const std::vector<BiasedScore> scores = biasedScoresIn(games);
    double bias = 0;
    for (int step = 0; step < newtonSteps; ++step) {
        double surplus = -priorWeight * bias;
        double weight = priorWeight;
        for (const auto& [share, logOdds, result] : scores) {
            const double chance = 1 / (1 + std::exp(share * bias - logOdds));
            surplus += share * (chance - result);
            weight += share * share * chance * (1 - chance);
        }
        bias += surplus / weight;
    }
    return bias * engine::pointsPerLogOdds;
}

void removeColourBias(std::span<LabelledGame> games, double bias)
{
    for (LabelledGame& game : games) {
        for (std::size_t move = 0; move < game.moves.size(); ++move)
            game.moves[move].score -= static_cast<int>(std::lround(bias * shareOfBias(game, move)));
    }
}

} // namespace wuzi::training
