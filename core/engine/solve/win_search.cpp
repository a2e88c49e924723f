#include "core/engine/solve/win_search.h"

#include "core/engine/search/tree_search.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

/// A longer win would not fit into the search's line.
constexpr int longestSought = maxPly - 8;
constexpr int deepestIteration = 99;
/// For all moves of a line that is already proven, and nearly always still in the table.
constexpr std::uint64_t nodesToPlayOut = 1'000'000;
constexpr Tuning usualTuning;

std::vector<Cell> rankedMoves(const TreeSearch& tree, const CellSet& cells)
{
    MoveList ranked;
    tree.moveOrder().rank(cells, ranked);
    std::vector<Cell> moves;
    while (ranked.hasNext())
        moves.push_back(ranked.takeNext().cell);
    if (const auto stored = std::ranges::find(moves, tree.storedMove()); stored != moves.end())
        std::rotate(moves.begin(), stored, stored + 1);
    return moves;
}

CellSet sensibleAndLegal(const FastBoard& board)
{
    return legalAmong(board, sensibleMoves(board, pressureOn(board)));
}

} // namespace

std::optional<Solution> WinSearch::find(int mostPlies, Budget& budget)
{
    return playOut(attack(m_position, mostPlies, false, budget));
}

std::optional<Solution> WinSearch::findShortest(int mostPlies, Budget& budget)
{
    return playOut(attack(m_position, mostPlies, true, budget));
}

std::optional<WinSearch::Step> WinSearch::attack(const Position& position, int mostPlies, bool shortens,
                                                 Budget& budget)
{
    TreeSearch tree(position, {Network::builtIn(), usualTuning, m_table}, *m_experience, budget);
    const FastBoard& board = tree.board();
    if (const int plies = pliesToPlainWin(board))
        return plies <= mostPlies ? std::optional(Step{obviousMove(board), plies}) : std::nullopt;

    std::vector<Cell> moves = rankedMoves(tree, sensibleAndLegal(board));
    std::optional<Step> found;
    Value bar = winAt(std::min(mostPlies, longestSought) + 1);
    for (Depth depth = onePly; depth <= deepestIteration * onePly; depth += onePly) {
        const int tried =
            std::min(static_cast<int>(moves.size()), 2 * tree.selectivity().movesAllowed(depth));
        for (int number = 0; number < tried; ++number) {
            const auto move = moves.begin() + number;
            const Value value =
                tree.valueOfMove(*move, {bar, bar + 1, depth - onePly,
                                         tree.selectivity().lateMoveReduction(depth, number + 1), false});
            if (budget.isSpent())
                return found;
            if (value <= bar)
                continue;
            found = {*move, scoreOf(value).plies()};
            if (!shortens)
                return found;
            // The same depth may hold a still shorter one.
            bar = value;
            std::rotate(moves.begin(), move, move + 1);
            number = -1;
        }
    }
    return found;
}

/// The reply that the table knows to last longest.
WinSearch::Step WinSearch::defend(const Position& position, int mostPlies, Budget& budget)
{
    TreeSearch tree(position, {Network::builtIn(), usualTuning, m_table}, *m_experience, budget);
    const FastBoard& board = tree.board();
    CellSet replies = sensibleAndLegal(board);
    if (replies.isEmpty())
        replies = lastStands(board, legalAmong(board, board.vacancies()));
    const std::vector<Cell> moves = rankedMoves(tree, replies);
    Step longest{moves.empty() ? noCell : moves.front(), 0};
    for (const Cell move : moves) {
        const Value value = tree.valueOfMove(move, {-infinite, infinite, 0});
        if (const int plies = isLoss(value) ? scoreOf(value).plies() : 0;
            plies > longest.plies && plies <= mostPlies)
            longest = {move, plies};
    }
    return {longest.move, longest.plies == 0 ? mostPlies : longest.plies};
}

std::optional<Solution> WinSearch::playOut(std::optional<Step> first)
{
    if (!first)
        return std::nullopt;
    Solution solution{.kind = Solution::Kind::Win, .plies = first->plies};
    Position position = m_position;
    Budget budget(Clock::now(), {}, nodesToPlayOut, {});
    for (std::optional<Step> step = first; step;) {
        position.play(solution.line.emplace_back(moveOf(step->move)));
        if (position.outcome().isOver())
            break;
        step = position.toMove() == m_position.toMove() ? attack(position, step->plies - 1, false, budget)
                                                        : defend(position, step->plies - 1, budget);
    }
    return position.outcome().winner == m_position.toMove() ? std::optional(solution) : std::nullopt;
}

} // namespace wuzi::engine
