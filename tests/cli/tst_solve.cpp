#include "tests/support/cli_run.h"
#include "tests/support/positions.h"

#include <QJsonArray>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        QTest::addColumn<int>("plies");
        QTest::newRow("open three") << "--vcf"
                                    << "g8a1h8o1i8a15"
                                    << "win" << 3;
        QTest::newRow("fork") << ""
                              << "f8a1g8o1h6a15h7o15"
                              << "win" << 5;
        QTest::newRow("a fork is not fours") << "--vcf"
                                             << "f8a1g8o1h6a15h7o15"
                                             << "none" << 0;
        QTest::newRow("open four") << ""
                                   << "g8a1h8o1i8a15j8"
                                   << "loss" << 2;
        QTest::newRow("only block is a foul") << "--rule renju"
                                              << "h8g6f6g5f7g4h7g3g2a1"
                                              << "loss" << 2;
        QTest::newRow("out of time") << "--time 0.01"
                                     << "h8h9"
                                     << "unknown" << 0;
    }

    void verdicts()
    {
        QFETCH(QString, options);
        QFETCH(QString, moves);
        QFETCH(QString, result);
        const CliRun run =
            runCli(QStringList{"solve", "--json", moves} + options.split(u' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 0);
        const QJsonObject answer = run.objects().value(0);
        QCOMPARE(answer["result"].toString(), result);
        const QJsonArray line = answer["line"].toArray();
        QTEST(static_cast<int>(line.size()), "plies");

        Position position =
            played(moves.toStdString(), {options.contains("renju") ? Rule::Renju : Rule::Freestyle});
        const Stone winner = result == "win" ? position.toMove() : opponent(position.toMove());
        for (const auto& name : line) {
            const Point point = at(name.toString().toStdString());
            QVERIFY(!position.check(point));
            position.play(point);
        }
        QVERIFY(position.outcome().winner == (line.isEmpty() ? Stone::None : winner));
    }

    void answersEachLineInWords()
    {
        const CliRun run = runCli({"solve", "--vcf"}, "a1a2b1b2c1c2d1d2\nh8h8\nh8\n");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "Black wins in 1: e1 (the shortest)\nWhite has no win by fours.\n");
        QVERIFY(run.err.contains("Line 2"));
    }

    void findsTheShortestWinAndEveryFirstMove()
    {
        const QString problem = "h8j7g9h11g7f9k11a1k5o1g11a15f5o15";
        const auto answer = [&](const QStringList& options) {
            return runCli(QStringList{"solve", "--json", "--rule", "renju", problem} + options)
                .objects()
                .value(0);
        };
        QCOMPARE(answer({})["line"][0], "j8");
        QVERIFY(answer({})["moves"] == 4 && answer({})["shortest"] == true);
        QCOMPARE(answer({"--within", "4"})["solutions"], QJsonValue(QJsonArray{"j8"}));
        QVERIFY(answer({"--within", "3"})["result"] == "none" &&
                answer({"--within", "3"})["solutions"] == QJsonValue(QJsonArray()));
        QVERIFY(answer({"--within", "9", "--time", "0.2"})["solutions"].isNull());
    }

    void takesRenjuOnASmallBoard()
    {
        QCOMPARE(runCli({"judge", "--rule", "renju", "--size", "6", "c3"}).status, 0);
        QCOMPARE(runCli({"play", "--rule", "renju", "--size", "6"}).status, 2);
    }

    void badCommandLines()
    {
        for (const char* line :
             {"solve h8 --within 0", "solve h8 --within 3 --vcf", "solve h8 --time 0", "solve h8 --time soon",
              "solve h8 --time nan", "solve h8 --time 1e300", "bench --depth 0", "bench h8"}) {
            const CliRun run = runCli(QString(line).split(u' '));
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
        }
    }

    void benchRepeatsItsCount()
    {
        const auto bench = [](const char* depth) {
            return runCli({"bench", "--json", "--depth", depth}).objects().value(0);
        };
        const QJsonObject first = bench("4");
        QVERIFY(first["nodes"].toInteger() > 0 && first["nodes_per_second"].toInteger() > 0);
        QCOMPARE(bench("4")["signature"], first["signature"]);
        QVERIFY(bench("5")["signature"] != first["signature"]);
    }
};

QTEST_GUILESS_MAIN(SolveTest)
#include "tst_solve.moc"
