#pragma once

#include "core/course/course.h"
#include "core/progress/learner.h"
#include "core/puzzles/puzzle_choice.h"

#include <memory>

namespace wuzi {

/// What is said beside a puzzle about the set that it is from.
struct PracticeCaption {
    QString title{};
    QStringList choices{};
    int choice = 0;
    QString text{};
    QString footer{};
    /// Shown in place of a task, when the set has run out.
    QString ending{};
    QString nextText{};
    /// The rules to filter by, in a list beside the choices.
    QStringList rules{};
    int rule = 0;
    /// The parts of a lesson, as the texts of their buttons and as screen readers name them.
    QStringList steps{};
    QStringList stepNames{};
    int step = 0;
    /// Shown in place of a puzzle.
    std::optional<Demonstration> demonstration{};
    /// What the attempt at this puzzle did to the rating; empty before there is one.
    QString outcome{};
    /// With an ending: what has been earned.
    std::optional<int> stars{};
    /// How each puzzle of the session went; empty for one that is skipped or still to come.
    QList<std::optional<Attempt>> strip{};
    /// The place in that of the present puzzle.
    int stripPlace = 0;
    bool offersTodaysPuzzle = false;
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
    /// Where going on leads.
    enum class Onward : std::uint8_t { Stays, UsualSet, Back };
    virtual Onward onward() const { return Onward::Stays; }
    /// The game that going on begins, if any.
    virtual std::optional<GamePlan> nextGame() const { return std::nullopt; }
    // Each index is a place in one of the caption's lists.
    virtual void choose(int /*index*/) {}
    virtual void chooseRule(int /*index*/) {}
    virtual void chooseStep(int /*index*/) {}
    /// How the first attempt at the present puzzle went.
    virtual void record(Attempt /*attempt*/) {}
    /// The present puzzle was solved in the end, with no move given away.
    virtual void recordSolved() {}
};

/// Puzzles with the keys that progress is kept by, which take too long to work out on the interface thread.
/// A key is the symmetricKey() and, for an author's limit or points, the task.
struct KeyedPuzzles {
    explicit KeyedPuzzles(Puzzles all);

    Puzzles puzzles;
    QStringList keys;
};

/// In sessions of five. Picks each puzzle by the rating of `learner`, and adds to their progress. `remember`
/// hears which filter to begin with next time.
std::unique_ptr<Practice> ratedPractice(std::shared_ptr<const KeyedPuzzles> puzzles,
                                        std::shared_ptr<Learner> learner, PuzzleFilter filter,
                                        std::function<void(PuzzleFilter)> remember);

/// Step 0 of a lesson is its demonstration, and the others are its exercises.
struct CourseSpot {
    int lesson = 0;
    /// Without one, a lesson that is half done goes on at its first unsolved exercise.
    std::optional<int> step{};
};

/// The Course, from there on. `remember` hears each step that is shown, and again once it has been tried.
std::unique_ptr<Practice> coursePractice(std::shared_ptr<Learner> learner, CourseSpot start,
                                         std::function<void(CourseSpot, bool isTried)> remember);

/// "Beat Cat", for the game that ends a unit.
QString titleOfUnitGame(const GamePlan& game);

/// A freestyle puzzle of middling difficulty, which is the same for everyone on that date.
const Puzzle& puzzleOfDay(const Puzzles& puzzles, QDate date);
std::unique_ptr<Practice> dailyPractice(const Puzzles& puzzles, std::shared_ptr<Learner> learner, QDate date);
/// The mistakes and failed puzzles that are due, each turned at random.
std::unique_ptr<Practice> repeatPractice(std::shared_ptr<Learner> learner, QDate today);

/// Someone's own set, from the first puzzle that `learner` has not solved.
std::unique_ptr<Practice> setPractice(const KeyedPuzzles& set, const QString& fileName,
                                      std::shared_ptr<Learner> learner);
/// The mistakes of one review, in order and unrated.
std::unique_ptr<Practice> listPractice(Puzzles puzzles);

} // namespace wuzi
