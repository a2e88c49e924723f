#pragma once

#include "core/play/player.h"
#include "core/record/game_record.h"

#include <QElapsedTimer>

namespace wuzi {

/// One game between two programs, with a fixed time for each move. It writes that time on every move.
class MatchGame : public QObject {
    Q_OBJECT

public:
    struct Timing {
        std::chrono::milliseconds perMove{};
        std::chrono::milliseconds tolerance{};
    };

    /// Plays on from the end of `start`. The players are not the game's.
    MatchGame(GameRecord start, Player& black, Player& white, Timing timing);

    void begin() { askNext(); }

signals:
    /// A forfeit's reason is the record's GC.
    void ended(const wuzi::GameRecord& record);

private:
    void askNext();
    void takeMove(Move move);
    void forfeit(Ending ending, const QString& reason);
    void end(const Outcome& outcome);

    GameRecord m_record;
    NodeId m_node;
    Position m_position;
    Player& m_black;
    Player& m_white;
    Timing m_timing;
    QElapsedTimer m_thinking;
};

} // namespace wuzi
