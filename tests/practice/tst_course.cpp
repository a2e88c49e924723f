#include "core/practice/exercise_wording.h"
#include "core/practice/lessons.h"
#include "core/practice/practice.h"
#include "core/practice/puzzle_motifs.h"
#include "core/text/language.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonIsWhole()
    {
        const Course& course = Course::get();
        QVERIFY(course.lessons.size() >= 30);
        QSet<QString> keys;
        for (const CourseLesson& lesson : course.lessons) {
            QVERIFY2(lesson.exercises.size() >= 3 && lesson.exercises.size() <= 5, qPrintable(lesson.id));
            const CourseUnit& unit = course.units.at(lesson.unit);
            for (const Language::Choice& language : Language::choices()) {
                for (const Translated& text : {lesson.title, lesson.text, unit.title, unit.summary})
                    QVERIFY2(!text.in(language.code).isEmpty(), qPrintable(lesson.id));
            }
            for (const QString& key : lesson.keys) {
                QVERIFY2(!keys.contains(key), qPrintable(lesson.id));
                keys << key;
            }
            Position position = lesson.demonstration.start;
            QVERIFY(!lesson.demonstration.moves.empty());
            for (const Move move : lesson.demonstration.moves) {
                QVERIFY2(!position.check(move) || lesson.motifs.front() == Motif::Foul,
                         qPrintable(lesson.id));
                position.play(move);
            }
        }
        QCOMPARE(Lesson::course().size(), 12U);
    }

    void theEngineConfirmsEachExerciseAndItsIdea_data()
    {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<int>("exercise");
        for (int lesson = 0; const CourseLesson& each : Course::get().lessons) {
            for (int exercise = 0; exercise < std::ssize(each.exercises); ++exercise)
                QTest::addRow("%s %d", qPrintable(each.id), exercise + 1) << lesson << exercise;
            ++lesson;
        }
    }

    void theEngineConfirmsEachExerciseAndItsIdea()
    {
        QFETCH(int, lesson);
        QFETCH(int, exercise);
        const Puzzle& puzzle = Course::get().lessons[lesson].exercises[exercise];
        const std::vector<Motif> found = findMotifs(puzzle, judgingNodes);
        for (const Motif taught : puzzle.motifs)
            QVERIFY2(std::ranges::count(found, taught) == 1, qPrintable(motifName(taught)));

        const std::vector<Move> solution = findSolution(puzzle);
        QVERIFY(!solution.empty());
        if (puzzle.isAttack())
            QCOMPARE(std::ssize(solution), 2 * puzzle.moves - 1);
        // The hint of a lesson on threes must not be a four.
        if (puzzle.motifs.front() == Motif::ThreatChain)
            QCOMPARE(effectOf(puzzle.position, solution.front()).makes, Motif::OpenThree);
        QVERIFY(!judgeMove(puzzle, at("o1")).isRight());
    }

    void everyReasonOfAReviewHasItsLesson()
    {
        for (std::size_t motif = 0; motif < motifNames.size(); ++motif)
            QVERIFY2(Course::get().lessonOn(static_cast<Motif>(motif)), motifNames[motif].data());
    }

    void onlySolvedLessonsCount()
    {
        const auto learner = std::make_shared<Learner>();
        const auto goThrough = [&](bool solves) {
            const auto course = coursePractice(learner, 0, [](int /*lesson*/) {});
            for (; course->caption().ending.isEmpty(); course->advance()) {
                if (solves && course->puzzle())
                    course->recordSolved();
            }
            return course->caption().ending;
        };
        QVERIFY(goThrough(false).contains("still unsolved"));
        QCOMPARE(Course::get().nextUnfinished(learner->diary(), 0), 0);
        QVERIFY(goThrough(true).contains("solved the whole course"));
        QCOMPARE(Course::get().nextUnfinished(learner->diary(), 0), std::nullopt);
    }

    void aHalfDoneLessonGoesOnAtItsFirstUnsolvedExercise()
    {
        const auto learner = std::make_shared<Learner>();
        learner->recordExercise(Course::get().lessons[1].exercises[0], QDate(2026, 1, 1));
        const PracticeCaption caption = coursePractice(learner, 1, [](int /*lesson*/) {})->caption();
        QCOMPARE(caption.steps.mid(0, 3), (QStringList{"Example", "1 ✓", "2"}));
        QCOMPARE(caption.step, 2);
    }
};

QTEST_GUILESS_MAIN(CourseTest)
#include "tst_course.moc"
