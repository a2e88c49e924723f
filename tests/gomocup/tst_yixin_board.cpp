#include "tests/gomocup/manager.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

/// Sends what Yixin-Board sends, in its order, and keeps the stones as it does.
struct YixinBoard : Manager {
    explicit YixinBoard(int rule = 0)
    {
        say("info show_detail 3 / yxshowinfo / START 15 / INFO timeout_turn 2000000 / INFO timeout_match "
            "100000000 / "
            "INFO time_left 100000000 / INFO max_depth 225 / INFO time_increment 0 / INFO caution_factor 3 / "
            "INFO thread_num 1 / INFO pondering 0 / INFO vcthread 0 / info usedatabase 1");
        say(QString("INFO rule %1").arg(rule));
    }

    /// The answers, without what is only displayed.
    QString ask(const QString& script) { return say(script).remove(QRegularExpression("INFO [^/]*(/ )?")); }
    QString sendBoard(const QString& command)
    {
        QStringList script{"start 15", command};
        for (qsizetype index = 0; index < stones.size(); ++index)
            script << stones[index] + (stones.size() % 2 == index % 2 ? ",1" : ",2");
        return ask(script.join(" / ") + " / done");
    }
    QString withStones(const QString& command)
    {
        return ask(command + " / " + stones.join(" / ") + " / done");
    }
    /// Places the stones that the last answer's messages of this kind name, and returns their number.
    qsizetype place(const QString& kind)
    {
        const qsizetype before = stones.size();
        for (const QString& line : lastLines(kind)) {
            const auto match = QRegularExpression(R"(MOVE\dC? (\d+) (\d+))").match(line);
            const QString point = match.captured(1) + u',' + match.captured(2);
            if (match.hasMatch() && !stones.contains(point))
                stones << point;
        }
        return stones.size() - before;
    }
    quint64 nodes() const { return lastLines("MESSAGE depth").last().section(u' ', 6, 6).toULongLong(); }

    QStringList stones;
};

/// The side to move makes five at 7,11 and nowhere else.
const QStringList fourInARow{"7,7", "7,6", "7,8", "0,0", "7,9", "0,14", "7,10", "14,0"};
const QStringList middleGame{"7,7", "6,8", "5,5", "6,6"};

class YixinBoardTest : public QObject {
    Q_OBJECT

private slots:
    void blocksOutlastItsStart()
    {
        YixinBoard gui;
        gui.stones = fourInARow;
        gui.ask("yxblock / 7,11 / done");
        gui.sendBoard("yxboard");
        QVERIFY(gui.sendBoard("board") != "OK / 7,11");
        gui.ask("yxblockreset");
        QCOMPARE(gui.sendBoard("board"), "OK / 7,11");
    }

    void otherManagersGetAFreshGame()
    {
        const QString board =
            "BOARD / 7,7,1 / 7,6,2 / 7,8,1 / 0,0,2 / 7,9,1 / 0,14,2 / 7,10,1 / 14,0,2 / DONE";
        const auto movesAfter = [&](const QString& start) {
            return Manager().say("START 15 / YXBLOCK / 7,11 / DONE / " + start + " / " + board);
        };
        for (const char* start : {"START 15", "RESTART", "start 15 / info rule 0"})
            QCOMPARE(movesAfter(start), "OK / OK / 7,11");
        QVERIFY(movesAfter("start 15") != "OK / OK / 7,11");
    }

    void theTimeLeftOutlastsItsStart()
    {
        YixinBoard gui;
        gui.stones = middleGame;
        // With its clock restored, it would search all these nodes.
        gui.ask("INFO max_node 1000000 / INFO time_left 0");
        gui.sendBoard("board");
        QVERIFY(gui.nodes() < 1'000'000);
    }

    void theTableOutlastsItsStart()
    {
        YixinBoard gui;
        gui.stones = middleGame;
        gui.ask("INFO max_node -1 / INFO max_depth 10 / INFO hash_size 8192");
        gui.sendBoard("board");
        const quint64 fromNothing = gui.nodes();
        gui.ask("INFO max_depth 7");
        gui.sendBoard("board");
        const quint64 remembering = gui.nodes();
        gui.ask("yxhashclear");
        gui.sendBoard("board");
        QVERIFY2(remembering < gui.nodes() && remembering < fromNothing,
                 qPrintable(QString("%1 %2").arg(remembering).arg(gui.nodes())));
    }

