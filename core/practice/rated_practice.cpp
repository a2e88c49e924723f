#include "core/practice/practice.h"
#include "core/study/position_key.h"
#include "core/text/wording.h"

#include <QLocale>

namespace wuzi {
namespace {

QString ratingOutcome(const Learner& learner)
{
    const int change = learner.ratingChange();
    const QString rating = Practice::tr("Your rating: %1").arg(learner.puzzles().rating);
    // The first steps are large, and are no verdict on the person.
    if (constexpr qsizetype placingPuzzles = 5; learner.puzzles().attempts.size() <= placingPuzzles)
        return Practice::tr("Finding your level… Your rating so far: %1").arg(learner.puzzles().rating);
    return change == 0 ? rating : rating + QString(change > 0 ? "  ▲ %1" : "  ▼ %1").arg(std::abs(change));
}

QString aboutPuzzle(const Puzzle& puzzle)
{
    return Practice::tr("%1 · Difficulty %2")
        .arg(Wording::rule(puzzle.position.variant().rule))
        .arg(puzzle.difficulty.value_or(0));
}

class RatedPractice : public Practice {
public:
    RatedPractice(std::shared_ptr<const KeyedPuzzles> all, std::shared_ptr<Learner> learner,
                  PuzzleFilter filter, std::function<void(PuzzleFilter)> remember)
        : m_all(std::move(all)),
          m_learner(std::move(learner)),
          m_filter(filter),
          m_remember(std::move(remember))
    {
        if (filter.kind < 0 || filter.kind >= PuzzleFilter::kindNames().size())
            m_filter.kind = 0;
        if (filter.rule < 0 || filter.rule >= PuzzleFilter::ruleNames().size())
            m_filter.rule = 0;
        pick();
    }

    std::optional<Puzzle> puzzle() const override
    {
        return m_current ? std::optional(m_all->puzzles[*m_current]) : std::nullopt;
    }

    PracticeCaption caption() const override
    {
        const PuzzleProgress& progress = m_learner->puzzles();
        PracticeCaption caption{.title = Practice::tr("Puzzles"),
                                .choice = m_filter.kind,
                                .footer = Practice::tr("Your rating: %1 · Solved: %2 of %3")
                                              .arg(progress.rating)
                                              .arg(progress.count(Attempt::Solved))
                                              .arg(m_all->puzzles.size()),
                                .rule = m_filter.rule,
                                .outcome = m_isAttempted ? ratingOutcome(*m_learner) : QString()};
        caption.choices = PuzzleFilter::kindNames();
        caption.rules = PuzzleFilter::ruleNames();
        if (const auto shown = puzzle())
            caption.text = aboutPuzzle(*shown);
        else
            caption.ending = m_filter.choice().repeatsFailed
                                 ? Practice::tr("You have no failed puzzles to repeat.")
                                 : Practice::tr("You have tried every puzzle of this kind.");
        return caption;
    }

    void advance() override
    {
        if (m_current)
            m_seen << m_all->keys[*m_current];
        pick();
    }

    void choose(int index) override { filterBy({index, m_filter.rule}); }
    void chooseRule(int index) override { filterBy({m_filter.kind, index}); }

    void record(Attempt attempt) override
    {
        m_isAttempted = true;
        m_learner->recordPuzzle(*puzzle(), attempt, QDate::currentDate());
    }

private:
    void filterBy(PuzzleFilter filter)
    {
        m_filter = filter;
        m_remember({filter.choice().repeatsFailed ? 0 : filter.kind, filter.rule});
        pick();
    }

    void pick()
    {
        m_current = m_learner->puzzles().pick(m_all->puzzles, m_all->keys, m_filter.choice(), m_seen);
        m_isAttempted = false;
    }

    std::shared_ptr<const KeyedPuzzles> m_all;
    std::shared_ptr<Learner> m_learner;
    PuzzleFilter m_filter;
    std::function<void(PuzzleFilter)> m_remember;
    QStringList m_seen;
    std::optional<std::size_t> m_current;
    bool m_isAttempted = false;
};

/// The puzzle is not picked to suit the person, so it leaves their rating alone.
class DailyPractice : public Practice {
public:
    DailyPractice(Puzzle puzzle, std::shared_ptr<Learner> learner, QDate date)
        : m_puzzle(std::move(puzzle)), m_learner(std::move(learner)), m_date(date)
    {
    }

    std::optional<Puzzle> puzzle() const override { return m_puzzle; }

    PracticeCaption caption() const override
    {
        const int days = m_learner->diary().daysInARow(m_date);
        return {.title = Practice::tr("Today’s puzzle"),
                .text = aboutPuzzle(m_puzzle),
                .footer = QLocale().toString(m_date),
                .nextText = Practice::tr("More puzzles"),
                .outcome = days > 1 ? Practice::tr("%1 days in a row").arg(days) : QString()};
    }

    bool isFinishedByAdvancing() const override { return true; }
    void advance() override {}
    void recordSolved() override { m_learner->recordDailyPuzzle(m_date); }

private:
    Puzzle m_puzzle;
    std::shared_ptr<Learner> m_learner;
    QDate m_date;
};

} // namespace

KeyedPuzzles::KeyedPuzzles(Puzzles all) : puzzles(std::move(all))
{
    for (const Puzzle& puzzle : puzzles)
        keys << symmetricKey(puzzle.position);
}

std::unique_ptr<Practice> ratedPractice(std::shared_ptr<const KeyedPuzzles> puzzles,
                                        std::shared_ptr<Learner> learner, PuzzleFilter filter,
                                        std::function<void(PuzzleFilter)> remember)
{
    return std::make_unique<RatedPractice>(std::move(puzzles), std::move(learner), filter,
                                           std::move(remember));
}

const Puzzle& puzzleOfDay(const Puzzles& puzzles, QDate date)
{
    constexpr int easiest = 800;
    constexpr int hardest = 1400;
    // A prime, so that all come before any comes again, and not in order of difficulty.
    constexpr qint64 stride = 7919;
    std::vector<const Puzzle*> middling;
    for (const Puzzle& puzzle : puzzles) {
        if (puzzle.position.variant().rule == Rule::Freestyle && puzzle.difficulty >= easiest &&
            puzzle.difficulty <= hardest)
            middling.push_back(&puzzle);
    }
    Q_ASSERT(!middling.empty());
    return *middling[std::abs(date.toJulianDay()) * stride % std::ssize(middling)];
}

std::unique_ptr<Practice> dailyPractice(const Puzzles& puzzles, std::shared_ptr<Learner> learner, QDate date)
{
    return std::make_unique<DailyPractice>(puzzleOfDay(puzzles, date), std::move(learner), date);
}

} // namespace wuzi
