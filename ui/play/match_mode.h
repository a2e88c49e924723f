#pragma once

#include "core/match/match_score.h"
#include "ui/place/feature.h"

#include <QTimer>

class QLabel;

namespace wuzi {

/// A match of two programs on the window's board: each balanced opening twice, with the colours changed.
class MatchMode : public Feature {
    Q_OBJECT

public:
    MatchMode(const WindowParts& parts, QMenu* menu);

    /// `setup` is that of the first game.
    void start(const GameSetup& setup, int games);

private:
    void updateTexts() override { showScore(); }
    void chooseMatch();
    void startGame();
    void countGame(const Outcome& outcome);
    void stop();
    void showScore();

    QAction* m_stop;
    QLabel* m_panel = nullptr;
    GameSetup m_setup;
    /// 0 while there is no match to show.
    int m_games = 0;
    MatchScore m_score;
    bool m_isStarting = false;
    /// Leaves a finished game on the board for a moment.
    QTimer m_nextGame;
};

} // namespace wuzi
