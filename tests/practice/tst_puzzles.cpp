#include "core/practice/exercise_wording.h"
#include "core/practice/practice.h"
#include "core/practice/puzzle_miner.h"
#include "core/practice/puzzle_motifs.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"
#include "core/study/position_key.h"
#include "core/study/threats.h"
#include "tests/support/exercise_session.h"
#include "tests/support/positions.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace wuzi;
using namespace wuzi::test;
using Kind = Judgement::Kind;

namespace {

/// i8 is a four-three. White's three allows nothing but fours.
Puzzle fourThree()
{
    return {setUp("f8 g8 h8 i9 i10 a1", "e8 g7 h11 e4 f4 g4", Stone::Black), Goal::WinByFours, 3};
}

Puzzle openThreeToStop()
{
    return {setUp("h8 i8 j8", "a1 o1", Stone::White), Goal::Defend, 2};
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    /// Every tenth, or all with WUZI_ALL_PUZZLES set.
    void shippedPuzzlesAreProvenAgain()
    {
        const Puzzles puzzles = shippedPuzzles();
        const std::size_t step = qEnvironmentVariableIsSet("WUZI_ALL_PUZZLES") ? 1 : 10;
        int unproven = 0;
        for (std::size_t index = 0; index < puzzles.size(); index += step) {
            const Puzzle& puzzle = puzzles[index];
            if (isSoundPuzzle(puzzle, judgingNodes) && findMotifs(puzzle, judgingNodes) == puzzle.motifs)
                continue;
            qWarning("Puzzle %zu: %s", index + 1, writeSgf(puzzle.toRecord()).constData());
            ++unproven;
        }
        QCOMPARE(unproven, 0);
    }

    void theCollectionIsLargeVariedAndGraded()
    {
        const KeyedPuzzles all(shippedPuzzles());
        QVERIFY(all.puzzles.size() >= 2000);
        QCOMPARE(QSet(all.keys.begin(), all.keys.end()).size(), all.keys.size());
        QVERIFY(std::ranges::is_sorted(all.puzzles, {}, &Puzzle::difficulty));
        std::set<std::tuple<Goal, Rule, Stone>> kinds;
        for (const Puzzle& each : all.puzzles)
            kinds.emplace(each.goal, each.position.variant().rule, each.position.toMove());
        QCOMPARE(kinds.size(), 4U * 2 * 2 + 1);
        for (const Puzzle& each : all.puzzles)
            QVERIFY(!each.motifs.empty() &&
                    each.position.board().at(each.lastMove.value()) == opponent(each.position.toMove()));
        for (const Puzzle& each : std::span(all.puzzles).first(50))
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

    void falsePuzzlesAreNotSound()
    {
        const Position position = fourThree().position;
        QVERIFY(isSoundPuzzle(fourThree(), judgingNodes));
        QVERIFY(!isSoundPuzzle({position, Goal::WinByFours, 2}, judgingNodes));
        QVERIFY(!isSoundPuzzle({position, Goal::WinByFours, 4}, judgingNodes));
        QVERIFY(!isSoundPuzzle({position, Goal::WinByThreats, 3}, judgingNodes));
        QVERIFY(!isSoundPuzzle(openThreeToStop(), judgingNodes));
    }

    void theMinerGivesSoundPuzzlesThatSurviveSgf()
    {
        const Puzzles mined = minePuzzles({.seed = 3, .maxGames = 4});
        QVERIFY(!mined.empty());
        for (const Puzzle& puzzle : mined) {
            const Puzzle read = Puzzle::fromRecord(readSgf(writeSgf(puzzle.toRecord())).games.first());
            QVERIFY(read.position == puzzle.position && read.difficulty == puzzle.difficulty);
            QVERIFY(isSoundPuzzle(read, judgingNodes));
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

    void theRatingPicksPuzzlesAndFailedOnesComeOnlyOnRequest()
    {
        const auto practice = ratedPractice(KeyedPuzzles(shippedPuzzles()), {});
        const Puzzle first = *practice->puzzle();
        practice->record(Attempt::Failed);
        for (int count = 0; count < 40; ++count) {
            practice->advance();
            QVERIFY(practice->puzzle()->position != first.position);
            practice->record(Attempt::Solved);
        }
        QVERIFY(*practice->puzzle()->difficulty > *first.difficulty + 200);
        practice->choose(static_cast<int>(practice->caption().choices.indexOf("Repeat failed puzzles")));
        QVERIFY(practice->puzzle()->position == first.position);
        practice->record(Attempt::Solved);
        practice->advance();
        QVERIFY(!practice->puzzle());
    }

    void progressAddsUpInItsFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/puzzles.json");
        PuzzleProgress expected;
        for (Puzzle puzzle : {fourThree(), openThreeToStop()}) {
            puzzle.difficulty = PuzzleProgress::firstRating;
            expected.record(puzzle, Attempt::Solved);
            QCOMPARE(ProgressFile::add(path, puzzle, Attempt::Solved), "");
        }
        QCOMPARE(expected.rating, 874);
        QCOMPARE(ProgressFile::read(path).progress, expected);
    }

    void readsFormatOne()
    {
        const QTemporaryDir folder;
        replaceFile(folder.filePath("p"), R"({"formatVersion":1,"rating":812,"attempts":{"00ff":"helped"}})");
        QCOMPARE(ProgressFile::read(folder.filePath("p")).progress,
                 (PuzzleProgress{812, {{"00ff", Attempt::Helped}}}));
    }

    void neverOverwritesWhatItCannotRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("puzzles.json");
        const QByteArray later = R"({"formatVersion":2})";
        replaceFile(path, later);
        QVERIFY(ProgressFile::add(path, fourThree(), Attempt::Solved).contains("later version"));
        QCOMPARE(readFileContents(path).bytes, later);

        replaceFile(path, "{\"formatV");
        QVERIFY(ProgressFile::add(path, fourThree(), Attempt::Solved).contains("damaged"));
        QCOMPARE(QDir(folder.path()).entryList({"*.damaged-*"}).size(), 1);
        QCOMPARE(ProgressFile::read(path).progress.count(Attempt::Solved), 1);
    }
};

QTEST_GUILESS_MAIN(PuzzlesTest)
#include "tst_puzzles.moc"
