#include "core/practice/practice.h"

#include "core/practice/lessons.h"
#include "core/study/position_key.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr qsizetype longestShownComment = 500;

class RatedPractice : public Practice {
public:
    RatedPractice(KeyedPuzzles all, PuzzleProgress progress, int kind, std::function<void(int)> remember)
        : m_all(std::move(all)),
          m_progress(std::move(progress)),
          m_choice(kind > 0 && kind < std::ssize(choices) ? kind : 0),
          m_remember(std::move(remember))
    {
        pick();
    }

    std::optional<Puzzle> puzzle() const override
    {
        return m_current ? std::optional(m_all.puzzles[*m_current]) : std::nullopt;
    }

    PracticeCaption caption() const override
    {
        PracticeCaption caption{
            .title = Practice::tr("Puzzles"),
            .choices = {Practice::tr("All puzzles"), Practice::tr("Win by fours"),
                        Practice::tr("Win by threats"), Practice::tr("Find the only defence"),
                        Practice::tr("Renju foul traps"), Practice::tr("Repeat failed puzzles")},
            .choice = m_choice,
            .footer = Practice::tr("Your rating: %1 · Solved: %2 of %3")
                          .arg(m_progress.rating)
                          .arg(m_progress.count(Attempt::Solved))
                          .arg(m_all.puzzles.size())};
        if (const auto shown = puzzle()) {
            caption.text = Practice::tr("Puzzle %1 · %2 · Difficulty %3")
                               .arg(*m_current + 1)
                               .arg(Wording::rule(shown->position.variant().rule))
                               .arg(shown->difficulty.value_or(0));
        } else {
            caption.ending = choices[m_choice].repeatsFailed
                                 ? Practice::tr("You have no failed puzzles to repeat.")
                                 : Practice::tr("You have tried every puzzle of this kind.");
        }
        return caption;
    }

    void advance() override
    {
        if (m_current)
            m_seen << m_all.keys[*m_current];
        pick();
    }

    void choose(int index) override
    {
        m_choice = index;
        m_remember(choices[index].repeatsFailed ? 0 : index);
        pick();
    }

    bool record(Attempt attempt) override
    {
        m_progress.record(*puzzle(), attempt);
        return true;
    }

private:
    static constexpr auto choices = std::to_array<PuzzleChoice>({{},
                                                                 {Goal::WinByFours},
                                                                 {Goal::WinByThreats},
                                                                 {Goal::Defend},
                                                                 {Goal::FoulTrap},
                                                                 {std::nullopt, true}});

    void pick() { m_current = m_progress.pick(m_all.puzzles, m_all.keys, choices[m_choice], m_seen); }

    KeyedPuzzles m_all;
    PuzzleProgress m_progress;
    int m_choice;
    std::function<void(int)> m_remember;
    QStringList m_seen;
    std::optional<std::size_t> m_current;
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

class ListPractice : public Practice {
public:
    ListPractice(Puzzles puzzles, QString fileName)
        : m_puzzles(std::move(puzzles)), m_fileName(std::move(fileName))
    {
    }

    std::optional<Puzzle> puzzle() const override
    {
        return m_index < std::ssize(m_puzzles) ? std::optional(m_puzzles[m_index]) : std::nullopt;
    }

    PracticeCaption caption() const override
    {
        const auto count = static_cast<int>(m_puzzles.size());
        PracticeCaption caption{.title = m_fileName.isEmpty() ? Practice::tr("Practise my mistakes")
                                                              : Practice::tr("My puzzles"),
                                .choice = std::min(m_index, count - 1),
                                .footer = m_fileName};
        for (int number = 1; number <= count; ++number)
            caption.choices << Practice::tr("%1 of %2").arg(number).arg(count);
        if (const auto shown = puzzle())
            caption.text = (Wording::variant(shown->position.variant()) + u'\n' +
                            shown->comment.left(longestShownComment))
                               .trimmed();
        else
            caption.ending = Practice::tr("That was the last one. You solved %1 of %2 on the first try.")
                                 .arg(m_results.keys(Attempt::Solved).size())
                                 .arg(count);
        return caption;
    }

    void advance() override { ++m_index; }
    void choose(int index) override { m_index = index; }

    bool record(Attempt attempt) override
    {
        m_results.insert(m_index, m_results.value(m_index, attempt));
        return false;
    }

private:
    Puzzles m_puzzles;
    QString m_fileName;
    int m_index = 0;
    QMap<int, Attempt> m_results;
};

} // namespace

KeyedPuzzles::KeyedPuzzles(Puzzles all) : puzzles(std::move(all))
{
    for (const Puzzle& puzzle : puzzles)
        keys << symmetricKey(puzzle.position);
}

std::unique_ptr<Practice> ratedPractice(KeyedPuzzles puzzles, PuzzleProgress progress, int kind,
                                        std::function<void(int)> remember)
{
    return std::make_unique<RatedPractice>(std::move(puzzles), std::move(progress), kind,
                                           std::move(remember));
}

std::unique_ptr<Practice> lessonPractice(int first, std::function<void(int)> remember)
{
    return std::make_unique<LessonPractice>(first, std::move(remember));
}

std::unique_ptr<Practice> listPractice(Puzzles puzzles, QString fileName)
{
    return std::make_unique<ListPractice>(std::move(puzzles), std::move(fileName));
}

} // namespace wuzi
