#include "core/database/position_id.h"
#include "core/document/opening_book.h"
#include "core/game/game_info.h"
#include "core/game/opening_record.h"
#include "core/game/opening_replay.h"
#include "core/record/move_text.h"
#include "core/record/record_symmetry.h"
#include "core/repertoire/repertoire_wording.h"
#include "core/study/stored_steps.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"
#include "tests/support/reviewed_error.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

using Act = OpeningAct::Kind;
const QDate today(2026, 5, 1);
const QByteArray asWhite =
    "(;RU[renju]WZREP[W];B[hh];W[hg](;B[jf];W[ig]C[Then j9, not 50%.])(;B[ij];W[gg];B[ig];W[gi]))";
const QByteArray underSoosorv = "(;RU[renju]WZP[soosorv-8]WZREP[W];B[hh];W[hg];B[ij]WZO[stay];W[if]WZO[2]["
                                "swap]WZF[ii][gi];B[gi];W[gg];B[fj])";

} // namespace

struct Sitting {
    explicit Sitting(const QByteArray& sgf, std::shared_ptr<Learner> by = std::make_shared<Learner>(),
                     QDate day = today, quint32 seed = 1)
        : learner(std::move(by)),
          repertoire(std::make_shared<Repertoire>(readSgf(sgf).games)),
          drill(repertoire, learner, day, seed)
    {
    }

    /// `move` in the position of `moves`, as the drill has turned that.
    Point turned(const char* moves, const char* move) const
    {
        const Board board = played(moves).board();
        return transformed(at(move), symmetriesOnto(board, drill.position().board()).at(0), board.size());
    }
    bool isAt(const char* moves) const
    {
        return !symmetriesOnto(played(moves).board(), drill.position().board()).empty();
    }
    /// Answers everything rightly, and gives the number of stones at each question.
    QList<int> answerAll()
    {
        QList<int> asked;
        while (drill.beginLine()) {
            while (drill.spot()) {
                if (!drill.spot()->isMine) {
                    drill.takeTheirTurn();
                    continue;
                }
                asked << drill.position().board().stoneCount();
                for (const OpeningAct& act : answersOf()) {
                    drill.answer(act);
                    if (act.kind != Act::Offer)
                        break;
                }
            }
        }
        return asked;
    }
    std::vector<OpeningAct> answersOf() const
    {
        std::vector<OpeningAct> acts;
        for (const Repertoire::Way& way : drill.spot()->ways) {
            acts.push_back(way.act);
            if (way.act.kind == Act::Place || way.act.kind == Act::Offer)
                acts.back().point = PositionId(drill.position()).fromStored(way.act.point).point();
        }
        return acts;
    }

    std::shared_ptr<Learner> learner;
    std::shared_ptr<Repertoire> repertoire;
    Drill drill;
};

class RepertoireTest : public QObject {
    Q_OBJECT

private slots:
    void theLinesOfAReviewAreNotMine()
    {
        GameRecord game = sgfGame("(;RU[freestyle]WZREP[W];B[hh];W[hg];B[ih];W[gg];B[jh]"
                                  "(;W[aa];B[kh];W[bb])(;W[gh];B[cc];W[dd]))");
        const std::size_t own = Repertoire(Games{game}).spots().size();
        const qsizetype moves = game.tree.moveCount();
        reviewAsError(game, 5, "g8 k8 l8", "g8 f8");
        QCOMPARE(game.tree.moveCount(), moves + 4);
        QCOMPARE(Repertoire(readSgf(writeSgf(game)).games).spots().size(), own);
    }

    void asksMyMovesInAnyOrientationAndShowsTheCommentTurned()
    {
        QSet<QString> comments;
        for (quint32 seed = 0; seed < 12; ++seed) {
            Sitting sitting(asWhite, std::make_shared<Learner>(), today, seed);
            QVERIFY(sitting.drill.beginLine() && sitting.isAt("h8"));
            QCOMPARE(sitting.drill.answer({.point = at("i9")}), Drill::Reply::Wrong);
            QCOMPARE(sitting.drill.answer({.point = at(seed % 2 == 0 ? "g8" : "h7")}), Drill::Reply::Right);
            sitting.drill.takeTheirTurn();
            const Point next = sitting.turned("h8h9j10", "j9");
            QCOMPARE(sitting.drill.answer({.point = sitting.turned("h8h9j10", "i9")}), Drill::Reply::Right);
            QCOMPARE(sitting.drill.comment(), "Then " + toQString(next) + ", not 50%.");
            comments << sitting.drill.comment();
            QCOMPARE(sitting.drill.missedCount(), 1);
        }
        QVERIFY(comments.size() > 2);
    }

