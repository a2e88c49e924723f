#include "core/engine/search/root_search.h"

#include "core/rules/mirrors.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

/// In plies.
constexpr int deepestRound = 99;
/// A few more rounds often find a shorter win, or a longer defence.
constexpr int roundsAfterProof = 2;
/// The first win that is found is often a detour. Unless nodes are rationed, a moment is spent on a shorter
/// one.
constexpr std::uint64_t leastNodesForAWin = 100'000;

/// One move of each set that a symmetry of the stones turns into each other. `seed` picks which.
CellSet withoutMirrorImages(const CellSet& moves, const Board& stones, std::uint64_t seed)
{
    const auto draw = [&](Cell cell) { return scramble(seed + cell); };
    CellSet kept = moves;
    const Mirrors mirrors(stones);
    for (const Cell cell : moves) {
        for (const Move move : mirrors.imagesOf(pointOf(cell))) {
            const Cell image = cellOf(move.point());
            if (moves.contains(image) && draw(image) > draw(cell))
                kept.erase(cell);
        }
    }
    return kept;
}

} // namespace

CellSet allowedMoves(const FastBoard& board, const SearchRequest& request)
{
    CellSet allowed = legalAmong(board, board.vacancies());
    for (const Point point : request.excluded) {
        if (request.position.board().contains(point))
            allowed.erase(cellOf(point));
    }
    return allowed;
}

RootSearch::RootSearch(const SearchRequest& request, const SearchContext& context, Experience& experience,
                       Budget& budget)
    : m_request(request),
      m_tuning(context.tuning),
      m_budget(budget),
      m_tree(request.position, context, experience, budget),
      m_allowed(allowedMoves(m_board, request)),
      m_restLoses(pressureOn(m_board) != Pressure::None)
{
    const CellSet moves = chooseMoves();
    CellSet searched = moves;
    const int plainWin = pliesToPlainWin(m_board);
    // Whoever asks for several lines is told of mirror images too.
    if (request.lineCount <= 1 && request.level >= maxLevel && plainWin == 0)
        searched = withoutMirrorImages(moves, request.position.board(), request.seed);
    MoveList ranked;
    m_tree.moveOrder().rank(searched, ranked);
    const Cell winner = plainWin != 0 ? obviousMove(m_board) : noCell;
    while (ranked.hasNext()) {
        if (const auto [cell, promise] = ranked.takeNext(); cell == winner)
            m_moves.insert(m_moves.begin(), {cell, winAt(plainWin)});
        else
            m_moves.push_back({cell, m_tree.staticValue(), -std::clamp(promise, distantPromise, 0)});
    }
    m_lineCount = std::clamp<int>(request.lineCount, 1, m_moves.size());
    m_isForced = m_moves.size() == 1 && searched == moves;
}

CellSet RootSearch::chooseMoves() const
{
    const Side mover = m_board.toMove();
    CellSet moves = sensibleMoves(m_board, pressureOn(m_board));
    for (const Cell cell : m_board.fours(mover)) {
        if (m_board.threat(cell, mover) == Threat::Five)
            moves.insert(cell);
    }
    if (const Board& stones = m_request.position.board(); stones.stoneCount() == 0)
        moves.insert(cellOf(stones.centre()));
    moves = moves & m_allowed;
    return moves.isEmpty() ? lastStands(m_board, m_allowed) : moves;
}

void RootSearch::run(const std::function<void()>& onDepthDone)
{
    const Depth lastDepth =
        std::clamp(m_request.limits.depth.value_or(deepestRound), 1, deepestRound) * onePly;
    int roundsSinceProof = 0;
    while (m_depth < lastDepth) {
        const Depth depth = m_depth == 0 ? onePly : std::min(m_depth + m_tuning.depthStep, lastDepth);
        for (int index = 0; index < m_lineCount && !m_budget.isSpent(); ++index)
            searchLine(index, depth);
        std::stable_sort(
            m_moves.begin(), m_moves.begin() + m_lineCount,
            [](const RootMove& first, const RootMove& second) { return first.value > second.value; });
        if (isLoss(m_moves.front().value) && !m_restLoses)
            confirmLoss(depth);
        if (m_budget.isSpent())
            return;
        m_depth = depth;
        onDepthDone();

        const bool isProven =
            std::all_of(m_moves.begin(), m_moves.begin() + m_lineCount,
                        [](const RootMove& move) { return scoreOf(move.value).isProven(); });
        roundsSinceProof = isProven ? roundsSinceProof + 1 : 0;
        if (m_budget.isSpent() || isSettled(roundsSinceProof))
            return;
    }
}

