#include "core/engine/opening/opening_judge.h"
#include "core/play/commentary.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_symmetry.h"
#include "tests/support/cli_run.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
#include "tests/support/scripted_player.h"

using namespace wuzi;
using namespace wuzi::test;
using enum OpeningAct::Kind;

namespace {

struct OpeningGame {
    explicit OpeningGame(const QString& opening, PlayerChoice white = {})
    {
        QObject::connect(&commentary, &Commentary::objection,
                         [this](const QString& text) { objection = text; });
        const OpeningChoice choice = OpeningChoice::parse(opening).value();
        model.startAtEnd(newGame(GameSetup{
            {isForRenju(choice.protocol) ? Rule::Renju : Rule::Standard}, {}, std::move(white), choice}));
    }

    /// Returns who took each step, as 1 and 2, with x for one that was refused.
    QString take(const QString& steps)
    {
        const QHash<QString, OpeningAct::Kind> choices{{"stay", Stay}, {"swap", Swap}, {"more", Alternative}};
        QString seats;
        for (const QString& step : steps.split(u' ')) {
            const NodeId before = model.currentNode();
            const QChar seat = table.seatOf(model.turn()) == Seat::First ? u'1' : u'2';
            if (const auto move = readMove(step))
                table.enter(*move);
            else
                table.decide({.kind = choices.value(step, Declare), .number = step.toInt()});
            seats += model.currentNode() == before ? u'x' : seat;
        }
        return seats;
    }

    GameModel model;
    Table table{model, scriptedPlayers};
    Commentary commentary{model, table};
    QString objection;
};

} // namespace

class OpeningsTest : public QObject {
    Q_OBJECT

private slots:
    void followsEachProtocol_data()
    {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("seats");
        QTest::addColumn<QString>("stones");
        const auto row = [](const char* opening, const char* steps, const char* seats, const char* stones) {
            QTest::addRow("%s: %s", opening, steps) << opening << steps << seats << stones;
        };
        row("pro", "h9 h8 a1 j10 k8 i8", "x12x12", "h8a1k8i8");
        row("long-pro", "h8 h9 k11 l8 i8", "12x12", "h8h9l8i8");
        row("swap", "a1 b2 c3 d4 more swap d4 e5", "111xx212", "a1b2c3d4e5");
        row("swap2", "a1 b2 c3 stay d4", "11122", "a1b2c3d4");
        row("swap2", "a1 b2 c3 swap d4", "11121", "a1b2c3d4");
        row("swap2", "a1 b2 c3 more d4 e5 more swap f6", "111222x11", "a1b2c3d4e5f6");
        row("swap1", "c3 swap d4", "121", "c3d4");
        row("rif", "h8 h10 h9 k8 i9 swap a1 g9 g9 g7 j9 g7 g9", "1x1x1212x2x11", "h8h9i9a1g7g9");
        row("yamaguchi", "h8 i9 j6 0 1 stay g8 pass g7 g7 f6", "111x122x122", "h8i9j6g8g7f6");
        row("soosorv-8", "h8 i9 j6 swap g8 9 2 swap g7 g6 g6 f6 f7", "11121x1211221", "h8i9j6g8g6f6f7");
        row("taraguchi-10", "h8 swap i9 swap j6 stay l8 k8 swap m8 l8 swap a1", "121212x21x212",
            "h8i9j6k8l8a1");
        row("taraguchi-10", "h8 stay i9 stay j6 stay k8 more a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a3 a4",
            "122112211111111111x22", "h8i9j6k8a3a4");
        row("I7", "g8 g7", "21", "h8i9i7g8g7");
    }
    void followsEachProtocol()
    {
        QFETCH(QString, opening);
        QFETCH(QString, steps);
        OpeningGame game(opening);
        QTEST(game.take(steps), "seats");
        QTEST(movesOf(game.model), "stones");
        QVERIFY(game.model.opening().isOver());
    }

    void refusesASymmetricOfferAndNamesItsTwin()
    {
        OpeningGame game("rif");
        QCOMPARE(game.take("h8 h9 h10 stay h7 g9 i9"), "111221x");
        QCOMPARE(game.objection, "i9 is the same as g9 by symmetry. Offer another point.");
    }

    void findsSymmetriesAwayFromTheCentre()
    {
        // A square of stones, mirrored about a line between two columns; and a shape with no symmetry.
        QCOMPARE(symmetricTwins(played("h8 h9 i8 i9").board(), at("g8")), std::vector{at("j8")});
        QCOMPARE(symmetricTwins(played("h8 h9 i9 i8").board(), at("g7")).size(), 2U);
        QVERIFY(symmetricTwins(played("h8 i9 j6 g8").board(), at("g7")).empty());
    }

    void namesAndScoresFollowTheSeat()
    {
        OpeningGame game("swap1");
        game.model.edit([](GameRecord& record) {
            record.setPlayerName(Stone::Black, "First");
            return NodeId::Root;
        });
        game.take("h8 swap a1 i8 a2 j8 a3 k8 a4 l8");
        QCOMPARE(game.model.record().playerName(Stone::White), "First");
        QCOMPARE(game.table.nameOf(Stone::Black), "Player 2");
        QCOMPARE(game.table.wins(Stone::Black), 1);
        game.model.goTo(NodeId::Root);
        QCOMPARE(game.table.nameOf(Stone::Black), "First");
        QCOMPARE(game.table.wins(Stone::White), 1);
        game.model.start(GameInfo::of(game.model.record()).rematch(Stone::Black, false).newRecord());
        QCOMPARE(game.table.nameOf(Stone::White), "Player 2");
        QCOMPARE(game.table.wins(Stone::White), 1);
    }

