#pragma once

#include "core/progress/learner.h"

#include <QScrollArea>

class QBoxLayout;
class QGridLayout;

namespace wuzi {

/// The front page of Learn: what to do next, and the units of the course with how far each has got.
class LearnHome : public QScrollArea {
    Q_OBJECT

public:
    /// `nextLesson` is empty once the course is finished.
    LearnHome(const Learner& learner, std::optional<int> nextLesson, QDate today, QWidget* parent);

signals:
    void lessonChosen(int lesson);
    void repeatsChosen();
    void dailyPuzzleChosen();
    void puzzlesChosen();
    void progressChosen();

private:
    void addHeading(const Learner& learner, QDate today);
    void addWays(const Diary& diary, std::optional<int> nextLesson, QDate today);
    void addUnits(const Diary& diary);
    void addToGrid(QWidget* card);

    QBoxLayout* m_column;
    QGridLayout* m_grid;
};

} // namespace wuzi
