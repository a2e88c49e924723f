#pragma once

#include "core/progress/progress_file.h"
#include "core/puzzles/puzzle_choice.h"

#include <QMap>

namespace wuzi {

/// The user's rating, and how each puzzle went.
struct PuzzleProgress {
    static constexpr int firstRating = 500;
    /// Until so many have been tried, the rating swings too far to be shown.
    static constexpr qsizetype placingPuzzles = 10;
    static const ProgressJson::Format format;

    int rating = firstRating;
    /// The last attempt at each puzzle, by its symmetricKey(), which outlasts a new order or a larger
    /// collection.
    QMap<QString, Attempt> attempts{};

    /// Only the first attempt at a graded puzzle moves the rating.
    void record(const Puzzle& puzzle, Attempt attempt);
    /// Adds another person's attempts. The rating is that of whoever has tried more.
    void absorb(const PuzzleProgress& other);
    bool hasRating() const { return attempts.size() >= placingPuzzles; }
    /// The difficulty that suits the rating best.
    int fittingDifficulty() const;
    int count(Attempt attempt) const;
    /// The index of the puzzle that suits the rating best. `keys` are those of `puzzles`.
    std::optional<std::size_t> pick(const Puzzles& puzzles, const QStringList& keys,
                                    const PuzzleChoice& choice, const QStringList& skipped) const;

    QJsonObject toJson() const;
    static PuzzleProgress fromJson(const QJsonObject& json);
    bool operator==(const PuzzleProgress&) const = default;
};

} // namespace wuzi
