#include "core/engine/shortest_win.h"
#include "tests/support/positions.h"
#include "tests/support/random_positions.h"

#include <QFile>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

Q_DECLARE_METATYPE(Rule)

namespace {

std::vector<Move> legalMoves(const Position& position)
{
    const std::vector<Point> points = position.board().points();
    std::vector<Move> moves{Move::pass()};
    moves.insert(moves.end(), points.begin(), points.end());
    std::erase_if(moves, [&](Move move) { return position.check(move).has_value(); });
    return moves;
}

bool bruteWins(const Position& position, int stones);

/// Knows nothing but the referee.
bool bruteWinsBy(Position position, Move move, int stones)
{
    const Stone attacker = position.toMove();
    position.play(move);
    if (position.outcome().isOver() || stones == 1)
        return position.outcome().winner == attacker;
    return std::ranges::all_of(legalMoves(position), [&](Move reply) {
        Position next = position;
        next.play(reply);
        return !next.outcome().isOver() && bruteWins(next, stones - 1);
    });
}

bool bruteWins(const Position& position, int stones)
{
    const std::vector<Move> moves = legalMoves(position);
    return (stones > 1 && bruteWins(position, 1)) ||
           std::ranges::any_of(moves, [&](Move move) { return bruteWinsBy(position, move, stones); });
}

bool endsInFive(Position position, const std::vector<Move>& line, Stone winner)
{
    for (const Move move : line) {
        if (position.check(move))
            return false;
        position.play(move);
    }
    return position.outcome().ending == Ending::Five && position.outcome().winner == winner;
}

} // namespace

class ShortestWinTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce_data()
    {
        QTest::addColumn<Rule>("rule");
        for (const Rule rule : allRules)
            QTest::newRow(std::string(ruleName(rule)).c_str()) << rule;
    }

    /// WUZI_POSITIONS sets how many for each rule.
    void agreesWithBruteForce()
    {
        QFETCH(Rule, rule);
        std::mt19937 random(static_cast<unsigned>(rule));
        std::array<int, 5> lengths{};
        for (int count = std::max(45, qEnvironmentVariableIntValue("WUZI_POSITIONS")); count > 0; --count) {
            const int most = count % 3 == 0 ? 4 : 3;
            Position position;
            // Most crowded boards have a five to make, or nothing at all.
            do
                position =
                    crowdedPosition({rule, most == 4 ? 6 : 7 + count % 2}, most == 4 ? 13 : 26, random);
            while (bruteWins(position, 1) ||
                   (random() % 400 != 0 && solveWithin(position, most + 1, {}).plies < 2 * most - 1));

            int shortest = 0;
            for (int stones = most; stones > 1; --stones)
                shortest = bruteWins(position, stones) ? stones : shortest;
            ++lengths[shortest];
            const Solution found = solveWithin(position, most, {});
            QCOMPARE(winnersMoves(found.plies), shortest);
            QCOMPARE(found.kind, shortest > 0 ? Solution::Kind::Win : Solution::Kind::None);
            QVERIFY(shortest == 0 || (std::ssize(found.line) == found.plies &&
                                      endsInFive(position, found.line, position.toMove())));
            std::vector<Point> firsts;
            for (const Move move : legalMoves(position)) {
                if (bruteWinsBy(position, move, most))
                    firsts.push_back(move.point());
            }
            QVERIFY(movesWinningWithin(position, most, {}).points == firsts);
        }
        QVERIFY(lengths[0] > 0 && lengths[3] > 0 && lengths[4] > 0);
    }

    /// A first move is tried whatever it is, so this shows that none is left out wrongly below the root.
    void leavesOutNoMoveThatChangesAFoul()
    {
        QFile file(WUZI_SHARED_DIR "/positions/renju-forbidden.tsv");
        if (!file.open(QFile::ReadOnly))
            QSKIP("The outside positions are not here.");
        file.readLine();
        while (!file.atEnd()) {
            Position position = played(file.readLine().split('\t').first().toStdString(), {Rule::Renju});
            for (const Stone mover : {Stone::Black, Stone::White}) {
                position.setToMove(mover);
                if (solveWithin(position, 3, {}).line.empty())
                    QVERIFY(movesWinningWithin(position, 3, {}).points.empty());
            }
        }
    }

    void aQuietWinIsShorterThanTheThreats()
    {
        const Position position = played("h8j7g9h11g7f9k11a1k5o1g11a15f5o15", {Rule::Renju});
        const Solution found = solveShortest(position, WinBy::AnyMeans, {.nodes = 1'000'000});
        QVERIFY(found.isShortest && found.plies == 7 && found.line.front() == at("j8"));
        QVERIFY(endsInFive(position, found.line, Stone::Black));
        QVERIFY(!solveShortest(position, WinBy::Threats, {.nodes = 1'000'000}).isShortest);
    }

    void aLimitLeavesItUnknown()
    {
        const Position position = played("h8h9i9");
        QCOMPARE(solveWithin(position, 7, {.nodes = 5'000}).kind, Solution::Kind::Unknown);
        QVERIFY(!movesWinningWithin(position, 7, {.nodes = 5'000}).areAll);
    }

    void theLineOfAShortestLossBeginsWithTheLongestDefence()
    {
        Position position = played("f5c7b7e1f8d4c1g4b6e6d6e4b2b4h7f3a4h3", {Rule::Renju, 8});
        const Solution lost = solveShortest(position, WinBy::AnyMeans, {.nodes = 50'000'000});
        QVERIFY(lost.kind == Solution::Kind::Loss && lost.isShortest && lost.plies == 12);
        QVERIFY(endsInFive(position, lost.line, Stone::White));
        position.play(lost.line.front());
        QCOMPARE(solveWithin(position, 5, {}).kind, Solution::Kind::None);
    }

    void aDefenceIsTheLongestOrHolds()
    {
        const Solution lost = defendWithin(played("f8a1g8o1h6a15h7o15h8"), 4, {});
        QVERIFY(lost.kind == Solution::Kind::Loss && lost.plies == 4);
        const Solution held = defendWithin(played("h8a1i8o1j8"), 2, {});
        QVERIFY(held.kind == Solution::Kind::None &&
                (held.line.at(0) == at("g8") || held.line.at(0) == at("k8")));
    }
};

QTEST_GUILESS_MAIN(ShortestWinTest)
#include "tst_shortest_win.moc"
