#pragma once

#include "core/course/course.h"
#include "core/people/people.h"
#include "core/progress/learner.h"
#include "core/repertoire/drill.h"

#include <QScrollArea>

class QBoxLayout;

namespace wuzi {

/// The front page of Learn: what to do next, and the path of all lessons, with the game that ends each unit.
class LearnHome : public QScrollArea {
    Q_OBJECT

public:
    /// `nextLesson` is empty once the course is finished, and `repertoire` for someone who has none.
    LearnHome(const Learner& learner, const People& people, std::optional<int> nextLesson,
              std::optional<DueCount> repertoire, QWidget* parent);

signals:
    void lessonChosen(int lesson);
    void gameChosen(const wuzi::GamePlan& plan);
    void repeatsChosen();
    void repertoireChosen();
    void dailyPuzzleChosen();
    void puzzlesChosen();

private:
    void addHeading(const Diary& diary);
    void addWays(const Diary& diary, std::optional<int> nextLesson, std::optional<DueCount> repertoire);
    void addUnit(int unit, const Diary& diary, const People& people, std::optional<int> nextLesson);

    QBoxLayout* m_column;
    QDate m_today = QDate::currentDate();
};

} // namespace wuzi
