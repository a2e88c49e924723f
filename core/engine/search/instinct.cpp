#include "core/engine/search/instinct.h"

#include "core/engine/board/tactics.h"
#include "core/engine/search/move_order.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

/// Whim chooses only among this many of the best-looking moves, so that none is senseless.
constexpr int movesConsidered = 6;

/// The board as a careless player sees it.
class Glance {
public:
    Glance(const FastBoard& board, const Oversights& oversights, std::uint64_t seed)
        : m_board(board), m_oversights(oversights), m_seed(seed ^ board.key())
    {
    }

    Pattern pattern(Cell cell, Side side) const
    {
        ShapeCode code = m_board.shapes(cell, side);
        for (int direction = 0; direction < directionCount; ++direction) {
            // One throw for the whole line, so that both ends of a three are missed together.
            const int line = (Lines::lineOf(cell, direction) * directionCount + direction) * 2 + side;
            if (chance(cellCount + line, 100) < percentMissed(cell, side, direction))
                code = withShape(code, direction, Shape::OpenOne);
        }
        return m_board.patternOf(code, side);
    }

    /// From 0 to below `range`, and the same whenever `subject` is.
    int chance(int subject, int range) const { return static_cast<int>(scramble(m_seed + subject) % range); }

private:
    int percentMissed(Cell cell, Side side, int direction) const
    {
        const Shape shape = shapeIn(m_board.shapes(cell, side), direction);
        if (shape < Shape::BlockedThree)
            return 0;
        int percent = shape >= Shape::Four ? m_oversights.three : m_oversights.two;
        if (shape == Shape::Five)
            percent = m_oversights.four;

        const Window window = m_board.lines().window(cell, direction);
        const bool isGap = contentAt(window, -1) == stoneOf(side) && contentAt(window, 1) == stoneOf(side);
        const bool isDiagonal = direction >= 2;
        percent = percent * (2 + (isGap ? 1 : 0) + (isDiagonal ? 1 : 0)) / 2;
        return side == m_board.toMove() ? percent / 2 : percent;
    }

    const FastBoard& m_board;
    Oversights m_oversights;
    std::uint64_t m_seed;
};

/// How much a pattern catches the eye, on the scale of a promise.
int appealOf(Pattern pattern)
{
    constexpr std::array<int, shapeCount> ofShape{0, 0, 0, 5, 25, 70, 80, 90, 90, 190, 220, 130, 400, 400};
    int appeal = pattern.threat() == Threat::DoubleThree || pattern.threat() == Threat::FourThree ? 300 : 0;
    for (const Shape shape : patternShapes()[pattern.index()])
        appeal += ofShape[static_cast<int>(shape)];
    return appeal;
}

/// What every player knows must come first.
int urgencyOf(Pattern made, Pattern prevented)
{
    if (made.threat() == Threat::Five)
        return 4;
    if (prevented.threat() == Threat::Five)
        return 3;
    if (made.threat() == Threat::Winning)
        return 2;
    return prevented.threat() == Threat::Winning ? 1 : 0;
}

} // namespace

ScoredLine playByInstinct(const FastBoard& board, const CellSet& allowed, const Oversights& oversights,
                          std::uint64_t seed)
{
    constexpr int urgencyStep = 100 * promiseScale;
    const Glance glance(board, oversights, seed);
    const CellSet nearby = board.candidates() & allowed;

    MoveList moves;
    for (const Cell cell : nearby.isEmpty() ? allowed : nearby) {
        const Pattern made = glance.pattern(cell, board.toMove());
        const Pattern prevented = glance.pattern(cell, other(board.toMove()));
        moves.add(cell,
                  urgencyStep * urgencyOf(made, prevented) + appealOf(made) + appealOf(prevented) * 3 / 4);
    }
    MoveList shortlist;
    while (moves.hasNext() && shortlist.size() < movesConsidered) {
        const auto [cell, promise] = moves.takeNext();
        shortlist.add(cell, promise + glance.chance(cell, oversights.whim + 1));
    }
    return {Score::estimate(std::clamp(Evaluator(board).value(), -maxStaticValue, maxStaticValue)),
            {moveOf(shortlist.takeNext().cell)}};
}

} // namespace wuzi::engine