    void anOpeningsCodeInACommentIsNoPoint()
    {
        const auto turned = [](const char* text) {
            return withPointsTurned(text, Symmetry::RotateHalf, Board(), "D4");
        };
        QCOMPARE(turned("Unlike D11, g7 is the key."), "Unlike D11, i9 is the key.");
        QCOMPARE(turned("D4: I9, then G8"), "D4: G7, then I8");
    }

    void aMissComesBackSoonerAndProgressSurvivesEdits()
    {
        Sitting first(asWhite);
        QVERIFY(first.drill.beginLine());
        first.drill.reveal();
        QCOMPARE(first.answerAll(), (QList{3, 3, 5}));
        // The same moves, mirrored and in another order, and one more.
        const QByteArray edited =
            "(;RU[renju]WZREP[W];B[hh];W[hg](;B[gj];W[ig];B[gg];W[ii];B[aa];W[bb])(;B[ff];W[gg]))";
        QCOMPARE(Sitting(edited, first.learner).answerAll(), QList{7});
        QCOMPARE(Sitting(edited, first.learner, today.addDays(1)).answerAll(), QList{1});
        QCOMPARE(Sitting(edited, first.learner, today.addDays(3)).drill.count().due, 4);
        QCOMPARE(Diary::fromJson(first.learner->diary().toJson()), first.learner->diary());
    }

    void aTranspositionIsOnePositionAndItsMoveIsAccepted()
    {
        const QByteArray sgf =
            "(;WZREP[B];B[hh](;W[hg];B[jf];W[ii];B[ej];W[aa];B[bb])(;W[ii];B[ej];W[hg];B[kk]))";
        Sitting sitting(sgf);
        QVERIFY(sitting.drill.beginLine());
        const Position position = played("h8i7e6h9");
        QVERIFY(sitting.repertoire->wayInto(PositionId(position).after(at("j10")).value(), Stone::Black));
        QCOMPARE(Sitting("(;WZREP[B];B[hh](;W[hg];B[jf];W[ii];B[ej])(;W[ii];B[jf];W[hg];B[ej]))")
                     .drill.count()
                     .all,
                 4);
    }

    void asksTheStepsOfTheProtocolAndFollowsASwap()
    {
        Sitting sitting(underSoosorv);
        QVERIFY(sitting.drill.beginLine() && sitting.isAt("h8h9i6"));
        QCOMPARE(sitting.drill.answer({Act::Swap}), Drill::Reply::Wrong);
        QCOMPARE(sitting.drill.answer({Act::Stay}), Drill::Reply::Right);
        QCOMPARE(sitting.drill.answer({.point = sitting.turned("h8h9i6", "i10")}), Drill::Reply::Right);
        QCOMPARE(sitting.drill.answer({.kind = Act::Declare, .number = 2}), Drill::Reply::Right);
        sitting.drill.takeTheirTurn();
        QCOMPARE(sitting.drill.myColour(), Stone::Black);
        QCOMPARE(RepertoireWording::task(sitting.drill), "Offer your fifth moves: 1 of 2.");
        for (const char* offer : {"g7", "i7"})
            QCOMPARE(sitting.drill.answer({Act::Offer, sitting.turned("h8h9i6i10", offer)}),
                     Drill::Reply::Right);
        sitting.drill.takeTheirTurn();
        sitting.drill.takeTheirTurn();
        QVERIFY(sitting.isAt("h8h9i6i10g7g9") && sitting.drill.spot()->isMine);
    }

    void eachSetOfOffersHasItsOwnPick()
    {
        Sitting sitting(
            "(;RU[renju]WZP[soosorv-8]WZREP[W];B[hh];W[hg];B[ij]WZO[stay]"
            "(;W[if]WZO[2][stay]WZF[ii][gi](;B[gi])(;B[aa];W[bb]))(;W[if]WZO[2][stay]WZF[ii][fh];B[fh]))");
        int picks = 0;
        while (sitting.drill.beginLine()) {
            while (const Repertoire::Spot* spot = sitting.drill.spot()) {
                if (spot->step == OpeningStep::Kind::Pick) {
                    ++picks;
                    QVERIFY(sitting.drill.notes().offers.size() == 2 && spot->ways.size() == 1);
                }
                if (spot->isMine)
                    QCOMPARE(sitting.drill.answer(sitting.answersOf().front()), Drill::Reply::Right);
                else
                    sitting.drill.takeTheirTurn();
            }
        }
        QCOMPARE(picks, 2);
        QCOMPARE(sitting.drill.count().all, 6);
    }