    void undoGoesBackToTheUsersOwnStep()
    {
        OpeningGame game("swap", PlayerChoice::computer(3));
        game.take("a1 b2 c3");
        QVERIFY(game.table.isThinking());
        game.model.act({Swap});
        QVERIFY(game.table.setup().white.isHuman() && !game.table.isThinking());
        QCOMPARE(game.model.record().playerName(Stone::Black), "Wuzi 3");
        game.table.undo();
        QCOMPARE(movesOf(game.model), "a1b2");
        QVERIFY(game.table.setup().black.isHuman());
        QCOMPARE(game.model.record().playerName(Stone::White), "Wuzi 3");
    }

    void sgfKeepsSwapsAndOffersEvenWhenTurned()
    {
        OpeningGame game("soosorv-8");
        game.take("h8 i9 j6 swap g8 3 stay g7 j9");
        GameRecord record = readSgf(writeSgf(game.model.record())).games.first();
        transformRecord(record, Symmetry::MirrorLeftRight);
        GameModel resumed;
        resumed.startAtEnd(record);
        QVERIFY(resumed.opening().isSwapped());
        QCOMPARE(resumed.opening().fifthMoves(), 3);
        QCOMPARE(resumed.opening().offers(), (std::vector{at("i7"), at("f9")}));
    }

    void recognisesTheRenjuOpeningsUnderEverySymmetry()
    {
        for (int index = 0; index < RenjuOpening::count; ++index) {
            for (const Symmetry symmetry : allSymmetries) {
                std::vector<Move> moves = RenjuOpening{index}.moves();
                for (Move& move : moves)
                    move = transformed(move, symmetry, defaultBoardSize);
                QCOMPARE(RenjuOpening::of(moves, defaultBoardSize)->index, index);
            }
        }
        OpeningGame game("rif");
        game.take("h8 g8 g7");
        QCOMPARE(game.commentary.lastEvent(), "Black g7, opening D4 Kagetsu.");
    }

    void readsNamesAsPeopleWriteThem()
    {
        for (const auto& [typed, name] : {std::pair{"Soosõrv-8", "soosorv-8"},
                                          {"soosyrv8", "soosorv-8"},
                                          {"Taraguchi", "taraguchi-10"},
                                          {"Long Pro", "long-pro"},
                                          {"d8", "D8"},
                                          {"10I", "I10"},
                                          {"SWAP2", "swap2"}})
            QCOMPARE(OpeningChoice::parse(typed).value().toString(), name);
        QVERIFY(!OpeningChoice::parse("swap3") && !OpeningChoice::parse("D14"));
    }

    void theComputerTakesOnlyAllowedSteps()
    {
        Search search(1 << 20);
        std::stop_source stopped;
        stopped.request_stop();
        std::uint64_t seed = 0;
        for (const Protocol protocol : allProtocols) {
            for (int round = 0; round < 6; ++round) {
                Position position(isForRenju(protocol)
                                      ? Variant{Rule::Renju}
                                      : Variant{allRules[round % 2], round < 2 ? minProtocolBoardSize : 20});
                for (Opening opening(protocol); !opening.isOver();) {
                    const OpeningAct act = judgeOpening(position, opening, search, {2'000, ++seed},
                                                        round == 5 ? stopped.get_token() : std::stop_token());
                    QVERIFY2(!opening.check(position, act), protocolName(protocol).data());
                    opening.apply(act);
                    if (act.kind == Place)
                        position.play(act.point);
                }
            }
        }
    }

    void theComputerTakesTheBetterColourAndKeepsTheWorstOffer()
    {
        Search search(1 << 20);
        const auto answerTo = [&](const QString& opening, const QString& steps) {
            OpeningGame game(opening);
            game.take(steps);
            return judgeOpening(game.model.position(), game.model.opening(), search, {60'000});
        };
        QCOMPARE(answerTo("swap2", "h8 a1 i9").kind, Swap);
        QCOMPARE(answerTo("swap2", "a1 h8 o15").kind, Stay);
        QCOMPARE(answerTo("rif", "h8 h9 i9 stay g7 a1 i8").point, at("a1"));
    }

    void isPlayedInTheTerminal()
    {
        const CliRun run =
            runCli({"play", "--opening", "soosorv-8"}, "a1\nh8\ni9\nj6\nblack\ng8\n2\nstay\ng7\ng6\ng6\n");
        QCOMPARE(run.status, 0);
        for (const char* text :
             {"The opening rule does not allow that. Place a black stone on h8.",
              "Player 2: Choose a colour. Type black or white.", "The players swap colours.",
              "Player 1: Keep one of Black’s fifth moves: g7 g6.", "White to move"})
            QVERIFY2(run.out.contains(text), text);
        QCOMPARE(runCli({"play", "--opening", "rif", "--rule", "caro"}).status, 2);
        QCOMPARE(runCli({"play", "--opening", "none such"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(OpeningsTest)
#include "tst_openings.moc"
