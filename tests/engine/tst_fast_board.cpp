#include "core/engine/board/tactics.h"
#include "core/rules/five.h"
#include "tests/engine/random_positions.h"
#include "tests/support/positions.h"

#include <QFile>
#include <QTest>

using namespace wuzi;
using namespace wuzi::engine;
using namespace wuzi::test;

Q_DECLARE_METATYPE(wuzi::Variant)

namespace {

std::vector<Point> fivePoints(const Board& board, Stone colour, Rule rule)
{
    std::vector<Point> points = board.points();
    std::erase_if(points, [&](Point point) {
        return !board.isVacant(point) || winningLine(board, point, colour, rule).empty();
    });
    return points;
}

/// By the referee alone: the side to move faces a five that no stone prevents.
bool facesUnstoppableFive(const Position& position)
{
    const auto threats = [&](const Board& board) {
        return fivePoints(board, opponent(position.toMove()), position.variant().rule);
    };
    return !threats(position.board()).empty() &&
           std::ranges::none_of(position.board().points(), [&](Point point) {
               Board after = position.board();
               after.set(point, position.toMove());
               return position.board().isVacant(point) && threats(after).empty();
           });
}

void compareBoards(const FastBoard& actual, const FastBoard& expected)
{
    QCOMPARE(actual.key(), expected.key());
    QVERIFY(actual.vacancies() == expected.vacancies());
    QVERIFY(actual.candidates() == expected.candidates());
    for (Cell cell = 0; cell < cellCount; ++cell)
        QVERIFY(actual.state(cell) == expected.state(cell));
    for (const Side side : bothSides) {
        QVERIFY(actual.fours(side) == expected.fours(side));
        QCOMPARE(actual.threatsKey(side), expected.threatsKey(side));
        QCOMPARE(actual.forksKey(side), expected.forksKey(side));
        QCOMPARE(actual.hasFours(side), !expected.fours(side).isEmpty());
        for (int threat = 1; threat < threatCount; ++threat)
            QCOMPARE(actual.count(side, Threat(threat)), expected.count(side, Threat(threat)));
    }
}

void compareFouls(const Position& position)
{
    const FastBoard board(position);
    for (const Cell cell : board.vacancies())
        QCOMPARE(board.isFoul(cell, board.toMove()), position.foulAt(pointOf(cell)).has_value());
}

void addVariants(std::initializer_list<int> sizes)
{
    QTest::addColumn<Variant>("variant");
    for (const Rule rule : allRules) {
        for (const int size : sizes)
            QTest::addRow("%s %d", std::string(ruleName(rule)).c_str(), size) << Variant{rule, size};
    }
}

} // namespace

class FastBoardTest : public QObject {
    Q_OBJECT

private slots:
    void incrementalEqualsFresh_data() { addVariants({5, 15, 22}); }
    void incrementalEqualsFresh()
    {
        QFETCH(Variant, variant);
        std::mt19937 random(1);
        std::vector<Position> history{crowdedPosition(variant, 10, random)};
        FastBoard board(history.back());
        for (int step = 0; step < 150; ++step) {
            const std::vector<Point> points = legalPoints(history.back());
            if (history.size() > 1 && (points.empty() || random() % 4 == 0)) {
                history.pop_back();
                board.undo();
            } else {
                const bool passes = board.mayPass() && !board.followsPass() && random() % 8 == 0;
                const Cell cell = passes ? noCell : cellOf(points[random() % points.size()]);
                history.push_back(history.back());
                history.back().play(moveOf(cell));
                board.play(cell);
            }
            const FastBoard fresh(history.back());
            compareBoards(board, fresh);
        }
    }

    void fivesAndFoulsMatchTheReferee_data() { addVariants({6, 15, 22}); }
    void fivesAndFoulsMatchTheReferee()
    {
        QFETCH(Variant, variant);
        std::mt19937 random(2);
        int fives = 0;
        for (int round = 0; round < 100; ++round) {
            const Position position = crowdedPosition(variant, 20 + round, random);
            const FastBoard board(position);
            for (const Stone colour : {Stone::Black, Stone::White}) {
                const std::vector<Point> points = fivePoints(position.board(), colour, variant.rule);
                QCOMPARE(board.count(sideOf(colour), Threat::Five), std::ssize(points));
                for (const Point point : points)
                    QCOMPARE(board.threat(cellOf(point), sideOf(colour)), Threat::Five);
                fives += std::ssize(points);
            }
            compareFouls(position);
        }
        QVERIFY(fives > 20);
    }

    void winningPointsMatchTheReferee_data() { addVariants({9}); }
    void winningPointsMatchTheReferee()
    {
        QFETCH(Variant, variant);
        std::mt19937 random(3);
        int winning = 0;
        for (int round = 0; round < 60; ++round) {
            const Position position = crowdedPosition(variant, 35, random);
            const FastBoard board(position);
            if (board.count(board.toMove(), Threat::Five) != 0)
                continue;
            for (const Point point : legalPoints(position)) {
                const Threat threat = board.threat(cellOf(point), board.toMove());
                Position after = position;
                after.play(point);
                QCOMPARE(makesFour(threat),
                         !fivePoints(after.board(), position.toMove(), variant.rule).empty());
                if (threat != Threat::DoubtfulFour)
                    QCOMPARE(threat == Threat::Winning, facesUnstoppableFive(after));
                winning += threat == Threat::Winning ? 1 : 0;
            }
        }
        QVERIFY(winning > 5);
    }

    void defenceSetsAreExact_data() { addVariants({10}); }
    void defenceSetsAreExact()
    {
        QFETCH(Variant, variant);
        std::mt19937 random(4);
        int threats = 0;
        for (int round = 0; round < 300; ++round) {
            FastBoard board(crowdedPosition(variant, 15 + round / 6, random));
            const Side attacker = other(board.toMove());
            if (pressureOn(board) == Pressure::None)
                continue;
            ++threats;
            const Threat threat = pressureOn(board) == Pressure::Four ? Threat::Five : Threat::Winning;
            const CellSet defences = defencesAgainst(board, threat);
            for (const Cell cell : CellSet(board.vacancies())) {
                board.play(cell);
                // Against Black a stone can also turn a foul into a new threat, which the next node meets.
                if (!board.hasFouls(attacker) || !defences.contains(cell))
                    QCOMPARE(defences.contains(cell), board.count(attacker, threat) == 0);
                board.undo();
            }
        }
        QVERIFY(threats > 50);
    }

    void hardFoulsMatchTheReferee()
    {
        QFile file(WUZI_SHARED_DIR "/positions/renju-forbidden.tsv");
        if (!file.open(QFile::ReadOnly))
            QSKIP("The outside test data is absent.");
        file.readLine();
        while (!file.atEnd())
            compareFouls(played(file.readLine().split('\t').first().toStdString(), {Rule::Renju}));
    }
};

QTEST_APPLESS_MAIN(FastBoardTest)
#include "tst_fast_board.moc"
