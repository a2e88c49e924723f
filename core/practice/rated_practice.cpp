#include "core/practice/practice.h"
#include "core/text/wording.h"

#include <QLocale>
#include <QRandomGenerator>

namespace wuzi {
namespace {

constexpr qsizetype sessionLength = 5;
/// A defence is mixed in only if it is about as hard as another puzzle would be.
constexpr int mostDifficultyOff = 250;

QString ratingOutcome(const Learner& learner)
{
    const PuzzleProgress& progress = learner.puzzles();
    if (!progress.hasRating())
        return Practice::tr("Finding your level: %1 of %2 puzzles")
            .arg(progress.attempts.size())
            .arg(PuzzleProgress::placingPuzzles);
    const int change = progress.attempts.size() > PuzzleProgress::placingPuzzles ? learner.ratingChange() : 0;
    const QString rating = Practice::tr("Your rating: %1").arg(progress.rating);
    return change == 0 ? rating : rating + QString(change > 0 ? "  ▲ %1" : "  ▼ %1").arg(std::abs(change));
}

QString aboutPuzzle(const Puzzle& puzzle)
{
    return Wording::ruleSummary(puzzle.position.variant().rule);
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
        return m_current ? std::optional(m_all->puzzles[*m_current].turned(m_turn)) : std::nullopt;
    }

    PracticeCaption caption() const override
    {
        const PuzzleProgress& progress = m_learner->puzzles();
        PracticeCaption caption{.title = Practice::tr("Puzzles"),
                                .choice = m_filter.kind,
                                .footer = Practice::tr("Solved without help: %1 of %2")
                                              .arg(progress.count(Attempt::Solved))
                                              .arg(m_all->puzzles.size()),
                                .rule = m_filter.rule,
                                .outcome = m_isAttempted ? ratingOutcome(*m_learner) : QString(),
                                .strip = m_session,
                                .stripPlace = m_place,
                                .offersTodaysPuzzle = true};
        if (progress.hasRating())
            caption.footer.prepend(Practice::tr("Your rating: %1").arg(progress.rating) + " · ");
        caption.choices = PuzzleFilter::kindNames();
        caption.rules = PuzzleFilter::ruleNames();
        if (isSessionOver()) {
            caption.ending = Practice::tr("You solved %1 of %2 at the first try, with no hint.")
                                 .arg(m_session.count(Attempt::Solved))
                                 .arg(sessionLength);
            caption.nextText = Practice::tr("Five more");
        } else if (const auto shown = puzzle()) {
            caption.text = aboutPuzzle(*shown);
        } else {
            caption.ending = m_filter.choice().repeatsFailed
                                 ? Practice::tr("You have no failed puzzles to repeat.")
                                 : Practice::tr("You have tried every puzzle of this kind.");
        }
        return caption;
    }

    void advance() override
    {
        if (m_current)
            m_seen << m_all->keys[*m_current];
        if (isSessionOver())
            m_session.fill(std::nullopt);
        m_place = isSessionOver() ? 0 : m_place + 1;
        pick();
    }

    void choose(int index) override { filterBy({index, m_filter.rule}); }
    void chooseRule(int index) override { filterBy({m_filter.kind, index}); }

    void record(Attempt attempt) override
    {
        m_isAttempted = true;
        m_session[m_place] = attempt;
        m_learner->recordPuzzle(*puzzle(), attempt, QDate::currentDate());
    }

    void recordSolved() override { m_learner->recordDay(QDate::currentDate()); }

private:
    void filterBy(PuzzleFilter filter)
    {
        m_filter = filter;
        m_remember({filter.choice().repeatsFailed ? 0 : filter.kind, filter.rule});
        if (m_isAttempted || isSessionOver())
            advance();
        else
            pick();
    }

    bool isSessionOver() const { return m_place == sessionLength; }

    void pick()
    {
        const PuzzleProgress& progress = m_learner->puzzles();
        PuzzleChoice choice = m_filter.choice();
        m_isAttempted = false;
        m_current =
            isSessionOver() ? std::nullopt : progress.pick(m_all->puzzles, m_all->keys, choice, m_seen);
        m_turn =
            choice.repeatsFailed ? allSymmetries[QRandomGenerator::global()->bounded(8)] : Symmetry::Identity;
        if (!m_current || m_filter.kind != 0)
            return;
        choice.attacks = m_place % 2 == 0;
        const std::optional<std::size_t> other = progress.pick(m_all->puzzles, m_all->keys, choice, m_seen);
        if (other && !m_seen.contains(m_all->keys[*other]) &&
            std::abs(m_all->puzzles[*other].difficulty.value_or(0) -
                     std::max(progress.fittingDifficulty(), mostDifficultyOff)) <= mostDifficultyOff)
            m_current = other;
    }

    std::shared_ptr<const KeyedPuzzles> m_all;
    std::shared_ptr<Learner> m_learner;
    PuzzleFilter m_filter;
    std::function<void(PuzzleFilter)> m_remember;
    QStringList m_seen;
    std::optional<std::size_t> m_current;
    Symmetry m_turn = Symmetry::Identity;
    bool m_isAttempted = false;
    QList<std::optional<Attempt>> m_session = QList<std::optional<Attempt>>(sessionLength);
    int m_place = 0;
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

    Onward onward() const override { return Onward::UsualSet; }
    void advance() override {}
    void recordSolved() override { m_learner->recordDailyPuzzle(m_date); }

private:
    Puzzle m_puzzle;
    std::shared_ptr<Learner> m_learner;
    QDate m_date;
};

} // namespace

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