    void aSecondSetOfOffersAsksForNoMoreOfThem()
    {
        Sitting sitting("(;RU[renju]WZP[soosorv-8];B[hh];W[hg];B[ij]WZO[stay]WZREP[B]"
                        "(;W[if]WZO[2][stay]WZF[ii][gi];B[gi])(;W[if]WZO[2][stay]WZF[ii][fh];B[fh]))");
        QVERIFY(sitting.drill.beginLine());
        while (sitting.drill.spot()->step != OpeningStep::Kind::Offer) {
            if (sitting.drill.spot()->isMine)
                sitting.drill.answer(sitting.answersOf().front());
            else
                sitting.drill.takeTheirTurn();
            QVERIFY(sitting.drill.spot());
        }
        QCOMPARE(sitting.drill.spot()->ways.size(), 4U);
        QCOMPARE(RepertoireWording::task(sitting.drill), "Offer your fifth moves: 1 of 2.");
    }

    void theBookGoesByTheDeclaredNumberAndARehearsalVaries()
    {
        const GameRecord library = sgfGame("(;RU[renju];B[hh];W[hg];B[ij](;W[if]WZO[3][stay];B[gi])"
                                           "(;W[if]WZO[2][swap];B[gi])(;W[if]WZO[3][swap];B[gi]))");
        const auto choiceAfter = [&](int number, std::optional<std::uint64_t> seed) {
            const OpeningReplay replay =
                OpeningReplay::to(sgfGame("(;RU[renju]WZP[soosorv-8];B[hh];W[hg];B[ij]WZO[stay];W[if]WZO[" +
                                          QByteArray::number(number) + "])"),
                                  NodeId{4});
            return OpeningBook{library, PositionIndex(library), seed}
                .choose(played("h8h9i6i10"), replay.opening())
                ->kind;
        };
        QCOMPARE(choiceAfter(2, {}), Act::Swap);
        QCOMPARE(choiceAfter(3, {}), Act::Stay);
        QSet<int> rehearsed;
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            rehearsed << static_cast<int>(choiceAfter(3, seed));
        QCOMPARE(rehearsed.size(), 2);
    }

