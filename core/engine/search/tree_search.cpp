#include "core/engine/search/tree_search.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

using Table = TranspositionTable;

/// A node that lies further below its window than this is reduced no more.
constexpr Value maxDeficit = 300;
constexpr Value narrowLead = 15;
constexpr Swing decidedSwing{27};
// The steps of both swings, less the usual ones, count only within these bounds.
constexpr int calmestSteps = -12;
constexpr int wildestSteps = 8;

/// `margin`, of which `percent` is in proportion to `swing`.
Value scaledBy(Swing swing, int percent, Value margin)
{
    const int scale = (percent * swing.points() + (100 - percent) * usualSwing) / 100;
    return margin * std::max(scale, 0) / usualSwing;
}

/// Moves the distance of a proven value `plies` further away.
Value delayed(Value value, int plies)
{
    if (isWin(value))
        return value - plies;
    return isLoss(value) ? value + plies : value;
}

/// 16 times the binary logarithm, by straight lines between the powers of two.
int log2Times16(unsigned number)
{
    const int whole = std::bit_width(number | 1) - 1;
    return 16 * whole + static_cast<int>(number << 4 >> whole & 15);
}

Table::Bound boundOf(Value value, Value alpha, Value beta)
{
    if (value >= beta)
        return Table::Lower;
    return value <= alpha ? Table::Upper : Table::Exact;
}

} // namespace

TreeSearch::TreeSearch(const Position& position, const SearchContext& context, Budget& budget)
    : m_tuning(context.tuning),
      m_board(position),
      m_evaluator(m_board, context.network),
      m_table(context.table),
      m_budget(budget),
      m_noise(context.noise),
      m_keySalt(scramble(m_noise.amplitude))
{
    m_staticValues[0] = staticValue();
}

void TreeSearch::play(Cell cell)
{
    m_table.prefetch(tableKey(m_board.keyAfter(cell)));
    m_budget.countNode();
    m_board.play(cell);
    m_evaluator.afterPlay();
}

void TreeSearch::undo()
{
    m_board.undo();
    m_evaluator.afterUndo();
}

Value TreeSearch::staticValue()
{
    return withNoise(judge().value);
}

Cell TreeSearch::storedMove() const
{
    const auto entry = m_table.find(tableKey(m_board.key()));
    return entry ? entry->move : noCell;
}

Judgement TreeSearch::judge()
{
    Judgement judgement = m_evaluator.judgement();
    // A won position is to be proven: a still better value would only lead the search astray.
    judgement.value = std::clamp(judgement.value, -maxJudgedValue, maxJudgedValue);
    return judgement;
}

Value TreeSearch::withNoise(Value value) const
{
    if (m_noise.amplitude != 0) {
        const std::uint64_t chance = scramble(m_board.key() ^ m_noise.seed) >> 32;
        value += static_cast<Value>(chance * (2 * m_noise.amplitude + 1) >> 32) - m_noise.amplitude;
    }
    return std::clamp(value, -maxStaticValue, maxStaticValue);
}

Value TreeSearch::valueOfMove(Cell cell, const Attempt& attempt)
{
    const auto [alpha, beta, depth, reduction, isFirst, expectsCut] = attempt;
    const bool isPrincipal = beta - alpha > 1;
    play(cell);
    Value value = infinite;
    if (reduction > 0 && depth > 0)
        value = -search(-alpha - 1, -alpha, depth - reduction, true);
    if (value > alpha && !(isPrincipal && isFirst)) {
        const bool isNarrow = value < alpha + narrowLead && std::abs(alpha) < maxStaticValue;
        const Depth saved = isNarrow ? std::min(m_tuning.narrowLeadReduction, reduction) : 0;
        value = -search(-alpha - 1, -alpha, depth - saved, !expectsCut);
    }
    if (value > alpha && isPrincipal)
        value = -search(-beta, -alpha, depth, false);
    undo();
    return value;
}

Value TreeSearch::search(Value alpha, Value beta, Depth depth, bool expectsCut)
{
    const int ply = m_board.ply();
    if (const int plies = pliesToPlainWin(m_board))
        return winAt(ply + plies);
    if (m_board.vacancyCount() == 0 || m_budget.isSpent())
        return 0;
    if (ply >= maxPly - 1)
        return staticValue();
    // No win from here can be quicker than one that is already known.
    if (alpha >= winAt(ply + 3))
        return alpha;

    Node node{alpha, beta, std::max(depth, 0), expectsCut};
    node.pressure = pressureOn(m_board);
    const Value value = node.pressure == Pressure::Four ? answerFour(node) : searchWithTable(node);
    // A second pass would draw.
    return m_board.followsPass() ? std::max(value, 0) : value;
}

