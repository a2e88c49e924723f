#include "core/engine/network/evaluator.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wuzi::engine {
namespace {

/// A stone changes its own point and those on its lines, and brings at most 16 others into sight.
constexpr int maxRefreshesPerMove = 1 + directionCount * 2 * maxReach + 16;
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

/// In 1/activationScale.
int weigh(const HeadUnits& units, const Output<std::int16_t>& output)
{
    int sum = output.biases[0] * activationScale;
    for (int unit = 0; unit < headUnitCount; ++unit)
        sum += units[unit] * output.weights[unit][0];
    return sum / weightScale;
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
      m_states(new PointState[1 + board.vacancyCount() * (1 + maxRefreshesPerMove)])
{
    for (const Cell cell : board.vacancies())
        m_tracks[cell] = tracksThrough(cell, board.size());
    m_states[0] = {};
    Frame& root = m_frames[0] = {{}, {}, {}, 1};
    m_inSight[0] = board.candidates();
    refresh(root, {}, m_inSight[0]);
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
    const Frame& earlier = m_frames[base];
    frame.totals.features = earlier.totals.features;
    std::copy_n(earlier.totals.tracks.begin(), trackCountOf(m_board.size()), frame.totals.tracks.begin());
    std::copy_n(earlier.stateSlots.begin(), rowStride * m_board.size(), frame.stateSlots.begin());
    frame.slotsUsed = earlier.slotsUsed;

    const CellSet& inSight = m_inSight[m_top] = m_board.candidates();
    CellSet stale = inSight - m_inSight[base];
    for (int back = 0; back < m_top - base; ++back)
        stale = stale | m_affected[m_board.recentMove(back)];
    refresh(frame, m_inSight[base] - inSight, stale & inSight);
    m_isJudged[m_top] = true;
    return frame;
}

void Evaluator::refresh(Frame& frame, const CellSet& covered, const CellSet& stale)
{
    std::array<Refresh, maxBoardSize * maxBoardSize> points;
    Refresh* next = points.data();
    int slot = frame.slotsUsed;
    const auto add = [&](Cell cell) -> Refresh& {
        next->before = &m_states[std::exchange(frame.stateSlots[cell], static_cast<std::uint16_t>(slot++))];
        next->tracks = m_tracks[cell];
        return *next++;
    };
    for (const Cell cell : covered) {
        Refresh& point = add(cell);
        point.lines.fill(LinePatterns::count);
        point.patterns.fill(patternRowCount);
    }
    const LinePatterns& linePatterns = m_network.linePatterns;
    const FastBoard& board = m_board;
    for (const Cell cell : stale) {
        Refresh& point = add(cell);
        for (int direction = 0; direction < directionCount; ++direction)
            point.lines[direction] = linePatterns.indexOf(board.lines().window(cell, direction));
        for (const Side side : {BlackSide, WhiteSide})
            point.patterns[side] = static_cast<std::uint16_t>(rowOf(board.pattern(cell, side)));
    }
    m_kernels.refresh(m_network, {points.data(), next}, &m_states[std::exchange(frame.slotsUsed, slot)],
                      frame.totals);
    m_kernels.runHead(m_network, frame.totals, trackCountOf(m_board.size()),
                      factsOf(m_board, activationScale), m_board.toMove(), frame.units);
}

int Evaluator::value()
{
    return weigh(judged().units, m_network.verdicts.value) * pointsPerLogOdds / activationScale;
}

Judgement Evaluator::judgement()
{
    const HeadUnits& units = judged().units;
    return {value(), Swing::fromLogarithm(weigh(units, m_network.verdicts.rise)),
            Swing::fromLogarithm(weigh(units, m_network.verdicts.fall))};
}

std::optional<double> Evaluator::drawishness()
{
    const Output<std::int16_t>& draw = m_network.verdicts.draw;
    if (draw.weights == Output<std::int16_t>{}.weights)
        return std::nullopt;
    return 1 / (1 + std::exp(-static_cast<double>(weigh(judged().units, draw)) / activationScale));
}

void Evaluator::promises(std::span<const Cell> cells, int* out)
{
    const Frame& frame = judged();
    std::array<Prospect, maxBoardSize * maxBoardSize> points;
    std::ranges::transform(cells, points.begin(), [&](Cell cell) {
        return Prospect{&m_states[frame.stateSlots[cell]], m_tracks[cell]};
    });
    m_kernels.runPolicy(m_network, frame.totals, trackCountOf(m_board.size()), frame.units, m_board.toMove(),
                        std::span(points).first(cells.size()), out);

    const CellSet& inSight = m_inSight[m_top];
    const Situation situation = situationOn(m_board);
    const std::int16_t* nearLastMove = &m_network.nearLastMove[situation][cellCount - m_board.recentMove(0)];
    const std::int16_t* nearOwnMove = &m_network.nearOwnMove[situation][cellCount - m_board.recentMove(1)];
    constexpr int featureShift = std::countr_zero(0U + featureScale);
    constexpr int shift = std::countr_zero(0U + activationScale);
    for (const Cell cell : cells) {
        *out = !inSight.contains(cell) ? promiseOutOfSight
                                       : ((*out >> featureShift) * promiseScale >> shift) +
                                             nearLastMove[cell] + nearOwnMove[cell];
        ++out;
    }
}

} // namespace wuzi::engine
