#pragma once

#include "core/net/shared_game.h"
#include "core/play/table.h"
#include <QElapsedTimer>

namespace wuzi::net {

/// Sees to it, at the host, that the guest pays for its own thinking and not for the line.
class Timekeeper : public QObject {
    Q_OBJECT

public:
    /// The most that one turn is forgiven, whatever the guest claims.
    static constexpr std::chrono::milliseconds maxDelay{1000};

    Timekeeper(GameModel& model, Table& table);

    /// Whether the two ends are connected.
    void setWatching(bool isWatching);
    /// While this program was stopped or asleep, the guest's move may have lain unread.
    void forgiveStall();
    /// To a guest on turn. The host answers for its own time.
    void giveTimeBack(std::chrono::milliseconds time);
    /// Before the host takes a new deed from `guests`, whose times are by the guest's clock. Calls the flag
    /// if the deed is too late even so.
    void allowForDelay(const SharedGame& own, const SharedGame& guests);

signals:
    /// The other end's silence was this program's own.
    void stalled();

private:
    Stone turnAtEnd() const;

    GameModel& m_model;
    Table& m_table;
    /// Beats while connected, so that a long gap shows that this program has stood still.
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
};

} // namespace wuzi::net
