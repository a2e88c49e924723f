#include "core/course/course.h"
#include "core/mining/puzzle_motifs.h"
#include "core/puzzles/puzzle_judge.h"
#include "core/text/language.h"
#include "tests/course/exercise_audit.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// The ideas that the position of an exercise really holds.
std::vector<Motif> motifsBorneOut(const Puzzle& puzzle)
{
    const Position& position = puzzle.position;
    const auto onlyIf = [](bool holds, Motif motif) {
        return holds ? std::vector{motif} : std::vector<Motif>();
    };
    const bool isOpening = position.board().stoneCount() <= 8;
    switch (puzzle.goal) {
    case Goal::MakeShape:
        return onlyIf(!pointsMaking(position, puzzle.motifs.front()).empty(), puzzle.motifs.front());
    case Goal::FindFoul: return onlyIf(!position.fouls().empty(), Motif::Foul);
    case Goal::GoodMove: return onlyIf(isOpening, Motif::Opening);
    case Goal::Balance:
    case Goal::ChooseColour: return onlyIf(isOpening, Motif::Swap);
    default: return findMotifs(puzzle, judgingNodes);
    }
}

} // namespace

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
        const std::vector<Motif> found = motifsBorneOut(puzzle);
        for (const Motif taught : puzzle.motifs)
            QVERIFY2(std::ranges::count(found, taught) == 1, qPrintable(motifName(taught)));

        const std::vector<Move> solution = findSolution(puzzle);
        QVERIFY(!solution.empty());
        if (puzzle.isAttack())
            QCOMPARE(std::ssize(solution), 2 * puzzle.moves - 1);
        // The hint of a lesson on threes must not be a four.
        if (puzzle.motifs.front() == Motif::ThreatChain)
            QCOMPARE(effectOf(puzzle.position, solution.front()).makes, Motif::OpenThree);
        QCOMPARE(toString(findPuzzleHint(puzzle).value().move), toString(solution.front()));
        QVERIFY(!judgeMove(puzzle, at("o1")).isRight());
    }

    // T4
    void everyPlausibleMoveIsTreatedFairly_data() { theEngineConfirmsEachExerciseAndItsIdea_data(); }

    void everyPlausibleMoveIsTreatedFairly()
    {
        QFETCH(int, lesson);
        QFETCH(int, exercise);
        const std::uint64_t nodes = qEnvironmentVariableIsSet("WUZI_ALL_PUZZLES") ? 300'000 : 20'000;
        const std::optional<ExerciseFlaw> flaw =
            auditExercise(Course::get().lessons[lesson].exercises[exercise], nodes);
        QVERIFY2(!flaw, flaw ? toString(flaw->move).c_str() : "");
    }

    void theAuditFindsBothKindsOfFlaw()
    {
        const Puzzle hopeless{.position = setUp("h8 i8 j9 j10 f10 g11", "a1 a3 a5 o1 o3", Stone::White),
                              .goal = Goal::Defend,
                              .moves = 3};
        QCOMPARE(auditExercise(hopeless, 20'000).value().kind, ExerciseFlaw::Kind::HiddenReason);
        const Puzzle tooLate{.position = setUp("h8 i8", "c3 d3 e3", Stone::Black),
                             .goal = Goal::MakeShape,
                             .motifs = {Motif::OpenThree}};
        QCOMPARE(auditExercise(tooLate, 20'000).value().kind, ExerciseFlaw::Kind::AcceptedLoss);
    }

    void everyReasonOfAReviewHasItsLesson()
    {
        for (std::size_t motif = 0; motif < motifNames.size(); ++motif)
            QVERIFY2(Course::get().lessonOn(static_cast<Motif>(motif)), motifNames[motif].data());
    }

    void aPlaceInTheFirstVersionsCourseNamesItsLesson()
    {
        const Course& course = Course::get();
        const auto themeAt = [&](int place) {
            return course.lessons.at(course.lessonAtFormerPlace(place).value()).motifs.front();
        };
        QSet<int> lessons;
        for (int place = 0; place < 12; ++place)
            lessons << course.lessonAtFormerPlace(place).value();
        QCOMPARE(lessons.size(), 12);
        QCOMPARE(themeAt(0), Motif::Five);
        QCOMPARE(themeAt(7), Motif::FourChain);
        QCOMPARE(themeAt(8), Motif::StopFourThree);
        QCOMPARE(themeAt(11), Motif::Trap);
        QCOMPARE(themeAt(12), Motif::Trap);
        QCOMPARE(course.lessonAtFormerPlace(-1), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(CourseTest)
#include "tst_course.moc"
