#include "core/engine/search/tree_search.h"

#include <algorithm>
#include <utility>

namespace wuzi::engine {
namespace {

using Table = TranspositionTable;

constexpr Value narrowLead = 15;
constexpr Value wideLead = 80;
constexpr Swing decidedSwing{27};

/// Moves the distance of a proven value `plies` further away.
Value delayed(Value value, int plies)
{
    if (isWin(value))
        return value - plies;
    return isLoss(value) ? value + plies : value;
}

Table::Bound boundOf(Value value, Value alpha, Value beta)
{
    if (value >= beta)
        return Table::Lower;
    return value <= alpha ? Table::Upper : Table::Exact;
}

/// Only a node that was cut short by its static value has not been searched for a win by fours.
bool hasTriedFours(const std::optional<Table::Entry>& stored)
{
    return stored && !isWin(stored->value) && (stored->bound != Table::Lower || stored->move != noCell);
}

Value estimateOf(const Node& node, Value corrected, int trustPercent)
{
    corrected = std::clamp(corrected, -maxStaticValue, maxStaticValue);
    if (!node.stored || std::abs(node.stored->value) >= maxStaticValue)
        return corrected;
    const Table::Bound needed = node.stored->value > corrected ? Table::Lower : Table::Upper;
    const Value news = (node.stored->bound & needed) != 0 ? node.stored->value - corrected : 0;
    return corrected + news * std::min(trustPercent, 100) / 100;
}

/// `value`, less `percent` of its lead over the window.
Value discounted(Value value, Value beta, int percent)
{
    return value - (value - beta) * std::min(percent, 100) / 100;
}

} // namespace

TreeSearch::TreeSearch(const Position& position, const SearchContext& context, Experience& experience,
                       Budget& budget)
    : m_tuning(context.tuning),
      m_board(position),
      m_evaluator(m_board, context.network),
      m_experience(experience),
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
    const auto [alpha, beta, depth, reduction, isFirst, expectsCut, roomToExtend] = attempt;
    const bool isPrincipal = beta - alpha > 1;
    play(cell);
    Value value = infinite;
    if (reduction > 0 && depth > 0)
        value = -search(-alpha - 1, -alpha, depth - reduction, true);
    if (value > alpha && !(isPrincipal && isFirst)) {
        Depth again = depth;
        if (value < alpha + narrowLead && std::abs(alpha) < maxStaticValue)
            again -= std::min(m_tuning.narrowLeadReduction, reduction);
        else if (value > alpha + wideLead && value < maxStaticValue)
            again += std::min(m_tuning.wideLeadExtension, roomToExtend);
        value = -search(-alpha - 1, -alpha, again, !expectsCut);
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
        const bool isDeepEnough = m_selectivity.isDeepEnough(entry, node);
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
                            boundOf(value, alpha, node.beta), judgement, node.wasPrincipal()});
    return value;
}

Value TreeSearch::searchUnknown(Node& node)
{
    const Value judged =
        withNoise(node.judgement.value +
                  (node.pressure == Pressure::Three ? m_tuning.tempoUnderThree : m_tuning.tempo));
    const CorrectionHistory::Keys likenesses = CorrectionHistory::keysOf(m_board);
    node.correction = m_experience.corrections.correction(likenesses, m_tuning);
    const Value estimate = estimateOf(node, judged + node.correction, m_tuning.storedTrust);
    node.estimate = estimate;
    const int ply = m_board.ply();
    m_staticValues[ply] = judged;
    node.isImproving = judged > (ply >= 2 ? m_staticValues[ply - 2] : 0);
    if (node.depth <= 0 ||
        (isWin(node.alpha) && m_selectivity.isHopeless(judged, m_tuning.attackMargin, node.depth)))
        return searchLeaf(node, estimate);
    if (isLoss(node.beta) && node.pressure == Pressure::None &&
        m_selectivity.isHopeless(-judged, m_tuning.escapeMargin, node.depth))
        return estimate;

    const bool asksForEstimate = node.asksForEstimate();
    if (asksForEstimate && estimate - m_selectivity.cutMarginOf(node) >= node.beta)
        return discounted(estimate, node.beta, m_tuning.cutDiscount);
    if (asksForEstimate && estimate + m_selectivity.razorMarginOf(node) <= node.alpha)
        return searchLeaf(node, estimate);
    const Value byFours = searchLeaf(node, -infinite);
    if (isWin(byFours) && byFours >= node.beta)
        return byFours;
    const Cell firstFour = std::exchange(node.bestMove, noCell);

    node.deficit = Selectivity::deficitOf(node);
    node.depth = m_selectivity.depthOfMoves(node);
    const Value alpha = node.alpha;
    const Value value = searchMoves(node);
    if (m_budget.isSpent())
        return value;
    if (byFours > value) {
        node.bestMove = firstFour;
        return byFours;
    }
    // A bound shows an error only if the static value lies on its wrong side.
    const bool showsError =
        (boundOf(value, alpha, node.beta) & (value > judged ? Table::Lower : Table::Upper)) != 0;
    m_experience.corrections.learn(likenesses, showsError ? value - judged : 0, node.depth, m_tuning);
    const bool refutes = asksForEstimate && value > node.beta && value < maxStaticValue;
    return refutes ? discounted(value, node.beta, m_tuning.refutationDiscount) : value;
}

