#include "core/coach/moment_wording.h"
#include "core/coach/opponent_wording.h"
#include "core/coach/result_story.h"
#include "core/coach/standing.h"
#include "core/puzzles/puzzle_judge.h"
#include "core/record/move_text.h"
#include "core/study/hint.h"
#include "core/study/reason_wording.h"
#include "core/study/study_wording.h"
#include "tests/coach/beginners.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// White wins with a double-three, which Black allows at move 15.
constexpr std::string_view doubleThree = "h8g10h9g9h10h11h6h7g8i8i10f7j11k12g7g6j9e8f9h5i4d9";

GameRecord gameOf(std::string_view moves)
{
    GameRecord game = GameRecord::fromMoves({}, parseMoves(moves).moves);
    game.setResult(played(moves).outcome());
    return game;
}

Review blankReview(const GameRecord& game)
{
    return Review::of(game, game.tree.endOfLine(NodeId::Root));
}

Review reviewOf(std::string_view moves)
{
    return reviewGame(blankReview(gameOf(moves)), {.nodes = ReviewEffort::usualNodes});
}

} // namespace

class MomentsTest : public QObject {
    Q_OBJECT

private slots:
    // T2
    void aMissedWinWithinSightIsAlwaysOne()
    {
        const Review corner = reviewOf("h8h9i8g9j8a1a15k8");
        QCOMPARE(corner.moves[6].verdict(), Verdict::MissedWin);
        QVERIFY(corner.accuracy(Stone::Black) < 80);
        const Review noFive = reviewOf("h8a1i8a3j8a5k8o15h9");
        QCOMPARE(noFive.moves[8].verdict(), Verdict::MissedWin);
        QVERIFY(StudyWording::explanation(noFive.moves[8], Stone::Black)
                    .startsWith("You could have won at once"));
    }

    // T3
    void aMoveThatDoesNotTryGetsNoPraise()
    {
        const Review review = reviewOf("h8a1i8a3j8a5k8o15l8");
        QCOMPARE(ReasonWording::heading(review, 7), "Move 8 overlooks a four");
        QVERIFY(std::ranges::count(winningPoints(review.moves[7].before, Stone::Black),
                                   review.moves[7].bestMove()) == 1);
        QVERIFY(!ReasonWording::heading(review, 3).contains("Good"));
        QVERIFY(review.accuracy(Stone::White) < 35);
    }

    void anUnfinishedGameIsNotCalledLost()
    {
        QVERIFY(
            StudyWording::headline(reviewOf("h8h9i8g9j8a1k8"), Stone::White).startsWith("The game turned"));
    }

    void aGameThatWasLostFromTheStartNeitherTurnsNorIsDefended()
    {
        const Review review =
            reviewGame(blankReview(gameOf("h8g7g6j10h6f6h5k6h7l5h4")), {.nodes = ReviewEffort::usualNodes});
        QVERIFY(review.moves[5].assessment->reply.score.isWin());
        QVERIFY(review.turningPoint() < 4);
        QVERIFY(!StudyWording::headline(review.seenWithin(Reach::Improver), Stone::White)
                     .endsWith("lost at move 8"));
        for (const Moment& moment : allMoments(review, Stone::White, Reach::Improver))
            QVERIFY(!moment.isPraise());
    }

    void theCoachsReachChangesNoVerdictOrFigure()
    {
        for (const char* moves : {"h8a1i8a3j8a5k8a7l8", "h8g7g6j10h6f6h5k6h7l5h4", "h8i7a1j8a15i9"}) {
            const Review whole = reviewOf(moves);
            const Review seen = whole.seenWithin(Reach::Beginner);
            QCOMPARE(StudyWording::summary(seen), StudyWording::summary(whole));
            QCOMPARE(StudyWording::headline(seen, Stone::White), StudyWording::headline(whole, Stone::White));
            QVERIFY(std::ranges::equal(seen.moves, whole.moves, {}, &ReviewedMove::verdict,
                                       &ReviewedMove::verdict));
        }
    }

    void theBlockThatIsNamedIsTheOneThatIsMarked()
    {
        for (const char* block : {"g8", "k8"}) {
            const ReviewedMove lost{.before = played("h8a1i8a3j8"),
                                    .move = at("a5"),
                                    .assessment =
                                        Assessment{{Score::lossIn(12), {at(block)}}, {Score::winIn(3)}}};
            QCOMPARE(lost.untriedBlock(), at(block));
            QVERIFY(lost.bestMove() == at(block));
        }
    }

