#pragma once

#include "core/practice/course.h"
#include "core/practice/learner.h"
#include "core/practice/puzzle_progress.h"

#include <memory>

namespace wuzi {

/// What is said beside a puzzle about the set that it is from.
struct PracticeCaption {
    QString title{};
    QStringList choices{};
    int choice = 0;
    QString text{};
    QString footer{};
    /// In place of a task, when the set has run out.
    QString ending{};
    QString nextText{};
    /// A second list, of rules.
    QStringList rules{};
    int rule = 0;
    /// The parts of a lesson, as the texts of their buttons and as screen readers name them.
    QStringList steps{};
    QStringList stepNames{};
    int step = 0;
    /// In place of a puzzle.
    std::optional<Demonstration> demonstration{};
    /// What the attempt at this puzzle did to the rating; empty before there is one.
    QString outcome{};
};

/// A set of puzzles, and the place in it.
class Practice {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Practice)

public:
    virtual ~Practice() = default;

    /// Empty when the set has run out.
    virtual std::optional<Puzzle> puzzle() const = 0;
    virtual PracticeCaption caption() const = 0;
    virtual void advance() = 0;
    /// Whether going on leaves the set, for the place's usual one.
    virtual bool isFinishedByAdvancing() const { return false; }
    /// One of the caption's choices.
    virtual void choose(int index) = 0;
    virtual void chooseRule(int /*index*/) {}
    virtual void chooseStep(int /*index*/) {}
    /// How the first attempt at the present puzzle went. True if the puzzle is a rated one.
    virtual bool record(Attempt attempt) = 0;
    /// The present puzzle was solved in the end, with no move given away.
    virtual void recordSolved() {}
};

/// Puzzles with their symmetricKey(), which takes too long to work out on the interface thread.
struct KeyedPuzzles {
    explicit KeyedPuzzles(Puzzles all);

    Puzzles puzzles;
    QStringList keys;
};

/// Picks each puzzle by the rating. `remember` hears which kind to begin with next time.
std::unique_ptr<Practice> ratedPractice(
    KeyedPuzzles puzzles, PuzzleProgress progress, int kind = 0,
    std::function<void(int)> remember = [](int) {});
/// Which puzzles a person was last working on. The numbers are places in the caption's two lists.
struct PuzzleFilter {
    int kind = 0;
    int rule = 0;

    static int kindOf(Motif motif);
    static int ruleOf(Rule rule);
    /// The two lists. The last kind repeats failed puzzles.
    static QStringList kindNames();
    static QStringList ruleNames();

    PuzzleChoice choice() const;
};

/// The same for `learner`, whose progress it adds to.
std::unique_ptr<Practice> ratedPractice(std::shared_ptr<const KeyedPuzzles> puzzles,
                                        std::shared_ptr<Learner> learner, PuzzleFilter filter,
                                        std::function<void(PuzzleFilter)> remember);

/// The Course, from that lesson on. `remember` hears each lesson that is begun.
std::unique_ptr<Practice> coursePractice(std::shared_ptr<Learner> learner, int lesson,
                                         std::function<void(int)> remember);

/// The same for everyone: a freestyle puzzle of middling difficulty.
const Puzzle& puzzleOfDay(const Puzzles& puzzles, QDate date);
std::unique_ptr<Practice> dailyPractice(const Puzzles& puzzles, std::shared_ptr<Learner> learner, QDate date);
/// The mistakes and failed puzzles that are due.
std::unique_ptr<Practice> repeatPractice(std::shared_ptr<Learner> learner, QDate today);

/// Someone's own set, from the first puzzle that `learner` has not solved.
std::unique_ptr<Practice> setPractice(const KeyedPuzzles& set, const QString& fileName,
                                      std::shared_ptr<Learner> learner);
/// Lesson::course(). `remember` hears which lesson to begin with next time.
std::unique_ptr<Practice> lessonPractice(int first, std::function<void(int)> remember);
/// In order and unrated: a file of that name or, with none, the user's mistakes.
std::unique_ptr<Practice> listPractice(Puzzles puzzles, QString fileName = {});

} // namespace wuzi
