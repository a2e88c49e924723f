#include "tests/support/cli_run.h"
#include "tests/terminal/terminal_run.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>

#include <csignal>

using namespace wuzi::test;

namespace {

QString withoutEscapes(QString screen)
{
    return screen.remove(QRegularExpression(R"(\e\[[0-9;?]*[a-zA-Z]|\e\(B)"));
}

QSettings settingsUnder(const QTemporaryDir& home)
{
    return {home.filePath("wuzi/wuzi.conf"), QSettings::IniFormat};
}

} // namespace

class FullScreenTest : public QObject {
    Q_OBJECT

private slots:
    void sharesTheLastLevelWithTheWindow()
    {
        const QTemporaryDir home;
        settingsUnder(home).setValue("computer/level", 4);
        QVERIFY(
            runCli({"play", "--white", "computer"}, "new computer 1\n", home.path()).err.contains("Level 4"));
        // A script stores nothing.
        QCOMPARE(settingsUnder(home).value("computer/level").toInt(), 4);

        TerminalRun run(home.path());
        QVERIFY(run.waitFor("Freestyle"));
        QVERIFY(run.screenAfter("new computer\r").contains("White: Level 4, Panda"));
        run.send("new computer 6\rquit\r");
        QCOMPARE(run.waitForExit(), 0);
        QCOMPARE(settingsUnder(home).value("computer/level").toInt(), 6);
    }

    void countsAHintAsHelp()
    {
        const QTemporaryDir home;
        TerminalRun run(home.path());
        QVERIFY(run.waitFor("Freestyle"));
        run.send("new computer 1\rhint\rh8\rquit\r");
        QCOMPARE(run.waitForExit(), 0);
        const QFileInfoList games = QDir(home.filePath("wuzi/games")).entryInfoList({"*.sgf"});
        QCOMPARE(games.size(), 1);
        QFile game(games.first().filePath());
        QVERIFY(game.open(QIODevice::ReadOnly));
        QVERIFY(game.readAll().contains("WZHELP[1]"));
    }

    void honoursNoColour()
    {
        for (const bool hasColour : {true, false}) {
            const QTemporaryDir home;
            TerminalRun run(home.path(), hasColour ? "" : "1");
            QVERIFY(run.waitFor("Freestyle"));
            const QString screen = run.screenAfter("g8\rh8\ra1\r");
            QCOMPARE(screen.contains(QRegularExpression(R"(\e\[[34][0-8])")), hasColour);
            QVERIFY2(withoutEscapes(screen).contains(hasColour ? "· ● ● ·" : ". @ $ ."), qPrintable(screen));
        }
    }

    void keepsTheLastMoveMarkedBesideTheCursor()
    {
        const QTemporaryDir home;
        TerminalRun run(home.path(), "1");
        QVERIFY(run.waitFor("Freestyle"));
        // On the stone, to its right, and to its left. The cursor is in reverse video.
        for (const auto& [keys, cursor] :
             {std::pair{"h8\r", "7m@"}, {"\x1bOC", "7m."}, {"\x1bOD\x1bOD", "7m."}}) {
            const QString screen = run.screenAfter(keys);
            QVERIFY2(withoutEscapes(screen).contains(".(@)."), qPrintable(screen));
            QCOMPARE(screen.count(cursor), 1);
        }
    }

    void takesArrowsTypingAndUndoOnAScreen()
    {
        const QTemporaryDir home;
        TerminalRun run(home.path());
        QVERIFY(run.waitFor("Freestyle"));
        // Up, Right, Enter; a typed point; Ctrl+Z; another typed point.
        run.send("\x1bOA\x1bOC\ra1\r\x1a"
                 "b2\r");
        run.resize(10, 5);
        QVERIFY(run.waitFor("small"));
        run.resize(100, 30);
        QVERIFY(run.waitFor("Ctrl+Z"));
        run.send("quit\r");
        QCOMPARE(run.waitForExit(), 0);
        const QString saved = QDir(home.filePath("wuzi/games")).entryInfoList({"*.sgf"}).value(0).filePath();
        QCOMPARE(runCli({"info", "--json", saved}).objects().value(0).value("main_line").toString(), "i9b2");
    }

    void restoresTheTerminalOnEveryExit()
    {
        for (const int signal : {0, SIGINT, SIGTERM}) {
            const QTemporaryDir home;
            TerminalRun run(home.path());
            QVERIFY(run.waitFor("Ctrl+Z"));
            QVERIFY(!run.echoes());
            if (signal == 0)
                run.send("\x03");
            else
                run.kill(signal);
            run.waitForExit();
            QVERIFY(run.echoes());
        }
    }

    void resumesAfterBeingKilled()
    {
        const QTemporaryDir home;
        {
            TerminalRun run(home.path());
            QVERIFY(run.waitFor("Freestyle"));
            run.send("j9\r");
            QTRY_COMPARE(QDir(home.filePath("wuzi/games")).entryList({"*.sgf"}).size(), 1);
            QTRY_COMPARE(QDir(home.filePath("wuzi/playing/1")).entryList({"*.json"}).size(), 1);
            run.kill(SIGKILL);
            run.waitForExit();
        }
        TerminalRun again(home.path());
        QVERIFY(again.waitFor("j9"));
    }
};

QTEST_GUILESS_MAIN(FullScreenTest)
#include "tst_full_screen.moc"
