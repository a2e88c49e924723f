#pragma once

#include <QScrollArea>

namespace wuzi {

/// What stands beside a board on which nothing has happened yet: every way in.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    enum class Way : std::uint8_t { Computer, TwoPlayers, Friend, FirstLesson, OnePuzzle };

    explicit WelcomePage(QWidget* parent);

signals:
    void chosen(wuzi::WelcomePage::Way way);
};

} // namespace wuzi