Value TreeSearch::answerFour(const Node& node)
{
    // The network does not judge such a position, so the four is taken to have changed nothing.
    m_staticValues[m_board.ply()] = -m_staticValues[m_board.ply() - 1];
    Value best = lossAt(m_board.ply() + pliesToLose(Pressure::Four));
    for (const Cell block : sensibleMoves(m_board, Pressure::Four)) {
        if (best >= node.beta || m_board.isFoul(block, m_board.toMove()))
            continue;
        play(block);
        best = std::max(best, -search(-node.beta, -std::max(node.alpha, best), node.depth,
                                      !node.isPrincipal && !node.expectsCut));
        undo();
    }
    return best;
}

Value TreeSearch::searchWithTable(Node& node)
{
    const std::uint64_t key = tableKey(m_board.key());
    const Value alpha = node.alpha;
    Value floor = -infinite;
    Value ceiling = infinite;
    node.stored = m_table.find(key);
    if (node.stored) {
        const Table::Entry& entry = *node.stored;
        const Value value = delayed(entry.value, m_board.ply());
        const bool isDeepEnough = entry.depth >= node.depth;
        const bool settles =
            (entry.bound & boundOf(value, alpha, node.beta)) == boundOf(value, alpha, node.beta);
        if (entry.isProof() ? settles || isDeepEnough : settles && isDeepEnough && !node.isPrincipal)
            return value;
        if (entry.isProof())
            (entry.provesWin() ? floor : ceiling) = value;
    }

    const Judgement judgement = node.stored ? node.stored->judgement : judge();
    node.judgement = judgement;
    // The network expects nothing to change in a decided game, which would cut every line short of its proof.
    if (node.alpha > m_tuning.decidedValue || node.beta < -m_tuning.decidedValue)
        node.judgement.rise = node.judgement.fall = decidedSwing;
    const Value value = std::clamp(searchUnknown(node), floor, ceiling);
    if (!m_budget.isSpent())
        m_table.store(key, {delayed(value, -m_board.ply()), node.depth, node.bestMove,
                            boundOf(value, alpha, node.beta), judgement});
    return value;
}

/// The static value, corrected by its recent errors and by what a shallower search has found.
Value TreeSearch::estimateOf(const Node& node, Value value) const
{
    value = std::clamp(value + m_corrections.meanError() * m_tuning.correctionWeight / 100, -maxStaticValue,
                       maxStaticValue);
    if (!node.stored || std::abs(node.stored->value) >= maxStaticValue)
        return value;
    const Table::Bound needed = node.stored->value > value ? Table::Lower : Table::Upper;
    return (node.stored->bound & needed) != 0 ? node.stored->value : value;
}

Value TreeSearch::cutMarginOf(const Node& node) const
{
    const int perPly = node.pressure == Pressure::None ? m_tuning.cutMargin : m_tuning.cutMarginUnderThree;
    return scaledBy(node.judgement.fall, m_tuning.cutSwingShare,
                    m_tuning.cutBase + perPly * node.depth / onePly);
}

Value TreeSearch::razorMarginOf(const Node& node) const
{
    return scaledBy(node.judgement.rise, m_tuning.razorSwingShare,
                    m_tuning.razorBase + m_tuning.razorMargin * node.depth / onePly);
}

/// Where only a proven win counts: whether the attacker lacks too much of one for the depth that is left.
bool TreeSearch::isHopeless(Value attackersValue, int marginPerPly, Depth depth) const
{
    return attackersValue + marginPerPly * depth / onePly < m_tuning.decidedValue;
}

Value TreeSearch::searchUnknown(Node& node)
{
    const Value judged = withNoise(node.judgement.value);
    const Value estimate = estimateOf(node, judged);
    node.estimate = estimate;
    const int ply = m_board.ply();
    m_staticValues[ply] = judged;
    node.isImproving = judged > (ply >= 2 ? m_staticValues[ply - 2] : 0);
    if (node.depth <= 0 || (isWin(node.alpha) && isHopeless(judged, m_tuning.attackMargin, node.depth)))
        return searchLeaf(node, estimate);
    if (isLoss(node.beta) && node.pressure == Pressure::None &&
        isHopeless(-judged, m_tuning.escapeMargin, node.depth))
        return estimate;

    if (!node.isPrincipal && std::abs(node.alpha) < maxStaticValue) {
        if (estimate - cutMarginOf(node) >= node.beta)
            return estimate - (estimate - node.beta) * std::min(m_tuning.cutDiscount, 100) / 100;
        if (estimate + razorMarginOf(node) <= node.alpha)
            return searchLeaf(node, estimate);
    }
    if (!node.stored) {
        if (const Value value = searchLeaf(node, -infinite); isWin(value) && value >= node.beta)
            return value;
        node.bestMove = noCell;
    }
    if (node.depth >= 4 * onePly && (!node.stored || node.stored->move == noCell))
        node.depth -= m_tuning.unknownNodeReduction;
    const Value alpha = node.alpha;
    const Value value = searchMoves(node);
    // A bound shows an error only if the static value lies on its wrong side.
    const bool showsError =
        (boundOf(value, alpha, node.beta) & (value > judged ? Table::Lower : Table::Upper)) != 0;
    m_corrections.learn(showsError ? value - judged : 0, node.depth);
    return value;
}