    void noMomentContradictsTheReview()
    {
        const Review review =
            reviewGame(blankReview(gameOf("h8g8i7g9i9g7g10g6g5h6f8i6f6j6k6f9h7h9f7d9e9f4e10e7i10h10i11i8k11j1"
                                          "0h11j11g12j9j12j8j7i12e11e12g13g11")),
                       {.nodes = ReviewEffort::usualNodes});
        QCOMPARE(review.moves[15].verdict(), Verdict::MissedWin);
        for (const Moment& moment : allMoments(review, Stone::White, Reach::Club)) {
            const ReviewedMove& each = review.moves[moment.index];
            QVERIFY(!moment.isPraise() || !isError(each.verdict()));
            QVERIFY(StudyWording::explanation(each) != u"There was no defence left." || !moment.isError());
        }
    }

    void aProvenWinThatBecomesLevelIsMissed()
    {
        ReviewedMove each{.before = played("h8"),
                          .move = at("a1"),
                          .assessment = Assessment{{Score::winIn(21), {at("h9")}}, {Score(), {at("h9")}}}};
        each.assessment->isInDoubt = true;
        QCOMPARE(each.verdict(), Verdict::MissedWin);
        each.assessment->reply.score = Score::estimate(-800);
        QCOMPARE(each.verdict(), Verdict::Good);
        each.move = at("h9");
        QCOMPARE(each.chanceAfter(), 1.0);
    }

    void whoeverResignsAWonGameIsNotToldThatTheyWon()
    {
        GameRecord game = gameOf("a1h8a3i8a5j8o15k8o13");
        game.setResult({Ending::Resignation, Stone::Black});
        const Review review = reviewGame(blankReview(game), {.nodes = 3000});
        QCOMPARE(StudyWording::headline(review, Stone::White), "You stood better when the game ended");
        QCOMPARE(StudyWording::headline(review, Stone::Black), "White stood better when the game ended");
    }

    void aBeginnersBlunderIsNamedWithoutAReasonThatCannotBeDrawn()
    {
        GameRecord game = gameOf("h8i7a1j8a15i9");
        game.setResult({Ending::Resignation, Stone::White});
        const Review review =
            reviewGame(blankReview(game), {.nodes = ReviewEffort::usualNodes}).seenWithin(Reach::Beginner);
        QVERIFY(StudyWording::headline(review, Stone::Black).endsWith("move 3"));
        QVERIFY(!StudyWording::explanation(review.moves[2]).contains("better shape"));
        QCOMPARE(OpponentWording::remark(PlayerChoice::computer(1), Stone::White, game,
                                         game.tree.endOfLine(NodeId::Root)),
                 "Thanks for the game!");
    }

    void aShapeThatCameTooLateIsNotPraised()
    {
        QCOMPARE(ResultStory::didWell(gameOf("h8c3i8d3a1e3j8f3k8g3"), Stone::Black), "");
    }

