#pragma once

#include "core/play/table.h"

#include <chrono>

namespace wuzi {

/// One game between two programs, at a Table of its own, with a fixed time for each move. It writes that time
/// on every move.
class MatchGame : public QObject {
    Q_OBJECT

public:
    struct Timing {
        std::chrono::milliseconds perMove{};
        std::chrono::milliseconds tolerance{};
    };

    /// Plays on from the end of `start`. The players are not the game's.
    MatchGame(GameRecord start, Player& black, Player& white, Timing ofBlack, Timing ofWhite);

    /// With `drawAfter`, a game that is still open with so many stones on the board is a draw.
    void begin(std::optional<int> drawAfter);

signals:
    /// The reason for a forfeit, or for a draw that was called, is the record's GC.
    void ended(const wuzi::GameRecord& record);

private:
    void callOff();
    void end();

    GameRecord m_start;
    Player& m_black;
    Player& m_white;
    Timing m_blacksTiming;
    Timing m_whitesTiming;
    /// Of each move that was chosen. The last may have been refused.
    std::vector<std::chrono::milliseconds> m_moveTimes;
    GameModel m_model;
    std::optional<Table> m_table;
};

} // namespace wuzi
