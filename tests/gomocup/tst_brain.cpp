#include "core/gomocup/serve.h"
#include "core/gomocup/wire.h"
#include "core/rules/notation.h"
#include "tests/gomocup/manager.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace wuzi;
using namespace wuzi::gomocup;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

constexpr qint64 mebibyte = 1 << 20;

BrainSettings settingsOf(const QString& pairs)
{
    BrainSettings settings;
    const QStringList words = pairs.split(u' ', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < words.size(); index += 2)
        settings.set(words[index], words[index + 1]);
    return settings;
}

/// The engine makes five at 5,0, and would otherwise have to block at 5,2.
constexpr auto bothHaveFour = "1,0,1 / 1,2,2 / 2,0,1 / 2,2,2 / 3,0,1 / 3,2,2 / 4,0,1 / 4,2,2 / 0,2,1 / 0,0,2";

} // namespace

class BrainTest : public QObject {
    Q_OBJECT

private slots:
    void dialogues_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("answers");
        const QString board = QString("BOARD / %1 / DONE").arg(bothHaveFour);
        QTest::newRow("c-gomoku-cli")
            << "START 15 / INFO rule 0 / INFO timeout_turn 1000 / INFO timeout_match 0 / "
               "INFO max_memory 367001600 / INFO time_left 2147483647 / BEGIN / START 9 / BEGIN"
            << "OK / 7,7 / OK / 4,4";
        QTest::newRow("Piskvork") << "START 20 / INFO game_type 0 / INFO folder C:\\My Games / " + board +
                                         " / TAKEBACK 5,0 / TAKEBACK 0,0 / TURN 0,0 / RESTART"
                                  << "OK / 5,0 / OK / OK / 5,0 / OK";
        QTest::newRow("lower case and spaces") << " start  15\r /  / begin "
                                               << "OK / 7,7";
        QTest::newRow("square RECTSTART") << "RECTSTART 9,9 / START 9 9 / BEGIN"
                                          << "OK / OK / 4,4";
        QTest::newRow("grouped by owner")
            << "START 15 / BOARD / 1,2,2 / 2,2,2 / 3,2,2 / 4,2,2 / 0,2,1 / 9,9,1 / 12,9,1 / 9,13,1 / DONE"
            << "OK / 5,2";
        QTest::newRow("BOARD replaces the stones") << "START 15 / " + board + " / BOARD / DONE"
                                                   << "OK / 5,0 / 7,7";
        QTest::newRow("START ends an open list") << "START 15 / BOARD / 7,7,1 / START 15 / BEGIN"
                                                 << "OK / OK / 7,7";
        QTest::newRow("fouls")
            << "START 15 / INFO rule 4 / YXSHOWFORBID / YXBOARD / 8,7,1 / 0,0,2 / 10,7,1 / "
               "0,2,2 / 9,6,1 / 0,4,2 / 9,8,1 / 0,6,2 / DONE / YXSHOWFORBID"
            << "OK / FORBID . / FORBID 0907.";
        QTest::newRow("blocked points")
            << "START 15 / YXBLOCK / 5,0 / DONE / " + board + " / YXBLOCKUNDO / 5,0 / DONE / " + board +
                   " / YXBLOCK / 5,0 / DONE / YXBLOCKRESET / " + board
            << "OK / 5,2 / 5,0 / 5,0";
        QTest::newRow("finished game") << "START 15 / " + board + " / TURN 9,9"
                                       << "OK / 5,0 / ERROR the game is over";
        QTest::newRow("unknown") << "HELLO there / INFO colour blue"
                                 << "UNKNOWN command";
    }

    void dialogues()
    {
        QFETCH(QString, script);
        QTEST(Manager().say(script), "answers");
    }

    void malformedLinesGetOneErrorAndChangeNothing_data()
    {
        QTest::addColumn<QString>("script");
        for (const char* script : {"TURN a,b",
                                   "TURN",
                                   "TURN 3",
                                   "TURN 3,3,3",
                                   "TURN 15,0",
                                   "TURN -1,0",
                                   "TURN 99999999999,1",
                                   "TURN 1,0",
                                   "TAKEBACK 9,9",
                                   "TAKEBACK x",
                                   "START",
                                   "START 4",
                                   "START 23",
                                   "RECTSTART 15,20",
                                   "INFO",
                                   "INFO rule 3",
                                   "INFO level 9",
                                   "INFO timeout_turn soon",
                                   "YXNBEST 0",
                                   "BOARD / 1,1 / DONE",
                                   "BOARD / 1,1,3 / DONE",
                                   "BOARD / 1,1,1 / 1,1,2 / DONE",
                                   "BOARD / 1,15,1 / DONE",
                                   "SWAP2BOARD / 1,1 / DONE",
                                   "SWAP2BOARD / 1,1 / -1,-1 / 2,2 / DONE"})
            QTest::newRow(script) << script;
        QTest::newRow("too long") << QString(Brain::maxLineLength + 1, u'x');
    }

    void malformedLinesGetOneErrorAndChangeNothing()
    {
        QFETCH(QString, script);
        Manager manager;
        manager.say(QString("START 15 / YXBOARD / %1 / DONE").arg(bothHaveFour));
        const QString answer = manager.say(script);
        QVERIFY2(answer.startsWith("ERROR ") && !answer.contains(" / "), qPrintable(answer));
        QCOMPARE(manager.say("BEGIN"), "5,0");
    }

    void nothingIsPlayedBeforeStart()
    {
        for (const char* script : {"BEGIN", "TURN 7,7", "RESTART", "BOARD / 7,7,2 / DONE", "YXSHOWFORBID"})
            QCOMPARE(Manager().say(script), "ERROR START must come first");
    }

    void twoBrainsFinishALegalGameUnderEveryRule()
    {
        constexpr int size = 15;
        for (const int rule : {0, 1, 4, 8, 9}) {
            std::array<Manager, 2> managers;
            for (Manager& manager : managers)
                manager.say(QString("START %1 / INFO rule %2").arg(size).arg(rule));
            managers[0].say("INFO level 2");
            Position position({ruleFromWire(rule).value(), size});
            QString command = "BEGIN";
            for (int ply = 0; !position.outcome().isOver(); ++ply) {
                const QString answer = managers[ply % 2].say(command);
                const auto move = moveIn(answer, size);
                QVERIFY2(move && !position.check(*move), qPrintable(answer));
                position.play(*move);
                command = "TURN " + answer;
            }
            QVERIFY(position.outcome().winner == Stone::White);
        }
    }

    void swap2TakesTheBetterColour()
    {
        Manager manager;
        manager.say("START 15");
        const QStringList opening = manager.say("SWAP2BOARD / DONE").split(u' ');
        QCOMPARE(QSet(opening.begin(), opening.end()).size(), 3);
        for (const QString& point : opening)
            QVERIFY(moveIn(point));
        QCOMPARE(manager.say("TURN " + opening.first()), "ERROR the point is taken");

        QCOMPARE(manager.say("SWAP2BOARD / 7,7 / 0,0 / 8,7 / DONE"), "SWAP");
        QVERIFY(moveIn(manager.say("TURN 6,7")));
        QVERIFY(moveIn(manager.say("SWAP2BOARD / 0,0,1 / 7,7,2 / 14,0,1 / 8,7,2 / 0,14,1 / DONE")));
    }

    void swap2AddsTwoStonesToALevelOpening()
    {
        Manager manager;
        manager.say("START 15 / INFO max_node 30000");
        QStringList added;
        for (int tried = 0; tried < 20 && added.size() != 2; ++tried) {
            const QString opening = manager.say("SWAP2BOARD / DONE").replace(" ", " / ");
            added = manager.say("SWAP2BOARD / " + opening + " / DONE").split(u' ');
        }
        QCOMPARE(added.size(), 2);
        for (const QString& point : added)
            QCOMPARE(manager.say("TURN " + point), "ERROR the point is taken");
    }

    void aContinuousGameIsNotSilentlyRenju()
    {
        Manager manager;
        QCOMPARE(manager.say("START 15 / INFO rule 2"), "OK");
        QCOMPARE(manager.lastLines("continuous").size(), 1);
        manager.say("YXSHOWINFO / INFO rule 2");
        QCOMPARE(manager.lastLines("continuous").size(), 0);
    }

    void yixinBoardSeesProgressAndSeveralLines()
    {
        Manager manager;
        QCOMPARE(manager.say("YXSHOWINFO"), "");
        QCOMPARE(manager.lastLines("MESSAGE INFO MAX_").size(), 2);
        manager.say("START 15 / INFO max_depth 2 / YXHASHCLEAR / YXBOARD / 7,7,1 / 8,8,2 / DONE");
        const QString move = manager.say("YXNBEST 3");
        QCOMPARE(manager.lastLines("MESSAGE depth 1 ").size(), 3);
        QCOMPARE(manager.lastLines("REALTIME").last(), "MESSAGE REALTIME BEST " + move);
    }

    void shuffledCommandsGetOnlyProtocolLines()
    {
        const QStringList scripts{"START 5",
                                  "RESTART",
                                  "BEGIN",
                                  "TURN %1,%2",
                                  "TURN -1,-1",
                                  "TAKEBACK %1,%2",
                                  "TAKEBACK -1,-1",
                                  "INFO rule %1",
                                  "INFO level %2",
                                  "YXNBEST %1",
                                  "YXSHOWFORBID",
                                  "YXBLOCK / %1,%2 / DONE",
                                  "BOARD / %1,%2,2 / DONE",
                                  "SWAP2BOARD / DONE",
                                  "BEGIN",
                                  "SWAP2BOARD / 0,0 / 1,1 / %1,%2 / DONE",
                                  "DONE"};
        const QRegularExpression form(
            "^(|OK|SWAP|(ERROR|UNKNOWN|FORBID) .+|-1,-1|[0-4],[0-4]( [0-4],[0-4])*)$");
        std::mt19937 random(1);
        Manager manager;
        manager.say("INFO max_node 100");
        for (int round = 0; round < 1500; ++round) {
            QString script = scripts[random() % scripts.size()];
            script.replace("%1", QString::number(random() % 6)).replace("%2", QString::number(random() % 6));
            const QString answer = manager.say(script);
            QVERIFY2(form.match(answer).hasMatch() && !answer.contains(" / "), qPrintable(script + answer));
        }
    }

    void timeLimits_data()
    {
        QTest::addColumn<QString>("info");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("none given") << "" << 4950;
        QTest::newRow("short turn") << "timeout_turn 100" << 90;
        QTest::newRow("at once") << "timeout_turn 0" << 1;
        QTest::newRow("no match limit") << "timeout_turn 1000 timeout_match 0 time_left -5" << 950;
        QTest::newRow("huge time_left") << "time_left 2147483647" << 4950;
        QTest::newRow("clock is tighter") << "timeout_turn 30000 timeout_match 180000 time_left 16100" << 950;
        QTest::newRow("clock ran out") << "timeout_turn 30000 timeout_match 180000 time_left -5" << 1;
    }

    void timeLimits()
    {
        QFETCH(QString, info);
        QTEST(static_cast<int>(settingsOf(info).limits(0ms).time->count()), "milliseconds");
    }

    void aLongGameStaysWithinTheMatchClock()
    {
        BrainSettings settings = settingsOf("timeout_turn 30000 timeout_match 10000");
        QCOMPARE(*settings.limits(0ms).time - *settings.limits(20ms).time, 20ms);
        auto used = 0ms;
        for (int move = 0; move < 113; ++move) {
            const auto time = *settings.limits(0ms).time;
            settings.spend(time);
            used += time;
        }
        QVERIFY(used > 5s && used < 10s);
    }

    void aHardMoveMayTakeAQuarterOfTheClockButNeverMoreThanTheTurn()
    {
        const auto longestWith = [](const QString& turn) {
            return settingsOf("timeout_match 180000 time_left 16100 timeout_turn " + turn)
                .limits(0ms)
                .longestTime;
        };
        QCOMPARE(longestWith("30000"), 3950ms);
        QCOMPARE(longestWith("2000"), 1950ms);
        QVERIFY(!longestWith("1000"));
    }

    void pondersOnlyWhenAsked()
    {
        const auto nodesAfterExpectedReply = [](const QString& info) {
            Manager manager;
            const auto reported = [&](const QString& key) {
                return manager.lastLines(key).value(0).section(key, 1).section(u' ', 0, 0);
            };
            manager.say(info + " / INFO max_depth 5 / START 15 / BOARD / 7,7,2 / 8,8,1 / 0,0,2 / DONE");
            const Move reply = parseMoves(reported(" line ").toStdString()).moves.at(1);
            manager.say("YXSHOWFORBID / yxquerydatabaseallt / 7,7 / DONE");
            QTest::qSleep(50);
            manager.say("TURN " + toWire(reply, 15));
            return reported(" nodes ").toInt();
        };
        const int unaided = nodesAfterExpectedReply("INFO pondering 0");
        QVERIFY(unaided > 0);
        QCOMPARE(nodesAfterExpectedReply("INFO level 8"), unaided);
        QVERIFY(
            QTest::qWaitFor([&] { return nodesAfterExpectedReply("INFO pondering 1") != unaided; }, 60'000));
    }

    void memoryLimitBoundsTableAndThreads()
    {
        const BrainSettings tight = settingsOf("max_memory 41943040 hash_size 1048576 thread_num 200");
        QCOMPARE(tight.threads(), 4);
        QCOMPARE(qint64(tight.tableBytes()), 8 * mebibyte);
        QCOMPARE(qint64(settingsOf("max_memory 0 hash_size 2048").tableBytes()), 2 * mebibyte);
        QVERIFY(settingsOf("max_memory 1").tableBytes() < mebibyte);
    }

    void stopAndEndOfInputCutAnEndlessSearchShort()
    {
        QStringList script{"START 15", "INFO timeout_turn 999999999", "TURN 7,7", "YXSTOP", "TURN 0,0"};
        QStringList lines;
        Brain brain([&](const QString& line) { lines << line; }, 1);
        serve(brain, [&] { return script.isEmpty() ? std::nullopt : std::optional(script.takeFirst()); });
        QCOMPARE(lines.filter(QRegularExpression("^[0-9]+,[0-9]+$")).size(), 2);
    }

    void theProgramAnswersEachLineAtOnce()
    {
        QProcess process;
        process.start(WUZI_PBRAIN, QStringList());
        const auto ask = [&](const QByteArray& line) {
            process.write(line + "\r\n");
            while (!process.canReadLine() && process.waitForReadyRead()) {
            }
            // On Windows its lines end as the protocol's text has them, in CR LF.
            return process.readLine().replace("\r\n", "\n");
        };
        QVERIFY(ask("ABOUT").startsWith("name=\"Wuzi\", "));
        QCOMPARE(ask("START 15"), "OK\n");
        QCOMPARE(ask(QByteArray(100'000, 'x')), "ERROR the line is too long\n");
        QCOMPARE(ask("\xff\x01"), "UNKNOWN command\n");
        process.write("END\r\n");
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
        QCOMPARE(process.readAllStandardOutput() + process.readAllStandardError(), "");
    }
};

QTEST_GUILESS_MAIN(BrainTest)
#include "tst_brain.moc"
