#include "core/match/match_score.h"
#include "core/match/rating_fit.h"
#include "core/record/record_file.h"
#include "core/rules/notation.h"
#include "core/support/replacement.h"
#include "tests/match/fake_engine.h"
#include "tests/match/processes.h"
#include "tests/support/cli_run.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

CliRun runMatch(const QString& first, const QString& second, const QStringList& more = {})
{
    return runCli(QStringList{"match", "--json", "--engine", first, "--engine", second, "--time", "0.02",
                              "--tolerance", "5"} +
                  more);
}

void startEndlessMatch(QProcess& process, const QTemporaryDir& home, const QString& sgf)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, home.path());
    process.setProcessEnvironment(environment);
    process.start(WUZI_CLI, {"match", "--json", "--engine", "computer:1", "--engine", "computer:2", "--time",
                             "0.02", "--tolerance", "5", "--size", "7", "--sgf", sgf, "--games", "100000"});
}

MatchScore scoreOf(std::string_view results)
{
    MatchScore score;
    for (const char result : results)
        score.add(score.games(), MatchScore::byHalfPoints.at(result - '0'));
    return score;
}

} // namespace

class MatchesTest : public QObject {
    Q_OBJECT

private slots:
    void eachEngineCanHaveItsOwnTime()
    {
        const QTemporaryDir folder;
        const CliRun run = runMatch("computer:1", fakeEngine(folder, "hangs"),
                                    {"--time", "0.07", "--tolerance", "1", "--start-up", "30"});
        for (const QJsonObject& game : run.objects().first(2))
            QVERIFY2(game["reason"].toString().contains("within 0.07 s"), qPrintable(run.out));
        QCOMPARE(runMatch("computer:1", "computer:2", {"--time", "1", "--time", "2"}).status, 2);
    }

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

