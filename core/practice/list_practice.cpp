#include "core/practice/practice.h"
#include "core/text/wording.h"

#include <QRandomGenerator>

namespace wuzi {
namespace {

constexpr qsizetype longestShownComment = 500;
/// More repeats at once would be a chore. Those that are left out stay due.
constexpr qsizetype mostRepeatsAtOnce = 20;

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
        if (!puzzle())
            caption.nextText = Practice::tr("Done");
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

    void advance() override { m_index += puzzle() ? 1 : 0; }
    Onward onward() const override { return puzzle() ? Onward::Stays : Onward::Back; }
    void choose(int index) override { m_index = index; }

    void record(Attempt attempt) override { m_results.insert(m_index, m_results.value(m_index, attempt)); }

protected:
    int index() const { return m_index; }

private:
    Puzzles m_puzzles;
    QString m_fileName;
    int m_index = 0;
    QMap<int, Attempt> m_results;
};

class RepeatPractice : public ListPractice {
public:
    RepeatPractice(Puzzles due, std::shared_ptr<Learner> learner, QDate today)
        : ListPractice(std::move(due), {}), m_learner(std::move(learner)), m_today(today)
    {
    }

    void record(Attempt attempt) override
    {
        m_learner->recordRepeat(*puzzle(), attempt, m_today);
        ListPractice::record(attempt);
    }

    void recordSolved() override { m_learner->recordDay(m_today); }

private:
    std::shared_ptr<Learner> m_learner;
    QDate m_today;
};

class SetPractice : public ListPractice {
public:
    SetPractice(const KeyedPuzzles& set, const QString& fileName, std::shared_ptr<Learner> learner)
        : ListPractice(set.puzzles, fileName), m_keys(set.keys), m_learner(std::move(learner))
    {
        const auto open = std::ranges::find_if(m_keys, [this](const QString& key) { return !isSolved(key); });
        ListPractice::choose(open == m_keys.end() ? 0 : static_cast<int>(open - m_keys.begin()));
    }

    PracticeCaption caption() const override
    {
        PracticeCaption caption = ListPractice::caption();
        int solved = 0;
        for (qsizetype each = 0; each < m_keys.size(); ++each) {
            if (isSolved(m_keys[each])) {
                caption.choices[each] += "  ✓";
                ++solved;
            }
        }
        const QString tally = Practice::tr("Solved: %1 of %2").arg(solved).arg(m_keys.size());
        caption.footer += " · " + tally;
        if (!caption.ending.isEmpty())
            caption.ending = Practice::tr("That was the last one.") + u'\n' + tally;
        return caption;
    }

    void recordSolved() override { m_learner->recordOwnPuzzle(m_keys[index()], QDate::currentDate()); }

private:
    bool isSolved(const QString& key) const { return m_learner->diary().solvedOwnPuzzles.contains(key); }

    QStringList m_keys;
    std::shared_ptr<Learner> m_learner;
};

} // namespace

std::unique_ptr<Practice> setPractice(const KeyedPuzzles& set, const QString& fileName,
                                      std::shared_ptr<Learner> learner)
{
    return std::make_unique<SetPractice>(set, fileName, std::move(learner));
}

std::unique_ptr<Practice> listPractice(Puzzles puzzles)
{
    return std::make_unique<ListPractice>(std::move(puzzles), QString());
}

std::unique_ptr<Practice> repeatPractice(std::shared_ptr<Learner> learner, QDate today)
{
    Puzzles due;
    for (const Diary::Repeat& repeat : learner->diary().dueOn(today).mid(0, mostRepeatsAtOnce))
        due.push_back(repeat.puzzle().turned(allSymmetries[QRandomGenerator::global()->bounded(8)]));
    return std::make_unique<RepeatPractice>(std::move(due), std::move(learner), today);
}

} // namespace wuzi
