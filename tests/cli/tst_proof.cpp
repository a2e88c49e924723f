#include "core/engine/solver.h"
#include "core/record/record_file.h"
#include "tests/support/cli_run.h"
#include "tests/support/positions.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Knows only the referee and the search by fours. `plies` is how many the win may still take.
struct ProofChecker {
    const GameTree& tree;

    static Position after(Position position, Move move)
    {
        position.play(move);
        return position;
    }

    /// The winner is to move. `node` is NodeId::None after a reply that the proof leaves out.
    bool wins(const Position& position, NodeId node, int plies) const
    {
        if (position.outcome().isOver() || plies < 1)
            return false;
        const NodeId next = node == NodeId::None ? node : tree.firstChild(node);
        if (next == NodeId::None)
            return solve(position, WinBy::Fours, {.nodes = 20'000, .plies = plies}).kind ==
                   Solution::Kind::Win;
        const Move move = tree.move(next).value();
        return !position.check(move) && loses(after(position, move), next, plies - 1);
    }

    /// The loser is to move.
    bool loses(const Position& position, NodeId node, int plies) const
    {
        if (position.outcome().isOver())
            return position.outcome().winner == opponent(position.toMove());
        const std::vector<Point> points = position.board().points();
        std::vector<Move> replies(points.begin(), points.end());
        replies.push_back(Move::pass());
        return std::ranges::all_of(replies, [&](Move reply) {
            return position.check(reply) ||
                   wins(after(position, reply), tree.findChild(node, position.toMove(), reply), plies - 1);
        });
    }
};

} // namespace

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void aProofStandsAgainstEveryDefence_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        QTest::newRow("fours") << "freestyle"
                               << "g8a1h8o1i8a15"
                               << "win";
        QTest::newRow("threes") << "freestyle"
                                << "g9g8h8h9i10i12i11j11"
                                << "win";
        QTest::newRow("a loss") << "freestyle"
                                << "f8a1g8o1h6a15h7o15h8"
                                << "loss";
        QTest::newRow("a quiet threat") << "freestyle"
                                        << "g10g6h8g7h9g8h11g9i7h7g5j8i10a1"
                                        << "win";
        QTest::newRow("a trap") << "renju"
                                << "g8d4i8e5h7f6h9k10c3"
                                << "win";
        QTest::newRow("caro") << "caro"
                              << "f8a1g8o1h6a15h7o15"
                              << "win";
    }

    void aProofStandsAgainstEveryDefence()
    {
        QFETCH(QString, rule);
        QFETCH(QString, moves);
        QFETCH(QString, result);
        const QTemporaryDir folder;
        const QString path = folder.filePath("proof.sgf");
        const CliRun run =
            runCli({"solve", "--json", "--time", "200", "--rule", rule, "--proof", path, moves});
        QCOMPARE(run.status, 0);
        const QJsonObject answer = run.objects().value(0);
        QCOMPARE(answer["result"], result);

        const GameRecord proof = readRecordFile(path).games.value(0);
        const Position position = played(moves.toStdString(), proof.variant);
        const NodeId start =
            proof.tree.pathTo(proof.tree.endOfLine(NodeId::Root)).at(position.board().stoneCount());
        QVERIFY(proof.positionAt(start) == position);
        const int bound = 2 * answer["moves"].toInt();
        const ProofChecker checker{proof.tree};
        QVERIFY(result == u"win" ? checker.wins(position, start, bound - 1)
                                 : checker.loses(position, start, bound));
        QVERIFY(answer["line"].toArray().size() <= bound);
    }

    void theCheckerFindsAMissingDefence()
    {
        const GameRecord claim = GameRecord::fromMoves({}, parseMoves("h8 a1 i8 o1 j8").moves);
        const NodeId end = claim.tree.endOfLine(NodeId::Root);
        QVERIFY(!ProofChecker{claim.tree}.loses(claim.positionAt(end), end, 100));
    }

    void theBoundComesWithoutAProofToo()
    {
        QCOMPARE(runCli({"solve", "--json", "f8a1g8o1h6a15h7o15"}).objects().value(0)["moves"], 3);
        QVERIFY(!runCli({"solve", "--json", "--vcf", "h8"}).objects().value(0).contains("moves"));
    }

    void saysWhyNoProofIsWritten()
    {
        const QTemporaryDir folder;
        QCOMPARE(runCli({"solve", "--proof", folder.filePath("a.lib"), "h8"}).status, 2);
        QCOMPARE(runCli({"solve", "--proof", folder.filePath("a.sgf")}).status, 2);
        QVERIFY(runCli({"solve", "--vcf", "--proof", folder.filePath("a.sgf"), "h8"})
                    .err.contains("nothing to prove"));
        QCOMPARE(runCli({"solve", "--proof", folder.filePath("missing/a.sgf"), "g8a1h8o1i8a15"}).status, 1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ProofTest)
#include "tst_proof.moc"
