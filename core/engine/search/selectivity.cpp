#include "core/engine/search/selectivity.h"

#include "core/engine/search/doublings.h"

namespace wuzi::engine {
namespace {

constexpr int largestDeficit = 200;
/// Added to the swings, so that a few points do not look like much in a dead position.
constexpr Value leastSwings = 30;
// The steps of both swings, less the usual ones, count only within these bounds.
constexpr int calmestSteps = -12;
constexpr int wildestSteps = 8;

/// `margin`, of which `percent` is in proportion to `swing`.
Value scaledBy(Swing swing, int percent, Value margin)
{
    const std::int64_t scale = std::max((percent * swing.points() + (100 - percent) * usualSwing) / 100, 0);
    return static_cast<Value>(std::min<std::int64_t>(margin * scale / usualSwing, infinite));
}

} // namespace

int Selectivity::deficitOf(const Node& node)
{
    if (std::abs(node.alpha) >= maxStaticValue)
        return 0;
    const int swings = node.judgement.rise.points() + node.judgement.fall.points() + leastSwings;
    return std::clamp((node.alpha - node.estimate) * 100 / swings, -largestDeficit, largestDeficit);
}

int Selectivity::logOddsOf(const Node& node, RankedMove move)
{
    // From a logistic regression over the moves of searches.
    constexpr int base = 60;
    constexpr int ofExpectedCut = 55;
    return base + move.promise - 2 * node.deficit + (node.expectsCut ? ofExpectedCut : 0) -
           4 * log2Times16(node.movesTried + 1) - 2 * log2Times16(node.depth / onePly + 1);
}

Value Selectivity::cutMarginOf(const Node& node) const
{
    const bool isBacked = node.stored && (node.stored->bound & TranspositionTable::Lower) != 0 &&
                          node.stored->value >= node.estimate;
    const Depth seen = isBacked ? node.stored->depth * m_tuning.storedDepthShare / 100 : 0;
    const int perPly = node.pressure == Pressure::None ? m_tuning.cutMargin : m_tuning.cutMarginUnderThree;
    const Depth unseen = std::max(node.depth - seen, 0);
    const Value margin =
        scaledBy(node.judgement.fall, m_tuning.cutSwingShare, m_tuning.cutBase + perPly * unseen / onePly);
    const std::int64_t percent = 100 + (node.expectsCut ? 0 : m_tuning.surpriseMargin) +
                                 (node.isImproving ? -m_tuning.trendMargin : m_tuning.trendMargin);
    return static_cast<Value>(std::clamp<std::int64_t>(
        (margin * percent + std::abs(node.correction) * m_tuning.correctionMargin) / 100, 0, infinite));
}

Value Selectivity::razorMarginOf(const Node& node) const
{
    return scaledBy(node.judgement.rise, m_tuning.razorSwingShare,
                    m_tuning.razorBase + m_tuning.razorMargin * node.depth / onePly);
}

bool Selectivity::isHopeless(Value attackersValue, int marginPerPly, Depth depth) const
{
    return attackersValue + marginPerPly * depth / onePly < m_tuning.decidedValue;
}

Depth Selectivity::depthOfMoves(const Node& node) const
{
    Depth depth = node.depth;
    if (node.asksForEstimate() && node.deficit < 0)
        depth += node.deficit * m_tuning.leadReduction / 100;
    if (!node.stored || node.stored->move == noCell)
        depth -= depth >= 4 * onePly ? m_tuning.unknownNodeReduction : 0;
    else if (node.isPrincipal && depth >= 5 * onePly && node.stored->depth + 3 * onePly < depth)
        depth -= m_tuning.stalePrincipalReduction;
    return std::max(depth, 1);
}

bool Selectivity::isDeepEnough(const TranspositionTable::Entry& entry, const Node& node) const
{
    const bool fellShort = !entry.isProof() && entry.value < node.beta;
    return entry.depth + (fellShort ? std::min(m_tuning.shortfallTolerance, node.depth / 3) : 0) >=
           node.depth;
}

int Selectivity::movesAllowed(Depth depth) const
{
    return m_tuning.moveCountBase + m_tuning.moveCountPerFourPlies * depth / (4 * onePly);
}

int Selectivity::rarityAllowed(const Node& node) const
{
    return std::max(m_tuning.rarityBase + m_tuning.rarityPerPly * node.depth / onePly -
                        node.deficit * m_tuning.deficitRarity / 100 +
                        (node.isPrincipal ? m_tuning.principalRarity : 0),
                    0);
}

bool Selectivity::isPruned(const Node& node, RankedMove move) const
{
    if (node.movesTried == 0)
        return false;
    const int allowed = movesAllowed(node.depth);
    // While every move loses, look further for a defence; and to the end, if only a proof would be news.
    if (node.best <= -likelyWin)
        return node.alpha > -likelyWin && node.pressure == Pressure::None &&
               node.movesTried >= 2 * allowed + m_tuning.extraDefences;
    return node.movesTried >= allowed || -move.promise > rarityAllowed(node);
}

/// Near the leaves, a four that builds nothing and blocks nothing only pushes bad news out of sight.
bool Selectivity::isWastedFour(const Node& node, Cell cell) const
{
    const Side mover = m_board.toMove();
    return node.depth < m_tuning.idleFourDepth && node.movesTried > 0 && node.alpha > -likelyWin &&
           m_board.threat(cell, mover) == Threat::Four && m_board.threat(cell, other(mover)) < Threat::Three;
}

/// Lines go deeper where they are forcing, and where the network expects a search to change its mind.
Depth Selectivity::depthAfter(const Node& node, Cell cell) const
{
    const int steps = node.judgement.rise.step + node.judgement.fall.step - 2 * Swing::usualStep;
    Depth cost = node.pressure == Pressure::Three ? m_tuning.threeReplyCost : onePly;
    cost -= std::clamp(steps, calmestSteps, wildestSteps) * m_tuning.swingExtension /
            (4 * Swing::stepsPerDoubling);
    cost += log2Times16(node.movesTried + 1) * m_tuning.costPerDoubling / 16;
    if (m_board.threat(cell, m_board.toMove()) > Threat::Four)
        cost -= m_tuning.fourRelief;
    return node.depth - std::max(cost, 1);
}

Depth Selectivity::lateMoveReduction(Depth depth, int moveNumber) const
{
    return log2Times16(depth / onePly + 1) * log2Times16(moveNumber) * m_tuning.lateReduction /
           (160 * onePly);
}

Depth Selectivity::reductionOf(const Node& node, RankedMove move) const
{
    if (node.movesTried == 0)
        return 0;
    Depth reduction = lateMoveReduction(node.depth, node.movesTried + 1) +
                      (-move.promise - m_tuning.usualRarity) * m_tuning.rarityReduction / promiseScale;
    reduction += node.isImproving ? -m_tuning.trendReduction : m_tuning.trendReduction;
    if (node.bestMove != noCell)
        reduction += m_tuning.raisedReduction;
    if (node.expectsCut)
        reduction += m_tuning.cutNodeReduction;
    if (node.isPrincipal)
        reduction -= m_tuning.principalRelief;
    else if (node.wasPrincipal())
        reduction -= m_tuning.formerPrincipalRelief;
    if (node.pressure == Pressure::Three && makesFour(m_board.threat(move.cell, m_board.toMove())))
        reduction += m_tuning.delayingFourReduction;
    return reduction < onePly / 2 ? 0 : reduction;
}

} // namespace wuzi::engine
