#include "core/practice/practice.h"
#include "core/study/position_key.h"
#include "core/study/reviewer.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const QDate today(2026, 3, 1);

/// Reading waits for all that `learner` has written.
std::shared_ptr<Learner> opened(const QTemporaryDir& folder,
                                const std::shared_ptr<Learner>& learner = std::make_shared<Learner>())
{
    bool isRead = false;
    learner->open({folder.filePath("puzzles.json"), folder.filePath("learning.json")},
                  [&] { isRead = true; });
    return QTest::qWaitFor([&] { return isRead; }, 60'000) ? learner : nullptr;
}

} // namespace

class LearnerTest : public QObject {
    Q_OBJECT

private slots:
    void aGoodPlayerLeavesOneMoversWithinFivePuzzles()
    {
        const auto practice = practiceFor(std::make_shared<Learner>());
        for (int count = 0; count < 20; ++count) {
            QVERIFY(count < 5 || practice->puzzle()->moves > 1);
            practice->record(Attempt::Solved);
            QVERIFY(practice->caption().outcome.contains(count < 5 ? "Finding your level" : "▲"));
            practice->advance();
            QCOMPARE(practice->caption().outcome, "");
        }
    }

    void puzzlesBeginAtTheLevelAndUnderTheRuleShown()
    {
        const auto learner = std::make_shared<Learner>();
        for (const CourseLesson& lesson : Course::get().lessons) {
            for (const Puzzle& exercise : lesson.exercises)
                learner->recordExercise(exercise, today);
        }
        learner->placeBy(0);
        const auto practice = practiceFor(learner, {.rule = PuzzleFilter::ruleOf(Rule::Standard)});
        for (int count = 0; count < 8; ++count) {
            QVERIFY(practice->puzzle()->moves > 1);
            QCOMPARE(practice->puzzle()->position.variant().rule, Rule::Freestyle);
            practice->advance();
        }
    }

    void everyFilterHasPuzzles()
    {
        const auto practice = practiceFor(std::make_shared<Learner>());
        const PracticeCaption caption = practice->caption();
        for (int rule = 0; rule < caption.rules.size(); ++rule) {
            practice->chooseRule(rule);
            for (int kind = 0; kind < caption.choices.size() - 1; ++kind) {
                practice->choose(kind);
                QVERIFY2(practice->puzzle(), qPrintable(caption.choices[kind] + caption.rules[rule]));
            }
        }
        practice->choose(PuzzleFilter::kindOf(Motif::QuietThreat));
        QCOMPARE(practice->puzzle()->motifs.front(), Motif::QuietThreat);
    }

    void eachDateHasItsOwnPuzzle()
    {
        QSet<QString> keys;
        for (int day = 0; day < 100; ++day)
            keys << positionKey(puzzleOfDay(m_shipped->puzzles, today.addDays(day)).position);
        QCOMPARE(keys.size(), 100);
        QVERIFY(keys.contains(positionKey(puzzleOfDay(shippedPuzzles(), today).position)));
    }

    void daysInARowLastUntilADayIsMissed()
    {
        const Diary diary{.days = {today.addDays(-4), today.addDays(-2), today.addDays(-1)}};
        QCOMPARE(diary.daysInARow(today), 2);
        QCOMPARE(diary.daysInARow(today.addDays(1)), 0);
    }

    void aFailedPuzzleComesBackAtGrowingIntervals()
    {
        Learner learner;
        const Puzzle& puzzle = m_shipped->puzzles[500];
        learner.recordPuzzle(puzzle, Attempt::Failed, today);
        QList<qint64> intervals;
        QDate last = today;
        for (const Attempt attempt : {Attempt::Solved, Attempt::Helped, Attempt::Solved, Attempt::Solved,
                                      Attempt::Solved, Attempt::Solved, Attempt::Solved}) {
            const Diary::Repeat repeat = learner.diary().repeats.first();
            QVERIFY(learner.diary().dueOn(repeat.due.addDays(-1)).isEmpty());
            QVERIFY(repeat.puzzle().position == puzzle.position && repeat.puzzle().goal == puzzle.goal);
            intervals << last.daysTo(repeat.due);
            last = repeat.due;
            learner.recordRepeat(repeat.puzzle(), attempt, last);
        }
        QCOMPARE(intervals, (QList<qint64>{1, 3, 1, 3, 7, 21, 60}));
        QVERIFY(learner.diary().repeats.isEmpty());
    }

    void theWeakestThemeNeedsSeveralTries()
    {
        const Diary diary{
            .motifs = {{Motif::Trap, {2, 0}}, {Motif::RightEnd, {6, 2}}, {Motif::FourThree, {9, 6}}}};
        QCOMPARE(diary.weakestMotif(), Motif::RightEnd);
        QCOMPARE((Diary{.motifs = {{Motif::Five, {9, 9}}}}.weakestMotif()), std::nullopt);
    }

    void mistakesOfAReviewAreKeptOnceAndTwoCopiesAddUp()
    {
        const GameRecord lost =
            GameRecord::fromMoves({}, parseMoves("h8g10h9g9h10h11h6h7g8i8i10f7j11k12g7g6j9e8").moves);
        const Review review =
            reviewGame(Review::of(lost, lost.tree.endOfLine(NodeId::Root)), {.nodes = 5'000});
        const QTemporaryDir folder;
        {
            const auto one = opened(folder);
            const auto other = opened(folder);
            one->recordReview(review, Stone::Black, today);
            one->recordReview(review, Stone::Black, today.addDays(1));
            opened(folder, one);
            other->recordPuzzle(m_shipped->puzzles.front(), Attempt::Solved, today);
        }
        const auto later = opened(folder);
        QCOMPARE(later->diary().games.size(), 1);
        QCOMPARE(later->diary().ratings[today], later->puzzles().rating);
        const Puzzle mistake = later->diary().repeats[symmetricKey(review.moves[14].before)].puzzle();
        QCOMPARE(toString(mistake.mistake->move), "g7");
        QCOMPARE(mistake.mistake->assessment, review.moves[14].assessment);
        QCOMPARE(mistake.lastMove, at("k12"));
        QCOMPARE(later->diary().dueOn(today).size(), std::ssize(review.mistakes(Stone::Black)));
        QCOMPARE(Diary::fromJson(later->diary().toJson()), later->diary());
    }

    void aDiaryThatCannotBeReadIsNeverWrittenOver()
    {
        const QTemporaryDir folder;
        const QByteArray later = R"({"formatVersion":2})";
        const QString path = putFile(folder, "learning.json", later);
        opened(folder)->recordDailyPuzzle(today);
        QCOMPARE(bytesOf(path), later);

        putFile(folder, "learning.json", "{\"formatV");
        opened(folder)->recordDailyPuzzle(today);
        QCOMPARE(QDir(folder.path()).entryList({"learning.json.damaged-*"}).size(), 1);
        QCOMPARE(opened(folder)->diary().dailyPuzzle, today);
    }

private:
    std::unique_ptr<Practice> practiceFor(std::shared_ptr<Learner> learner, PuzzleFilter filter = {}) const
    {
        return ratedPractice(m_shipped, std::move(learner), filter, [](PuzzleFilter /*chosen*/) {});
    }

    std::shared_ptr<const KeyedPuzzles> m_shipped = std::make_shared<KeyedPuzzles>(shippedPuzzles());
};

QTEST_GUILESS_MAIN(LearnerTest)
#include "tst_learner.moc"
