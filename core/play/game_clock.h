#pragma once

#include "core/game/game_model.h"
#include "core/text/time_control.h"

#include <QTimer>

#include <map>

namespace wuzi {

/// The two clocks of the model's game. Each turn's time is written on its node and the clocks are read from
/// the record, so they follow a swap, an undo and a restart. They start with the second turn.
class GameClock : public QObject {
    Q_OBJECT

public:
    using TimeSource = std::function<std::chrono::steady_clock::time_point()>;

    explicit GameClock(GameModel& model, TimeSource now = std::chrono::steady_clock::now);
    ~GameClock() override;

    const TimeControl& control() const { return m_control; }
    ClockFace face(Stone colour) const;
    bool isLow(Stone colour) const;
    /// Whether the player on turn would have no time left even with `allowance` taken off the present turn.
    bool isOutBy(std::chrono::milliseconds allowance) const;
    bool isRunning() const { return m_runningSince.has_value(); }

    /// A game that is taken up again starts paused.
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);
    /// Stops it while the game is out of sight. Unlike a pause, this ends without the user's doing.
    void setHeld(bool isHeld);
    /// For a game with another machine, which looking back must not keep waiting.
    void setShared(bool isShared) { m_isShared = isShared; }
    /// Forgives the present turn's time so far, such as an engine's start-up.
    void restartTurn();
    /// Of the present turn.
    std::chrono::milliseconds elapsed() const;
    /// Also reads the earlier turns' times again: for following a clock that is kept elsewhere.
    void setElapsed(std::chrono::milliseconds time);
    /// Emits whatever is due. A timer calls it while the clock runs.
    void poll();

signals:
    void ticked();
    void pauseChanged();
    /// Once in a turn.
    void runningLow(wuzi::Stone colour);
    void flagFell(wuzi::Stone colour);

private:
    void followNewGame();
    void followModel();
    void writeTurnTime(NodeId node);
    void readFaces();
    void halt();
    void runIfDue();
    void storeElapsed();

    GameModel& m_model;
    TimeSource m_now;
    TimeControl m_control;
    /// By the colour held now, without the time spent at the current node.
    std::map<Stone, ClockFace> m_faces;
    NodeId m_node = NodeId::Root;
    Stone m_turn = Stone::None;
    /// Time spent at nodes before a move was made there, so that looking back refunds none.
    QHash<NodeId, std::chrono::milliseconds> m_spent;
    std::optional<std::chrono::steady_clock::time_point> m_runningSince;
    std::chrono::milliseconds m_storedElapsed{};
    bool m_isPaused = false;
    bool m_isHeld = false;
    bool m_isShared = false;
    bool m_hasWarned = false;
    QTimer m_ticker;
};

} // namespace wuzi
