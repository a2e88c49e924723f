#include "core/puzzles/exercise_wording.h"
#include "core/record/formats/sgf.h"
#include "core/study/position_key.h"
#include "core/study/threats.h"
#include "tests/support/exercise_session.h"
#include "tests/support/sample_puzzles.h"

#include <QTest>

#include <set>

using namespace wuzi;
using namespace wuzi::test;
using Kind = Judgement::Kind;

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void theCollectionIsLargeVariedAndGraded()
    {
        const Puzzles all = shippedPuzzles();
        QSet<QString> keys;
        for (const Puzzle& each : all)
            keys << symmetricKey(each.position);
        QVERIFY(all.size() >= 2000);
        QCOMPARE(keys.size(), std::ssize(all));
        QVERIFY(std::ranges::is_sorted(all, {}, &Puzzle::difficulty));
        std::set<std::tuple<Goal, Rule, Stone>> kinds;
        for (const Puzzle& each : all)
            kinds.emplace(each.goal, each.position.variant().rule, each.position.toMove());
        QCOMPARE(kinds.size(), 5U * 2 * 2 + 1);
        for (const Puzzle& each : all)
            QVERIFY(!each.motifs.empty() &&
                    each.position.board().at(each.lastMove.value()) == opponent(each.position.toMove()));
        for (const Puzzle& each : std::span(all).first(50))
            QVERIFY(each.moves <= 2 && each.goal != Goal::FoulTrap);
    }

    void shippedPuzzlesPlayOutInTheStatedMoves()
    {
        const Puzzles puzzles = shippedPuzzles();
        for (std::size_t index = 0; index < puzzles.size(); index += 75) {
            const Puzzle& puzzle = puzzles[index];
            QVERIFY2(std::ssize(findSolution(puzzle)) == (puzzle.isAttack() ? 2 * puzzle.moves - 1 : 1),
                     qPrintable(QString::number(index + 1)));
        }
    }

    void acceptsEveryWinAndEveryDefence()
    {
        const Puzzle openFour{setUp("h8 i8 j8", "a1 o1 a15", Stone::Black), Goal::WinByFours, 2};
        for (const char* move : {"g8", "k8"}) {
            QCOMPARE(judgeMove(openFour, at(move)).kind, Kind::GoesOn);
            QCOMPARE(judgeMove(openThreeToStop(), at(move)).kind, Kind::Solved);
        }
        const Judgement tooFar = judgeMove(openThreeToStop(), at("f8"));
        QCOMPARE(tooFar.kind, Kind::Loses);
        QCOMPARE(toString(tooFar.line.front()), "k8");
    }

    void aLongerWinIsAcceptedWithARemark()
    {
        Session session({setUp("h8 i8 j8 b2 c2 d2", "a2 o1 a15", Stone::Black), Goal::WinByFours, 2});
        QCOMPARE(session.play(at("e2")),
                 "That wins, but there is a shorter way. White answers at f2. Go on.");
        QVERIFY(session.attempts.isEmpty());
    }

    void theDefenderResistsAsLongAsItCan()
    {
        // Two threes win, and White's only way to put that off is its four.
        const Puzzle puzzle{setUp("g8 h8 i9 i10 a2", "b2 c2 d2 o15 a15", Stone::Black), Goal::WinByThreats,
                            4};
        const Judgement judgement = judgeMove(puzzle, at("i8"));
        QCOMPARE(judgement.kind, Kind::GoesOn);
        QCOMPARE(judgement.movesLeft, 3);
        QVERIFY(makesFour(afterMove(puzzle.position, at("i8")), judgement.line.front()));
    }

    void aWrongMoveIsRefutedAndCountsOnce()
    {
        Session session(fourThree());
        QCOMPARE(session.play(at("j8")), "Not this one: White answers at i8, and the attack runs out.");
        QVERIFY(session.play(at("i11")).startsWith("Not this one: White wins"));
        QCOMPARE(session.play(at("i8")), "Right. White answers at j8. Go on.");
        session.play(at("i7"));
        session.play(winningPoints(session.exercise.position(), Stone::Black).front());
        QCOMPARE(session.exercise.state(), Exercise::State::Solved);
        QCOMPARE(session.attempts, {Attempt::Failed});
    }

    void hintsComeInSteps()
    {
        Session session(fourThree());
        QCOMPARE(session.hint(), "Make a four.");
        QCOMPARE(session.hint(), "Look at the stones on f8, g8, h8, i9 and i10.");
        QVERIFY(session.attempts.isEmpty());
        QCOMPARE(session.hint(), "Play i8.");
        QCOMPARE(session.attempts, {Attempt::Failed});

        Session helped(openThreeToStop());
        helped.hint();
        helped.exercise.start(openThreeToStop());
        helped.play(at("g8"));
        QCOMPARE(helped.attempts, {Attempt::Helped});
    }

    void showingTheSolutionFailsThePuzzle()
    {
        Session session(fourThree());
        session.exercise.showSolution();
        session.settle();
        QCOMPARE(session.exercise.state(), Exercise::State::Shown);
        QVERIFY(toString(session.exercise.solution()).starts_with("i8j8"));
        QCOMPARE(session.attempts, {Attempt::Failed});
    }

    void findsTheGoalOfAUsersPuzzle_data()
    {
        QTest::addColumn<QByteArray>("sgf");
        QTest::addColumn<QString>("task");
        QTest::newRow("set-up with its answer")
            << QByteArray("(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][oa][ao];B[kh])")
            << "Black to play: win in two moves.";
        QTest::newRow("defence") << QByteArray("(;GM[4]SZ[15];AB[hh][ih][jh]AW[aa][oa]PL[W])")
                                 << "White to play: find the defence.";
        QTest::newRow("moves up to a five")
            << QByteArray("(;GM[4]SZ[15];B[hh];W[aa];B[ih];W[oa];B[jh];W[ao];B[kh];W[lh];B[gh])")
            << "Black to play: win in two moves.";
        QTest::newRow("nothing to find") << QByteArray("(;GM[4]SZ[15];B[hh])") << "White to move";
    }
    void findsTheGoalOfAUsersPuzzle()
    {
        QFETCH(QByteArray, sgf);
        const Session session(puzzlesIn(readSgf(sgf).games).front());
        QTEST(ExerciseWording::task(session.exercise.puzzle()), "task");
    }

    void eachGoalKeepsItsStoredName()
    {
        const QStringList names{"fours",   "threats", "defend", "trap",  "",     "",     "quiet",   "win",
                                "written", "",        "",       "shape", "foul", "good", "balance", "colour"};
        for (int index = 0; index < names.size(); ++index) {
            const auto goal = static_cast<Goal>(index);
            QCOMPARE(goalName(goal), names[index]);
            QCOMPARE(parseGoal(names[index]), names[index].isEmpty() ? std::nullopt : std::optional(goal));
        }
    }

    void aFileCannotSetTheGoalOfALesson()
    {
        const QByteArray sgf = "(;GM[4]SZ[15]AB[hh][ih]AW[aa][oa]WZG[shape]WZN[1])";
        QCOMPARE(puzzlesIn(readSgf(sgf).games).front().goal, Goal::Unstated);
    }
};

QTEST_GUILESS_MAIN(PuzzlesTest)
#include "tst_puzzles.moc"