Value TreeSearch::searchLeaf(Node& node, Value estimate)
{
    if (estimate >= node.beta)
        return estimate;
    const FourSearch::Win win = m_fourSearch.find(m_tuning.leafFourBudget);
    node.bestMove = win.move;
    return win.plies != 0 ? winAt(m_board.ply() + win.plies) : estimate;
}

/// Lines go deeper where the network expects a search to change its mind.
Depth TreeSearch::depthAfterMove(const Node& node) const
{
    const Depth cost = node.pressure == Pressure::Three ? m_tuning.threeReplyCost : onePly;
    const int steps = node.judgement.rise.step + node.judgement.fall.step - 2 * Swing::usualStep;
    const Depth extension = std::clamp(steps, calmestSteps, wildestSteps) * m_tuning.swingExtension /
                            (4 * Swing::stepsPerDoubling);
    return node.depth - std::max(cost - extension, 1);
}

Value TreeSearch::searchMoves(Node& node)
{
    const Side mover = m_board.toMove();
    const CellSet sensible = sensibleMoves(m_board, node.pressure);
    const Depth depth = depthAfterMove(node);
    if (node.pressure == Pressure::Three)
        node.best = lossAt(m_board.ply() + pliesToLose(node.pressure));

    CellSet remaining = sensible;
    remaining.erase(node.skipped);
    if (const Cell first = node.stored ? node.stored->move : noCell;
        remaining.contains(first) && !m_board.isFoul(first, mover)) {
        remaining.erase(first);
        if (tryMove(node, first, depth + extensionOfStoredMove(node), 0))
            return node.best;
    }

    MoveList moves;
    m_order.rank(remaining, moves);
    std::optional<int> topPromise;
    std::optional<CellSet> defences;
    while (moves.hasNext()) {
        const auto [cell, promise] = moves.takeNext();
        if (!defences && node.pressure == Pressure::None && node.movesTried > 0 && isLoss(node.best))
            defences = defencesAgainstFours(node);
        if (m_board.isFoul(cell, mover) || (defences && !defences->contains(cell)))
            continue;
        topPromise = topPromise.value_or(promise);
        const int shortfall = *topPromise - promise;
        if (isPruned(node, shortfall))
            return std::max(node.best, -likelyWin);
        if (isWastedFour(node, cell))
            node.best = std::max(node.best, -likelyWin);
        else if (tryMove(node, cell, depth, reductionOf(node, cell, shortfall)))
            return node.best;
    }
    if (node.pressure != Pressure::None || !isLoss(node.best))
        return node.best;
    return searchDistantMoves(node, defences.value_or(m_board.vacancies()) - sensible);
}

/// If the opponent threatens a win by fours, the points that could spoil it: all others are settled as lost.
/// Otherwise every vacant point.
CellSet TreeSearch::defencesAgainstFours(Node& node)
{
    if (m_board.followsPass())
        return m_board.vacancies();
    m_board.play(noCell);
    const std::optional<FourLines::Win> threat = m_fourLines.find();
    m_board.undo();
    const Value ignoring =
        threat ? lossAt(m_board.ply() + 2 * static_cast<int>(threat->fours.size()) + 2) : infinite;
    if (ignoring >= node.beta)
        return m_board.vacancies();
    node.best = std::max(node.best, ignoring);
    return threat->zone.cells.front() & m_board.vacancies();
}

Value TreeSearch::searchDistantMoves(Node& node, const CellSet& distant)
{
    if (node.alpha > -likelyWin && !distant.isEmpty() && node.movesTried > 0)
        return -likelyWin;
    const Depth depth = node.depth - onePly;
    for (const Cell cell : distant) {
        if (!m_board.isFoul(cell, m_board.toMove()) && tryMove(node, cell, depth, depth / 2))
            return node.best;
    }
    if (m_board.followsPass())
        return 0;
    if (m_board.mayPass())
        tryMove(node, noCell, depth, depth / 2);
    return node.best;
}

