#pragma once

#include "core/net/connection.h"
#include "core/net/ticket.h"
#include "core/wormhole/switchboard.h"

namespace wuzi::net {

/// Brings one end together with the other, at first and after each cut, directly or through a server. The
/// code serves once, to give both ends a token. Only a call with that token becomes a Connection.
class Meeting : public QObject {
    Q_OBJECT

public:
    /// Why the two cannot meet at present, if that is known.
    const QString& obstacle() const { return m_obstacle; }
    const Timing& timing() const { return m_timing; }
    /// Stops at once, and deletes itself later. With `isForGood`, a server may forget the game.
    virtual void close(bool isForGood);

signals:
    void obstacleChanged();
    /// Something that the user should hear of.
    void news(const QString& sentence);
    /// It is of no use to go on.
    void failed(const QString& reason);

protected:
    /// What a call proves that it knows.
    enum class Secret : std::uint8_t { Code, Token };

    /// Follows `ticket`, which must outlive it.
    Meeting(const Ticket& ticket, const Timing& timing, QObject* parent);

    const Ticket& ticket() const { return m_ticket; }
    /// Null while that mailbox is not in use.
    wormhole::Switchboard* switchboard(Secret secret) const { return m_switchboards.value(secret); }
    /// The mailbox that the code's number leads to, or the one that only `token` does. It takes the place of
    /// any other for that secret.
    wormhole::Switchboard* openSwitchboard(Secret secret, const QString& token = {});
    void closeSwitchboard(Secret secret, bool isDone);
    void setObstacle(const QString& obstacle);
    /// What a call with the code has given both ends.
    static QString tokenOf(const wormhole::SecureLine& line);

private:
    void takeTrouble(const wormhole::Trouble& trouble);

    const Ticket& m_ticket;
    Timing m_timing;
    QMap<Secret, wormhole::Switchboard*> m_switchboards;
    QString m_obstacle;
    QString m_announcement;
    bool m_hasReachedServer = false;
};

} // namespace wuzi::net
