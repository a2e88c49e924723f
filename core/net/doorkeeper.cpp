#include "core/net/doorkeeper.h"

#include "core/net/meeting_wording.h"
#include "core/wormhole/tcp_line.h"
#include <QNetworkProxy>

namespace wuzi::net {

using wormhole::SecureLine;

namespace {

void turnAway(SecureLine* caller, const char* reason)
{
    caller->refuse({{"reason", reason}, {"version", protocolVersion}});
}

} // namespace

Doorkeeper::Doorkeeper(const Ticket& ticket, const Timing& timing, QObject* parent)
    : Meeting(ticket, timing, parent)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    connect(&m_listener, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_listener.nextPendingConnection())
            takeCaller(new wormhole::TcpLine(socket, wormhole::hostSide));
    });
}

QString Doorkeeper::open()
{
    if (ticket().isOnline) {
        listenFor(isSeatTaken() ? Secret::Token : Secret::Code, ticket().token);
        return {};
    }
    const QHostAddress address = ticket().listeningAddress();
    if (!address.isNull() && m_listener.listen(address, ticket().port))
        return {};
    return MeetingWording::cannotListen(ticket(),
                                        address.isNull() ? QAbstractSocket::SocketAddressNotAvailableError
                                                         : m_listener.serverError(),
                                        m_listener.errorString());
}

void Doorkeeper::close(bool isForGood)
{
    m_listener.close();
    Meeting::close(isForGood);
}

void Doorkeeper::listenFor(Secret secret, const QString& token)
{
    const wormhole::Switchboard* board = openSwitchboard(secret, token);
    connect(board, &wormhole::Switchboard::called, this, &Doorkeeper::takeCaller);
    if (secret == Secret::Code)
        connect(&board->mailbox(), &wormhole::Mailbox::opened, this,
                [this, board] { emit numbered(board->mailbox().address().nameplate); });
}

void Doorkeeper::takeCaller(wormhole::Line* line)
{
    m_waiting.removeAll(nullptr);
    if (m_waiting.size() >= maxWaiting)
        m_waiting.takeFirst()->hangUp();
    auto* caller = new SecureLine(line, this);
    m_waiting << caller;
    connect(caller, &SecureLine::offered, this,
            [this, caller](const QJsonObject& offer) { hearOffer(caller, offer); });
    QTimer::singleShot(timing().silence, caller, [caller, door = QPointer(this)] {
        if (caller->parent() == door)
            caller->hangUp();
    });
}

void Doorkeeper::hearOffer(SecureLine* caller, const QJsonObject& offer)
{
    if (const int version = offer["version"].toInt(protocolVersion); version != protocolVersion) {
        if (!std::exchange(m_hasToldOfVersion, true))
            emit news(MeetingWording::otherVersion(version));
        turnAway(caller, "version");
    } else if (offer["hasToken"].toBool()) {
        awaitToken(caller);
    } else {
        awaitCode(caller);
    }
}

/// The caller proves its key first, so it learns nothing of a guess that has not been counted.
void Doorkeeper::awaitCode(SecureLine* caller)
{
    if (ticket().code.isEmpty() || isLocked())
        return turnAway(caller, "locked");
    connect(caller, &SecureLine::disproved, this, [this, caller] {
        if (isLocked())
            return turnAway(caller, "locked");
        m_wrongCodes << QDeadlineTimer(timing().codeMemory);
        turnAway(caller, "code");
    });
    connect(caller, &SecureLine::proved, this, [this, caller] {
        if (isLocked())
            return turnAway(caller, "locked");
        caller->prove({{"isTaken", isSeatTaken()}});
        if (isSeatTaken())
            return;
        m_offeredToken = tokenOf(*caller);
        if (ticket().isOnline)
            listenFor(Secret::Token, m_offeredToken);
    });
    caller->offer(ticket().code, {{"version", protocolVersion}});
}

/// A token cannot be guessed, so strangers' wrong codes never shut out the guest who has the seat.
void Doorkeeper::awaitToken(SecureLine* caller)
{
    const auto refuse = [this, caller] { turnAway(caller, isSeatTaken() ? "token" : "vacant"); };
    const QString token = expectedToken();
    if (token.isEmpty())
        return refuse();
    connect(caller, &SecureLine::disproved, this, refuse);
    connect(caller, &SecureLine::proved, this, [this, caller, token, refuse](const QJsonObject& greeting) {
        if (token != expectedToken())
            return refuse();
        m_waiting.removeAll(caller);
        caller->disconnect(this);
        caller->prove({});
        closeSwitchboard(Secret::Code, true);
        emit admitted(new Connection(caller, timing(), this), token,
                      plainLine(greeting["name"].toString(), maxNameLength));
    });
    caller->offer(token, {{"version", protocolVersion}});
}

bool Doorkeeper::isLocked()
{
    m_wrongCodes.removeIf([](const QDeadlineTimer& memory) { return memory.hasExpired(); });
    return m_wrongCodes.size() >= maxWrongCodes;
}

} // namespace wuzi::net
