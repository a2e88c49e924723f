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

} // namespace

std::unique_ptr<Practice> coursePractice(std::shared_ptr<Learner> learner, int lesson,
                                         std::function<void(int)> remember)
{
    return std::make_unique<CoursePractice>(std::move(learner), lesson, std::move(remember));
}

} // namespace wuzi
