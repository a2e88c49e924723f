#pragma once

#include <QScrollArea>

namespace wuzi {

/// What stands beside a board on which nothing has happened yet: every way in.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    enum class Way : std::uint8_t { Computer, TwoPlayers, Friend, Course, OnePuzzle };

    explicit WelcomePage(QWidget* parent);

    /// Whether the person has begun the course.
    void setLearning(bool isLearning);

signals:
    void chosen(wuzi::WelcomePage::Way way);

private:
    QWidget* m_firstLesson = nullptr;
    QWidget* m_nextLesson = nullptr;
};

} // namespace wuzi
