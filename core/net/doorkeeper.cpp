#include "core/net/doorkeeper.h"

#include "core/net/network_wording.h"

#include <QNetworkProxy>

namespace wuzi::net {
namespace {

constexpr qsizetype maxTokenLength = 64;

} // namespace

Doorkeeper::Doorkeeper(const Ticket& ticket, const Timing& timing, QObject* parent)
    : QObject(parent), m_ticket(ticket), m_timing(timing)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &Doorkeeper::takeCallers);
}

QString Doorkeeper::open()
{
    const QHostAddress address = m_ticket.listeningAddress();
    if (!address.isNull() && m_server.listen(address, m_ticket.port))
        return {};
    return NetworkWording::cannotListen(
        m_ticket, address.isNull() ? QAbstractSocket::SocketAddressNotAvailableError : m_server.serverError(),
        m_server.errorString());
}

void Doorkeeper::close()
{
    m_server.close();
    for (Connection* caller : findChildren<Connection*>())
        caller->hangUp();
    deleteLater();
}

void Doorkeeper::takeCallers()
{
    while (QTcpSocket* socket = m_server.nextPendingConnection()) {
        m_waiting.removeAll(nullptr);
        if (m_waiting.size() >= maxWaiting)
            m_waiting.takeFirst()->hangUp();
        auto* caller = new Connection(socket, m_timing, this);
        m_waiting << caller;
        connect(
            caller, &Connection::received, this,
            [this, caller](const QString& type, const QJsonObject& message) { hear(caller, type, message); });
        // Pings alone must not keep a place.
        QTimer::singleShot(m_timing.silence, caller, [caller, door = QPointer(this)] {
            if (caller->parent() == door)
                caller->hangUp();
        });
    }
}

void Doorkeeper::hear(Connection* caller, const QString& type, const QJsonObject& message)
{
    m_waiting.removeAll(caller);
    caller->disconnect(this);
    const QString refusal = type == u"hello" ? refusalOf(message) : "malformed";
    if (refusal.isEmpty()) {
        emit admitted(caller, message["token"].toString(),
                      plainLine(message["name"].toString(), maxNameLength));
    } else {
        caller->send("refused", {{"reason", refusal}, {"version", protocolVersion}});
        caller->hangUp();
    }
}

QString Doorkeeper::refusalOf(const QJsonObject& hello)
{
    const QString token = hello["token"].toString();
    if (hello["version"] != protocolVersion)
        return "version";
    if (token.isEmpty() || token.size() > maxTokenLength)
        return "malformed";
    const bool knowsCode = Ticket::normalCode(hello["code"].toString()) == m_ticket.code;
    // Strangers' guesses never shut out the guest who has the seat.
    if (token == m_ticket.token)
        return knowsCode ? "" : "code";
    m_wrongCodes.removeIf([](const QDeadlineTimer& memory) { return memory.hasExpired(); });
    if (m_wrongCodes.size() >= maxWrongCodes)
        return "locked";
    if (!knowsCode) {
        m_wrongCodes << QDeadlineTimer(m_timing.codeMemory);
        return "code";
    }
    return m_ticket.token.isEmpty() ? "" : "taken";
}

} // namespace wuzi::net