    void anEngineThatIsStillWritingIsNotKilled()
    {
#if !defined(Q_OS_LINUX) && !defined(Q_OS_WIN)
        QSKIP("This system does not tell what a process writes");
#endif
        if (qEnvironmentVariableIsSet("WINEPREFIX") && QSysInfo::kernelType() == u"winnt")
            QSKIP("Wine does not count what a job writes");
        const QTemporaryDir folder;
        QCOMPARE(runMatch(fakeEngine(folder, "saves slowly"), "computer:1", {"--games", "1"}).status, 0);
        QVERIFY(readFileContents(folder.filePath("database")).bytes.endsWith("whole"));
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

    void aGameThatReachesTheGivenStonesIsDrawn()
    {
        const QTemporaryDir folder;
        const QString sgf = folder.filePath("match.sgf");
        const QString openings = folder.filePath("openings.txt");
        QCOMPARE(replaceFile(openings, "h8h9\nh8a1i8a3j8a5k8a7\n"), "");
        const auto play = [&](const QString& stones) {
            return runMatch("computer:5", "computer:4",
                            {"--games", "4", "--openings", openings, "--sgf", sgf, "--draw-after", stones});
        };
        QCOMPARE(play("9").status, 0);
        const Games games = readRecordFile(sgf).games;
        QCOMPARE(games.size(), 4);
        QCOMPARE(games[0].mainLine().size(), 9U);
        QCOMPARE(games[0].result().result(), GameResult::Drawn);
        QCOMPARE(games[0].tree.value(NodeId::Root, "GC"), "It was stopped at 9 stones.");
        // A five by the last stone still counts.
        QCOMPARE(games[2].mainLine().size(), 9U);
        QCOMPARE(games[2].result().result(), GameResult::BlackWon);
        // Games under another limit are of another match.
        QCOMPARE(play("10").status, 1);
        QCOMPARE(play("226").status, 2);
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
        QVERIFY(objects.last()["elo"].isDouble() && objects.last()["sweep"].isBool());
        QVERIFY(objects.size() < 30);
    }

    void peopleGetTheStandingsBestFirst()
    {
        const QStringList lines = runCli({"match", "--engine", "computer:5", "--engine", "computer:1",
                                          "--engine", "computer:2", "--games", "4"})
                                      .out.trimmed()
                                      .split(u'\n');
        QList<int> leads;
        for (const QString& line : lines.last(3)) {
            leads << line.section("Won ", 1).section(u',', 0, 0).toInt() -
                         line.section("lost ", 1).section(u'.', 0, 0).toInt();
            QVERIFY(line.contains("against the field") || line.contains("clean sweep"));
        }
        QVERIFY(leads.first() > 0 && std::ranges::is_sorted(leads, std::greater()));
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

    void aSweepGetsNoFigure()
    {
        QCOMPARE(scoreOf("2222").toString(), "Won 4, drawn 0, lost 0. A clean sweep gives no Elo figure");
        QVERIFY(scoreOf("00").isSweep() && !scoreOf("").isSweep() && !scoreOf("11").isSweep());
        QVERIFY(scoreOf("2221").toString().contains("Elo +338"));
    }

    void ratingsFitAllPairings()
    {
        // Odds of 3 to 1 twice over, and so of 9 to 1.
        const std::vector<double> ratings = fitRatings({{0, 15, 18}, {5, 0, 15}, {2, 5, 0}});
        QCOMPARE(std::ssize(ratings), 3);
        QCOMPARE((QList{qRound(ratings[0]), qRound(ratings[1]), qRound(ratings[2])}), (QList{191, 0, -191}));
        QCOMPARE(std::ssize(fitRatings({{0, 8, 9}, {2, 0, 10}, {1, 0, 0}})), 3);
        // Nobody has a sweep, but two have scored nothing against the other two.
        QVERIFY(fitRatings({{0, 1, 2, 2}, {1, 0, 2, 2}, {0, 0, 0, 1}, {0, 0, 1, 0}}).empty());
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

    void anEngineThatWasRebuiltDoesNotGoOnWithItsMatch()
    {
        const QTemporaryDir folder;
        const QString engine = fakeEngine(folder, "pbrain");
        const QByteArray built = readFileContents(engine).bytes;
        const QStringList options{"--size", "7", "--sgf", folder.filePath("m.sgf"), "--games"};
        QCOMPARE(runMatch(engine, "computer:1", options + QStringList{"1"}).status, 0);
        QVERIFY(QFile::remove(engine));
        QCOMPARE(replaceFile(engine, built + "more"), "");
        QVERIFY(QFile::setPermissions(engine, QFile::ReadOwner | QFile::ExeOwner));
        const CliRun run = runMatch(engine, "computer:1", options + QStringList{"2"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("as their files are now"), qPrintable(run.err));
    }

    void noGameIsLostWhenAnotherProgramChangesTheFile_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* change : {"edits", "deletes", "overwrites", "moves the folder"})
            QTest::newRow(change) << change;
    }

    void noGameIsLostWhenAnotherProgramChangesTheFile()
    {
#ifdef Q_OS_WIN
        QSKIP("A file that is open cannot be replaced there");
#else
        QFETCH(const QString, change);
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("games"));
        const QString sgf = folder.filePath("games/m.sgf");
        QProcess match;
        startEndlessMatch(match, folder, sgf);
        QTRY_VERIFY_WITH_TIMEOUT(readFileContents(sgf).bytes.count('\n') > 1, 60'000);
        const QByteArray first = readFileContents(sgf).bytes.split('\n').first();
        if (change == "deletes")
            QVERIFY(QFile::remove(sgf));
        else if (change == "moves the folder")
            QVERIFY(QDir(folder.path()).rename("games", "moved"));
        else
            replaceFile(sgf,
                        change == "edits" ? QByteArray(first).replace("RO[1]", "RO[1]EV[Club]") : "h8h9");
        kill(static_cast<pid_t>(match.processId()), SIGINT);
        QVERIFY(match.waitForFinished());

        const QJsonObject total =
            QJsonDocument::fromJson(match.readAll().trimmed().split('\n').last()).object();
        const Games games =
            readRecordFile(change == "overwrites" ? folder.filePath("games/m-2.sgf") : sgf).games;
        QVERIFY(games.size() > 1);
        QCOMPARE(games.size(), total["wins"].toInt() + total["draws"].toInt() + total["losses"].toInt());
        QCOMPARE(games.first().tree.value(NodeId::Root, "EV"), change == "edits" ? "Club" : "");
        QCOMPARE(readFileContents(sgf).bytes == "h8h9", change == "overwrites");
#endif
    }

    void aFileHasOneWriterUntilThatIsKilled()
    {
        const QTemporaryDir folder;
        const QString sgf = folder.filePath("m.sgf");
        const QStringList options{"--size", "7", "--sgf", sgf, "--games"};
        QProcess first;
        startEndlessMatch(first, folder, sgf);
        QTRY_VERIFY_WITH_TIMEOUT(readFileContents(sgf).bytes.contains('\n'), 60'000);
        const CliRun second = runMatch("computer:1", "computer:2", options + QStringList{"2"});
        QCOMPARE(second.status, 1);
        QVERIFY2(second.err.contains("A match is still writing"), qPrintable(second.err));
        QCOMPARE(refusalToReplace(sgf, {.isConfirmed = true}), matchIsWriting());

        first.kill();
        QVERIFY(first.waitForFinished());
        const CliRun third = runMatch("computer:1", "computer:2", options + QStringList{"2"});
        QCOMPARE(third.status, 0);
        QVERIFY2(third.err.contains("Going on after"), qPrintable(third.err));
        QCOMPARE(refusalToReplace(sgf, {.isConfirmed = true}), "");
    }

    void gamesThatAreInTheFileTwiceAreMentioned()
    {
        const QTemporaryDir folder;
        const QString sgf = folder.filePath("m.sgf");
        const QStringList options{"--size", "7", "--sgf", sgf};
        runMatch("computer:1", "computer:2", options);
        replaceFile(sgf, readFileContents(sgf).bytes.repeated(2));
        QVERIFY(runMatch("computer:1", "computer:2", options).err.contains("are not counted: 2."));
    }

    void aScoreCanBeFilledInAnyOrderAndCorrected()
    {
        MatchScore score = scoreOf("0000");
        for (const int game : {5, 2, 4, 1})
            score.add(game, SideResult::Win);
        QCOMPARE(score.toString(), scoreOf("022022").toString());
    }
};

QTEST_GUILESS_MAIN(MatchesTest)
#include "tst_matches.moc"