Depth TreeSearch::extensionOfStoredMove(const Node& node)
{
    const Table::Entry& entry = *node.stored;
    if (node.depth < m_tuning.singularDepth || entry.depth < node.depth - 3 * onePly ||
        (entry.bound & Table::Lower) == 0 || std::abs(entry.value) >= maxStaticValue)
        return 0;
    const Value bar = entry.value - m_tuning.singularMargin * node.depth / onePly;
    Node others{bar - 1, bar, node.depth / 2, node.expectsCut};
    others.pressure = node.pressure;
    others.judgement = node.judgement;
    others.isImproving = node.isImproving;
    others.estimate = node.estimate;
    others.skipped = entry.move;
    return searchMoves(others) < bar ? m_tuning.singularExtension : 0;
}

bool TreeSearch::isPruned(const Node& node, int shortfall) const
{
    if (node.movesTried == 0)
        return false;
    const int allowed = movesAllowed(node.depth);
    // While every move loses, look further for a defence; and to the end, if only a proof would be news.
    if (node.best <= -likelyWin)
        return node.alpha > -likelyWin && node.pressure == Pressure::None && node.movesTried >= 2 * allowed;
    return node.movesTried >= allowed ||
           shortfall > m_tuning.shortfallBase + m_tuning.shortfallPerPly * node.depth / onePly;
}

/// Near the leaves, a four that builds nothing and blocks nothing only pushes bad news out of sight.
bool TreeSearch::isWastedFour(const Node& node, Cell cell) const
{
    const Side mover = m_board.toMove();
    return node.depth < m_tuning.idleFourDepth && node.movesTried > 0 && node.alpha > -likelyWin &&
           m_board.threat(cell, mover) == Threat::Four && m_board.threat(cell, other(mover)) < Threat::Three;
}

int TreeSearch::movesAllowed(Depth depth) const
{
    return m_tuning.moveCountBase + m_tuning.moveCountPerFourPlies * depth / (4 * onePly);
}

Depth TreeSearch::lateMoveReduction(Depth depth, int moveNumber) const
{
    return log2Times16(depth / onePly + 1) * log2Times16(moveNumber) * m_tuning.lateReduction /
           (160 * onePly);
}

Depth TreeSearch::reductionOf(const Node& node, Cell cell, int shortfall) const
{
    if (node.movesTried == 0)
        return 0;
    Depth reduction = lateMoveReduction(node.depth, node.movesTried + 1) +
                      shortfall * m_tuning.shortfallReduction / promiseScale;
    if (std::abs(node.alpha) < maxStaticValue)
        reduction += std::clamp(node.alpha - node.estimate, 0, maxDeficit) * m_tuning.deficitReduction / 100;
    reduction += node.isImproving ? -m_tuning.trendReduction : m_tuning.trendReduction;
    if (node.expectsCut)
        reduction += m_tuning.cutNodeReduction;
    if (node.isPrincipal)
        reduction -= m_tuning.principalRelief;
    if (node.pressure == Pressure::Three && makesFour(m_board.threat(cell, m_board.toMove())))
        reduction += m_tuning.delayingFourReduction;
    if (m_board.threat(cell, m_board.toMove()) == Threat::Four)
        reduction += m_tuning.idleFourReduction;
    return reduction < onePly / 2 ? 0 : reduction;
}

bool TreeSearch::tryMove(Node& node, Cell cell, Depth depth, Depth reduction)
{
    const Depth lateCost = log2Times16(node.movesTried + 1) * m_tuning.costPerDoubling / 16;
    const Value value = valueOfMove(
        cell, {node.alpha, node.beta, depth - lateCost, reduction, node.movesTried == 0, node.expectsCut});
    if (m_budget.isSpent())
        return true;

    node.best = std::max(node.best, value);
    if (value > node.alpha) {
        node.alpha = value;
        node.bestMove = cell;
    }
    const std::size_t failures = std::min<std::size_t>(node.movesTried++, node.failed.size());
    if (value >= node.beta) {
        m_order.reward(cell, std::span(node.failed).first(failures), node.depth);
        return true;
    }
    if (failures < node.failed.size())
        node.failed[failures] = cell;
    return false;
}

std::vector<Move> TreeSearch::lineFrom(Cell first)
{
    std::vector<Move> line{moveOf(first)};
    for (Cell cell = first;
         m_board.threat(cell, m_board.toMove()) != Threat::Five && m_board.ply() < maxPly;) {
        if (cell == noCell && m_board.followsPass())
            break;
        m_board.play(cell);
        cell = obviousMove(m_board);
        if (cell == noCell)
            cell = storedMove();
        if (!m_board.vacancies().contains(cell) || m_board.isFoul(cell, m_board.toMove()))
            break;
        line.push_back(moveOf(cell));
    }
    while (m_board.ply() > 0)
        m_board.undo();
    return line;
}

} // namespace wuzi::engine
