#include "core/play/commentary.h"
#include "core/record/formats/sgf.h"
#include "core/text/wording.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
#include "tests/support/scripted_player.h"

#include <QSignalSpy>

using namespace wuzi;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

/// A game in which time passes only when the test says so.
struct TimedGame {
    explicit TimedGame(const QString& clock, Protocol protocol = Protocol::Free, PlayerChoice white = {})
    {
        model.start(
            newGame(GameSetup{{}, {}, std::move(white), {protocol}, TimeControl::parse(clock).value()}));
    }
    void wait(std::chrono::milliseconds time)
    {
        now += time;
        table.clock().poll();
    }
    void move(const char* point, std::chrono::milliseconds time = {})
    {
        wait(time);
        table.enter(at(point));
    }
    QString faces() const
    {
        return table.clock().face(Stone::Black).toString() + " | " +
               table.clock().face(Stone::White).toString();
    }

    std::chrono::steady_clock::time_point now;
    GameModel model;
    Table table{model, scriptedPlayers, [this] { return now; }};
};

} // namespace

class ClocksTest : public QObject {
    Q_OBJECT

private slots:
    void aClockIsWordedInTheUnitsThatFit()
    {
        for (const auto& [typed, worded] : {std::pair{"40s+2s", "40 s + 2 s a move"},
                                            {"100s", "1 min 40 s"},
                                            {"1.5h+30s", "1 h 30 min + 30 s a move"},
                                            {"0.3s/move", "0.3 s a move"},
                                            {"2m/move", "2 min a move"},
                                            {"10m+3x30s", "10 min, then 3 × 30 s"},
                                            {"0m+3x30s", "3 × 30 s"}})
            QCOMPARE(Wording::timeControl(TimeControl::parse(typed).value()), QString(worded));
    }

    void undoAfterALossOnTimeStartsTheTurnAgain()
    {
        TimedGame game("8s");
        game.move("h8");
        game.wait(9s);
        QCOMPARE(game.model.outcome().ending, Ending::Time);
        game.table.undo();
        game.wait(1s);
        QVERIFY(!game.model.outcome().isOver());
        QCOMPARE(game.faces(), "0:08.0 | 0:07.0");
    }

    void aRefusedMoveLeavesTheClocksPaused()
    {
        TimedGame game("5m");
        game.move("h8");
        game.table.clock().setPaused(true);
        game.move("h8");
        QVERIFY(game.table.clock().isPaused());
    }

    void readsAndWritesTimeControls()
    {
        for (const char* text : {"none", "5m", "90s", "3m+2s", "30s/move", "0.5s/move", "10m+3x30s"})
            QCOMPARE(TimeControl::parse(text).value().toString(), text);
        QCOMPARE(TimeControl::parse("1H + 5×30S").value().toString(), "60m+5x30s");
        for (const char* text : {"", "5", "0m", "25h", "5m+", "5m+0x30s", "5m+3x0s", "-1m"})
            QVERIFY2(!TimeControl::parse(text), text);
    }

    void countsEachKind_data()
    {
        QTest::addColumn<QString>("clock");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QString>("afterMove");
        QTest::addColumn<int>("secondsToFlag");
        QTest::newRow("sudden death") << "1m" << 25 << "0:35" << 35;
        QTest::newRow("Fischer") << "1m+5s" << 25 << "0:40" << 40;
        QTest::newRow("per move") << "30s/move" << 25 << "0:30" << 30;
        QTest::newRow("byo-yomi, in main time") << "1m+3x20s" << 25 << "0:35" << 95;
        QTest::newRow("byo-yomi, one period lost") << "1m+3x20s" << 85 << "0:20 ×2" << 40;
    }
    void countsEachKind()
    {
        QFETCH(QString, clock);
        QFETCH(int, seconds);
        QFETCH(int, secondsToFlag);
        TimedGame game(clock);
        game.move("h8", 1h);
        game.move("i9", std::chrono::seconds(seconds));
        QTEST(game.table.clock().face(Stone::White).toString(), "afterMove");
        game.move("j9");
        game.wait(std::chrono::seconds(secondsToFlag) - 1ms);
        QVERIFY(!game.model.outcome().isOver());
        game.wait(1ms);
        QCOMPARE(game.model.outcome(), (Outcome{Ending::Time, Stone::Black}));
        QVERIFY(writeSgf(game.model.record()).contains("RE[B+T]"));
    }

