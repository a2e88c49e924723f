#include "tests/support/cli_run.h"
#include "tests/terminal/terminal_run.h"

#include <QTest>

#include <csignal>

using namespace wuzi::test;

namespace {

const QByteArray blackWinsByLines = "h8\na1\ni8\na2\nj8\na3\nk8\na4\nl8\n";

QString lastLine(const CliRun& run)
{
    return run.out.trimmed().section(u'\n', -1);
}

} // namespace

class TerminalTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheWinnerLast_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("result");
        QTest::newRow("points") << QStringList() << blackWinsByLines << "Black wins";
        QTest::newRow("Taiwan") << QStringList{"--lang", "zh_TW"} << blackWinsByLines << "黑棋贏了";
        QTest::newRow("Chinese") << QStringList{"--lang", "zh_CN"} << blackWinsByLines << "黑棋赢了";
        QTest::newRow("input after the end") << QStringList() << blackWinsByLines + "a5\n"
                                             << "Black wins";
        QTest::newRow("numbers") << QStringList()
                                 << QByteArray("7 7\n0 0\n7 8\n1,1\n7 9\n(2, 2)\n7 10\n3\t3\n9 9\n4 4")
                                 << "White wins";
        QTest::newRow("saved on Windows")
            << QStringList() << "\xEF\xBB\xBF" + blackWinsByLines.toUpper().replace("\n", " \r\n\r\n")
            << "Black wins";
        QTest::newRow("resigned") << QStringList{"--lang", "zh_CN"} << QByteArray("ｈ８\n认输\n")
                                  << "黑棋赢了";
        QTest::newRow("passes") << QStringList{"--rule", "renju"} << QByteArray("h8\nh9\nh10\npass\npass\n")
                                << "Draw";
    }

    void namesTheWinnerLast()
    {
        QFETCH(QStringList, options);
        QFETCH(QByteArray, input);
        const CliRun run = runCli(QStringList{"play"} + options, input);
        QCOMPARE(run.status, 0);
        QTEST(lastLine(run), "result");
    }

    void printsTheBoardInBothNotations()
    {
        const CliRun run = runCli({"play", "--size", "5"}, "0 1\ne2\n");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.endsWith("    0  1  2  3  4\n"
                                  " 0  *  @  *  *  *   5\n"
                                  " 1  *  *  *  *  *   4\n"
                                  " 2  *  *  *  *  *   3\n"
                                  " 3  *  *  *  *  $   2\n"
                                  " 4  *  *  *  *  *   1\n"
                                  "    a  b  c  d  e\n"
                                  "White e2.\n"
                                  "Black to move: \n"),
                 qPrintable(run.out));
    }

    void asksTheSamePlayerAgain_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("taken") << QByteArray("7 7") << "h8 is already taken";
        QTest::newRow("off by letter") << QByteArray("p8") << "off the board";
        QTest::newRow("off by number") << QByteArray("15 0") << "off the board";
        QTest::newRow("negative") << QByteArray("-1 3") << "off the board";
        QTest::newRow("huge") << QByteArray("99999999999999999999 3") << "off the board";
        QTest::newRow("one number") << QByteArray("7") << "Cannot read";
        QTest::newRow("terminal codes") << QByteArray("\x1b[2J") << "Cannot read";
        QTest::newRow("endless") << QByteArray(1'000'000, 'x') << "Cannot read";
    }

    void asksTheSamePlayerAgain()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, message);
        const CliRun run = runCli({"play"}, "h8\n" + line + '\n');
        QCOMPARE(run.out.count(message), 1);
        QCOMPARE(run.out.count("White to move"), 2);
        QVERIFY(!run.out.contains(u'\x1b'));
    }

    void playsTheComputer()
    {
        const CliRun run = runCli({"play", "--white", "computer:3"}, "h8\nhint\ndraw\nundo\n");
        QCOMPARE(run.out.count("Black to move"), 5);
        QVERIFY(run.out.contains("Hint: ") && run.out.contains("wants to play on"));
        QCOMPARE(run.out.count("Freestyle, 15×15."), 2);

        const CliRun watched = runCli({"play", "--black", "computer:4", "--white", "computer:1"});
        QVERIFY(QStringList({"Black wins", "White wins", "Draw"}).contains(lastLine(watched)));
    }

    void playsOnFromAFile()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("game.sgf"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("(;GM[4]SZ[15]AW[aa][ab][ac][ad]PL[W])");
        file.close();
        QCOMPARE(lastLine(runCli({"play", file.fileName()}, "a11\n")), "White wins");
        QCOMPARE(runCli({"play", folder.filePath("missing.sgf")}).status, 1);
    }

    void refusesBadOptions()
    {
        for (const char* option : {"--black=computer:9", "--white=cat", "--size=23", "--lang=xx", "--colour"})
            QCOMPARE(runCli({"play", option}).status, 2);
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
        const QString saved =
            QDir(home.filePath("wuzi/autosave")).entryInfoList({"*.sgf"}).value(0).filePath();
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
            const QString saved = home.filePath("wuzi/autosave/game-1.sgf");
            QTRY_VERIFY(runCli({"info", "--json", saved}).out.contains("j9"));
            run.kill(SIGKILL);
            run.waitForExit();
        }
        TerminalRun again(home.path());
        QVERIFY(again.waitFor("j9"));
    }
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "tst_terminal.moc"
