#pragma once

#include "core/game/game_plan.h"
#include "core/progress/diary.h"
#include "core/puzzles/puzzle.h"

namespace wuzi {

/// A text in each of Wuzi's languages.
class Translated {
public:
    Translated() = default;
    explicit Translated(QJsonObject byLanguage) : m_byLanguage(std::move(byLanguage)) {}

    /// The text in the present language.
    QString text() const;
    QString in(const QString& language) const { return m_byLanguage[language].toString(); }

private:
    QJsonObject m_byLanguage;
};

/// Moves to watch, a stone at a time.
struct Demonstration {
    Position start{};
    std::vector<Move> moves{};
};

struct CourseLesson {
    QString id;
    int unit = 0;
    /// The ideas that each of its exercises takes, the main one first.
    std::vector<Motif> motifs;
    Translated title;
    Translated text;
    Demonstration demonstration;
    Puzzles exercises;
    /// What a diary knows each exercise by: its positionKey(), or that of the one that it has replaced.
    QStringList keys;
    /// Its place among the twelve lessons of version 0.1, whose settings name a lesson that way.
    std::optional<int> formerPlace;

    int solvedCount(const Diary& diary) const;
    bool isDone(const Diary& diary) const { return solvedCount(diary) == std::ssize(exercises); }
    /// One once it is done, two if half of its exercises were solved at the first try, and three if all were.
    int stars(const Diary& diary) const;
};

struct CourseUnit {
    Translated title;
    Translated summary;
    /// The game that it ends in.
    GamePlan game;
};

/// The contents of resources/lessons.json.
struct Course {
    /// Read at the first call, which takes a few milliseconds.
    static const Course& get();

    std::vector<CourseUnit> units;
    /// The lessons of all units, in the order to take them.
    std::vector<CourseLesson> lessons;

    std::optional<int> lessonOn(Motif motif) const;
    /// The lesson that a setting of version 0.1 names by `place`. Someone who had reached the end of that
    /// course goes on from its last lesson.
    std::optional<int> lessonAtFormerPlace(int place) const;
    std::span<const CourseLesson> lessonsOf(int unit) const;
    bool isUnitDone(int unit, const Diary& diary) const;
    int doneCount(const Diary& diary) const;
    /// The first lesson from `first` on, and then from the beginning, that has an exercise left to solve.
    std::optional<int> nextUnfinished(const Diary& diary, int first) const;
};

} // namespace wuzi
