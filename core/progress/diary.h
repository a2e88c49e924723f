#pragma once

#include "core/progress/progress_file.h"
#include "core/progress/schedule.h"
#include "core/puzzles/puzzle.h"

#include <QDateTime>
#include <QHash>
#include <QJsonObject>
#include <QMap>
#include <QSet>

namespace wuzi {

/// What one person has done, and when: exercises solved, ratings, reviewed games, and what is to be repeated.
struct Diary {
    struct Tally {
        int tried = 0;
        int solved = 0;

        Tally& operator+=(const Tally& other)
        {
            tried += other.tried;
            solved += other.solved;
            return *this;
        }
        Tally& operator-=(const Tally& other) { return *this += {-other.tried, -other.solved}; }
        bool operator==(const Tally&) const = default;
    };
    using Tallies = QMap<Motif, Tally>;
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
        /// How often in a row it has been solved since it last failed.
        int solved = 0;

        Puzzle puzzle() const;
        bool operator==(const Repeat&) const = default;
    };

    /// Past so many, a new repeat takes the place of the one that has been due for longest.
    static constexpr qsizetype mostRepeats = 1000;
    static const ProgressJson::Format format;

    /// The key of each solved exercise of the course.
    QSet<QString> solvedExercises{};
    /// Those that took a hint or a second try, and have not been solved again without.
    QSet<QString> stumbledExercises{};
    /// The key of each solved puzzle from a file. It is made from the position, so that a set can be renamed
    /// and reordered.
    QSet<QString> solvedOwnPuzzles{};
    /// The rating at the end of each day with a rated puzzle.
    QMap<QDate, int> ratings{};
    /// First attempts at rated puzzles.
    Tallies motifs{};
    /// The parts of `motifs` that go, or came, from one diary to another, each under a unique id.
    QMap<QString, Tallies> parcels{};
    /// Reviewed games by their start, so that a game counts once. Version 0.2 used the key of the last
    /// position.
    QMap<QString, ReviewedGame> games{};
    /// Repeats by the symmetricKey() of their puzzle.
    QMap<QString, Repeat> repeats{};
    /// The positions of a repertoire that have been asked, by Repertoire::Spot::key.
    QHash<quint64, Schedule> repertoire{};
    /// The days on which something was solved.
    QSet<QDate> days{};
    /// The last date whose own puzzle was solved.
    QDate dailyPuzzle{};

    /// In `games`.
    static QString keyOfGame(const QDateTime& start) { return start.toUTC().toString(Qt::ISODateWithMs); }

    /// Makes a parcel of the tallies that are in none yet.
    void parcelTallies();
    /// A parcel counts once, however often it is absorbed.
    void absorb(const Diary& other);
    void addRepeat(const Puzzle& puzzle, QDate due);
    /// Follows the Schedule. A repeat that is learned goes.
    void repeated(const Puzzle& puzzle, Attempt attempt, QDate today);
    /// A right answer before it is due changes nothing.
    void answered(quint64 spot, bool isRight, QDate today);
    /// The repeats that are due, with the longest overdue first.
    QList<Repeat> dueOn(QDate today) const;
    /// Counts back from today or, if nothing is solved yet today, from yesterday.
    int daysInARow(QDate today) const;
    /// The motif that is solved least often, of those that were tried a few times and failed at least once.
    std::optional<Motif> weakestMotif() const;

    QJsonObject toJson() const;
    static Diary fromJson(const QJsonObject& json);
    bool operator==(const Diary&) const = default;
};

} // namespace wuzi