Value TreeSearch::searchLeaf(Node& node, Value estimate)
{
    if (estimate >= node.beta || hasTriedFours(node.stored))
        return estimate;
    const FourSearch::Win win = m_fourSearch.find(m_tuning.leafFourBudget);
    node.bestMove = win.move;
    return win.plies != 0 ? winAt(m_board.ply() + win.plies) : estimate;
}

Value TreeSearch::searchMoves(Node& node)
{
    const CellSet sensible = sensibleMoves(m_board, node.pressure);
    if (node.pressure == Pressure::Three)
        node.best = lossAt(m_board.ply() + pliesToLose(node.pressure));
    node.historyKeys = MoveHistory::keysOf(m_board);

    CellSet untried = sensible;
    untried.erase(node.skipped);
    if (const Cell first = node.stored ? node.stored->move : noCell;
        untried.contains(first) && !m_board.isFoul(first, m_board.toMove())) {
        untried.erase(first);
        const int bonus = m_experience.moves.bonus(m_board, node.historyKeys, first);
        if (tryMove(node, {first, bonus}, extensionOfStoredMove(node), 0))
            return node.best;
    }

    std::optional<CellSet> defences;
    if (node.pressure == Pressure::None) {
        MoveList likely;
        m_order.rankLikely(sensible, node.depth, m_selectivity.rarityAllowed(node), likely);
        if (tryInOrder(node, likely, untried, defences) || node.best > -likelyWin)
            return node.best;
    }
    if (!untried.isEmpty()) {
        MoveList all;
        m_order.rank(sensible, all);
        if (tryInOrder(node, all, untried, defences))
            return node.best;
    }
    if (node.pressure != Pressure::None || !isLoss(node.best))
        return node.best;
    return searchDistantMoves(node, defences.value_or(m_board.vacancies()) - sensible);
}

bool TreeSearch::tryInOrder(Node& node, MoveList& moves, CellSet& untried, std::optional<CellSet>& defences)
{
    while (moves.hasNext()) {
        const RankedMove move = moves.takeNext();
        if (!untried.contains(move.cell))
            continue;
        untried.erase(move.cell);
        if (!defences && node.pressure == Pressure::None && node.movesTried > 0 && isLoss(node.best))
            defences = defencesAgainstFours(node);
        if (m_board.isFoul(move.cell, m_board.toMove()) || (defences && !defences->contains(move.cell)))
            continue;
        const bool isPruned = m_selectivity.isPruned(node, move);
        if (isPruned || m_selectivity.isWastedFour(node, move.cell))
            node.best = std::max(node.best, -likelyWin);
        else if (tryMove(node, move, 0, m_selectivity.reductionOf(node, move)))
            return true;
        if (isPruned)
            return true;
    }
    return false;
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
    const Depth reduction = (node.depth - onePly) / 2;
    for (const Cell cell : distant) {
        if (!m_board.isFoul(cell, m_board.toMove()) && tryMove(node, {cell, distantPromise}, 0, reduction))
            return node.best;
    }
    if (m_board.followsPass())
        return 0;
    if (m_board.mayPass())
        tryMove(node, {noCell, distantPromise}, 0, reduction);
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
    others.deficit = Selectivity::deficitOf(others);
    others.skipped = entry.move;
    return searchMoves(others) < bar ? m_tuning.singularExtension : 0;
}

bool TreeSearch::tryMove(Node& node, RankedMove move, Depth extension, Depth reduction)
{
    const Depth depth = m_selectivity.depthAfter(node, move.cell) + extension;
    const Value value = valueOfMove(move.cell, {node.alpha, node.beta, depth, reduction, node.movesTried == 0,
                                                node.expectsCut, std::max(node.depth - 1 - depth, 0)});
    if (m_budget.isSpent())
        return true;

    if (node.skipped == noCell)
        m_experience.moves.learn(m_board, node.historyKeys, move.cell, Selectivity::logOddsOf(node, move),
                                 value > node.alpha, m_tuning);
    ++node.movesTried;
    node.best = std::max(node.best, value);
    if (value <= node.alpha)
        return false;
    node.alpha = value;
    node.bestMove = move.cell;
    if (value >= node.beta)
        return true;
    node.deficit = Selectivity::deficitOf(node);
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
