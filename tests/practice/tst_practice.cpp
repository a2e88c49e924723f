#include "core/practice/practice.h"
#include "core/study/position_key.h"
#include "tests/support/records.h"
#include "tests/support/sample_puzzles.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const QDate today(2026, 3, 1);

/// Also past the end of a session.
void goOn(Practice& practice)
{
    practice.advance();
    if (!practice.puzzle())
        practice.advance();
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void aGoodPlayerLeavesOneMoversWithinFivePuzzles()
    {
        const auto practice = practiceFor(std::make_shared<Learner>());
        for (int count = 0; count < 20; ++count) {
            QVERIFY(count < 5 || practice->puzzle()->moves > 1);
            practice->record(Attempt::Solved);
            QVERIFY(practice->caption().outcome.contains(count < 9 ? "Finding your level" : "Your rating"));
            goOn(*practice);
            QCOMPARE(practice->caption().outcome, "");
        }
    }

    void puzzlesBeginAtTheLevelAndUnderTheRuleShown()
    {
        const auto learner = std::make_shared<Learner>();
        for (const CourseLesson& lesson : Course::get().lessons) {
            for (const QString& key : lesson.keys)
                learner->recordExercise(key, today);
        }
        learner->placeBy(Course::get().doneCount(learner->diary()), 0);
        const auto practice = practiceFor(learner, {.rule = PuzzleFilter::ruleOf(Rule::Standard)});
        for (int count = 0; count < 8; ++count) {
            QVERIFY(practice->puzzle()->moves > 1);
            QCOMPARE(practice->puzzle()->position.variant().rule, Rule::Freestyle);
            goOn(*practice);
        }
    }

    void aSessionHasFivePuzzlesOfBothKindsAndNoEarlyRating()
    {
        const auto practice = practiceFor(std::make_shared<Learner>());
        int defences = 0;
        for (int count = 0; count < 5; ++count) {
            defences += practice->puzzle()->isAttack() ? 0 : 1;
            practice->record(count == 0 ? Attempt::Failed : Attempt::Solved);
            QVERIFY(!(practice->caption().outcome + practice->caption().footer).contains("rating"));
            practice->advance();
        }
        QVERIFY(defences > 0 && defences < 5);
        QCOMPARE(practice->caption().ending, "You solved 4 of 5 at the first try, with no hint.");
        QCOMPARE(practice->caption().strip.first(), Attempt::Failed);
    }

    void aLessonEarnsItsStarsAndAUnitEndsInAGame()
    {
        const auto learner = std::make_shared<Learner>();
        const auto course = coursePractice(learner, {5}, [](CourseSpot /*spot*/, bool /*isTried*/) {});
        for (const Attempt first : {Attempt::Failed, Attempt::Solved}) {
            for (course->chooseStep(1); course->puzzle(); course->advance()) {
                course->record(course->caption().step == 1 ? first : Attempt::Solved);
                // As after leaving the exercise and coming back.
                course->record(Attempt::Solved);
                course->recordSolved();
            }
            QCOMPARE(course->caption().stars, first == Attempt::Solved ? 3 : 2);
        }
        QCOMPARE(course->caption().nextText, "Beat Chick");
        QCOMPARE(course->nextGame().value().setup.white, PlayerChoice::computer(1));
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

    void theRatingPicksPuzzlesAndFailedOnesComeOnlyOnRequest()
    {
        const auto practice = practiceFor(std::make_shared<Learner>());
        const Puzzle first = *practice->puzzle();
        practice->record(Attempt::Failed);
        for (int count = 0; count < 40; ++count) {
            goOn(*practice);
            QVERIFY(practice->puzzle()->position != first.position);
            practice->record(Attempt::Solved);
        }
        QVERIFY(*practice->puzzle()->difficulty > *first.difficulty + 200);
        practice->choose(static_cast<int>(practice->caption().choices.indexOf("Repeat failed puzzles")));
        QCOMPARE(symmetricKey(practice->puzzle()->position), symmetricKey(first.position));
        practice->record(Attempt::Solved);
        practice->advance();
        QVERIFY(!practice->puzzle());
    }

    void aPuzzleSolvedAtTheSecondTryCountsForItsDay()
    {
        const auto learner = std::make_shared<Learner>();
        const auto solveAtSecondTry = [](Practice& practice) {
            practice.record(Attempt::Failed);
            practice.recordSolved();
        };
        solveAtSecondTry(*practiceFor(learner));
        QCOMPARE(learner->diary().days.size(), 1);
        const QDate due = learner->diary().repeats.first().due.addDays(1);
        solveAtSecondTry(*repeatPractice(learner, due));
        QVERIFY(learner->diary().days.contains(due));
    }

    void aSetGoesOnAtItsFirstUnsolvedPuzzle()
    {
        const KeyedPuzzles set({openThreeToStop(), fourThree()});
        const auto learner = std::make_shared<Learner>();
        setPractice(set, "a.sgf", learner)->recordSolved();
        QVERIFY(setPractice(set, "a.sgf", learner)->puzzle()->position == set.puzzles[1].position);
        QCOMPARE(Diary::fromJson(learner->diary().toJson()).solvedOwnPuzzles.size(), 1);
    }

    void eachQuestionForPointsHasItsOwnTick()
    {
        const auto asking = [](const char* sgf) { return Puzzle::fromRecord(sgfGame(sgf)); };
        const KeyedPuzzles set({asking("(;AB[hh][ih]AW[aa]PL[B]WZG[points]WZPOINTS[gh][jh])"),
                                asking("(;AB[hh][ih]AW[aa]PL[B]WZG[points]WZPOINTS[fh][kh])"),
                                asking("(;AB[hh][hi]AW[aa]PL[B]WZG[points]WZPOINTS[hj][hg])")});
        QVERIFY(set.keys[0] != set.keys[1]);
        // The third is the first in a mirror.
        QCOMPARE(set.keys[2], set.keys[0]);
    }

    void onlySolvedLessonsCount()
    {
        const auto learner = std::make_shared<Learner>();
        const auto goThrough = [&](bool solves) {
            const auto course = coursePractice(learner, {0}, [](CourseSpot /*spot*/, bool /*isTried*/) {});
            for (; course->caption().choice < 32 || course->caption().ending.isEmpty(); course->advance()) {
                if (solves && course->puzzle())
                    course->recordSolved();
            }
            return course->caption().ending;
        };
        QVERIFY(goThrough(false).contains("You have solved 0 of 3"));
        QCOMPARE(Course::get().nextUnfinished(learner->diary(), 0), 0);
        QVERIFY(goThrough(true).contains("solved the whole course"));
        QCOMPARE(Course::get().nextUnfinished(learner->diary(), 0), std::nullopt);
    }

    void aHalfDoneLessonGoesOnAtItsFirstUnsolvedExercise()
    {
        const auto learner = std::make_shared<Learner>();
        learner->recordExercise(Course::get().lessons[1].keys[0], QDate(2026, 1, 1));
        const PracticeCaption caption =
            coursePractice(learner, {1}, [](CourseSpot /*spot*/, bool /*isTried*/) {})->caption();
        QCOMPARE(caption.steps.mid(0, 3), (QStringList{"Example", "1 ✓", "2"}));
        QCOMPARE(caption.step, 2);
    }

private:
    std::unique_ptr<Practice> practiceFor(std::shared_ptr<Learner> learner, PuzzleFilter filter = {}) const
    {
        return ratedPractice(m_shipped, std::move(learner), filter, [](PuzzleFilter /*chosen*/) {});
    }

    std::shared_ptr<const KeyedPuzzles> m_shipped = std::make_shared<KeyedPuzzles>(shippedPuzzles());
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "tst_practice.moc"