bool RootSearch::isSettled(int roundsSinceProof) const
{
    const bool isLimited = m_request.limits.time || m_request.limits.nodes;
    if (m_isForced && isLimited)
        return true;
    const Score best = scoreOf(m_moves.front().value);
    if (roundsSinceProof > 0 && best.plies() <= 3)
        return true;
    if (roundsSinceProof <= roundsAfterProof)
        return false;
    if (best.isLoss())
        return m_restLoses;
    return m_request.limits.nodes || m_budget.nodes() >= leastNodesForAWin ||
           m_depth >= 2 * best.plies() * onePly;
}

void RootSearch::searchLine(int index, Depth depth)
{
    const Value expected = m_moves[index].value;
    Value margin = m_tuning.aspirationWindow;
    const bool isNarrow = depth >= 4 * onePly && std::abs(expected) < maxStaticValue;
    Value alpha = isNarrow ? expected - margin : -infinite;
    Value beta = isNarrow ? expected + margin : infinite;
    while (true) {
        const Value value = searchMoves(index, alpha, beta, depth);
        if (m_budget.isSpent() || (value > alpha && value < beta))
            return;
        margin *= 2;
        if (value <= alpha)
            alpha = value - margin > -maxStaticValue ? value - margin : -infinite;
        else
            beta = value + margin < maxStaticValue ? value + margin : infinite;
    }
}

/// Brings the best of the moves from `index` on to that place.
Value RootSearch::searchMoves(int index, Value alpha, Value beta, Depth depth)
{
    const int allowed = 2 * m_tree.selectivity().movesAllowed(depth);
    const bool wasLost = isLoss(m_moves[index].value);
    Value best = -infinite;
    for (int number = 0; index + number < std::ssize(m_moves) && best < beta; ++number) {
        if (number >= allowed && best > -likelyWin)
            break;
        const auto move = m_moves.begin() + index + number;
        const Depth reduction =
            number == 0 ? 0
                        : m_tree.selectivity().lateMoveReduction(depth, number + 1) +
                              std::min(move->rarity * m_tuning.rootReduction / promiseScale, depth / 3);
        const Value value = valueOf(move->cell, {alpha, beta, depth - onePly, reduction, number == 0});
        if (m_budget.isSpent()) {
            // A move that has just been seen to lose is worse than any that is still open.
            if (number > 0 && isLoss(best) && !wasLost) {
                move->value = -likelyWin;
                std::rotate(m_moves.begin() + index, move, move + 1);
            }
            break;
        }
        best = std::max(best, value);
        if (index == 0)
            m_latestBest = best;
        if (value > alpha) {
            alpha = move->value = value;
            move->rarity = 0;
            std::rotate(m_moves.begin() + index, move, move + 1);
        }
    }
    return best;
}

Value RootSearch::valueOf(Cell cell, const TreeSearch::Attempt& attempt)
{
    return m_board.threat(cell, m_board.toMove()) == Threat::Five ? winAt(1)
                                                                  : m_tree.valueOfMove(cell, attempt);
}

/// Every move near the stones loses, which is a proof only if the distant ones do too. One of those may last
/// longer, and the loss is as long as the longest.
void RootSearch::confirmLoss(Depth depth)
{
    Value slowest = m_moves.front().value;
    const auto valueAbove = [&](Cell cell, Value bar) {
        return m_tree.valueOfMove(cell, {bar, bar + 1, depth - onePly, depth / 2, false});
    };
    const auto loses = [&](Cell cell) {
        const Value value = valueAbove(cell, -likelyWin - 1);
        if (isLoss(value) && value > slowest && valueAbove(cell, slowest) > slowest)
            slowest = value;
        return isLoss(value) && !m_budget.isSpent();
    };
    for (const Cell cell : m_allowed - m_board.candidates()) {
        if (!loses(cell))
            return;
    }
    const bool passHolds = m_board.mayPass() && !m_board.followsPass() && !loses(noCell);
    m_prefersPass = passHolds && !m_budget.isSpent();
    m_restLoses = !passHolds;
    m_slowestOfRest = slowest;
}

std::vector<ScoredLine> RootSearch::bestLines()
{
    const bool isLost = isLoss(m_moves.front().value);
    if (isLost && m_board.mayPass() && (m_prefersPass || m_board.followsPass()))
        return {{Score(), {Move::pass()}}};

    std::vector<ScoredLine> lines;
    for (const RootMove& move : std::span(m_moves).first(m_lineCount)) {
        const Value value = isLost && !m_restLoses ? -likelyWin : move.value;
        lines.push_back(
            {scoreOf(lines.empty() ? std::max(value, m_slowestOfRest) : value), m_tree.lineFrom(move.cell)});
    }
    return lines;
}

Ballot RootSearch::ballot()
{
    return {bestLines(), m_depth, std::min(m_moves.front().value, m_latestBest)};
}

} // namespace wuzi::engine
