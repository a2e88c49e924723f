#include "core/engine/search.h"
#include "tests/engine/random_positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

using Chooser = std::function<Move(const Position&)>;

/// The longest unbroken row that `colour` would have through `point`. Below five, a row with a closed end
/// counts for less, and one with two for nothing.
int rowThrough(const Board& board, Point point, Stone colour)
{
    int best = 0;
    for (const Direction direction : lineDirections) {
        int length = 1;
        int openEnds = 0;
        for (const int sign : {-1, 1}) {
            Point end = point + direction * sign;
            for (; board.contains(end) && board.at(end) == colour; end = end + direction * sign)
                ++length;
            openEnds += board.contains(end) && board.isVacant(end) ? 1 : 0;
        }
        if (length >= 5)
            return 100;
        best = std::max(best, openEnds == 0 ? 0 : 2 * length + 3 * openEnds);
    }
    return best;
}

/// A model of a child who knows the rules: it extends its longest row or blocks a longer one, and never looks
/// ahead or plans a fork.
Move childsMove(const Position& position, std::mt19937& random)
{
    const Board& board = position.board();
    Point best = board.centre();
    unsigned bestAppeal = 0;
    for (const Point point : legalPoints(position)) {
        const int row = std::max(2 * rowThrough(board, point, position.toMove()) + 1,
                                 2 * rowThrough(board, point, opponent(position.toMove())));
        if (const unsigned appeal = 1000 * row + random() % 1000; appeal > bestAppeal) {
            bestAppeal = appeal;
            best = point;
        }
    }
    return best;
}

/// How many games `first` wins, with Black in every other one.
int winsOf(const Chooser& first, const Chooser& second, int games)
{
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const Stone colour = game % 2 == 0 ? Stone::Black : Stone::White;
        // An opening near the edge, where moving first is worth little.
        Position position;
        for (const Point point : {Point{1, 5}, Point{4, 6}, Point{1, 8}})
            position.play(point);
        while (!position.outcome().isOver())
            position.play((position.toMove() == colour ? first : second)(position));
        wins += position.outcome().winner == colour ? 1 : 0;
    }
    return wins;
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

    Chooser computer(int level)
    {
        return [this, level](const Position& position) {
            return m_search.run({.position = position, .level = level, .seed = ++m_seed}).bestMove().value();
        };
    }

    Search m_search{1 << 20};
    std::uint64_t m_seed = 0;

private slots:
    void aChildBeatsLevelOneButNotLevelFour()
    {
        std::mt19937 random(1);
        const Chooser child = [&](const Position& position) { return childsMove(position, random); };
        const int againstOne = winsOf(child, computer(1), 60);
        const int againstFour = winsOf(child, computer(4), 60);
        qInfo("Of 60 games the child wins %d against level 1 and %d against level 4.", againstOne,
              againstFour);
        QVERIFY(againstOne > 30);
        QVERIFY(againstFour < 6);
    }

    void eachLevelBeatsTheOneBelow()
    {
        for (int level = minLevel + 1; level < maxLevel; ++level)
            QVERIFY2(winsOf(computer(level), computer(level - 1), 40) > 24, QByteArray::number(level));
    }
};

QTEST_APPLESS_MAIN(LevelsTest)
#include "tst_levels.moc"
