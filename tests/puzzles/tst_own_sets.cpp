#include "core/puzzles/problems.h"
#include "core/puzzles/puzzle_check.h"
#include "core/puzzles/puzzle_form.h"
#include "core/record/move_text.h"
#include "tests/puzzles/set_up_puzzles.h"
#include "tests/support/exercise_session.h"
#include "tests/support/positions.h"

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Black has the closed four h8 to k8, and l8 makes five.
const QByteArray closedFour = "(;AB[hh][ih][jh][kh]AW[gh][aa][ca][ea]";

} // namespace

class OwnSetsTest : public QObject {
    Q_OBJECT

private slots:
    /// The solver would see only a threat by White here, and set the defence as the task.
    void theAuthorsTaskAndAnswerStand()
    {
        const Puzzle puzzle =
            puzzleOf("(;AB[hh][ih][aa]AW[ck][dk][ek]PL[B]C[黑先胜];B[jh]C[正解];W[kh];B[hi])");
        Session session(puzzle);
        QVERIFY(session.exercise.puzzle().goal != Goal::Defend);
        session.play(at("f5"));
        QCOMPARE(session.exercise.state(), Exercise::State::Rejected);
        QVERIFY(session.play(at("j8")).contains("正解"));
        QCOMPARE(toQString(session.exercise.moves()), "j8k8");
        session.play(at("h7"));
        QCOMPARE(session.exercise.state(), Exercise::State::Solved);
    }

    void anotherProvenWinIsAccepted()
    {
        Session session(puzzleOf(openThree + "WZG[win];B[gh])"));
        session.play(at("k8"));
        QVERIFY(session.exercise.judgement()->isRight() && session.exercise.judgement()->isOtherSolution);
    }

    void aVariationThatIsCalledWrongIsNoAnswer()
    {
        QCOMPARE(toQString(puzzleOf(openThree + "(;B[oo]C[Wrong])(;B[gh]))").authorsAnswer()), "g8");
        QCOMPARE(toQString(puzzleOf(openThree + "(;B[oo])(;B[kh];W[lh];B[gh]C[正解]))").authorsAnswer()),
                 "k8l8g8");
    }

    void theSolverWarns_data()
    {
        using enum PuzzleCheck::Result;
        QTest::addColumn<QByteArray>("sgf");
        QTest::addColumn<PuzzleCheck::Result>("result");
        QTest::newRow("sound") << QByteArray(closedFour + "PL[B]WZG[fours];B[lh])") << Sound;
        QTest::newRow("one defence") << QByteArray(closedFour + "PL[W]WZG[defend];W[lh])") << Sound;
        QTest::newRow("two wins") << QByteArray(openThree + "WZG[fours];B[gh])") << SecondSolution;
        QTest::newRow("a wrong answer") << QByteArray(closedFour + "PL[B]WZG[fours];B[oo])") << OtherSolution;
        QTest::newRow("no win") << QByteArray("(;AB[hh]AW[hg]PL[B]WZG[fours];B[ig])") << NoSolution;
    }

    void theSolverWarns()
    {
        QFETCH(QByteArray, sgf);
        QFETCH(PuzzleCheck::Result, result);
        QCOMPARE(PuzzleCheck::of(puzzleOf(sgf)).result, result);
    }

    void aFormKeepsMarksCommentAndVariations()
    {
        const GameRecord game = sgfGame("(;B[hh];W[hg]TR[hh]C[看](;B[ig]C[好];W[aa])(;B[bb]))");
        PuzzleForm form =
            PuzzleForm::ofPosition(game, game.tree.pathTo(game.tree.endOfLine(NodeId::Root))[2]);
        const GameRecord stored = sgfGame(writeSgf(form.toRecord()));
        QCOMPARE(stored.tree.values(NodeId::Root, "TR"), QStringList{"hh"});
        QCOMPARE(stored.tree.moveCount(), 3);
        form = PuzzleForm::ofPuzzle(stored);
        QCOMPARE(form.comment, "看");
        QCOMPARE(form.goal, Goal::Win);
        QCOMPARE(toQString(form.answer), "i9a15");
        form.answer = {at("c3")};
        QCOMPARE(toQString(form.toRecord().mainLine()), "c3");
    }

