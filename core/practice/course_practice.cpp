#include "core/game/opening_wording.h"
#include "core/practice/practice.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

/// After the last exercise of a lesson comes one more step, which says how it went.
class CoursePractice : public Practice {
public:
    CoursePractice(std::shared_ptr<Learner> learner, CourseSpot start,
                   std::function<void(CourseSpot, bool)> remember)
        : m_learner(std::move(learner)), m_remember(std::move(remember))
    {
        goTo(start);
    }

    std::optional<Puzzle> puzzle() const override
    {
        return m_step > 0 && !isAtEnd() ? std::optional(lesson().exercises[m_step - 1]) : std::nullopt;
    }

    PracticeCaption caption() const override
    {
        const Diary& diary = m_learner->diary();
        PracticeCaption caption{.title = unit().title.text(), .choice = m_index};
        for (const CourseLesson& each : Course::get().lessons)
            caption.choices << QString("%1. %2")
                                   .arg(caption.choices.size() + 1)
                                   .arg(each.title.text() + (each.isDone(diary) ? " ✓" : ""));
        caption.steps = caption.stepNames = {Practice::tr("Example")};
        for (const QString& key : lesson().keys) {
            const bool isSolved = diary.solvedExercises.contains(key);
            caption.stepNames << (isSolved ? Practice::tr("Exercise %1, solved")
                                           : Practice::tr("Exercise %1"))
                                     .arg(caption.steps.size());
            caption.steps << QString::number(caption.steps.size()) + (isSolved ? " ✓" : "");
        }
        caption.step = m_step;
        if (isAtEnd()) {
            addEnding(caption);
            return caption;
        }
        caption.text = lesson().text.text();
        if (m_step == 0) {
            caption.demonstration = lesson().demonstration;
            caption.nextText = Practice::tr("Try it yourself");
        }
        return caption;
    }

    void advance() override
    {
        if (m_hasJustFinished)
            goTo({m_index, static_cast<int>(lesson().exercises.size()) + 1});
        else if (!isAtEnd())
            goTo({m_index, m_step + 1});
        else if (!isLastLesson())
            goTo({m_index + 1});
    }

    Onward onward() const override
    {
        return isAtEnd() && isLastLesson() && !nextGame() ? Onward::Back : Onward::Stays;
    }

    std::optional<GamePlan> nextGame() const override
    {
        const bool endsUnit = &lesson() == &Course::get().lessonsOf(lesson().unit).back();
        return isAtEnd() && endsUnit && lesson().isDone(m_learner->diary()) ? std::optional(unit().game)
                                                                            : std::nullopt;
    }

    void choose(int index) override { goTo({index}); }
    void chooseStep(int index) override { goTo({m_index, index}); }

    void record(Attempt attempt) override
    {
        m_learner->recordFirstTry(lesson().keys[m_step - 1], attempt);
        m_remember({m_index, m_step}, true);
    }

    void recordSolved() override
    {
        const bool wasDone = lesson().isDone(m_learner->diary());
        m_learner->recordExercise(lesson().keys[m_step - 1], QDate::currentDate());
        m_hasJustFinished = !wasDone && lesson().isDone(m_learner->diary());
    }

private:
    const CourseLesson& lesson() const { return Course::get().lessons[m_index]; }
    const CourseUnit& unit() const { return Course::get().units[lesson().unit]; }
    bool isAtEnd() const { return m_step > std::ssize(lesson().exercises); }
    bool isLastLesson() const { return &lesson() == &Course::get().lessons.back(); }

    void addEnding(PracticeCaption& caption) const
    {
        const Course& course = Course::get();
        const Diary& diary = m_learner->diary();
        caption.nextText = isLastLesson() ? Practice::tr("Back to the course") : Practice::tr("Next lesson");
        if (const std::optional<GamePlan> game = nextGame())
            caption.nextText = titleOfUnitGame(*game);
        if (!lesson().isDone(diary)) {
            caption.ending =
                Practice::tr(
                    "You have solved %1 of %2. The stars are waiting for when you come back to the others.")
                    .arg(lesson().solvedCount(diary))
                    .arg(lesson().exercises.size());
            return;
        }
        caption.stars = lesson().stars(diary);
        if (!course.nextUnfinished(diary, 0))
            caption.ending = Practice::tr("You’ve solved the whole course. Well done!");
        else if (nextGame() && course.isUnitDone(lesson().unit, diary))
            caption.ending = Practice::tr("You have finished the unit “%1”! Now try it in a game.")
                                 .arg(unit().title.text());
        else
            caption.ending = Practice::tr("Lesson finished: %1!").arg(lesson().title.text());
        if (caption.stars < 3)
            caption.outcome =
                Practice::tr("For three stars, solve each exercise at the first try, with no hint.");
    }

    void goTo(CourseSpot spot)
    {
        const Diary& diary = m_learner->diary();
        m_index = spot.lesson;
        m_hasJustFinished = false;
        m_step = std::clamp(spot.step.value_or(0), 0, static_cast<int>(lesson().exercises.size()) + 1);
        if (!spot.step && lesson().solvedCount(diary) > 0 && !lesson().isDone(diary)) {
            const auto unsolved = std::ranges::find_if(
                lesson().keys, [&](const QString& key) { return !diary.solvedExercises.contains(key); });
            m_step = 1 + static_cast<int>(unsolved - lesson().keys.begin());
        }
        m_remember({m_index, m_step}, false);
    }

    std::shared_ptr<Learner> m_learner;
    std::function<void(CourseSpot, bool)> m_remember;
    int m_index = 0;
    int m_step = 0;
    /// The present exercise was the last unsolved one, wherever it stands in the lesson.
    bool m_hasJustFinished = false;
};

} // namespace

std::unique_ptr<Practice> coursePractice(std::shared_ptr<Learner> learner, CourseSpot start,
                                         std::function<void(CourseSpot, bool)> remember)
{
    return std::make_unique<CoursePractice>(std::move(learner), start, std::move(remember));
}

QString titleOfUnitGame(const GamePlan& game)
{
    const QString name = game.setup.white.characterName();
    if (game.setup.opening != OpeningChoice())
        return Practice::tr("%1 against %2", "a rule and an opponent")
            .arg(OpeningWording::name(game.setup.opening), name);
    if (game.setup.variant.rule != Rule::Freestyle)
        return Practice::tr("%1 against %2", "a rule and an opponent")
            .arg(Wording::rule(game.setup.variant.rule), name);
    return Practice::tr("Beat %1").arg(name);
}

} // namespace wuzi
