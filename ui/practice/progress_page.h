#pragma once

#include "core/progress/learner.h"
#include "ui/practice/trend_chart.h"

#include <QScrollArea>

class QBoxLayout;
class QGridLayout;

namespace wuzi {

/// How one person is getting on.
class ProgressPage : public QScrollArea {
    Q_OBJECT

public:
    /// `name` may be empty.
    ProgressPage(const Learner& learner, const QString& name, const QSet<int>& beatenLevels, QWidget* parent);

signals:
    void backWanted();
    void practiceWanted(wuzi::Motif motif);

private:
    QBoxLayout& addCard(const QString& title, const QString& figure, const QString& explanation);
    void addRating(const Learner& learner);
    void addAccuracy(const Diary& diary);
    void addLevels(const QSet<int>& beaten);
    void addWeakest(const Diary& diary);

    QGridLayout* m_grid;
};

} // namespace wuzi