    void problemsAreChosenAndAnswered()
    {
        const Puzzles picked =
            pickPuzzles(shippedPuzzles(), {.easiest = 500, .hardest = 700, .count = 6, .seed = 1});
        QCOMPARE(picked.size(), 6U);
        for (const Problem& problem : problemsOf(picked)) {
            QVERIFY(problem.puzzle.difficulty >= 500 && problem.puzzle.difficulty <= 700);
            QVERIFY(judgeMove(problem.puzzle, problem.answer.at(0)).isRight());
        }
    }

    void aFormChangesOnlyTheFieldThatWasEdited()
    {
        const auto edited = [](const QByteArray& sgf, const std::function<void(PuzzleForm&)>& edit) {
            GameRecord game = sgfGame(sgf);
            PuzzleForm form = PuzzleForm::ofPuzzle(game);
            edit(form);
            form.applyTo(game);
            return game;
        };
        const auto comment = [](PuzzleForm& form) { form.comment += u'x'; };
        const GameRecord played = edited("(;RU[renju]RE[B+R]PB[A];B[hh];W[hg]C[Here];B[ig])", comment);
        QCOMPARE(played.variant.rule, Rule::Renju);
        QCOMPARE(sgfBody(played), "RE[B+R]PB[A]C[x];B[hh];W[hg]C[Here];B[ig]");

        const QByteArray answers =
            "(;B[kh]TE[1]C[Open.];W[lh];B[gh])(;B[gh]TE[1]C[Also.];W[fh])(;B[oo]BM[1]C[Slow.])";
        const QByteArray sgf = openThree + "C[Win]" + answers + ')';
        QVERIFY(sgfBody(edited(sgf, comment)).endsWith("C[Winx]" + answers));
        const GameRecord other =
            edited(sgf, [](PuzzleForm& form) { form.answer = readMoves("g8 f8 k8").moves; });
        QCOMPARE(toQString(Puzzle::fromRecord(other).authorsAnswer()), "g8f8k8");
        QVERIFY(sgfBody(other).endsWith(
            "C[Win](;B[gh]TE[1]C[Also.];W[fh];B[kh])(;B[kh]C[Open.])(;B[oo]BM[1]C[Slow.])"));
    }

    void anAnswerIsReadBackWhateverLengthIsStated()
    {
        for (const QByteArray& sgf : {QByteArray("(;WZG[fours]WZN[2];AB[hh][ih][jh]AW[aa][ca][ea]PL[B])"),
                                      QByteArray(openThree + "WZG[within]WZN[2]WZD[500])")}) {
            PuzzleForm form = PuzzleForm::ofPuzzle(sgfGame(sgf));
            form.answer = readMoves("g8 f8 k8").moves;
            const Puzzle puzzle = puzzleOf(writeSgf(form.toRecord()));
            QCOMPARE(puzzle.position.board().stoneCount(), 6);
            QCOMPARE(puzzle.goal, form.goal);
            QCOMPARE(toQString(puzzle.authorsAnswer()), "g8f8k8");
        }
    }

    void noAnswerReplacesTheMovesOfAGame()
    {
        PuzzleForm form =
            PuzzleForm::ofPuzzle(sgfGame("(;WZG[fours]WZN[2];B[hh];W[aa];B[ih];W[ca];B[jh];W[ea])"));
        QVERIFY(!form.statesTask());
        form.answer = {at("g8")};
        QCOMPARE(sgfBody(form.toRecord()), sgfBody(form.origin));
    }
};

QTEST_GUILESS_MAIN(OwnSetsTest)
#include "tst_own_sets.moc"
