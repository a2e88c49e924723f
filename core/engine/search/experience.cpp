#include "core/engine/search/experience.h"

#include "core/engine/network/network.h"
#include "core/engine/search/doublings.h"

#include <utility>

namespace wuzi::engine {
namespace {

/// Errors and bonuses are kept in these fractions.
constexpr int fineness = 32;
constexpr Value largestError = 300;
constexpr int largestBonus = 4 * promiseScale * fineness;
/// A deeper search teaches no more than one of this depth.
constexpr Depth mostTelling = 6 * onePly;
constexpr int certainty = 1024;

/// In 1/certainty.
int chanceOf(int logOdds)
{
    const int lesserOdds = halved(certainty, std::abs(logOdds) * 16 / promisePerDoubling);
    const int lesser = certainty * lesserOdds / (certainty + lesserOdds);
    return logOdds < 0 ? lesser : certainty - lesser;
}

MoveHistory::Table::Key moveKeyOf(const FastBoard& board, const MoveHistory::Keys& keys, int kind, Cell cell)
{
    if (kind < std::ssize(keys))
        return keys[kind] + cell;
    const Side mover = board.toMove();
    return MoveHistory::Table::keyOf(static_cast<int>(board.threat(cell, mover)), mover) + cell;
}

} // namespace

CorrectionHistory::Keys CorrectionHistory::keysOf(const FastBoard& board)
{
    const Side mover = board.toMove();
    const auto key = [&](std::uint64_t likeness) { return Table::keyOf(likeness, mover); };
    return {key(board.recentMove(0)),   key(board.recentMove(0) * cellCount + board.recentMove(1)),
            key(board.recentMove(1)),   key(board.threatsKey(mover)),
            key(board.forksKey(mover)), key(board.forksKey(other(mover)))};
}

Value CorrectionHistory::correction(const Keys& keys, const Tuning& tuning) const
{
    const auto error = [&](Kind kind) { return m_meanErrors.at(kind, keys[kind]); };
    return ((error(LastMove) + error(LastTwoMoves) + error(OwnLastMove) / 2) * tuning.moveCorrection +
            (error(OwnThreats) + error(OwnForks) + error(EnemyForks)) * tuning.threatCorrection) /
           (100 * fineness);
}

void CorrectionHistory::learn(const Keys& keys, Value error, Depth depth, const Tuning& tuning)
{
    const int target = std::clamp(error, -largestError, largestError) * fineness;
    const int pace =
        std::min(std::min(depth + onePly / 2, mostTelling) * tuning.correctionPace / onePly, 1000);
    for (int kind = 0; kind < kinds; ++kind) {
        const int mean = m_meanErrors.at(kind, keys[kind]);
        m_meanErrors.set(kind, keys[kind], mean + (target - mean) * pace / 1000);
    }
}

MoveHistory::Keys MoveHistory::keysOf(const FastBoard& board)
{
    const Side mover = board.toMove();
    return {Table::keyOf(board.recentMove(0), mover), Table::keyOf(board.recentMove(1), mover),
            Table::keyOf(board.threatsKey(mover), mover), Table::keyOf(board.forksKey(other(mover)), mover)};
}

int MoveHistory::bonus(const FastBoard& board, const Keys& keys, Cell cell) const
{
    int sum = 0;
    for (int kind = 0; kind < kinds; ++kind)
        sum += m_bonuses.at(kind, moveKeyOf(board, keys, kind, cell));
    return sum / fineness;
}

void MoveHistory::learn(const FastBoard& board, const Keys& keys, Cell cell, int expected, bool succeeded,
                        const Tuning& tuning)
{
    const int surprise = (succeeded ? certainty : 0) - chanceOf(expected);
    const int step = surprise * tuning.historyPace * fineness / certainty;
    for (int kind = 0; kind < kinds; ++kind) {
        const Table::Key key = moveKeyOf(board, keys, kind, cell);
        m_bonuses.set(kind, key, std::clamp(m_bonuses.at(kind, key) + step, -largestBonus, largestBonus));
    }
}

std::span<Experience> Experiences::forThreads(int threads, int level)
{
    if (std::exchange(m_level, level) != level)
        m_byThread.clear();
    m_byThread.resize(threads);
    return m_byThread;
}

} // namespace wuzi::engine
