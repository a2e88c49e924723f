#include "core/engine/network/evaluator.h"

#include <algorithm>
#include <utility>

namespace wuzi::engine {
namespace {

/// A stone changes the points on its lines, and brings at most 16 others into sight.
constexpr int maxRefreshesPerMove = directionCount * 2 * maxReach + 16;
/// Below that of any move in sight.
constexpr int promiseOutOfSight = -1000 * promiseScale;

std::vector<CellSet> listStars(int reach)
{
    std::vector<CellSet> stars(cellCount);
    const Board largest(maxBoardSize);
    for (const Point centre : largest.points()) {
        for (const Direction direction : lineDirections) {
            for (int offset = -reach; offset <= reach; ++offset) {
                if (const Point point = centre + direction * offset; largest.contains(point))
                    stars[cellOf(centre)].insert(cellOf(point));
            }
        }
    }
    return stars;
}

const std::vector<CellSet>& starsOf(int reach)
{
    static const std::array stars{listStars(LinePatterns::reach), listStars(maxReach)};
    return stars[reach - LinePatterns::reach];
}

} // namespace

Evaluator::Evaluator(const FastBoard& board, const Network& network, const Kernels& kernels)
    : m_board(board),
      m_network(network),
      m_kernels(kernels),
      m_affected(starsOf(board.shapeTable().reach())),
      m_isJudged(2 * board.vacancyCount() + 2),
      m_inSight(m_isJudged.size()),
      m_frames(new Frame[m_isJudged.size()]),
      m_features(new Features[1 + board.vacancyCount() * (1 + maxRefreshesPerMove)])
{
    m_features[0] = {};
    Frame& root = m_frames[0] = {{}, {}, {}, 1};
    m_inSight[0] = board.candidates();
    refresh(root, m_inSight[0]);
    m_isJudged[0] = true;
}

const Evaluator::Frame& Evaluator::judged()
{
    Frame& frame = m_frames[m_top];
    if (m_isJudged[m_top])
        return frame;

    int base = m_top - 1;
    while (!m_isJudged[base])
        --base;
    frame = m_frames[base];
    const CellSet& inSight = m_inSight[m_top] = m_board.candidates();
    CellSet stale = inSight - m_inSight[base];
    for (int back = 0; back < m_top - base; ++back) {
        const Cell move = m_board.recentMove(back);
        stale = stale | m_affected[move];
        const Features& covered = m_features[std::exchange(frame.slots[move], 0)];
        for (int feature = 0; feature < featureCount; ++feature)
            frame.pool[feature] -= covered[feature];
    }
    refresh(frame, stale & inSight);
    m_isJudged[m_top] = true;
    return frame;
}

void Evaluator::refresh(Frame& frame, const CellSet& cells)
{
    std::array<Refresh, maxRefreshes> batch;
    int count = 0;
    const auto flush = [&] {
        m_kernels.refresh(std::span(batch).first(count), &m_features[frame.slotsUsed], frame.pool);
        frame.slotsUsed += std::exchange(count, 0);
    };
    for (const Cell cell : cells) {
        const auto line = [&](int direction) {
            const int index = m_network.linePatterns.indexOf(m_board.lines().window(cell, direction));
            return &m_network.lines[lineKindOf(direction)][index];
        };
        const auto pattern = [&](Side side) {
            return &m_network.patterns[side][rowOf(m_board.pattern(cell, side))];
        };
        batch[count] = {{line(0), line(1), line(2), line(3), pattern(BlackSide), pattern(WhiteSide)},
                        &m_features[frame.slots[cell]]};
        frame.slots[cell] = static_cast<std::uint16_t>(frame.slotsUsed + count);
        if (++count == maxRefreshes)
            flush();
    }
    flush();
    m_kernels.runHead(m_network, frame.pool, factsOf(m_board, featureScale), m_board.toMove(), frame.units);
}

int Evaluator::value()
{
    const HeadUnits& units = judged().units;
    int sum = m_network.value.biases[0] * featureScale;
    for (int unit = 0; unit < headUnitCount; ++unit)
        sum += units[unit] * m_network.value.weights[unit][0];
    return sum / weightScale * pointsPerLogOdds / featureScale;
}

void Evaluator::promises(std::span<const Cell> cells, int* out)
{
    const Frame& frame = judged();
    std::array<const Features*, maxBoardSize * maxBoardSize> points;
    std::ranges::transform(cells, points.begin(), [&](Cell cell) { return &m_features[frame.slots[cell]]; });
    m_kernels.runPolicy(m_network, frame.units, m_board.toMove(), std::span(points).first(cells.size()), out);

    const Situation situation = situationOn(m_board);
    const std::int16_t* nearLastMove = &m_network.nearLastMove[situation][cellCount - m_board.recentMove(0)];
    const std::int16_t* nearOwnMove = &m_network.nearOwnMove[situation][cellCount - m_board.recentMove(1)];
    constexpr int shift = std::countr_zero(0U + featureScale);
    for (const Cell cell : cells) {
        *out = frame.slots[cell] == 0
                   ? promiseOutOfSight
                   : ((*out >> shift) * promiseScale >> shift) + nearLastMove[cell] + nearOwnMove[cell];
        ++out;
    }
}

} // namespace wuzi::engine
