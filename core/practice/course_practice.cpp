#include "core/practice/lessons.h"
#include "core/practice/practice.h"

namespace wuzi {
namespace {

/// Step 0 of a lesson is its demonstration, and the others are its exercises.
class CoursePractice : public Practice {
public:
    CoursePractice(std::shared_ptr<Learner> learner, int lesson, std::function<void(int)> remember)
        : m_learner(std::move(learner)), m_remember(std::move(remember))
    {
        begin(lesson);
    }

    std::optional<Puzzle> puzzle() const override
    {
        return m_step > 0 && !m_isAtEnd ? std::optional(lesson().exercises[m_step - 1]) : std::nullopt;
    }

    PracticeCaption caption() const override
    {
        const Course& course = Course::get();
        const Diary& diary = m_learner->diary();
        PracticeCaption caption{.title = course.units[lesson().unit].title.text(), .choice = m_index};
        for (const CourseLesson& each : course.lessons)
            caption.choices << QString("%1. %2")
                                   .arg(caption.choices.size() + 1)
                                   .arg(each.title.text() + (each.isDone(diary) ? " ✓" : ""));
        if (m_isAtEnd) {
            caption.ending =
                course.nextUnfinished(diary, 0)
                    ? Practice::tr("That was the last lesson, but some exercises are still unsolved. Lessons "
                                   "with a tick are done.")
                    : Practice::tr("You’ve solved the whole course. Well done! Try the puzzles next.");
            return caption;
        }

        caption.text = lesson().text.text();
        caption.steps = caption.stepNames = {Practice::tr("Example")};
        for (const QString& key : lesson().keys) {
            const bool isSolved = diary.solvedExercises.contains(key);
            caption.stepNames << (isSolved ? Practice::tr("Exercise %1, solved")
                                           : Practice::tr("Exercise %1"))
                                     .arg(caption.steps.size());
            caption.steps << QString::number(caption.steps.size()) + (isSolved ? " ✓" : "");
        }
        caption.step = m_step;
        if (m_step == 0) {
            caption.demonstration = lesson().demonstration;
            caption.nextText = Practice::tr("Try it yourself");
        } else if (m_step == std::ssize(lesson().exercises)) {
            caption.nextText = Practice::tr("Next lesson");
        }
        return caption;
    }

    void advance() override
    {
        if (m_step < std::ssize(lesson().exercises))
            ++m_step;
        else if (m_index + 1 < std::ssize(Course::get().lessons))
            begin(m_index + 1);
        else
            m_isAtEnd = true;
    }

    void choose(int index) override { begin(index); }
    void chooseStep(int index) override { m_step = index; }
    bool record(Attempt /*attempt*/) override { return false; }
    void recordSolved() override { m_learner->recordExercise(*puzzle(), QDate::currentDate()); }

private:
    const CourseLesson& lesson() const { return Course::get().lessons[m_index]; }

    /// A lesson that is half done goes on at its first unsolved exercise.
    void begin(int index)
    {
        const Diary& diary = m_learner->diary();
        m_index = index;
        m_isAtEnd = false;
        m_step = 0;
        if (lesson().solvedCount(diary) > 0 && !lesson().isDone(diary)) {
            const auto unsolved = std::ranges::find_if(
                lesson().keys, [&](const QString& key) { return !diary.solvedExercises.contains(key); });
            m_step = 1 + static_cast<int>(unsolved - lesson().keys.begin());
        }
        m_remember(index);
    }

    std::shared_ptr<Learner> m_learner;
    std::function<void(int)> m_remember;
    int m_index = 0;
    int m_step = 0;
    bool m_isAtEnd = false;
};

class LessonPractice : public Practice {
public:
    LessonPractice(int first, std::function<void(int)> remember)
        : m_index(first > 0 && first < m_count ? first : 0), m_remember(std::move(remember))
    {
    }

    std::optional<Puzzle> puzzle() const override
    {
        return m_index < m_count ? std::optional(Lesson::course()[m_index].puzzle) : std::nullopt;
    }

    PracticeCaption caption() const override
    {
        const std::vector<Lesson> course = Lesson::course();
        PracticeCaption caption{.title = Practice::tr("Lessons"),
                                .choice = std::min(m_index, m_count - 1),
                                .nextText = Practice::tr("Next lesson")};
        for (const Lesson& lesson : course)
            caption.choices << QString("%1. %2").arg(caption.choices.size() + 1).arg(lesson.title);
        if (m_index < m_count)
            caption.text = course[m_index].text;
        else
            caption.ending = Practice::tr("You’ve reached the end of the course. Try the puzzles next!");
        return caption;
    }

    void advance() override { choose(m_index + 1); }

    void choose(int index) override
    {
        m_index = index;
        m_remember(index);
    }

    bool record(Attempt attempt) override
    {
        if (attempt != Attempt::Failed)
            m_remember(m_index + 1);
        return false;
    }

private:
    int m_count = static_cast<int>(Lesson::course().size());
    int m_index;
    std::function<void(int)> m_remember;
};

} // namespace

std::unique_ptr<Practice> coursePractice(std::shared_ptr<Learner> learner, int lesson,
                                         std::function<void(int)> remember)
{
    return std::make_unique<CoursePractice>(std::move(learner), lesson, std::move(remember));
}

std::unique_ptr<Practice> lessonPractice(int first, std::function<void(int)> remember)
{
    return std::make_unique<LessonPractice>(first, std::move(remember));
}

} // namespace wuzi