    void itsDisplayGetsItsOwnCoordinates()
    {
        YixinBoard gui;
        gui.stones = fourInARow;
        gui.sendBoard("yxboard");
        QCOMPARE(gui.ask("yxnbest 1"), "7,11");
        QVERIFY(gui.lastLines("MESSAGE depth").last().endsWith("line l8"));
        const QString detail = gui.lastLines("INFO").last(9).join(" / ");
        QVERIFY2(detail.contains(QRegularExpression(
                     R"(^INFO PV 0 / INFO NUMPV 1 / INFO DEPTH \d+ / .* / INFO EVAL \+M1 / )"
                     "INFO WINRATE 1.000 / INFO BESTLINE 7,11 / INFO PV DONE$")),
                 qPrintable(detail));
    }

    void databaseCommandsArePassedOver()
    {
        YixinBoard gui;
        gui.stones = middleGame;
        QCOMPARE(gui.withStones("yxquerydatabaseallt"), "");
        QVERIFY(gui.lastLines("").isEmpty());
        QCOMPARE(gui.withStones("yxeditlabeldatabase 3,4 a"), "");
        QCOMPARE(gui.ask("yxedittextdatabase \"two / lines\"7,7 / done / yxsetdatabase / my games.db"), "");
        QCOMPARE(gui.withStones("yxblockpath"), "UNKNOWN command");
        QCOMPARE(gui.ask("hello"), "UNKNOWN command");
        QVERIFY(moveIn(gui.sendBoard("board").section(" / ", 1)));
    }

    void swap2()
    {
        YixinBoard gui(1);
        QCOMPARE(gui.ask("yxswap2step1"), "");
        QCOMPARE(gui.place("MESSAGE SWAP2 MOVE"), 3);

        const auto choice = [&](const QStringList& stones, const QString& step, bool hasRows) {
            gui.stones = stones;
            if (!hasRows)
                gui.sendBoard("yxboard");
            const QString errors = hasRows ? gui.withStones(step) : gui.ask(step);
            return errors + gui.lastLines("SWAP2").join(" / ");
        };
        for (const bool hasRows : {false, true}) {
            QCOMPARE(choice({"7,7", "0,0", "8,7"}, "yxswap2step2", hasRows), "MESSAGE SWAP2 SWAP1 YES");
            QCOMPARE(choice({"0,0", "7,7", "14,0"}, "yxswap2step2", hasRows), "MESSAGE SWAP2 SWAP1 NO");
            QCOMPARE(choice({"7,7", "0,0", "8,7", "0,14", "7,8"}, "yxswap2step3", hasRows),
                     "MESSAGE SWAP2 SWAP2 YES");
            QCOMPARE(choice({"0,0", "7,7", "14,0", "8,7", "0,14"}, "yxswap2step3", hasRows),
                     "MESSAGE SWAP2 SWAP2 NO");
        }
    }

    void swap2WithTwoMoreStones()
    {
        YixinBoard gui(1);
        gui.ask("INFO max_node 30000");
        for (int tried = 0; tried < 20 && gui.stones.size() != 5; ++tried) {
            gui.stones.clear();
            gui.ask("yxswap2step1");
            gui.place("MESSAGE SWAP2 MOVE");
            gui.sendBoard("yxboard");
            gui.ask("yxswap2step2");
            gui.place("MESSAGE SWAP2 MOVE");
        }
        QCOMPARE(gui.stones.size(), 5);
        QVERIFY(gui.lastLines("SWAP2").first().startsWith("MESSAGE SWAP2 MOVE4 "));
        QVERIFY(gui.lastLines("SWAP2").last().startsWith("MESSAGE SWAP2 MOVE5 "));
    }

