#include "core/engine/advice.h"

#include "core/engine/board/tactics.h"
#include "core/engine/network/evaluator.h"
#include "core/engine/search.h"

namespace wuzi {
namespace {

constexpr std::uint64_t adviceNodes = 60'000;
constexpr std::size_t adviceTableBytes = std::size_t{2} << 20;
constexpr Score clearlyWorse = Score::estimate(-300);
constexpr Score slightlyBetter = Score::estimate(50);
/// With fewer points than this where it can make a three or better, a side has run out of play.
constexpr int fewOpenings = 6;

/// On how many points `side` can make at least `shape`.
int pointsMaking(const engine::FastBoard& board, engine::Side side, engine::Shape shape)
{
    int count = 0;
    for (const engine::Cell cell : board.vacancies()) {
        bool makesIt = false;
        for (int direction = 0; direction < engine::directionCount; ++direction)
            makesIt |= engine::shapeIn(board.shapes(cell, side), direction) >= shape;
        count += makesIt ? 1 : 0;
    }
    return count;
}

} // namespace

std::optional<double> drawishnessAfter(const Position& position, std::span<const Move> line)
{
    using namespace engine;
    Position reached = position;
    for (const Move move : line) {
        if (reached.check(move))
            break;
        reached.play(move);
    }
    if (reached.outcome().isOver())
        return reached.outcome().winner == Stone::None ? 1 : 0;
    const FastBoard board(reached);
    // The network has seen few games that were played on after all room for a five was gone.
    const auto hasRoom = [&](Side side) { return pointsMaking(board, side, Shape::BlockedOne) != 0; };
    if (std::ranges::none_of(bothSides, hasRoom))
        return 1;
    return Evaluator(board).drawishness();
}

bool seesNoChances(const Position& position, Stone colour)
{
    using namespace engine;
    if (position.outcome().isOver())
        return position.outcome().winner != colour;
    const SearchReport report = Search(adviceTableBytes).run({position, {.nodes = adviceNodes}});
    if (report.lines.empty())
        return true;
    const Score score =
        position.toMove() == colour ? report.lines.front().score : -report.lines.front().score;
    if (score.isProven())
        return score.isLoss();

    const FastBoard board(position);
    const Side side = sideOf(colour);
    if (pointsMaking(board, side, Shape::BlockedOne) == 0)
        return true;
    // In the first moves White is always worse, and has the whole game to hope for.
    const int stones = position.board().stoneCount();
    if (score <= clearlyWorse && stones >= position.board().size())
        return true;
    const bool isLate = 2 * stones >= board.vacancyCount();
    return isLate && score <= slightlyBetter && pointsMaking(board, side, Shape::OpenThree) < fewOpenings;
}

} // namespace wuzi