    void aLateMoveDoesNotCount()
    {
        TimedGame game("10s");
        game.move("h8");
        game.now += 11s;
        game.table.enter(at("i9"));
        QCOMPARE(movesOf(game.model), "h8");
        QCOMPARE(game.model.outcome().ending, Ending::Time);
    }

    void warnsOnceInATurn()
    {
        TimedGame game("1m");
        const Commentary commentary(game.model, game.table);
        const QSignalSpy warnings(&commentary, &Commentary::objection);
        game.move("h8");
        for (const auto time : {49s, 2s, 2s})
            game.wait(time);
        QCOMPARE(warnings.size(), 1);
        QCOMPARE(warnings[0][0], "White is short of time: 0:09.0.");
    }

    void aPauseStopsTheClockAndTheComputer()
    {
        TimedGame game("1m", Protocol::Free, PlayerChoice::computer(8));
        game.move("h8");
        game.wait(5s);
        game.table.clock().setPaused(true);
        QVERIFY(!game.table.isThinking());
        game.wait(1h);
        game.table.clock().setPaused(false);
        QVERIFY(game.table.isThinking());
        game.wait(5s);
        QCOMPARE(game.faces(), "1:00 | 0:50");
    }

    void lookingBackRefundsNothingAndUndoRestoresTheClock()
    {
        TimedGame game("1m+5s");
        game.move("h8");
        game.move("i9", 20s);
        game.wait(10s);
        const NodeId end = game.model.currentNode();
        game.model.goTo(NodeId::Root);
        game.model.goTo(end);
        QCOMPARE(game.faces(), "0:50 | 0:45");
        game.table.undo();
        QCOMPARE(game.faces(), "1:00 | 1:00");
    }

    void followsTheSeatThroughASwap()
    {
        TimedGame game("1m+5s", Protocol::Swap);
        game.move("a1");
        game.move("b2", 10s);
        game.move("c3", 10s);
        game.wait(1s);
        QCOMPARE(game.faces(), "0:45 | 0:59");
        game.table.decide({OpeningAct::Kind::Swap});
        QCOMPARE(game.faces(), "1:04 | 0:45");
    }

    void aResumedGameIsPausedWithItsTimes()
    {
        TimedGame game("1m");
        game.move("h8");
        game.move("i9", 20s);
        game.wait(7s);
        const QByteArray sgf = writeSgf(game.model.record());
        QVERIFY(sgf.contains("WL[40.0]") && sgf.contains("TM[60]"));

        TimedGame resumed("none");
        resumed.model.startAtEnd(readSgf(sgf).games.first());
        resumed.wait(1h);
        QVERIFY(resumed.table.clock().isPaused());
        QCOMPARE(resumed.faces(), "0:53 | 0:40");
        resumed.move("j9");
        resumed.wait(1s);
        QCOMPARE(resumed.faces(), "0:53 | 0:39");
    }

    void theComputersPlanOutlastsAFullBoard()
    {
        for (const char* text : {"30s", "5s+0.1s", "0.3s/move", "2s+1x1s"}) {
            const TimeControl control = TimeControl::parse(text).value();
            ClockFace face = control.start();
            for (int move = 0; move < 113; ++move) {
                face = control.afterThinking(face, control.turnTime(face).aim + 3ms);
                QVERIFY2(!face.isOut(), text);
                face = control.afterTurn(face);
            }
        }
    }

    void aHardMoveGetsMoreOnlyWhereSavedTimeIsKept()
    {
        const auto turnOf = [](const char* text) {
            const TimeControl control = TimeControl::parse(text).value();
            return control.turnTime(control.start());
        };
        QVERIFY(!turnOf("30s/move").longest);
        for (const char* text : {"30s", "5s+0.1s", "2s+1x1s"}) {
            const TurnTime turn = turnOf(text);
            QVERIFY2(turn.longest > turn.aim && turn.longest < turn.limit, text);
        }
    }
};

QTEST_GUILESS_MAIN(ClocksTest)
#include "tst_clocks.moc"
