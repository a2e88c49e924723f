#include "core/client/engine_client.h"
#include "core/client/engine_report.h"
#include "core/match/match_score.h"
#include "core/record/record_file.h"
#include "tests/match/fake_engine.h"
#include "tests/match/processes.h"
#include "tests/support/cli_run.h"
#include "tests/support/positions.h"

#include <QSignalSpy>
#include <QTest>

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
        score.add(score.games(), MatchScore::byHalfPoints.at(result - '0'));
    return score;
}

/// Asks a fake engine for moves, and gives the lines that were sent for each, but for INFO.
class Dialogue {
public:
    explicit Dialogue(const QString& habit) : m_client(fakeEngine(m_folder, habit), {30s, 30s})
    {
        QObject::connect(&m_client, &EngineClient::logged, [this](const QString& line, bool isSent) {
            if (isSent && !line.startsWith("INFO"))
                m_sent << line;
        });
    }

    QString ask(std::string_view text, Variant variant = {})
    {
        EngineClient::Question question{Position(variant), parseMoves(text).moves, {1s, 1s}};
        for (const Move move : question.moves)
            question.position.play(move);
        QSignalSpy answers(&m_client, &EngineClient::answered);
        m_client.ask(question);
        return answers.wait(60'000) ? std::exchange(m_sent, {}).join(" / ") : QString();
    }
    QString name() const { return m_client.name(); }

private:
    QTemporaryDir m_folder;
    QStringList m_sent;
    EngineClient m_client;
};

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
        QVERIFY(!isAlive(readFileContents(folder.filePath("pid")).bytes.toInt()));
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
        QVERIFY(
            runCli({"match", "--help"}).out.contains(QFileInfo(WUZI_CLI).fileName() + " match [options]"));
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
        Dialogue engine("plain");
        QCOMPARE(engine.ask("h8 j9 g7"), "ABOUT / START 15 / ABOUT / BOARD / 7,7,2 / 9,6,1 / 6,8,2 / DONE");
        QCOMPARE(engine.name(), "Fake <b>&");
        QCOMPARE(engine.ask("h8 j9 g7 a15 f6"), "TURN 5,9");
        QCOMPARE(engine.ask(""), "RESTART / BOARD / DONE");
        QCOMPARE(engine.ask("", {.size = 20}), "ABOUT / START 20 / ABOUT / BOARD / DONE");
    }

    void anEngineThatDoesNotRestartIsLaunchedAgain()
    {
        for (const char* habit : {"nameless strict", "nameless deaf", "nameless quits"}) {
            Dialogue engine(habit);
            QCOMPARE(engine.ask(""), "ABOUT / START 15 / BOARD / DONE");
            QCOMPARE(engine.ask(""), "RESTART / ABOUT / START 15 / BOARD / DONE");
            QCOMPARE(engine.ask(""), "ABOUT / START 15 / BOARD / DONE");
        }
    }

    void stonesGoInTheOrderPlayed()
    {
        QVERIFY(Dialogue("plain")
                    .ask("h8 h9 i8 i9 pass a1", {Rule::Renju})
                    .endsWith("BOARD / 7,7,1 / 7,6,2 / 8,7,1 / 8,6,2 / 0,14,2 / DONE"));
    }

    void enginesOfOneNameAreNotMistakenForEachOther()
    {
        const QTemporaryDir newer;
        const QTemporaryDir older;
        const QString first = fakeEngine(newer, "pbrain");
        const QString second = fakeEngine(older, "pbrain");
        const QStringList options{"--sgf", newer.filePath("m.sgf"), "--games"};
        QCOMPARE(runMatch(first, second, options + QStringList{"1"}).status, 0);
        QCOMPARE(runMatch(second, first, options + QStringList{"2"}).status, 1);
        QCOMPARE(
            runMatch(newer.path() + "/./" + QFileInfo(first).fileName(), second, options + QStringList{"2"})
                .objects()
                .size(),
            2);
    }

    void aMatchOfTheFirstReleaseGoesOn()
    {
#ifdef Q_OS_WIN
        QSKIP("Its engine has a name without .exe");
#endif
        const QTemporaryDir folder;
        const QString sgf = folder.filePath("m.sgf");
        replaceFile(sgf, readFileContents(WUZI_OLD_MATCH).bytes);
        const CliRun run = runMatch(fakeEngine(folder, "pbrain"), "computer:1",
                                    {"--size", "7", "--games", "3", "--sgf", sgf});
        QVERIFY2(run.err.contains("by file name alone"), qPrintable(run.err));
        QCOMPARE(readRecordFile(sgf).games.size(), 3);
    }

    void aGameThatWasCutOffIsPlayedAgain()
    {
        const QTemporaryDir folder;
        const QString sgf = folder.filePath("m.sgf");
        const QStringList options{"--size", "7", "--games", "3", "--engine", "computer:2", "--sgf", sgf};
        runMatch("computer:1", "computer:1", options);
        replaceFile(sgf, readFileContents(sgf).bytes.chopped(20));
        const CliRun run = runMatch("computer:1", "computer:1", options);
        QCOMPARE(run.objects().size(), 1 + 3);
        QCOMPARE(run.objects().first()["game"], 9);
        QCOMPARE(readRecordFile(sgf).games.size(), 9);
    }

    void aScoreCanBeFilledInAnyOrderAndCorrected()
    {
        MatchScore score = scoreOf("0000");
        for (const int game : {5, 2, 4, 1})
            score.add(game, SideResult::Win);
        QCOMPARE(score.toString(), scoreOf("022022").toString());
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
