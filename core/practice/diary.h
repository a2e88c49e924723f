#pragma once

#include "core/practice/exercise.h"

#include <QDate>
#include <QJsonObject>
#include <QMap>
#include <QSet>

namespace wuzi {

/// What one person has done, and when: exercises solved, ratings, reviewed games, and what is to be repeated.
struct Diary {
    struct Tally {
        int tried = 0;
        int solved = 0;
        bool operator==(const Tally&) const = default;
    };
    struct ReviewedGame {
        QDate date;
        /// From 0 to 100.
        int accuracy = 0;
        bool operator==(const ReviewedGame&) const = default;
    };
    /// A mistake or a failed puzzle, which comes back at growing intervals.
    struct Repeat {
        /// The puzzle, with the game's move and its assessment if it has any.
        QString sgf;
        QDate due;
        /// How often in a row it has been solved since.
        int solved = 0;

        Puzzle puzzle() const;
        bool operator==(const Repeat&) const = default;
    };

    /// Past this, a new one takes the place of the one that has been due for longest.
    static constexpr qsizetype mostRepeats = 1000;

    /// By positionKey().
    QSet<QString> solvedExercises{};
    /// Of sets from files, by symmetricKey(), so that a set can be renamed and reordered.
    QSet<QString> solvedOwnPuzzles{};
    /// At the end of each day with a rated puzzle.
    QMap<QDate, int> ratings{};
    /// First attempts at rated puzzles.
    QMap<Motif, Tally> motifs{};
    /// By the key of the last position, so that a game counts once.
    QMap<QString, ReviewedGame> games{};
    /// By symmetricKey().
    QMap<QString, Repeat> repeats{};
    /// On which something was solved.
    QSet<QDate> days{};
    /// The last date whose own puzzle was solved.
    QDate dailyPuzzle{};

    void addRepeat(const Puzzle& puzzle, QDate due);
    /// A repeat that is solved comes back after 3, 7, 21 and 60 days, and then no more. Any other, the next
    /// day.
    void repeated(const Puzzle& puzzle, Attempt attempt, QDate today);
    /// Those that have been due for longest first.
    QList<Repeat> dueOn(QDate today) const;
    /// Up to today or, while today is still open, up to yesterday.
    int daysInARow(QDate today) const;
    /// The one that is solved least often, of those that were tried a few times and failed at least once.
    std::optional<Motif> weakestMotif() const;

    QJsonObject toJson() const;
    static Diary fromJson(const QJsonObject& json);
    bool operator==(const Diary&) const = default;
};

} // namespace wuzi