    // T5
    void aBeginnerHearsOnlyWhatTheyCouldSee()
    {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const GameRecord game = playAgainst(4, forgetful(30), Stone::White, seed);
            const Review review = reviewGame(blankReview(game), {.nodes = 3000});
            for (const ReviewedMove& each : review.seenWithin(Reach::Beginner).moves) {
                QVERIFY(each.assessment->best.line.size() <= 8 && each.assessment->reply.line.size() <= 8);
                const QString said = StudyWording::explanation(each);
                QVERIFY2(!said.contains("though it takes") && !said.contains("better shape"),
                         qPrintable(said));
                QVERIFY(!passesOverAPlainShape(each.before, each.move) || isError(each.verdict()));
            }
            const Moments moments = chooseMoments(review, Stone::White, Reach::Beginner);
            QVERIFY(!moments.empty() && moments.size() <= 3 && !moments.front().isPraise());
            for (const Moment& moment : moments) {
                QVERIFY(moment.moves <= 4 && moment.story().size() <= 8);
                QVERIFY(judgeMove(moment.puzzle(), moment.answer).isRight());
                QCOMPARE(judgeMove(moment.puzzle(), moment.played).isRight(), !moment.isError());
                QVERIFY(!MomentWording::question(moment).contains(toQString(moment.answer)));
            }
        }
    }

    void aBeginnersHintNamesNoDistantLoss()
    {
        const Position lost = played("h8a1i9o1h9");
        QCOMPARE(findHint(played("h8a1i8a3j8a5k8"), {}, Reach::Beginner).idea, Hint::Idea::Lost);
        QVERIFY(findHint(lost, {}, Reach::Beginner).idea != Hint::Idea::Lost);
        QCOMPARE(findHint(lost).idea, Hint::Idea::Lost);
    }

    // T6
    void anyRealImprovementIsAccepted()
    {
        const Review review = reviewOf("h8h9i8g7j8b2k8");
        const Moment moment = chooseMoments(review, Stone::White, Reach::Beginner).front();
        QCOMPARE(moment.index, 5);
        QCOMPARE(moment.idea, Motif::BlockThree);
        for (const char* block : {"g8", "k8"}) {
            QVERIFY(judgeMove(moment.puzzle(), at(block)).isRight());
            QVERIFY(judgeMove(Puzzle::fromMistake(review, 5), at(block)).isRight());
        }
    }

    void anUnansweredFourComesBeforeAMissedChain()
    {
        const GameRecord game = gameOf("h8i8i7g9g7h9j9g10j7f11k8e12");
        QCOMPARE(StudiedGame::of({"a"}, game, Stone::Black, Reach::Beginner).decidedBy, Motif::BlockFour);
    }

    void aShortTaskTakesNoSlowWinForAnAnswer()
    {
        const Puzzle five{.position = played("h8a1i8a3j8a5k8o15"), .goal = Goal::WinByFours, .moves = 1};
        for (const char* other : {"a15", "h9", "m8"})
            QVERIFY(judgeMove(five, at(other)).isWrong());
    }

    void aGameThatIsReviewedAsItGoesOnCountsOnce()
    {
        Learner learner;
        const QDateTime start(QDate(2026, 3, 1), QTime(9, 30));
        learner.recordReview(reviewOf("h8h9a1"), Stone::Black, start.date(), start);
        QVERIFY(learner.diary().games.isEmpty());
        for (const char* moves : {"h8h9i9g7a1j10", "h8h9i9g7a1j10o1g8"})
            learner.recordReview(reviewOf(moves), Stone::Black, start.date(), start);
        QCOMPARE(learner.diary().games.size(), 1);
    }

    // T7
    void aWinnerBeginsWithTheirBestMoment()
    {
        const Moment best =
            chooseMoments(blankReview(gameOf(doubleThree)), Stone::White, Reach::Beginner).front();
        QCOMPARE(best.kind, Moment::Kind::FoundWin);
        QCOMPARE(best.plan.way, Motif::DoubleThree);
        QCOMPARE(ResultStory::didWell(gameOf(doubleThree), Stone::White), "You made a double-three.");
    }

    // T10
    void whatToWorkOnComesFromGamesToo()
    {
        const GameRecord ignored = gameOf("h8h9i8g7j8b2k8l8g8");
        QList<StudiedGame> games;
        for (const char* name : {"a", "b"})
            games << StudiedGame::of({name}, ignored, Stone::White, Reach::Beginner);
        games << StudiedGame::of({"c"}, ignored, Stone::Black, Reach::Beginner);
        const Diary diary{.motifs = {{Motif::RightEnd, {6, 2}}}};
        const Standing standing = Standing::of(diary, games);
        QCOMPARE(standing.advice.value().idea, Motif::BlockThree);
        QCOMPARE(standing.advice.value().games.size(), 2);
        QCOMPARE(standing.losses, 2);
        QCOMPARE(Standing::of(diary, games.mid(1)).advice.value().idea, Motif::RightEnd);
        QVERIFY(!Standing::of({}, games.mid(2)).advice);
    }

    void theGentlestOpponentLosesAboutHalfToARowBuilder()
    {
        int wins = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const GameRecord game = playAgainst(gentleLevel, oneRowAtATime(), Stone::Black, seed);
            wins +=
                game.positionAt(game.tree.endOfLine(NodeId::Root)).outcome().winner == Stone::Black ? 1 : 0;
        }
        QVERIFY2(wins >= 40 && wins <= 62, QByteArray::number(wins));
    }

    void anOpponentRemarksOnlyOnWhatHappened()
    {
        const auto remark = [](std::string_view moves) {
            const GameRecord game = gameOf(moves);
            return OpponentWording::remark(PlayerChoice::computer(3), Stone::White, game,
                                           game.tree.endOfLine(NodeId::Root));
        };
        QCOMPARE(remark("h8a1i8a3j8k8"), "I saw that!");
        QCOMPARE(remark("h8a1i8a3j9a5j10o1j8k8"), "Two at once! Clever.");
        QCOMPARE(remark("a1h8a3i8a5j8"), "");
        QCOMPARE(remark("h8a1i8a3j8a5k8o15l8"), "You slipped past me!");
    }
};

QTEST_GUILESS_MAIN(MomentsTest)
#include "tst_moments.moc"
