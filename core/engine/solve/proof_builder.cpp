#include "core/engine/solve/proof_builder.h"

#include "core/engine/board/tactics.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

constexpr std::uint64_t leafNodes = 20'000;
/// A longer win by fours is no leaf, so that anyone can confirm a leaf at a glance.
constexpr int longestLeaf = 41;
constexpr std::uint64_t firstSearchNodes = 60'000;
constexpr std::uint64_t mostSearchNodes = 300'000'000;

Position playedOn(Position position, Move move)
{
    position.play(move);
    return position;
}

/// The replies that need an answer. Every other leaves a five or an open four.
std::vector<Move> repliesToTry(const FastBoard& board)
{
    const Pressure pressure = pressureOn(board);
    CellSet cells =
        legalAmong(board, pressure == Pressure::None ? board.vacancies() : sensibleMoves(board, pressure));
    if (cells.isEmpty())
        cells = lastStands(board, legalAmong(board, board.vacancies()));
    std::vector<Move> replies;
    for (const Cell cell : cells)
        replies.push_back(moveOf(cell));
    if (board.mayPass() && (pressure == Pressure::None || replies.empty()))
        replies.push_back(Move::pass());
    return replies;
}

} // namespace

std::optional<Point> onlyBlock(const Position& position)
{
    const FastBoard board(position);
    if (pressureOn(board) != Pressure::Four || pliesToPlainWin(board) != 0)
        return std::nullopt;
    CellSet blocks = legalAmong(board, defencesAgainst(board, Threat::Five));
    if (blocks.isEmpty())
        return std::nullopt;
    const Cell first = *blocks.begin();
    blocks.erase(first);
    return blocks.isEmpty() ? std::optional(pointOf(first)) : std::nullopt;
}

ProofBuilder::ProofBuilder(std::stop_token stop, std::function<void(std::size_t)> onProgress)
    : m_stop(std::move(stop)), m_onProgress(std::move(onProgress))
{
}

ProofBuilder::Tree ProofBuilder::attack(const Position& position, std::optional<Move> known)
{
    if (position.outcome().isOver() || m_stop.stop_requested())
        return nullptr;
    Solution byFours = solve(position, WinBy::Fours, {.nodes = leafNodes, .plies = longestLeaf}, m_stop);
    if (byFours.kind == Solution::Kind::Win)
        return std::make_shared<ProofTree>(
            ProofTree{.fours = std::move(byFours.line), .plies = byFours.plies});
    const std::optional<Move> move = known ? known : winningMove(position);
    const Tree next = move ? defend(playedOn(position, *move)) : nullptr;
    if (!next)
        return nullptr;
    return std::make_shared<ProofTree>(
        ProofTree{.branches = {{*move, next}}, .plies = next->plies + 1, .moveCount = next->moveCount + 1});
}

ProofBuilder::Tree ProofBuilder::defend(const Position& position)
{
    const FastBoard board(position);
    if (const auto known = m_proven.find(board.key()); known != m_proven.end())
        return known->second;

    ProofTree tree{.plies = pressureOn(board) == Pressure::None ? 0 : pliesToLose(pressureOn(board))};
    for (const Move reply : repliesToTry(board)) {
        const Tree next = attack(playedOn(position, reply));
        if (!next)
            return nullptr;
        tree.branches.push_back({reply, next});
        tree.plies = std::max(tree.plies, next->plies + 1);
    }
    if (tree.branches.empty())
        return nullptr;

    // The most stubborn reply stays even if fours beat it, so that every line ends with the winner to move.
    std::ranges::stable_sort(tree.branches, std::greater(),
                             [](const ProofTree::Branch& branch) { return branch.next->plies; });
    const auto leaves =
        std::ranges::remove_if(tree.branches.begin() + 1, tree.branches.end(),
                               [](const ProofTree::Branch& branch) { return branch.next->branches.empty(); });
    tree.branches.erase(leaves.begin(), leaves.end());
    for (const ProofTree::Branch& branch : tree.branches)
        tree.moveCount += branch.next->moveCount + 1;
    if (tree.moveCount > mostProofMoves)
        return nullptr;

    Tree proven = std::make_shared<ProofTree>(std::move(tree));
    m_proven[board.key()] = proven;
    if (m_onProgress)
        m_onProgress(m_proven.size());
    return proven;
}

std::optional<Move> ProofBuilder::winningMove(const Position& position)
{
    if (const std::optional<Point> block = onlyBlock(position))
        return *block;
    // The search keeps its table from one position to the next, and so finds most wins again at once.
    for (std::uint64_t nodes = firstSearchNodes; nodes <= mostSearchNodes && !m_stop.stop_requested();
         nodes *= 4) {
        m_search.start({position, {.nodes = nodes}});
        const std::stop_callback passOnStop(m_stop, [this] { m_search.stop(); });
        const SearchReport report = m_search.wait();
        if (report.lines.empty() || report.lines.front().score.isLoss())
            return std::nullopt;
        if (report.lines.front().score.isWin())
            return report.bestMove();
        const Solution byThreats = solve(position, WinBy::Threats, {.nodes = nodes / 4}, m_stop);
        if (byThreats.kind == Solution::Kind::Win)
            return byThreats.line.front();
    }
    return std::nullopt;
}

} // namespace wuzi::engine
