#include "core/database/sql.h"
#include "tests/match/fake_engine.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QTest>

#include <random>

using namespace wuzi::test;

namespace {

constexpr int manyGames = 50'000;

QByteArray manyShortGames()
{
    std::mt19937 random(3);
    QByteArray text;
    for (int game = 0; game < manyGames; ++game) {
        for (const char column : {'a', 'c', 'e', 'g', 'i', 'k'})
            text += column + QByteArray::number(1 + random() % 15);
        text += '\n';
    }
    return text;
}

/// A data folder, and the commands that work on it.
struct Home {
    CliRun run(const QStringList& arguments) const
    {
        return runCli(arguments + QStringList{"--json"}, {}, folder.path());
    }
    QJsonObject first(const QStringList& arguments) const { return run(arguments).objects().value(0); }
    QString database() const { return folder.filePath("wuzi/positions.sqlite"); }
    int gameCount() const { return first({"collections"})["games"].toInt(); }

    void start(QProcess& process, const QStringList& arguments) const
    {
        process.start(WUZI_CLI, arguments + QStringList{"--json", "--database", database()});
    }

    QTemporaryDir folder;
};

} // namespace

class DatabaseCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileKeepsItsChosenEncodingUntilItIsConverted()
    {
        const Home home;
        const QString club = home.folder.filePath("club");
        QDir().mkpath(club);
        putFile(home.folder, "club/a.sgf", "(;PB[\xba\xda];B[hh];W[hg])");
        putFile(home.folder, "club/b.sgf", "(;PB[张三];B[hh];W[aa])");
        putFile(home.folder, "club/c.sgf", "(;CA[Big5]PB[\xb3\xaf];B[hh];W[bb])");
        QCOMPARE(home.run({"import", "--rule", "freestyle", "--encoding", "GB18030", club}).err, "");
        QCOMPARE(home.first({"explore", "h8", "--player", "张三"})["games"], 1);
        QCOMPARE(home.first({"explore", "h8", "--player", "陳"})["games"], 1);
        QCOMPARE(home.run({"import", "--rule", "freestyle", club}).err, "");
        QCOMPARE(home.first({"explore", "h8", "--player", "黑"})["games"], 1);
        putFile(home.folder, "club/a.sgf", "(;PB[白];B[hh];W[hg])");
        QCOMPARE(home.run({"import", "--rule", "freestyle", club}).err, "");
        QCOMPARE(home.first({"explore", "h8", "--player", "白"})["games"], 1);
    }

    void aFoldersEncodingLeavesThatOfAFileAlone()
    {
        const Home home;
        const QString club = home.folder.filePath("club");
        QDir().mkpath(club);
        home.run({"import", "--encoding", "big5",
                  putFile(home.folder, "club/a.sgf", "(;PB[\xb3\xaf];B[hh];W[hg])")});
        QVERIFY(
            home.run({"import", "--encoding", "GB18030", club}).err.contains("a.sgf: It is still read as"));
        QCOMPARE(home.first({"explore", "h8", "--player", "陳"})["games"], 1);
    }

    void aRenamedFileThatIsMisreadIsNotCountedTwice()
    {
        const Home home;
        const QString club = home.folder.filePath("club");
        QDir().mkpath(club);
        const QString path = putFile(home.folder, "club/a.sgf", "(;PB[\xba\xda]PW[\xb0\xd7];B[hh];W[hg])");
        home.run({"import", "--encoding", "GB18030", club});
        QVERIFY(QFile::rename(path, club + "/b.sgf"));
        home.run({"import", club});
        QCOMPARE(home.gameCount(), 1);
    }

    void importsAndExplores()
    {
        const Home home;
        const QString games =
            putFile(home.folder, "a.sgf",
                    "(;PB[Wang Li]RE[B+]DT[2020];B[hh];W[hg])(;PW[Wang Li]RE[0];B[hh];W[gh])"
                    "(;PB[Yi Wang]PW[Hai Liu]RE[W+];B[hh];W[hi])");
        QCOMPARE(home.first({"import", games}), (QJsonObject{{"games", 3}, {"findings", 0}, {"skipped", 0}}));
        QCOMPARE(home.first({"import", games})["skipped"], 3);

        const QList<QJsonObject> rows = home.run({"explore", "h8"}).objects();
        QCOMPARE(rows.size(), 1);
        const QJsonObject expected{{"move", "h9"},       {"games", 3}, {"black", 1},
                                   {"draws", 1},         {"white", 1}, {"win_chance", QJsonValue()},
                                   {"result", "unknown"}};
        for (const QString& key : expected.keys())
            QCOMPARE(rows[0][key], expected[key]);
        QCOMPARE(home.first({"explore", "h8", "--player", "Wang Li"})["games"], 2);
        QCOMPARE(home.first({"explore", "h8", "--player", "Wang Li", "--colour", "white"})["draws"], 1);
        QCOMPARE(home.first({"explore", "h8", "--years", "2019-"})["games"], 1);

        QCOMPARE(home.run({"collections", "--remove", "a.sgf"}).status, 0);
        QCOMPARE(home.run({"explore", "h8"}).out, "");
    }

    void myGamesAreIncluded()
    {
        const Home home;
        QDir(home.folder.path()).mkpath("wuzi/games");
        putFile(home.folder, "wuzi/games/1.sgf", "(;B[hh];W[ig];B[aa])");
        QCOMPARE(home.first({"explore", "h8"})["move"], "i9");
        putFile(home.folder, "wuzi/games/2.sgf", "(;B[hh];W[ig];B[ab])");
        QCOMPARE(home.gameCount(), 2);
        QCOMPARE(home.run({"collections", "--remove", "My games"}).status, 1);
    }

    void badInputIsNamed()
    {
        const Home home;
        for (const QStringList& arguments : {QStringList{"explore", "h8h8"},
                                             {"analyse", "z9"},
                                             {"import", "missing.sgf"},
                                             {"import", "missing.db"},
                                             {"collections", "--remove", "x"},
                                             {"analyse", "h8", "--engine", "missing"},
                                             {"export", "/missing/a.db"}}) {
            const CliRun run = home.run(arguments);
            QCOMPARE(run.status, 1);
            QVERIFY(!run.err.isEmpty());
        }
        for (const QStringList& arguments : {QStringList{"analyse", "--lines", "21"},
                                             {"analyse", "--balance", "3"},
                                             {"analyse", "h8", "--only", "h8"},
                                             {"analyse", "--tree", "a.sgf", "--not", "h8"},
                                             {"explore", "--years", "soon"},
                                             {"import"}})
            QCOMPARE(home.run(arguments).status, 2);
    }

    void analysisIsKeptAndExported()
    {
        const Home home;
        const QJsonObject best = home.first({"analyse", "h8a1i8o2j8o4", "--lines", "1", "--time", "60"});
        QCOMPARE(best["result"], "win");
        QCOMPARE(best["line"].toArray().first(), best["move"]);
        QCOMPARE(best["draw_chance"], QJsonValue());
        const QJsonObject row = home.first({"explore", "j8a1i8o2h8"});
        QCOMPARE(row["move"], "o4");
        QCOMPARE(row["result"], "loss");
        QCOMPARE(row["proven"], true);

        const QString out = home.folder.filePath("out.db");
        QCOMPARE(home.run({"export", out}).status, 0);
        const Home other;
        QVERIFY(other.first({"import", out})["findings"].toInt() >= 2);
        const QJsonObject claim = other.first({"explore", "j8a1i8o2h8"});
        QCOMPARE(claim["result"], "loss");
        QCOMPARE(claim["proven"], false);
    }

    void theDrawChanceFitsIntoTheWinChance()
    {
        const QJsonObject best = Home().first({"analyse", "b2", "--size", "9", "--time", "1"});
        const double halfOfDraws = best["draw_chance"].toDouble() / 2;
        const double chance = best["win_chance"].toDouble();
        constexpr double rounding = 0.001;
        QVERIFY(halfOfDraws > 0 && halfOfDraws <= std::min(chance, 1 - chance) + rounding);
    }

    void searchesOnlyTheMovesAskedFor()
    {
        const Home home;
        const QList<QJsonObject> only = home.run({"analyse", "h8", "--only", "g7", "--time", "1"}).objects();
        QCOMPARE(only.size(), 1);
        QCOMPARE(only[0]["move"], "i9");
        QVERIFY(home.first({"analyse", "h8a1i8o2j8o4", "--not", "g8,k8", "--time", "1"})["line"]
                    .toArray()
                    .size() != 3);
    }

    void findsALevelPosition()
    {
        const Home home;
        for (const int moves : {1, 2}) {
            const QJsonObject level =
                home.first({"analyse", "h8i9", "--balance", QString::number(moves), "--time", "4"});
            QCOMPARE(level["line"].toArray().size(), moves);
            QVERIFY(std::abs(level["win_chance"].toDouble() - 0.5) < 0.15);
        }
    }

    void aLevelLineBeginsWithAMoveAskedFor()
    {
        const Home home;
        for (const char* moves : {"1", "2"}) {
            const QList<QJsonObject> lines = home.run({"analyse", "h8h9j9", "--balance", moves, "--only",
                                                       "g7,k6", "--not", "k6", "--lines", "5", "--time", "4"})
                                                 .objects();
            QCOMPARE(lines.size(), 1);
            QCOMPARE(lines[0]["line"].toArray().first(), "g7");
        }
    }

    void anotherEngineListsItsMoves()
    {
        const Home home;
        const QList<QJsonObject> rows =
            home.run({"analyse", "h8h9j10i8g10i10", "--engine", WUZI_PBRAIN, "--lines", "3", "--time", "1"})
                .objects();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0]["engine"], QFileInfo(WUZI_PBRAIN).fileName());
        QVERIFY(rows[0]["line"].toArray().size() > 1);
        QCOMPARE(home.first({"explore", "h8h9j10i8g10i10"})["engine"], QFileInfo(WUZI_PBRAIN).fileName());
    }

    void sourcesAreListedChosenAndRemoved()
    {
        const Home home;
        const QString moves = "h8h9h6i10";
        const QString other = QFileInfo(WUZI_PBRAIN).fileName();
        home.run({"analyse", moves, "--only", "i6", "--time", "2"});
        home.run({"analyse", moves, "--engine", WUZI_PBRAIN, "--only", "i6", "--time", "1"});
        const QJsonObject row = home.first({"explore", moves});
        QCOMPARE(row["engine"], "Wuzi");
        QCOMPARE(row["findings"].toArray().size(), 2);
        QCOMPARE(home.first({"explore", moves, "--source", other})["engine"], other);
        QCOMPARE(home.run({"explore", moves, "--source", "nobody"}).status, 1);
        QCOMPARE(home.run({"sources"}).objects().value(1)["name"], other);

        QCOMPARE(home.run({"sources", "--remove", "nobody"}).status, 1);
        QCOMPARE(home.run({"sources", "--remove", other}).objects().size(), 1);
        QCOMPARE(home.first({"explore", moves})["findings"].toArray().size(), 1);
        QCOMPARE(home.run({"sources", "--forget", moves}).status, 0);
        QCOMPARE(home.run({"explore", moves}).out, "");
    }

    void anEngineThatCannotListGivesItsOneMove()
    {
        const Home home;
        const CliRun run =
            home.run({"analyse", "h8", "--engine", fakeEngine(home.folder, "plain"), "--time", "0.2"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().size(), 1);
        // Its 18 points on a scale of 200 become a whole number of points on Wuzi's.
        QVERIFY(std::abs(run.objects()[0]["win_chance"].toDouble() - 0.5225) < 0.001);
    }

    void aKilledImportLeavesItWholeAndGoesOn()
    {
        const Home home;
        const QString games = putFile(home.folder, "many.txt", manyShortGames());
        QProcess import;
        home.start(import, {"import", games, "--rule", "freestyle"});
        QTRY_VERIFY_WITH_TIMEOUT(home.gameCount() > 0, 120'000);
        import.kill();
        import.waitForFinished();
        const int kept = home.gameCount();
        const CliRun again = home.run({"import", games, "--rule", "freestyle"});
        QCOMPARE(again.err, "");
        QCOMPARE(again.objects()[0]["skipped"], kept);
        QCOMPARE(home.gameCount(), manyGames);
    }

    void twoCopiesShareIt()
    {
        const Home home;
        const QString games = putFile(home.folder, "many.txt", manyShortGames());
        std::array<QProcess, 3> copies;
        home.start(copies[0], {"import", games, "--rule", "freestyle"});
        home.start(copies[1], {"import", games, "--rule", "freestyle"});
        home.start(copies[2], {"analyse", "h8", "--time", "1"});
        for (QProcess& copy : copies) {
            QVERIFY(copy.waitForFinished(120'000));
            QCOMPARE(copy.readAllStandardError(), "");
        }
        QCOMPARE(home.gameCount(), manyGames);
        QVERIFY(home.first({"explore", "h8"})["win_chance"].isDouble());
    }

    void aMissingOrUnnamedDatabaseIsAnError()
    {
        const Home home;
        const QString out = putFile(home.folder, "out.db", "old");
        const QString missing = home.folder.filePath("mistyped.sqlite");
        for (const QStringList& arguments :
             {QStringList{"export", "--force", out},
              {"export", "--force", out, "--database", missing},
              {"explore", "--database", missing},
              {"collections", "--database", missing},
              {"collections", "--remove", "x", "--database", missing},
              {"import", putFile(home.folder, "a.sgf", "(;B[hh])"), "--database", ""}}) {
            const CliRun run = home.run(arguments);
            QVERIFY2(run.status == 1 && run.err.contains("There is no"), qPrintable(arguments.join(u' ')));
        }
        QCOMPARE(bytesOf(out), "old");
        QVERIFY(!QFile::exists(missing));
    }

    void analysisDoesNotWaitForALockAndLosesNothing()
    {
        const Home home;
        const QString folder = home.folder.path();
        wuzi::Database::use(
            home.database(), wuzi::Database::Access::Write, [&folder](wuzi::Database& database) {
                const wuzi::Transaction lock(database);
                const CliRun run =
                    runCli({"analyse", "h8a1i8o2j8o4", "--lines", "1", "--time", "60"}, {}, folder);
                QVERIFY2(run.status == 0 && run.err.isEmpty(), qPrintable(run.err));
            });
        QCOMPARE(home.first({"explore", "h8a1i8o2j8o4"})["result"], "win");
    }

    void aKilledAnalysisHasKeptItsFindings()
    {
        const Home home;
        const QString library = putFile(home.folder, "a.sgf", "(;B[hh];W[hg];B[jg])");
        QProcess analysis;
        home.start(analysis, {"analyse", "--tree", library, "--time", "1000"});
        QTRY_VERIFY_WITH_TIMEOUT(!home.first({"explore", "h8h9j9"}).isEmpty(), 120'000);
        analysis.kill();
        analysis.waitForFinished();
        QVERIFY(home.first({"explore", "h8h9"})["win_chance"].isDouble());

        QCOMPARE(home.first({"analyse", "--tree", library, "--time", "0.5"})["searched"], 4);
        QCOMPARE(home.first({"analyse", "--tree", library, "--time", "0.5"})["known"], 4);
    }

    void solveKeepsItsProofWhenAsked()
    {
        const Home home;
        home.run({"solve", "h8a1i8o2j8o4"});
        QVERIFY(!QFile::exists(home.database()));
        home.run({"solve", "--keep", "h8a1i8o2j8o4"});
        QCOMPARE(home.first({"explore", "h8a1i8o2j8o4"})["result"], "win");
    }

    void anEngineThatFailsGivesNoReview()
    {
        const Home home;
        const QString game = putFile(home.folder, "a.sgf", "(;B[hh];W[hg])");
        const CliRun run = home.run({"review", game, "--engine", fakeEngine(home.folder, "crashes")});
        QVERIFY2(run.status == 1 && run.out.isEmpty() && run.err.contains("It crashed."),
                 qPrintable(run.err));
        const CliRun good = home.run({"review", game, "--engine", WUZI_PBRAIN, "--time", "0.05"});
        QCOMPARE(good.err, "");
        QVERIFY(good.objects().value(1)["engine"].toString().startsWith("pbrain-wuzi"));
    }
};

QTEST_GUILESS_MAIN(DatabaseCommandsTest)
#include "tst_database_commands.moc"
