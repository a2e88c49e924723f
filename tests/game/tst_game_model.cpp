#include "core/game/game_model.h"
#include "tests/support/model_moves.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class GameModelTest : public QObject {
    Q_OBJECT

private slots:
    void signalsMovesAndTheWin()
    {
        GameModel model;
        const QSignalSpy made(&model, &GameModel::moveMade);
        const QSignalSpy ended(&model, &GameModel::gameEnded);
        playAll(model, "h8 a1 i8 a2 j8 a3 k8 a4");
        QCOMPARE(ended.size(), 0);
        playAll(model, "g8");

        QCOMPARE(made.size(), 9);
        QCOMPARE(made[1][0].value<Stone>(), Stone::White);
        QVERIFY(made[1][1].value<Move>() == Move(at("a1")));
        QCOMPARE(ended.size(), 1);
        const auto outcome = ended[0][0].value<Outcome>();
        QCOMPARE(outcome.winner, Stone::Black);
        QCOMPARE(outcome.line, (std::vector{at("g8"), at("h8"), at("i8"), at("j8"), at("k8")}));
        QCOMPARE(model.record().result().winner, Stone::Black);
    }

    void refusesAndKeepsTheTurn_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("move");
        QTest::addColumn<Refusal>("refusal");
        QTest::newRow("taken") << Rule::Freestyle << "h8"
                               << "h8" << Refusal::Occupied;
        QTest::newRow("off the board") << Rule::Freestyle << "h8"
                                       << "p1" << Refusal::OffBoard;
        QTest::newRow("after the end") << Rule::Freestyle << blackWins << "o15" << Refusal::GameOver;
        QTest::newRow("pass") << Rule::Standard << "h8 a1 b2 c3"
                              << "pass" << Refusal::NoPassInRule;
        QTest::newRow("foul") << Rule::Renju << doubleThreeOnH8 << "h8" << Refusal::Forbidden;
    }

    void refusesAndKeepsTheTurn()
    {
        QFETCH(Rule, rule);
        QFETCH(QString, before);
        QFETCH(QString, move);
        GameModel model;
        model.start({{rule}});
        playAll(model, before);
        const Position position = model.position();
        const QSignalSpy refused(&model, &GameModel::moveRefused);
        const QSignalSpy changed(&model, &GameModel::changed);

        QVERIFY(!model.play(*readMove(move)));
        QTEST(refused.at(0).at(0).value<Refusal>(), "refusal");
        QCOMPARE(changed.size(), 0);
        QCOMPARE(model.position(), position);
    }

    void aFoulCanLose()
    {
        GameModel model;
        model.start({{Rule::Renju}});
        model.setFoulPolicy(GameModel::FoulPolicy::Lose);
        playAll(model, doubleThreeOnH8 + " h8");
        QCOMPARE(model.outcome(), (Outcome{Ending::Foul, Stone::White}));
        QCOMPARE(model.losingFoul()->kind, Foul::Kind::DoubleThree);
    }

    void undoneMovesStayAsAVariation()
    {
        GameModel model;
        const QSignalSpy undone(&model, &GameModel::moveUndone);
        playAll(model, "h8 i9 j9");
        model.undo();
        model.undo();
        QCOMPARE(undone.size(), 2);
        QVERIFY(undone[1][1].value<Move>() == Move(at("i9")));
        model.redo();
        QCOMPARE(movesOf(model), "h8i9");

        playAll(model, "g7");
        QCOMPARE(toQString(model.record().mainLine()), "h8i9g7");
        QCOMPARE(model.record().tree.moveCount(), 4);
    }

    void studyLeavesTheMainLineAndTheResult()
    {
        GameRecord record = GameRecord::fromMoves({}, readMoves("h8i9").moves);
        record.setResult({Ending::Resignation, Stone::White});
        GameModel model;
        model.start(record, NodeId::Root, GameModel::Mode::Study);
        playAll(model, "h8 g7");
        QCOMPARE(toQString(model.record().mainLine()), "h8i9");
        QCOMPARE(model.record().result().winner, Stone::White);
    }

    void resigningCanBeTakenBack()
    {
        GameModel model;
        playAll(model, "h8 i9 j9");
        model.undo();
        model.resign(Stone::Black);
        QCOMPARE(model.outcome(), (Outcome{Ending::Resignation, Stone::White}));
        QCOMPARE(toQString(model.record().mainLine()), "h8i9");
        QVERIFY(!model.play(at("a1")));

        model.undo();
        QVERIFY(!model.outcome().isOver());
        model.redo();
        QCOMPARE(movesOf(model), "h8i9j9");
    }

    void undoRestoresEverything()
    {
        QRandomGenerator random(2);
        for (const Rule rule : allRules) {
            GameModel model;
            model.start({{rule, rule == Rule::Renju ? 15 : 7}});
            const int size = model.position().board().size();
            std::vector<Position> history{model.position()};
            while (!model.outcome().isOver()) {
                if (model.play(Point{random.bounded(size), random.bounded(size)}))
                    history.push_back(model.position());
            }
            for (auto earlier = history.rbegin() + 1; earlier != history.rend(); ++earlier) {
                model.undo();
                QCOMPARE(model.position(), *earlier);
                QVERIFY(!model.record().result().isOver());
            }
            while (model.canRedo())
                model.redo();
            QCOMPARE(model.position(), history.back());
        }
    }
};

QTEST_GUILESS_MAIN(GameModelTest)
#include "tst_game_model.moc"