    void theRepliesOfTheGamesComeFirst()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;RU[renju];B[hh];W[hg];B[ij])(;RU[renju];B[hh];W[gh];B[ji];W[aa])");
        Sitting sitting(asWhite);
        scratch.use([&](Database& database) { sitting.repertoire->weighReplies(database, 10); });
        QCOMPARE(sitting.answerAll(), (QList{1, 3, 5, 3}));
        QCOMPARE(Sitting(asWhite).answerAll(), (QList{1, 3, 3, 5}));
    }

    void saysWhyThereIsNothingToTrain()
    {
        QVERIFY(RepertoireWording::obstacle(*Sitting("(;;B[hh])").repertoire)
                    .startsWith("Nothing here is marked"));
        QVERIFY(RepertoireWording::obstacle(*Sitting("(;WZREP[W];B[hh])").repertoire)
                    .contains("no move for your side"));
    }

    void findsGapsRefutedMovesAndDepartures()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;RU[renju];B[hh];W[hg];B[hj])(;RU[renju];B[hh];W[hg];B[hj];W[if])(;RU["
                                     "renju];B[hh];W[hg];B[ff];W[gg];B[fg])");
        const Repertoire repertoire(readSgf(asWhite).games);
        const Repertoire careless(
            readSgf("(;AB[hh][ih][jh]AW[aa][ao]PL[W]WZREP[W]AB[ob]AW[hg][ig][jg];W[oo])").games);
        scratch.use([&](Database& database) {
            QStringList texts;
            for (const Gap& gap : findGaps(database, repertoire, 10, goOn))
                texts << RepertoireWording::gap(repertoire, gap);
            QCOMPARE(texts, (QStringList{"No answer to 3. h6 (games: 2), after h8 h9",
                                         "No answer to 5. j9 (games: 1), after h8 h9 j10 i9"}));
            texts.clear();
            findRefutations(database, careless, {}, goOn, [&](const Refutation& found) {
                texts << RepertoireWording::refutation(careless, found);
            });
            QCOMPARE(texts, QStringList{"Your 1. o1 loses · o1"});
            const Position lost = careless.positionAt(careless.spots().front().ways.front().source);
            QVERIFY(isProvenLost(database, lost, Stone::White));
            QVERIFY(!isProvenLost(database, lost, Stone::Black));
            QVERIFY(!isProvenLost(database, played("h8h9"), Stone::White));
        });
        const auto departureIn = [&](const char* moves) {
            return RepertoireWording::departure(
                "A", departureOf(repertoire, GameRecord::fromMoves({Rule::Renju}, parseMoves(moves).moves),
                                 Stone::White)
                         .value());
        };
        QCOMPARE(departureIn("h8h9f10f9"), "You left it with 4. f9, in place of g9 · A");
        QCOMPARE(departureIn("h8h9i6g9a1"), "Your opponent left it with 5. a1 · A");
        QCOMPARE(departureIn("h8h9j10i9a1"), "Followed as far as 4. i9 · A");
    }

    void givenMovesAreNoDeparture()
    {
        const Repertoire repertoire(readSgf(asWhite).games);
        const auto departureAfter = [&](std::optional<int> given) {
            GameRecord game = GameRecord::fromMoves({Rule::Renju}, parseMoves("h8h9f10f9a1").moves);
            GameInfo{.plan = {{game.variant}}, .isFromPosition = true, .givenMoves = given}.writeTo(game);
            return departureOf(repertoire, readSgf(writeSgf(game)).games.value(0), Stone::White);
        };
        QCOMPARE(departureAfter(0).value().number, 4);
        QCOMPARE(departureAfter(3).value().number, 4);
        QVERIFY(!departureAfter(4));
        QVERIFY(!departureAfter(std::nullopt));
    }

    void aFifthMoveIsAGapOnlyIfItCanComeAbout()
    {
        const ScratchDatabase scratch;
        const QByteArray start = ";B[hh];W[hg];B[ij];W[if]";
        scratch.importBytes("a.sgf", "(;RU[renju]" + start + ";B[ii])(;RU[renju]" + start + ";B[fh])");
        const auto gapsOf = [&](const QByteArray& sgf) {
            std::vector<Move> replies;
            scratch.use([&](Database& database) {
                for (const Gap& gap : findGaps(database, Repertoire(readSgf(sgf).games), 10, goOn))
                    replies.push_back(gap.reply);
            });
            return toQString(replies);
        };
        QCOMPARE(gapsOf(underSoosorv), "i7");
        // The same fourth move is mine in one branch, and unanswered in the other.
        QCOMPARE(gapsOf("(;RU[renju]WZP[soosorv-8]WZREP[B];B[hh];W[hg](;B[ij]WZO[stay];W[gg];B[aa])(;B[ij]"
                        "WZO[swap];W[if]WZO[2][swap]WZF[ii][fh];B[ii];W[aa]))"),
                 "i10f8");
        QCOMPARE(gapsOf(QByteArray(underSoosorv).replace("[swap]", "[stay]")), "f8");
    }

    void theBookIsFollowedThroughTheProtocol()
    {
        const GameRecord library = sgfGame(underSoosorv);
        const OpeningBook book{library, PositionIndex(library)};
        Position position(library.variant);
        QStringList acts;
        for (Opening opening(Protocol::Soosorv); !opening.isOver();) {
            const OpeningAct act = book.choose(position, opening).value();
            acts << nameOf(act);
            opening.apply(act);
            if (act.kind == Act::Place)
                position.play(act.point);
        }
        QCOMPARE(acts.join(u' '), "h8 h9 i6 stay i10 2 swap i7 g7 g7");
    }

    void aLineGoesOnFromAnyStepOfItsProtocol()
    {
        GameRecord line = lineToPlayOn(sgfGame(underSoosorv), NodeId{4}).value();
        line.tree.setValue(NodeId::Root, "WZP", "soosorv-8");
        const Opening opening = OpeningHistory::of(line, line.tree.endOfLine(NodeId::Root)).opening;
        QVERIFY(opening.isAt(OpeningStep::Kind::Pick) && opening.isSwapped());
    }

    void aLineKeepsItsStepsOnceTheProtocolIsOver()
    {
        GameRecord line = lineToPlayOn(sgfGame(underSoosorv), NodeId{7}).value();
        line.tree.setValue(NodeId::Root, "WZP", "soosorv-8");
        const Opening opening = OpeningHistory::of(line, line.tree.endOfLine(NodeId::Root)).opening;
        QVERIFY(opening.isOver() && opening.isSwapped());
        QCOMPARE(toQString(line.mainLine()), "h8h9i6i10g7g9f6");
        QVERIFY(!lineToPlayOn(sgfGame(QByteArray(underSoosorv).replace("WZF[ii][gi]", "")), NodeId{7}));
        QVERIFY(!lineToPlayOn(sgfGame(asWhite), NodeId{3}));
    }
};

QTEST_GUILESS_MAIN(RepertoireTest)
#include "tst_repertoire.moc"
