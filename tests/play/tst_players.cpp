#include "core/play/computer_player.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
#include "tests/support/positions.h"
#include "tests/support/scripted_player.h"

#include <QSignalSpy>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int patience = 60'000;
const GameSetup againstComputer{.white = PlayerChoice::computer(5)};

void start(GameModel& model, const GameSetup& setup, const QString& moves = {})
{
    const GameRecord record = newGame(setup, {}, readMoves(moves).moves);
    model.start(record, record.tree.endOfLine(NodeId::Root));
}

PlayerFactory realPlayers(ComputerSettings settings = {}, quint32 seed = 1)
{
    return [=](const PlayerChoice& choice) -> std::unique_ptr<Player> {
        if (choice.isHuman())
            return std::make_unique<HumanPlayer>();
        return std::make_unique<ComputerPlayer>(
            choice.level, ComputerPlayer::Options{.settings = [settings] { return settings; }, .seed = seed});
    };
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void aNameFromAFileCannotReverseTheTextAroundIt()
    {
        QCOMPARE(GameInfo{{.blackName = QString("Ann") + QChar(0x202e)}}.nameOf(Stone::Black), "Ann\uFFFD");
    }

    void undoAndRedoStepOverTheComputer()
    {
        GameModel model;
        Table table(model, scriptedPlayers);
        const QSignalSpy outOfTurn(&table, &Table::enteredOutOfTurn);
        start(model, againstComputer);
        table.enter(at("h8"));
        QVERIFY(table.isThinking());
        table.enter(at("j9"));
        QCOMPARE(outOfTurn.size(), 1);
        table.moveNow();
        QCOMPARE(movesOf(model), "h8a1");

        table.undo();
        QCOMPARE(movesOf(model), "");
        table.redo();
        QCOMPARE(movesOf(model), "h8a1");
        QVERIFY(!table.isThinking());
    }

    void dropsAStaleAnswer()
    {
        GameModel model;
        Player* computer = nullptr;
        Table table(model, [&](const PlayerChoice& choice) {
            auto player = scriptedPlayers(choice);
            computer = choice.isHuman() ? computer : player.get();
            return player;
        });
        start(model, againstComputer, "h8");
        table.undo();
        computer->moveNow();
        QCOMPARE(movesOf(model), "");
    }

    void theComputerWaitsWhileTheUserLooksBack()
    {
        GameModel model;
        Table table(model, scriptedPlayers);
        start(model, againstComputer, "h8 j9");
        model.goTo(model.record().tree.firstChild(NodeId::Root));
        QVERIFY(!table.isThinking());
        table.moveNow();
        QVERIFY(table.isThinking());
    }

    void theComputerIsOfferedOnlyAPersonsTime()
    {
        GameModel model;
        const ScriptedPlayer* computer = nullptr;
        Table table(model, [&](const PlayerChoice& choice) {
            auto player = scriptedPlayers(choice);
            computer = choice.isHuman() ? computer : dynamic_cast<ScriptedPlayer*>(player.get());
            return player;
        });
        start(model, againstComputer, "h8 j9");
        QCOMPARE(computer->awaited, model.position());
        table.setWaiting(true);
        QVERIFY(!computer->awaited);
        table.setWaiting(false);
        QCOMPARE(computer->awaited, model.position());
        table.enter(at("h9"));
        QVERIFY(!computer->awaited);
        table.moveNow();
        QCOMPARE(computer->awaited, model.position());
        table.resign();
        QVERIFY(!computer->awaited);
    }

    void theScoreFollowsTheSeats()
    {
        GameModel model;
        Table table(model, scriptedPlayers);
        const auto rematch = [&](bool changesColours) {
            model.start(GameInfo::of(model.record())
                            .rematch(model.record().result().winner, changesColours)
                            .newRecord());
        };
        start(model, againstComputer, blackWins);
        rematch(false);
        playAll(model, blackWins);
        QCOMPARE(table.wins(Stone::Black), 2);
        model.undo();
        QCOMPARE(table.wins(Stone::Black), 1);

        rematch(true);
        QCOMPARE(table.wins(Stone::White), 1);
        QCOMPARE(table.wins(Stone::Black), 0);
        start(model, {});
        QCOMPARE(table.wins(Stone::White), 0);
    }

    void twoComputersFinishAGame()
    {
        QSet<QString> games;
        for (const quint32 seed : {1, 2, 3}) {
            GameModel model;
            const Table table(model, realPlayers({}, seed));
            start(model, {{Rule::Renju}, PlayerChoice::computer(4), PlayerChoice::computer(1)});
            QTRY_VERIFY_WITH_TIMEOUT(model.outcome().isOver(), patience);
            QVERIFY(model.outcome().ending != Ending::Resignation);
            games << movesOf(model);
        }
        QCOMPARE(games.size(), 3);
    }

    void aLongThoughtCanBeHurriedOrDropped()
    {
        GameModel model;
        Table table(model, realPlayers({.thinkingTime = ComputerSettings::maxThinkingTime}));
        const GameSetup setup{.white = PlayerChoice::computer(8)};
        start(model, setup, "h8 h9 h6");
        table.moveNow();
        QTRY_COMPARE_WITH_TIMEOUT(model.position().board().stoneCount(), 4, patience);

        table.enter(at("a1"));
        table.undo();
        QVERIFY(!table.isThinking());
        table.enter(at("o15"));
        start(model, {});
        QCoreApplication::processEvents();
        QCOMPARE(movesOf(model), "");
        // Left thinking, so that the test hangs unless quitting stops it.
        start(model, setup, "h8 h9 h6");
    }

    void playsOnWhenLostUnlessToldToResign()
    {
        for (const bool resigns : {false, true}) {
            GameModel model;
            const Table table(model, realPlayers({.resigns = resigns}));
            start(model, againstComputer, "h8 a1 i8 a3 j8 a5 k8");
            QTRY_VERIFY_WITH_TIMEOUT(!table.isThinking(), patience);
            QCOMPARE(model.outcome().isOver(), resigns);
            QVERIFY(resigns || movesOf(model).endsWith("g8") || movesOf(model).endsWith("l8"));
        }
    }

    void takesADrawOnlyWithoutChances_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Ending>("ending");
        QTest::newRow("early") << "h8 i9" << Ending::None;
        QTest::newRow("winning") << "a1 h8 a3 i8 a5 j8 o1 k8" << Ending::None;
        QTest::newRow("lost") << "h8 a1 i8 a3 j8 a5 k8 a7" << Ending::Agreement;
    }

    void takesADrawOnlyWithoutChances()
    {
        QFETCH(QString, moves);
        GameModel model;
        Table table(model, realPlayers());
        start(model, againstComputer, moves);
        table.offerDraw();
        QTRY_VERIFY_WITH_TIMEOUT(!table.isDrawOffered(), patience);
        QTEST(model.outcome().ending, "ending");
    }

    void aProgramsFoulIsPlayedAndLoses()
    {
        GameModel model;
        ScriptedPlayer* program = nullptr;
        const Table table(model, [&](const PlayerChoice& choice) {
            auto player = scriptedPlayers(choice);
            if (!choice.isHuman())
                program = static_cast<ScriptedPlayer*>(player.get());
            return player;
        });
        const GameSetup setup{{Rule::Renju}, PlayerChoice::computer(1)};
        model.startAtEnd(newGame(setup, {}, parseMoves(doubleThreeOnH8.toStdString()).moves));
        emit program->moveChosen(program->request.number, at("h8"));
        QCOMPARE(model.outcome(), (Outcome{Ending::Foul, Stone::White}));
    }
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "tst_players.moc"
