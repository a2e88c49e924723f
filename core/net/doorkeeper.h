#pragma once

#include "core/net/meeting.h"
#include <QDeadlineTimer>
#include <QPointer>
#include <QTcpServer>

namespace wuzi::net {

/// The host's end of a meeting. It gives a token to the caller who knows the code, and lets in the one who
/// has that token.
class Doorkeeper : public Meeting {
    Q_OBJECT

public:
    static constexpr int maxWrongCodes = 5;
    /// Beyond so many callers who have proved nothing, the oldest makes room.
    static constexpr int maxWaiting = 64;

    Doorkeeper(const Ticket& ticket, const Timing& timing, QObject* parent);

    /// Returns the cause of a failure, or an empty string.
    QString open();
    quint16 port() const { return m_listener.serverPort(); }
    void close(bool isForGood) override;

signals:
    /// The server has a mailbox for the code, which is to begin with this number.
    void numbered(const QString& number);
    /// The receiver takes over `connection`.
    void admitted(wuzi::net::Connection* connection, const QString& token, const QString& name);

private:
    void listenFor(Secret secret, const QString& token = {});
    void takeCaller(wormhole::Line* line);
    void hearOffer(wormhole::SecureLine* caller, const QJsonObject& offer);
    void awaitCode(wormhole::SecureLine* caller);
    void awaitToken(wormhole::SecureLine* caller);
    bool isLocked();
    bool isSeatTaken() const { return !ticket().token.isEmpty(); }
    QString expectedToken() const { return isSeatTaken() ? ticket().token : m_offeredToken; }

    QTcpServer m_listener;
    QList<QPointer<wormhole::SecureLine>> m_waiting;
    QList<QDeadlineTimer> m_wrongCodes;
    /// Of the last caller who knew the code. The seat is taken only when they come back with it.
    QString m_offeredToken;
    bool m_hasToldOfVersion = false;
};

} // namespace wuzi::net
