#include "core/training/samples.h"

#include "core/engine/board/tactics.h"
#include "core/engine/score.h"
#include "core/engine/search/four_search.h"
#include "core/engine/search/tuning.h"

#include <algorithm>
#include <cmath>

namespace wuzi::training {
namespace {

using namespace engine;

/// How much of a position's label comes from what happened next, rather than from its own search.
constexpr double hindsight = 0.85;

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
    if (pliesToPlainWin(board) != 0 || pressureOn(board) == Pressure::Four)
        return false;
    Budget budget({}, {}, {}, {});
    return FourSearch(board, budget).find(Tuning().leafFourBudget).plies == 0;
}

} // namespace

Sample sampleOf(const FastBoard& board)
{
    const LinePatterns& patterns = LinePatterns::get();
    const Side mover = board.toMove();
    const CellSet options = legalAmong(board, sensibleMoves(board, pressureOn(board)));
    Sample sample{{}, factsOf(board, 1), situationOn(board)};
    sample.points.reserve(board.vacancyCount());
    for (const Cell cell : board.candidates()) {
        const auto line = [&](int direction) {
            const std::uint16_t index = patterns.indexOf(board.lines().window(cell, direction));
            return mover == BlackSide ? index : patterns[index].reversed;
        };
        const auto pattern = [&](Side side) {
            return static_cast<std::uint16_t>(rowOf(board.pattern(cell, side)));
        };
        const auto nearness = [&](int back) {
            const Point earlier = pointOf(board.recentMove(back));
            return static_cast<std::uint8_t>(
                nearnessOf(pointOf(cell).column - earlier.column, pointOf(cell).row - earlier.row));
        };
        sample.points.push_back({{line(0), line(1), line(2), line(3)},
                                 tracksThrough(cell, board.size()),
                                 pattern(mover),
                                 pattern(other(mover)),
                                 nearness(0),
                                 nearness(1),
                                 options.contains(cell)});
    }
    return sample;
}

void addSamples(const LabelledGame& game, std::vector<Sample>& samples, std::size_t first, std::size_t stride)
{
    Position start(game.variant);
    for (const Move move : game.opening)
        start.play(move);
    FastBoard board(start);
    const std::vector<double> chances = winChances(game);
    for (std::size_t index = 0; index < game.moves.size(); board.play(cellOf(game.moves[index++].played))) {
        if (index % stride != first || !isJudgedStatically(board))
            continue;
        const LabelledMove& move = game.moves[index];
        Sample& sample = samples.emplace_back(sampleOf(board));
        sample.winChance = static_cast<float>(chances[index]);
        sample.isDrawn = game.isDrawn;
        // A search does not weigh a move that has no rival.
        if (std::ranges::count(sample.points, true, &PointInputs::isOption) > 1)
            sample.score = move.score;
        std::size_t place = 0;
        for (const Cell cell : board.candidates()) {
            // The longest way to lose teaches nothing about good moves.
            if (cell == cellOf(move.best) && sample.points[place].isOption &&
                move.score > -Score::maxEstimate)
                sample.bestMove = place;
            ++place;
        }
    }
}

} // namespace wuzi::training
