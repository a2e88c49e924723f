#include "tests/support/cli_run.h"

#include <QRegularExpression>
#include <QTest>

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

    void choosesTheOpponentInTheGame_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("players");
        QTest::newRow("a level") << QByteArray("new computer 3") << "Black: You · White: Level 3, Cat";
        QTest::newRow("as the option")
            << QByteArray("NEW Computer:1") << "Black: You · White: Level 1, Chick";
        QTest::newRow("as White") << QByteArray("new computer 1 white")
                                  << "Black: Level 1, Chick · White: You";
        QTest::newRow("no level yet") << QByteArray("new computer") << "Black: You · White: Level 2, Rabbit";
        QTest::newRow("the last level")
            << QByteArray("new computer 3\nnew human\ncomputer") << "Black: You · White: Level 3, Cat";
        QTest::newRow("the same again")
            << QByteArray("new computer 3\nnew") << "Black: You · White: Level 3, Cat";
        QTest::newRow("two people") << QByteArray("new computer 3\nnew human")
                                    << "Two players take turns at this keyboard.";
    }

    void choosesTheOpponentInTheGame()
    {
        QFETCH(QByteArray, input);
        const CliRun run = runCli({"play", "--rule", "standard", "--size", "9"}, "e5\n" + input + '\n');
        QTEST(run.err.trimmed().section(u'\n', -1), "players");
        QVERIFY(run.out.count("Standard, 9×9.") > 1 && !run.out.contains("Freestyle"));
    }

    void choosesTheOpponentInChinese()
    {
        const CliRun run = runCli({"play", "--lang", "zh_CN"}, "新局　电脑 ７ 执黑\n");
        QVERIFY2(run.err.contains("白棋：难度 7 · 老虎"), qPrintable(run.err));
    }

    void keepsTheGameWhenTheOpponentIsUnclear()
    {
        const CliRun run =
            runCli({"play"}, "h8\nnew computer 9\ncomputer -1\nnew cat\nnew human 3\nnew computer 3 4\n");
        QCOMPARE(run.out.count("To choose an opponent"), 5);
        QCOMPARE(run.out.count("White to move"), 6);
    }

    void explainsTheSymbolsOnceAndNotToScripts()
    {
        const CliRun run = runCli({"play"}, "h8\nnew\nh9\n");
        QCOMPARE(run.err.count("@ is Black, $ is White and * is an empty point"), 1);
        QCOMPARE(run.err.count("Two players"), 1);
        QVERIFY(run.out.startsWith(
            "Type a point such as h8, or a row and a column counted from 0, such as 7 7.\n"
            "Commands: undo, redo, hint, now, pass, draw, resign, pause, new, help, quit.\n"
            "\n"
            "    0  1  2"));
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
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "tst_terminal.moc"
