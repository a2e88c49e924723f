#include "core/gomocup/balance.h"

#include "core/engine/search.h"

#include <algorithm>
#include <random>

namespace wuzi::gomocup {
namespace {

constexpr int balanceReach = 3;
constexpr std::size_t mostChoices = 128;
/// The first round spends this fraction of the effort's nodes on each choice.
constexpr std::uint64_t firstRoundShare = 8;

struct Choice {
    std::vector<Move> moves;
    Position position;
    int miss = std::numeric_limits<int>::max();
};

bool isNearAStone(const Board& board, Point point)
{
    for (int across = -balanceReach; across <= balanceReach; ++across) {
        for (int up = -balanceReach; up <= balanceReach; ++up) {
            const Point other = point + Direction{across, up};
            if (board.contains(other) && !board.isVacant(other))
                return true;
        }
    }
    return board.stoneCount() == 0;
}

/// Up to `most` ways to add a stone to `choice`, picked at random.
std::vector<Choice> extensionsOf(const Choice& choice, const std::vector<Point>& excluded, std::size_t most,
                                 std::mt19937_64& random)
{
    const Board& board = choice.position.board();
    std::vector<Point> points = board.points();
    std::ranges::shuffle(points, random);
    std::vector<Choice> longer;
    for (const Point point : points) {
        if (longer.size() == most)
            break;
        if (!isNearAStone(board, point) || choice.position.check(point) ||
            std::ranges::count(excluded, point) > 0)
            continue;
        Choice next = choice;
        next.moves.emplace_back(point);
        next.position.play(point);
        if (!next.position.outcome().isOver())
            longer.push_back(std::move(next));
    }
    return longer;
}

std::vector<Choice> choicesFor(const BalanceRequest& request, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    std::vector<Choice> firsts = extensionsOf({{}, request.position}, request.excluded, mostChoices, random);
    if (request.stones == 1)
        return firsts;
    std::vector<Choice> pairs;
    for (const Choice& first : firsts) {
        const std::size_t secondsEach = 2 * mostChoices / firsts.size();
        std::ranges::move(extensionsOf(first, request.excluded, secondsEach, random),
                          std::back_inserter(pairs));
    }
    return pairs;
}

} // namespace

std::vector<Move> balancingStones(const BalanceRequest& request, Search& search, const OpeningEffort& effort,
                                  const std::stop_token& stop)
{
    std::vector<Choice> choices = choicesFor(request, effort.seed);
    std::uint64_t nodes = std::max<std::uint64_t>(effort.nodes / firstRoundShare, 1);
    for (; choices.size() > 1 && !stop.stop_requested(); nodes *= 2) {
        for (Choice& choice : choices) {
            const SearchReport report = search.runUntil(stop, {choice.position, {.nodes = nodes}});
            if (stop.stop_requested())
                break;
            const Score score = report.lines.empty() ? Score() : report.lines.front().score;
            choice.miss = std::abs((request.stones == 1 ? -score : score).points() - request.target);
        }
        std::ranges::stable_sort(choices, {}, &Choice::miss);
        choices.erase(choices.begin() + std::ssize(choices) / 2, choices.end());
    }
    return choices.empty() ? std::vector<Move>() : choices.front().moves;
}

} // namespace wuzi::gomocup
