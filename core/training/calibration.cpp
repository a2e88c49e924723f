#include "core/training/calibration.h"

#include "core/engine/board/cell.h"
#include "core/engine/level.h"
#include "core/training/labelled_game.h"
#include "core/training/openings.h"
#include "core/training/parallel.h"

#include <cmath>

namespace wuzi::training {
namespace {

/// What each of the levels 4 to 7 scores against the one below, when all are as strong as in release 0.1.0.
/// Level 3 does not use the network, so these steps fix the strength of all above it.
constexpr std::array levelSteps{0.875, 0.84, 0.823, 0.79};

constexpr std::size_t levelTableBytes = std::size_t{1} << 17;
/// The noise is corrected after each of so many rounds of games.
constexpr std::uint64_t calibrationRounds = 10;
/// Near the wanted scores, a level gives up about this share of the points when its noise grows by a factor
/// of e.
constexpr double scorePerLogNoise = 0.15;

/// Unlike the games of playPair(), this one does not end at a proof: a weak level may miss its win.
double scoreOfGame(Position position, int level, Stone colour, const SearchParts& parts, std::uint64_t seed)
{
    Search stronger(levelTableBytes, parts);
    Search weaker(levelTableBytes, parts);
    while (!position.outcome().isOver()) {
        const bool isStronger = position.toMove() == colour;
        seed = engine::scramble(seed);
        const SearchRequest request{
            .position = position, .level = isStronger ? level : level - 1, .seed = seed};
        position.play(*(isStronger ? stronger : weaker).run(request).bestMove());
    }
    const Stone winner = position.outcome().winner;
    return winner == Stone::None ? 0.5 : static_cast<double>(winner == colour);
}

std::string arrayOf(std::string_view name, std::span<const int> numbers)
{
    std::string list;
    for (const int number : numbers)
        list += (list.empty() ? "" : ", ") + std::to_string(number);
    return "inline constexpr std::array<int, " + std::to_string(numbers.size()) + "> " + std::string(name) +
           '{' + list + "};\n";
}

} // namespace

double scoreAgainstLevelBelow(int level, const engine::Tuning& tuning, std::uint64_t seed)
{
    Search search(levelTableBytes);
    const Position start = LabelledGame{{}, balancedOpening({}, search, seed)}.afterOpening();
    const SearchParts parts{.tuning = std::make_shared<engine::Tuning>(tuning)};
    return (scoreOfGame(start, level, Stone::Black, parts, seed) +
            scoreOfGame(start, level, Stone::White, parts, seed)) /
           2;
}

engine::Tuning withFittedNoise(engine::Tuning tuning, int level, double wantedScore,
                               const CalibrationPlan& plan)
{
    int& noise = tuning.levelNoises.at(level - engine::firstSearchingLevel);
    const std::uint64_t pairsPerRound = std::max<std::uint64_t>(plan.pairs / calibrationRounds, 1);
    for (std::uint64_t round = 0; round < calibrationRounds; ++round) {
        double points = 0;
        makeInOrder(
            round * pairsPerRound, (round + 1) * pairsPerRound, plan.threads,
            [&](std::uint64_t number) { return scoreAgainstLevelBelow(level, tuning, plan.seed + number); },
            [&](double score) { points += score; });
        // Ever smaller corrections make the result rest on all rounds alike.
        const double surplus = points / static_cast<double>(pairsPerRound) - wantedScore;
        const double factor = std::exp(surplus / scorePerLogNoise / static_cast<double>(round + 1));
        noise = static_cast<int>(std::lround(noise * factor));
    }
    return tuning;
}

engine::Tuning withFittedLevels(engine::Tuning tuning, const CalibrationPlan& plan,
                                const std::function<void(int level)>& onLevel)
{
    for (int level = engine::firstSearchingLevel; level < maxLevel; ++level) {
        onLevel(level);
        tuning = withFittedNoise(tuning, level, levelSteps[level - engine::firstSearchingLevel], plan);
    }
    return tuning;
}

std::string calibrationHeader(std::span<const int> levelNoises, std::span<const int> chanceScales)
{
    return "#pragma once\n\n#include <array>\n\n"
           "/// `wuzi-mine calibrate` writes this file. Run it when the weights or the search change.\n"
           "namespace wuzi::engine {\n\n"
           "/// For the levels 4 to 7, in points.\n" +
           arrayOf("fittedLevelNoises", levelNoises) +
           "/// By rule: the score that is odds of e to 1 in the engine's own games.\n" +
           arrayOf("fittedChanceScales", chanceScales) + "\n} // namespace wuzi::engine\n";
}

} // namespace wuzi::training
