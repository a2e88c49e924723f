#include "core/match/engine_client.h"
#include "core/match/engine_report.h"
#include "core/match/match_score.h"
#include "core/record/record_file.h"
#include "tests/match/fake_engine.h"
#include "tests/support/cli_run.h"
#include "tests/support/positions.h"

#include <QSignalSpy>
#include <QTest>

#include <csignal>

using namespace wuzi;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

CliRun runMatch(const QString& first, const QString& second, const QStringList& more = {})
{
    return runCli(QStringList{"match", "--json", "--engine", first, "--engine", second, "--time", "0.02",
                              "--tolerance", "5"} +
                  more);
}

MatchScore scoreOf(std::string_view results)
{
    MatchScore score;
    for (const char result : results)
        score.add(score.games(), static_cast<MatchScore::Result>(result - '0'));
    return score;
}

} // namespace

class MatchesTest : public QObject {
    Q_OBJECT

private slots:
    void aFailingEngineLosesEachGameWithItsReason_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("crashes") << "It crashed.";
        QTest::newRow("floods") << "It floods its output.";
        QTest::newRow("hangs") << "It did not move within 0.02 s";
        QTest::newRow("mute") << "It did not answer START";
        QTest::newRow("refuses") << "ERROR only 20x20";
        QTest::newRow("repeats") << "a15 is already taken";
        QTest::newRow("strays") << "40,2, which is off the board";
    }
    void aFailingEngineLosesEachGameWithItsReason()
    {
        QFETCH(QString, reason);
        const QTemporaryDir folder;
        const QString habit = QTest::currentDataTag();
        replaceFile(folder.filePath("openings.txt"), "h8i9");
        const CliRun run =
            runMatch(fakeEngine(folder, habit), "computer:1",
                     {"--openings", folder.filePath("openings.txt"), "--start-up",
                      habit == "mute" ? "0.5" : "30", "--tolerance", habit == "hangs" ? "1" : "30"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().last()["losses"], 2);
        for (const QJsonObject& game : run.objects().first(2))
            QVERIFY2(game["reason"].toString().contains(reason), qPrintable(run.out));
        QCOMPARE(::kill(readFileContents(folder.filePath("pid")).bytes.toInt(), 0), -1);
    }

    void whatAnEngineStartedEndsWhenTheMatchIsKilled()
    {
        const QTemporaryDir folder;
        const QString engine = folder.filePath("engine");
        replaceFile(engine, "#!/bin/sh\nsleep 100 &\necho $! > child\nwait\n");
        QFile::setPermissions(engine, QFile::ReadOwner | QFile::ExeOwner);
        QProcess match;
        match.start(WUZI_CLI, {"match", "--engine", engine, "--engine", "computer:1", "--start-up", "100"});
        const auto child = [&] { return readFileContents(folder.filePath("child")).bytes.trimmed(); };
        const auto isAsleep = [&] {
            QFile status("/proc/" + child() + "/stat");
            return status.open(QFile::ReadOnly) && status.readAll().contains("(sleep) S");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isAsleep(), 60'000);
        // The guard is started once the engine is known to run.
        QTest::qWait(500);
        match.kill();
        match.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isAsleep(), 30'000);
    }

    void nothingIsSentAtOnceAfterAMove()
    {
        const QTemporaryDir folder;
        EngineClient client(fakeEngine(folder, "plain"), {30s, 30s});
        QSignalSpy answers(&client, &EngineClient::answered);
        QSignalSpy wire(&client, &EngineClient::logged);
        const auto askAgain = [&] {
            wire.clear();
            client.ask({});
            QVERIFY(wire.isEmpty());
        };
        connect(&client, &EngineClient::answered, this, askAgain, Qt::SingleShotConnection);
        client.ask({});
        QTRY_COMPARE_WITH_TIMEOUT(answers.size(), 2, 60'000);
    }

    void playsOurOwnEngineOverTheWireWhateverItsName()
    {
        const QTemporaryDir folder;
        const CliRun run = runMatch(WUZI_PBRAIN, fakeEngine(folder, "名字 $(nameless); x"),
                                    {"--games", "4", "--concurrency", "2", "--rule", "renju"});
        QCOMPARE(run.objects().size(), 5);
        QCOMPARE(run.objects().last()["wins"], 4);
        QCOMPARE(run.out.count("\"reason\":\"\""), 4);
    }

    void playsEachOpeningWithBothColoursAndResumes()
    {
        const QTemporaryDir folder;
        const QString sgf = folder.filePath("match.sgf");
        QCOMPARE(runMatch("computer:2", "computer:1", {"--games", "3", "--sgf", sgf}).objects().size(), 4);
        const QByteArray earlier = readFileContents(sgf).bytes;
        const CliRun rest = runMatch("computer:2", "computer:1", {"--games", "4", "--sgf", sgf});
        QCOMPARE(rest.objects().size(), 2);
        const QJsonObject total = rest.objects().last();
        QCOMPARE(total["wins"].toInt() + total["draws"].toInt() + total["losses"].toInt(), 4);
        QVERIFY(readFileContents(sgf).bytes.startsWith(earlier));

        const Games games = readRecordFile(sgf).games;
        const auto openingOf = [&](int game) {
            return toString(std::span<const Move>(games[game].mainLine()).first(5));
        };
        QCOMPARE(openingOf(2), openingOf(3));
        QVERIFY(openingOf(0) != openingOf(2));
        QCOMPARE(games[2].playerName(Stone::Black), games[3].playerName(Stone::White));

        const QByteArray whole = readFileContents(sgf).bytes;
        QCOMPARE(runMatch("computer:3", "computer:1", {"--sgf", sgf}).status, 1);
        QCOMPARE(readFileContents(sgf).bytes, whole);
    }

    void playsARoundRobin()
    {
        const auto objects =
            runMatch("computer:1", "computer:1", {"--engine", "computer:2", "--size", "7"}).objects();
        QCOMPARE(objects.size(), 6 + 3);
        QCOMPARE(objects[7]["engine"], "computer:1 #2");
        int balance = 0;
        for (const QJsonObject& standing : objects.last(3))
            balance += standing["wins"].toInt() - standing["losses"].toInt();
        QCOMPARE(balance, 0);
    }

    void anSprtStopsOnceItIsDecided()
    {
        const QTemporaryDir folder;
        const auto objects =
            runMatch("computer:4", fakeEngine(folder, "plain"), {"--sprt", "0,50"}).objects();
        QCOMPARE(objects.last()["sprt"], "H1");
        QVERIFY(objects.size() < 30);
    }

    void anInterruptedMatchGivesItsScoreSoFar()
    {
        QProcess match;
        match.start(WUZI_CLI, {"match", "--json", "--engine", "computer:1", "--engine", "computer:2",
                               "--games", "100000"});
        QVERIFY(match.waitForReadyRead(60'000));
        kill(static_cast<pid_t>(match.processId()), SIGINT);
        QVERIFY(match.waitForFinished(60'000));
        QCOMPARE(match.exitStatus(), QProcess::CrashExit);
        const auto objects = CliRun{.out = QString::fromUtf8(match.readAll()), .err = {}}.objects();
        const QJsonObject& score = objects.last();
        QCOMPARE(score["wins"].toInt() + score["draws"].toInt() + score["losses"].toInt(),
                 objects.size() - 1);
    }

    void peopleGetTheStandingsBestFirst()
    {
        const QStringList lines = runCli({"match", "--engine", "computer:5", "--engine", "computer:1",
                                          "--engine", "computer:2", "--games", "4"})
                                      .out.trimmed()
                                      .split(u'\n');
        QList<int> ratings;
        for (const QString& line : lines.last(3))
            ratings << line.section("Elo ", 1).section(u' ', 0, 0).toInt();
        QVERIFY(ratings.first() > 0 && std::ranges::is_sorted(ratings, std::greater()));
    }

    void theHelpNamesItsCommand()
    {
        QVERIFY(runCli({"match", "--help"}).out.contains("wuzi-cli match [options]"));
    }

    void refusesBadCommandLinesAndFiles()
    {
        const QTemporaryDir folder;
        QCOMPARE(runCli({"match", "--engine", "computer:1"}).status, 2);
        QCOMPARE(runMatch("computer:9", "computer:1").status, 2);
        QCOMPARE(runMatch("computer:1", "computer:1", {"--sprt", "5"}).status, 2);
        QCOMPARE(runMatch(folder.filePath("missing"), "computer:1").status, 1);
        replaceFile(folder.filePath("won.txt"), "h8a1i8a2j8a3k8a4l8");
        QCOMPARE(runMatch("computer:1", "computer:1", {"--openings", folder.filePath("won.txt")}).status, 1);
    }

    void eloAndItsMarginComeFromPairs()
    {
        QCOMPARE(qRound(scoreOf("2220").elo()), 191);
        QCOMPARE(scoreOf("1111").elo(), 0.0);
        QVERIFY(std::isfinite(scoreOf("2222").elo()) && std::isfinite(scoreOf("0").eloMargin()));
        // The same wins and losses say more when the colour alone decided each pair.
        QVERIFY(scoreOf("2020202020202020").eloMargin() < scoreOf("2200220022002200").eloMargin() / 2);
        std::string many;
        for (int pair = 0; pair < 100; ++pair)
            many += "2200";
        // 1.96 × 0.5 / √200 in score, at 695 Elo for a whole point.
        QCOMPARE(qRound(scoreOf(many).eloMargin()), 48);
    }

    void sendsOneMoveWhereItCanAndTheBoardWhereItMust()
    {
        const QTemporaryDir folder;
        EngineClient client(fakeEngine(folder, "plain"), {30s, 30s});
        QStringList sent;
        connect(&client, &EngineClient::logged, [&](const QString& line, bool isSent) {
            if (isSent && !line.startsWith("INFO"))
                sent << line;
        });
        const auto ask = [&](std::string_view moves) {
            QSignalSpy answers(&client, &EngineClient::answered);
            client.ask({played(moves), parseMoves(moves).moves, {1s, 1s}});
            return answers.wait(60'000) ? std::exchange(sent, {}).join(" / ") : QString();
        };
        QCOMPARE(ask("h8 j9 g7"), "ABOUT / START 15 / START 15 / BOARD / 7,7,2 / 9,6,1 / 6,8,2 / DONE");
        QCOMPARE(client.name(), "Fake <b>&");
        QCOMPARE(ask("h8 j9 g7 a15 f6"), "TURN 5,9");
        QCOMPARE(ask(""), "START 15 / BEGIN");
    }

    void readsAnEnginesLineWhicheverWayItCounts()
    {
        const Position position = played("h8");
        const EngineReport report =
            EngineReport::read({"MESSAGE Depth 14-33 | Eval -M3 | Time 89ms | J7 K7 L5"}, position, at("j9"));
        QCOMPARE(report.depth, "14");
        QCOMPARE(report.evaluation, "-M3");
        QCOMPARE(toString(report.line), "j9k9l11");
        const EngineReport own =
            EngineReport::read({"MESSAGE depth 9 score -12 nodes 80 time 3 line j9k9"}, position, at("j9"));
        QCOMPARE(own.evaluation, "-12");
        QCOMPARE(toString(own.line), "j9k9");
        QCOMPARE(toString(EngineReport::read({"MESSAGE pv i8 j9"}, position, at("i8")).line), "i8");
    }
};

QTEST_GUILESS_MAIN(MatchesTest)
#include "tst_matches.moc"
