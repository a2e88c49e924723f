#include "core/engine/network/evaluator.h"
#include "core/engine/opening/opening_judge.h"
#include "core/engine/search.h"

#include <algorithm>
#include <iostream>
#include <thread>

using namespace wuzi;
using namespace wuzi::engine;
using namespace std::chrono_literals;

namespace {

double millisecondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Ten moves into self-play games that are still undecided.
std::vector<Position> middleGames(Search& search)
{
    std::vector<Position> positions;
    for (std::uint64_t seed = 1; positions.size() < 10; ++seed) {
        Position position;
        for (const Move move : dealBalancedOpening({}, seed))
            position.play(move);
        for (int move = 0; move < 10 && !position.outcome().isOver(); ++move)
            position.play(*search.run({position, {.nodes = 20'000}}).bestMove());
        const SearchReport report = search.run({position, {.nodes = 200'000}});
        if (report.nodes >= 200'000 && std::abs(report.lines.front().score.points()) < pointsPerLogOdds)
            positions.push_back(position);
    }
    return positions;
}

/// Makes each move near the stones, and asks for the value and the promises after it.
void judgeEveryMove(const std::vector<Position>& positions, const Kernels& kernels)
{
    for (const Position& position : positions) {
        FastBoard board(position);
        Evaluator evaluator(board, Network::builtIn(), kernels);
        std::vector<Cell> cells;
        for (const Cell cell : board.candidates())
            cells.push_back(cell);
        std::vector<int> promises(cells.size());
        for (std::size_t index = 0; index < 20'000; ++index) {
            board.play(cells[index % cells.size()]);
            evaluator.afterPlay();
            evaluator.value();
            evaluator.promises(cells, promises.data());
            board.undo();
            evaluator.afterUndo();
        }
    }
}

} // namespace

int main()
{
    Search search;
    std::cout << "tables: " << millisecondsOf([&] { search.reset(Rule::Freestyle); }) << " ms\n";
    const std::vector<Position> positions = middleGames(search);
    std::cout << "vector kernels: " << millisecondsOf([&] { judgeEveryMove(positions, fastestKernels()); })
              << " ms, plain: " << millisecondsOf([&] { judgeEveryMove(positions, plainKernels()); })
              << " ms\n";

    for (const int threads : {1, 2}) {
        std::uint64_t nodes = 0;
        double time = 0;
        double slowestStop = 0;
        for (const Position& position : positions) {
            search.reset(Rule::Freestyle);
            search.start({.position = position, .threads = threads});
            std::this_thread::sleep_for(500ms);
            search.stop();
            slowestStop = std::max(slowestStop, millisecondsOf([&] { nodes += search.wait().nodes; }));
            time += static_cast<double>(search.wait().elapsed.count());
        }
        std::cout << threads << " thread(s): " << static_cast<double>(nodes) / time
                  << " thousand nodes a second, slowest stop " << slowestStop << " ms\n";
    }
}
