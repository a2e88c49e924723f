#pragma once

#include "core/practice/exercise.h"

#include <QCoreApplication>
#include <QMap>

namespace wuzi {

/// Which puzzles to pick from.
struct PuzzleChoice {
    std::optional<Goal> goal{};
    /// Only those that were not solved unaided; otherwise only those not yet tried.
    bool repeatsFailed = false;
    std::optional<Motif> motif{};
    std::optional<Rule> rule{};

    /// By its goal, its motif and its rule.
    bool fits(const Puzzle& puzzle) const;
};

/// The user's rating, and how each puzzle went.
struct PuzzleProgress {
    static constexpr int firstRating = 500;

    int rating = firstRating;
    /// By symmetricKey(), so that it outlasts a new order or a larger collection.
    QMap<QString, Attempt> attempts{};

    /// Only the first attempt at a graded puzzle moves the rating.
    void record(const Puzzle& puzzle, Attempt attempt);
    int count(Attempt attempt) const;
    /// The index of the puzzle that suits the rating best. `keys` are those of `puzzles`.
    std::optional<std::size_t> pick(const Puzzles& puzzles, const QStringList& keys,
                                    const PuzzleChoice& choice, const QStringList& skipped) const;

    bool operator==(const PuzzleProgress&) const = default;
};

/// The progress as it stands in its file. These calls block.
class ProgressFile {
public:
    struct Contents {
        PuzzleProgress progress{};
        QString problem{};
        /// False if writing would destroy something that could not be read.
        bool mayWrite = true;
    };

    /// A damaged file is set aside, and one from a later version is left alone.
    static Contents read(const QString& path);
    /// Adds one attempt to what the file holds now, which another running copy may have added to. Returns a
    /// problem, or an empty string. `firstRating` is where a first attempt starts from.
    static QString add(const QString& path, const Puzzle& puzzle, Attempt attempt,
                       int firstRating = PuzzleProgress::firstRating);
};

} // namespace wuzi
