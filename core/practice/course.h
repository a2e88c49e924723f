#pragma once

#include "core/practice/diary.h"
#include "core/practice/puzzle.h"

namespace wuzi {

/// A text in each of Wuzi's languages.
class Translated {
public:
    Translated() = default;
    explicit Translated(QJsonObject byLanguage) : m_byLanguage(std::move(byLanguage)) {}

    /// In the present language.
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
    /// What each of its exercises takes, the main one first.
    std::vector<Motif> motifs;
    Translated title;
    Translated text;
    Demonstration demonstration;
    Puzzles exercises;
    /// The positionKey() of each.
    QStringList keys;
    /// Its place among the twelve lessons of version 0.1, whose settings name a lesson that way.
    std::optional<int> formerPlace;

    int solvedCount(const Diary& diary) const;
    bool isDone(const Diary& diary) const { return solvedCount(diary) == std::ssize(exercises); }
};

struct CourseUnit {
    Translated title;
    Translated summary;
};

/// The contents of resources/lessons.json.
struct Course {
    /// Read at the first call, which takes a few milliseconds.
    static const Course& get();

    std::vector<CourseUnit> units;
    /// In the order to take them.
    std::vector<CourseLesson> lessons;

    std::optional<int> lessonOn(Motif motif) const;
    /// The first from `first` on, and then from the beginning, that has an exercise left to solve.
    std::optional<int> nextUnfinished(const Diary& diary, int first) const;
};

} // namespace wuzi
