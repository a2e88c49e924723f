#include "tests/database/scratch_database.h"
#include "tests/support/cli_run.h"
#include "tests/support/positions.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

#include <future>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace wuzi;
using namespace wuzi::test;

namespace {

using Access = Database::Access;

/// Version 1, with two games by Wang Li and Ann from /games/club.sgf.
QByteArray firstVersion()
{
    return bytesOf(QFINDTESTDATA("../stored/samples/positions.sqlite"));
}

/// Without Wuzi's help, which would migrate the file. Returns the first value of the last statement.
QVariant runPlainSql(const QString& path, const QStringList& statements)
{
    QVariant answer;
    {
        QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", "plain");
        connection.setDatabaseName(path);
        connection.open();
        for (const QString& statement : statements) {
            QSqlQuery query(statement, connection);
            answer = query.next() ? query.value(0) : QVariant();
        }
    }
    QSqlDatabase::removeDatabase("plain");
    return answer;
}

/// The number of games, or else what went wrong.
QString gamesIn(const QString& path, Access access, const LockPatience& patience = {})
{
    qint64 games = -1;
    const Database::Report report = Database::use(
        path, access,
        [&](Database& database) { games = explore(database, played("h8", {Rule::Renju})).games.all.games; },
        patience);
    return report.error.isEmpty() && report.notice.isEmpty() ? QString::number(games)
                                                             : report.error + report.notice;
}

} // namespace

class GameCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void exploreFiltersByEveryFact()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf",
                            "(;PB[Ann]PW[Bob]RE[B+]DT[2024-06-15]EV[Spring "
                            "Open]BR[2300];B[hh];W[hg])(;PB[Ann]PW[Cy]RE[0]DT[2024-11-30];B[hh];W[ig])");
        const auto run = [&](const QString& options) {
            return runCli(QStringList{"explore", "h8", "--json", "--database", scratch.path} +
                          options.split(u' '));
        };
        for (const auto& [options, move] : {std::pair{"--player ann --opponent cy", "i9"},
                                            {"--from 2024-07", "i9"},
                                            {"--until 2024-06-15", "h9"},
                                            {"--event spring", "h9"},
                                            {"--result draw", "i9"},
                                            {"--rating 2200", "h9"}}) {
            const QList<QJsonObject> rows = run(options).objects();
            QCOMPARE(rows.size(), 1);
            QCOMPARE(rows.first()["move"], move);
        }
        for (const char* options : {"--from June", "--result won", "--rating high"})
            QCOMPARE(run(options).status, 2);
        QVERIFY(run("--opponent Di").err.contains("No player is called"));
    }

    void exploreNamesTheNamesakesThatItCounts()
    {
        const ScratchDatabase scratch;
        scratch.importBytes(
            "a.rif", R"(<database><players><player id="1" name="Li"/><player id="2" name="Li"/></players>)"
                     R"(<games><game black="1" white="2"><move>h8 h9</move></game></games></database>)");
        QVERIFY(runCli({"explore", "--rule", "renju", "--player", "Li", "--database", scratch.path})
                    .err.contains("Li #1; Li #2"));
    }

    void versionOneMigratesWhole()
    {
        const ScratchDatabase scratch;
        replaceFile(scratch.path, firstVersion());
        const QByteArray sgf = runPlainSql(scratch.path, {"SELECT sgf FROM games"}).toByteArray();
        QCOMPARE(scratch.blackPlayers({.player = "wang li"}), "Ann, Wang Li");
        QCOMPARE(scratch.blackPlayers({.from = GameDate::typed("2019-05"), .openingRule = "soosorv-8"}),
                 "Ann");
        QCOMPARE(scratch.counts(played("h8", {Rule::Renju})), "h9:2");
        QCOMPARE(scratch.collections().size(), 1);
        QCOMPARE(scratch.collections().first().name(), "club.sgf");
        QCOMPARE(runPlainSql(scratch.path, {"PRAGMA user_version"}), Database::formatVersion);
        QCOMPARE(scratch.importBytes("again.sgf", sgf).skipped, 1);
    }

    void aMigratedCollectionIsReplacedByItsSource()
    {
        const QTemporaryDir games;
        const QString file = putFile(games, "club.sgf", "(;PB[Cy];B[hh];W[hg];B[aa])");
        for (const QString& source : {file, QString(Collection::ownGames)}) {
            const ScratchDatabase scratch;
            replaceFile(scratch.path, firstVersion());
            runPlainSql(scratch.path, {QString("UPDATE collections SET source = '%1'").arg(source)});
            QCOMPARE(scratch.collections().first().games, 2);
            if (scratch.collections().first().isOwn())
                scratch.use([&](Database& database) { followOwnGames(database, games.path(), goOn); });
            else
                scratch.import({source});
            QCOMPARE(scratch.blackPlayers(), "Cy");
            QCOMPARE(scratch.collections().size(), 1);
        }
    }

    void aMigratedFolderLosesOnlyTheGamesThatWereCorrected()
    {
        const QTemporaryDir games;
        for (const bool namesFolder : {false, true}) {
            const ScratchDatabase scratch;
            replaceFile(scratch.path, firstVersion());
            runPlainSql(scratch.path, {QString("UPDATE collections SET source = '%1'").arg(games.path())});
            QByteArray sgf =
                runPlainSql(scratch.path, {"SELECT sgf FROM games ORDER BY id DESC"}).toByteArray();
            const QString file = putFile(games, "club.sgf", sgf.replace("PB[Ann]", "PB[Anne]"));
            QCOMPARE(scratch
                         .import({putFile(games, "later.sgf",
                                          QByteArray(sgf)
                                              .replace("DT[2023]", "DT[2024]")
                                              .replace("Anne", "Ann")
                                              .replace("RU[Soosyrv-8]", "RU[renju]"))})
                         .removed,
                     0);
            scratch.use([](Database& database) {
                removeCollection(database, collectionNamed(database, "later.sgf").id);
            });
            QVERIFY(QFile::remove(games.filePath("later.sgf")));
            QCOMPARE(scratch.import({namesFolder ? games.path() : file}).removed, 1);
            QCOMPARE(scratch.explore(played("h8", {Rule::Renju})).games.all.games, 2);
            QCOMPARE(scratch.collections().first().games, 2);
            QVERIFY(scratch.blackPlayers().contains("Anne") && scratch.blackPlayers().contains("Wang Li"));
        }
    }

    void aMigratedFolderTakesAnotherRuleOrAGameThatIsKnown()
    {
        for (const bool changesRule : {false, true}) {
            const QTemporaryDir games;
            const ScratchDatabase scratch;
            replaceFile(scratch.path, firstVersion());
            runPlainSql(scratch.path, {QString("UPDATE collections SET source = '%1'").arg(games.path())});
            QByteArray sgf =
                runPlainSql(scratch.path, {"SELECT sgf FROM games ORDER BY id DESC"}).toByteArray();
            if (changesRule)
                sgf.replace("RU[Soosyrv-8]", "RU[freestyle]");
            else
                scratch.importBytes("other.sgf", sgf.replace("PB[Ann]", "PB[Anne]"));
            putFile(games, "club.sgf", sgf);
            QCOMPARE(scratch.import({games.path()}).removed, 1);
        }
    }

    void aReaderOfANamedFileLeavesVersionOneAsItIs()
    {
        const ScratchDatabase scratch;
        replaceFile(scratch.path, firstVersion());
        const CliRun run = runCli(
            {"explore", "h8", "--rule", "renju", "--json", "--player", "Ann", "--database", scratch.path});
        QCOMPARE(run.err, "");
        QCOMPARE(run.objects().value(0)["games"], 2);
        QCOMPARE(bytesOf(scratch.path), firstVersion());
        QCOMPARE(QDir(scratch.folder.path()).entryList(QDir::Files).size(), 1);
    }

    void aCancelledOrKilledMigrationLosesNothing()
    {
        const ScratchDatabase scratch;
        replaceFile(scratch.path, firstVersion());
        int steps = 0;
        const auto countSteps = [&](int /*percent*/) { return ++steps > 0; };
        QCOMPARE(gamesIn(scratch.path, Access::Write, {.migration = countSteps}), "2");
        QVERIFY(steps >= 3);
        for (; steps > 0; --steps) {
            replaceFile(scratch.path, firstVersion());
            int left = steps;
            QVERIFY(gamesIn(scratch.path, Access::Write,
                            {.migration = [&](int /*percent*/) { return --left > 0; }})
                        .contains("cancelled"));
#ifdef Q_OS_UNIX
            left = steps;
            const pid_t child = fork();
            if (child == 0) {
                gamesIn(scratch.path, Access::Write,
                        {.migration = [&](int /*percent*/) { return --left > 0 || raise(SIGKILL) != 0; }});
                _exit(0);
            }
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
#endif
            QCOMPARE(runPlainSql(scratch.path, {"PRAGMA user_version"}), 1);
            QCOMPARE(gamesIn(scratch.path, Access::Read), "2");
        }
    }

    void programsThatMeetVersionOneTogetherMigrateItOnce()
    {
        for (int round = 0; round < 10; ++round) {
            const ScratchDatabase scratch;
            replaceFile(scratch.path, firstVersion());
            std::vector<std::future<QString>> users;
            for (const Access access : {Access::Read, Access::Write, Access::Inspect, Access::Write})
                users.push_back(std::async(std::launch::async,
                                           [&scratch, access] { return gamesIn(scratch.path, access); }));
            for (auto& user : users)
                QCOMPARE(user.get(), "2");
        }
    }

    void eitherVersionIsReadOnAFullDisk()
    {
        if (!FullDisk::isPossible)
            QSKIP("A disk cannot be filled here");
        const ScratchDatabase scratch;
        replaceFile(scratch.path, firstVersion());
        for (int version = 1; version <= Database::formatVersion; ++version) {
            const QByteArray before = bytesOf(scratch.path);
            QStringList answers;
            {
                const FullDisk full;
                answers << gamesIn(scratch.path, Access::Read) << gamesIn(scratch.path, Access::Inspect);
            }
            QCOMPARE(answers, (QStringList{"2", "2"}));
            QCOMPARE(bytesOf(scratch.path), before);
            QCOMPARE(gamesIn(scratch.path, Access::Write), "2");
        }
    }

    void theLogThatAKillLeftIsReadOnAFullDisk()
    {
        if (!FullDisk::isPossible)
            QSKIP("A disk cannot be filled here");
        const ScratchDatabase scratch;
        const ScratchDatabase killed;
        scratch.use([&](Database& /*keepsTheLog*/) {
            scratch.importBytes("a.sgf", "(;RU[renju];B[hh])");
            for (const char* suffix : {"", "-wal"})
                QFile::copy(scratch.path + suffix, killed.path + suffix);
        });
        QString answer;
        {
            const FullDisk full;
            answer = gamesIn(killed.path, Access::Read);
        }
        QCOMPARE(answer, "1");
        QCOMPARE(gamesIn(killed.path, Access::Write), "1");
    }
};

QTEST_GUILESS_MAIN(GameCommandsTest)
#include "tst_game_commands.moc"
