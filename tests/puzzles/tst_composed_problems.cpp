#include "core/puzzles/problems.h"
#include "core/puzzles/puzzle_check.h"
#include "core/puzzles/puzzle_form.h"
#include "core/record/formats.h"
#include "core/record/move_text.h"
#include "core/record/record_symmetry.h"
#include "tests/puzzles/set_up_puzzles.h"
#include "tests/support/exercise_session.h"
#include "tests/support/positions.h"

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// The quiet j8 wins in four stones, and threats take five.
const QByteArray fourStones = "(;RU[Renju]AB[hh][gg][gi][ke][kk][ge][fk]AW[ji][he][fg][ao][oo][aa][oa]PL[B]";

} // namespace

class ComposedProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetPrintsTheShortestWin()
    {
        for (const char* task : {")", "C[黑先胜])", "WZG[within]WZN[4])"}) {
            const Problem problem = Problem::of(puzzleOf(fourStones + task));
            QVERIFY(problem.answer.size() == 7 && problem.answer.front() == at("j8"));
        }
        QCOMPARE(Problem::of(puzzleOf(fourStones + ")")).puzzle.goal, Goal::WinWithin);
    }

    void pointingOffTheBoardIsNoAnswer()
    {
        Puzzle puzzle = puzzleOf(openThree + ")");
        puzzle.goal = Goal::FindPoints;
        puzzle.points = {at("g8")};
        Session session(puzzle);
        QList<Refusal> refusals;
        connect(&session.exercise, &Exercise::moveRefused, this,
                [&](Refusal refusal) { refusals << refusal; });
        session.play(at("s19"));
        QVERIFY(refusals == QList{Refusal::OffBoard});
        QVERIFY(session.attempts.isEmpty() && session.exercise.moves().empty());
        session.play(at("g8"));
        QVERIFY(session.attempts == QList{Attempt::Solved});
    }

    void aLimitHoldsTheAuthorsLineToo()
    {
        const Puzzle puzzle = puzzleOf(fourStones + "WZG[within]WZN[4];B[gh])");
        QCOMPARE(PuzzleCheck::of(puzzle).result, PuzzleCheck::Result::OtherSolution);
        QVERIFY(Problem::of(puzzle).refuted == at("g8"));
        QVERIFY(Problem::of(puzzleOf(fourStones + "WZG[within]WZN[3])")).hasNoAnswer);
        Session session(puzzle);
        QVERIFY(session.play(at("g8")).contains("too few"));
        session.play(at("j8"));
        QVERIFY(session.exercise.judgement()->goesOn() && session.exercise.remaining().moves == 3);
    }

    void everyPointIsFoundInAnyOrder()
    {
        for (const char* task : {"WZG[wins]WZN[2])", "WZG[points]WZPOINTS[gh][kh])"}) {
            Session session(puzzleOf(openThree + task));
            QVERIFY(session.play(at("k8")).contains("more to find"));
            session.exercise.play(at("k8"));
            QCOMPARE(session.exercise.state(), Exercise::State::YourMove);
            QCOMPARE(session.play(at("l8")), "Not this one.");
            session.play(at("g8"));
            QCOMPARE(session.exercise.state(), Exercise::State::Solved);
            QCOMPARE(session.exercise.position(), session.exercise.puzzle().position);
        }
        QCOMPARE(toQString(findSolution(puzzleOf("(;RU[renju]AB[fh][gh][hi][hj]PL[B]WZG[fouls])"))), "h8");
    }

    void theFirstHintGivesNoPointAway()
    {
        const std::array<std::pair<QByteArray, const char*>, 3> tasks{
            {{openThree + "WZG[wins]WZN[2])", "Look for an open four."},
             {openThree + "WZG[points]WZPOINTS[gh][kh])", "Points left to find: 2."},
             {"(;RU[renju]AB[fh][gh][hi][hj]PL[W]WZG[fouls])", "two threes"}}};
        for (const auto& [sgf, idea] : tasks) {
            Session session(puzzleOf(sgf));
            QVERIFY2(session.hint().contains(idea), sgf);
            QVERIFY(session.attempts.isEmpty() && !session.exercise.wasToldMove());
            session.hint();
            QVERIFY(session.hint().startsWith("Choose"));
        }
    }

    void aHintThatIsNotFoundCostsNothing()
    {
        Session session(puzzleOf("(;AB[hh]AW[aa]PL[B]WZG[fours])"));
        session.hint();
        QCOMPARE(session.hint(), "Wuzi has no hint for this position.");
        QVERIFY(session.attempts.isEmpty() && !session.exercise.wasToldMove());
    }

    void theFormStatesALimitAndPoints()
    {
        PuzzleForm form = PuzzleForm::ofPuzzle(sgfGame(fourStones + ")"));
        std::tie(form.goal, form.stones) = std::pair(Goal::WinWithin, 4);
        QCOMPARE(PuzzleCheck::of(Puzzle::fromRecord(form.toRecord())).sentence(),
                 "Wuzi confirms j8, and finds no second solution.");
        form = PuzzleForm::ofPuzzle(form.toRecord());
        QCOMPARE(form.stones, 4);
        std::tie(form.goal, form.stones, form.points) =
            std::tuple(Goal::FindPoints, 0, std::vector<Point>{{1, 1}, {2, 2}});
        QCOMPARE(toQString(Puzzle::fromRecord(form.toRecord()).authorsAnswer()), "b2c3");
        QVERIFY(form.toRecord().isUnplayed());
        GameRecord turned = form.toRecord();
        transformRecord(turned, Symmetry::RotateHalf);
        QCOMPARE(toQString(Puzzle::fromRecord(turned).authorsAnswer()), "n14m13");
    }

    void anotherTaskKeepsTheLineAndThePoints()
    {
        for (const char* rest : {"WZG[win];B[jh]C[quiet];W[gh];B[ig])", "WZG[points]WZPOINTS[gh][kh])"}) {
            const GameRecord game = sgfGame(fourStones + rest);
            for (const Goal goal : {Goal::Win, Goal::FindPoints, Goal::FindFouls, Goal::FindWins}) {
                PuzzleForm form = PuzzleForm::ofPuzzle(game);
                const Goal first = std::exchange(form.goal, goal);
                form.stones = traitsOf(goal).hasLimit ? 4 : 0;
                form = PuzzleForm::ofPuzzle(form.toRecord());
                std::tie(form.goal, form.stones) = std::pair(first, 0);
                QCOMPARE(form.toRecord(), PuzzleForm::ofPuzzle(game).toRecord());
            }
        }
    }

    void aLongWinWithNoAuthorsLineIsNeverRefused()
    {
        const Puzzle puzzle = puzzleOf(fourStones + "WZG[win])");
        const Move hinted = findPuzzleHint(puzzle).value().move;
        // With so few nodes, the judge cannot prove the move by itself.
        QVERIFY(judgeMove(puzzle, hinted, {}, 10).isRight());
    }

    void onlyAWordThatStandsAloneMarksALine()
    {
        for (const char* lines :
             {"(;B[kh])(;B[mh]C[Right side, but too far away.]))",
              "(;B[mh])(;B[kh];W[lh];B[gh]C[Five in a row. RIGHT]))", "(;B[mh]N[失败图])(;B[kh]N[正解图]))",
              "(;B[kh]C[Failing to block both ends, White loses.])(;B[mh]))",
              "(;B[kh])(;B[mh]C[正解是 k8，这里会被挡住。]))", "(;B[mh])(;B[kh]C[Correct! An open four.]))"})
            QVERIFY2(puzzleOf(openThree + lines).authorsAnswer().at(0) == at("k8"), lines);
    }

    void aWrongMarkAndASecondSolutionAreSaid()
    {
        const Puzzle wrong = puzzleOf(openThree + "C[Black wins];B[oo]TE[1])");
        QVERIFY(Problem::of(wrong).rival.has_value());
        QVERIFY(Session(wrong).play(at("o1")).contains("cannot confirm"));
        const Problem problem = Problem::of(puzzleOf(openThree + "C[Black wins];B[kh])"));
        QVERIFY(!problem.rival && problem.second.has_value());
    }

    void aQuestionShowsNoLabelOfANextMove()
    {
        GameRecord library = sgfGame(openThree + "LB[kh:a][cc:X];B[kh])");
        library.tree.setLabel(library.tree.firstChild(NodeId::Root), "a");
        const GameRecord puzzle = PuzzleForm::ofPosition(library, NodeId::Root).toRecord();
        QCOMPARE(puzzle.tree.values(NodeId::Root, "LB"), QStringList{"cc:X"});
        QCOMPARE(puzzle.tree.label(puzzle.tree.firstChild(NodeId::Root)), "");
    }

    void aJsonSetOpensWithItsTasks()
    {
        const ReadResult read = readRecords(R"({"defaultSettings": {"title": "Set", "side": 1}, "puzzles": [
            {"mode": 0, "comment": "By<br><a href='x'>someone</a>"},
            {"mode": 164, "stones": "H8A0I8", "side": 2},
            {"mode": 32, "size": 6, "blackStones": "A15B14C13", "whiteStones": "F10"},
            {"mode": 193, "blackStones": "H8", "options": "g8I8", "labels": ["G8,A"], "comment": "Beside it"},
            {"mode": 209, "stones": "H8"}, {"mode": 209, "stones": "H9"}, {"mode": 64, "stones": "H8H8"}]})",
                                            "set.json");
        const Puzzles puzzles = puzzlesIn(read.games);
        QCOMPARE(puzzles.size(), 5);
        QCOMPARE(read.games[0].tree.value(NodeId::Root, "GC"), "By\nsomeone");
        QVERIFY(puzzles[0].goal == Goal::WinWithin && puzzles[0].moves == 4);
        QCOMPARE(puzzles[0].position, setUp("h8i8", "", Stone::White, {Rule::Renju}));
        QCOMPARE(puzzles[1].position, setUp("a6b5c4", "f1", Stone::Black, {Rule::Renju, 6}));
        QCOMPARE(puzzles[1].goal, Goal::WinByFours);
        QCOMPARE(toQString(findSolution(puzzles[2])), "g8i8");
        QCOMPARE(Session(puzzles[3]).exercise.state(), Exercise::State::Idle);
        QVERIFY(read.notices.join(u' ').contains("Find every double threat (2)"));
        QVERIFY(read.error.contains("Problem 7"));
    }

    void aRuleThatIsNoNumberIsNotTakenForFreestyle()
    {
        const ReadResult read = readRecords(
            R"({"puzzles": [{"rule": null, "stones": "H8"}, {"rule": "n/a", "stones": "H8"}]})", "set.json");
        QCOMPARE(read.games.size(), 1);
        QCOMPARE(read.games[0].variant.rule, Rule::Renju);
        QCOMPARE(read.error, "Problem 2 is left out, because of “rule: n/a”.");
    }
};

QTEST_GUILESS_MAIN(ComposedProblemsTest)
#include "tst_composed_problems.moc"
