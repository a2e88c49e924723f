#pragma once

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
    /// One of the caption's choices.
    virtual void choose(int index) = 0;
    /// How the present puzzle went. True if that belongs in the progress file.
    virtual bool record(Attempt attempt) = 0;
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
/// The course. `remember` hears which lesson to begin with next time.
std::unique_ptr<Practice> lessonPractice(int first, std::function<void(int)> remember);
/// In order and unrated: a file of that name or, with none, the user's mistakes.
std::unique_ptr<Practice> listPractice(Puzzles puzzles, QString fileName = {});

} // namespace wuzi