    void soosorvFromFirstToLast()
    {
        YixinBoard gui(2);
        gui.ask("yxsoosorvstep1");
        QCOMPARE(gui.place("MESSAGE SOOSORV MOVE"), 3);
        QCOMPARE(gui.stones.first(), "7,7");
        gui.withStones("yxsoosorvstep2");
        QVERIFY(
            gui.lastLines("").join(u' ').contains(QRegularExpression("^MESSAGE SOOSORV SWAP1 (YES|NO)$")));
        gui.withStones("yxsoosorvstep3");
        QCOMPARE(gui.place("MESSAGE SOOSORV MOVE4 "), 1);
        const int declared = gui.lastLines("MOVE4").first().section(u' ', 5).toInt();
        QVERIFY(declared >= 1 && declared <= 8);
        gui.withStones(QString("yxsoosorvstep4 %1").arg(declared));
        QCOMPARE(gui.lastLines("MESSAGE SOOSORV SWAP2 ").size(), 1);
        gui.withStones("yxsoosorvstep5 8");
        QCOMPARE(gui.lastLines("").first(), "MESSAGE SOOSORV MOVE5 REFRESH");
        QCOMPARE(gui.lastLines("").last(), "MESSAGE SOOSORV MOVE5 DONE");
        QCOMPARE(gui.place("MESSAGE SOOSORV MOVE5 "), 8);
        gui.withStones("yxsoosorvstep6");
        const QString kept =
            gui.lastLines("MESSAGE SOOSORV MOVE5C ").value(0).section(u' ', 3).replace(u' ', u',');
        QVERIFY(gui.stones.indexOf(kept) >= 4);
    }

    void soosorvKeepsTheWorstOfferAndRefusesNonsense()
    {
        YixinBoard gui(2);
        gui.stones = QStringList{"7,7", "6,7", "6,8", "7,8", "8,6", "0,0", "5,9"};
        gui.withStones("yxsoosorvstep6");
        QCOMPARE(gui.lastLines(""), QStringList{"MESSAGE SOOSORV MOVE5C 0 0"});
        for (const char* step : {"yxsoosorvstep2", "yxsoosorvstep4 2", "yxswap2step3"})
            QVERIFY(gui.withStones(step).startsWith("ERROR "));
        gui.stones.resize(4);
        for (const char* step : {"yxsoosorvstep5 9", "yxsoosorvstep5", "yxsoosorvstep6"})
            QVERIFY(gui.withStones(step).startsWith("ERROR "));
    }

    void balanceAimsAtTheScoreAskedFor()
    {
        YixinBoard gui;
        gui.ask("INFO max_node 40000");
        // For Black, who is to move at first.
        const auto scoreAfter = [&](const QString& command, qsizetype count) {
            gui.stones = middleGame;
            gui.sendBoard("yxboard");
            const QStringList added = gui.ask(command).split(u' ');
            gui.stones += added;
            gui.sendBoard("board");
            const QString text =
                gui.lastLines("MESSAGE depth").value(gui.lastLines("MESSAGE depth").size() - 1);
            const int score = text.section(u' ', 4, 4).toInt();
            return added.size() != count ? 0 : count == 1 ? -score : score;
        };
        QVERIFY(scoreAfter("yxbalanceone -400", 1) < scoreAfter("yxbalanceone 0", 1));
        QVERIFY(scoreAfter("yxbalancetwo -300", 2) < 0);
        QVERIFY(scoreAfter("yxbalancetwo 300", 2) > 0);
    }

    void defencesAreAllWeighed()
    {
        YixinBoard gui;
        gui.stones = QStringList{"7,6", "0,0", "7,7", "0,14", "7,8"};
        gui.sendBoard("yxboard");
        const QString move = gui.ask("yxsearchdefend");
        QVERIFY2(move == "7,5" || move == "7,9", qPrintable(move));
        for (const char* defence : {"INFO BESTLINE 7,5", "INFO BESTLINE 7,9"})
            QVERIFY(!gui.lastLines(defence).isEmpty());
    }
};

QTEST_GUILESS_MAIN(YixinBoardTest)
#include "tst_yixin_board.moc"
