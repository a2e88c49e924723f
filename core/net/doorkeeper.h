#pragma once

#include "core/net/ticket.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QTcpServer>

namespace wuzi::net {

/// The host's listening socket. It lets in the caller who knows the code and, once there is one, the token.
class Doorkeeper : public QObject {
    Q_OBJECT

public:
    static constexpr int maxWrongCodes = 5;
    /// Beyond so many callers who have not spoken, the oldest makes room.
    static constexpr int maxWaiting = 64;

    /// Follows `ticket`, which must outlive it.
    Doorkeeper(const Ticket& ticket, const Timing& timing, QObject* parent);

    /// Returns the cause of a failure, or an empty string.
    QString open();
    quint16 port() const { return m_server.serverPort(); }
    /// Stops at once, and deletes itself later.
    void close();

signals:
    /// The receiver takes over `connection`.
    void admitted(wuzi::net::Connection* connection, const QString& token, const QString& name);

private:
    void takeCallers();
    void hear(Connection* caller, const QString& type, const QJsonObject& message);
    /// The reason as it goes on the wire; empty if there is none.
    QString refusalOf(const QJsonObject& hello);

    const Ticket& m_ticket;
    Timing m_timing;
    QTcpServer m_server;
    QList<QPointer<Connection>> m_waiting;
    QList<QDeadlineTimer> m_wrongCodes;
};

} // namespace wuzi::net
