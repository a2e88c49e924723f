#include "core/training/samples.h"

#include "core/engine/evaluator.h"
#include "core/engine/four_search.h"
#include "core/engine/tactics.h"
#include "core/engine/tuning.h"

#include <cmath>

namespace wuzi::training {
namespace {

using namespace engine;

/// How much of a position's label comes from what happened next, rather than from its own search.
constexpr double hindsight = 0.75;

std::vector<double> winChances(const LabelledGame& game)
{
    std::vector<double> chances(game.moves.size());
    for (auto index = std::ssize(game.moves) - 1; index >= 0; --index) {
        const LabelledMove& move = game.moves[index];
        chances[index] = 1 / (1 + std::exp(-static_cast<double>(move.score) / pointsPerLogOdds));
        if (move.played == move.best && index + 1 < std::ssize(game.moves))
            chances[index] = std::lerp(chances[index], 1 - chances[index + 1], hindsight);
    }
    return chances;
}

bool isJudgedStatically(FastBoard& board)
{
    Budget budget({}, {}, {}, {});
    return pliesToPlainWin(board) == 0 && pressureOn(board) != Pressure::Four &&
           FourSearch(board, budget).find(tuning::leafFourBudget).plies == 0;
}

ValueSample valueSample(const FastBoard& board, double winChance)
{
    std::array<std::int16_t, input::count> counts{};
    for (const Side side : bothSides) {
        const bool isMover = side == board.toMove();
        for (const Cell cell : board.vacancies()) {
            if (const unsigned pattern = board.pattern(cell, side).index(); pattern != 0) {
                for (const int pair : shapePairsOf(patternShapes()[pattern]))
                    counts[(isMover ? input::moverPairs : input::waiterPairs) + pair] +=
                        pair >= firstTellingPair ? 1 : 0;
            }
        }
        for (const Threat threat : countedThreats)
            ++counts[(isMover ? input::moverThreats : input::waiterThreats) +
                     threatSlot(threat, board.count(side, threat))];
    }
    ValueSample sample{{}, winChance};
    for (int index = 0; index < std::ssize(counts); ++index) {
        if (counts[index] != 0)
            sample.terms.push_back({static_cast<std::int16_t>(index), counts[index]});
    }
    return sample;
}

MoveSample moveSample(const FastBoard& board, Cell best)
{
    const auto optionOf = [&](Cell cell) {
        const auto nearness = [&](int back) {
            const Point earlier = pointOf(board.recentMove(back));
            return static_cast<std::uint8_t>(
                nearnessOf(pointOf(cell).column - earlier.column, pointOf(cell).row - earlier.row));
        };
        return MoveSample::Option{board.pattern(cell, board.toMove()),
                                  board.pattern(cell, other(board.toMove())), nearness(0), nearness(1)};
    };
    MoveSample sample{situationOn(board), {optionOf(best)}};
    for (const Cell cell : legalAmong(board, sensibleMoves(board, pressureOn(board)))) {
        if (cell != best)
            sample.options.push_back(optionOf(cell));
    }
    return sample;
}

} // namespace

void Samples::add(const LabelledGame& game)
{
    Position start(game.variant);
    for (const Move move : game.opening)
        start.play(move);
    FastBoard board(start);
    const std::vector<double> chances = winChances(game);
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        const LabelledMove& move = game.moves[index];
        if (isJudgedStatically(board))
            values.push_back(valueSample(board, chances[index]));
        // The longest way to lose teaches nothing about good moves.
        if (pressureOn(board) != Pressure::Four && move.score > -Score::maxEstimate)
            moves.push_back(moveSample(board, cellOf(move.best)));
        board.play(cellOf(move.played));
    }
}

} // namespace wuzi::training
