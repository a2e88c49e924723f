#include "core/net/dialler.h"

#include "core/net/network_wording.h"

#include <QNetworkProxy>

namespace wuzi::net {

Dialler::Dialler(const Ticket& ticket, const Timing& timing, QObject* parent)
    : QObject(parent), m_ticket(ticket), m_timing(timing)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Dialler::dial);
}

void Dialler::call()
{
    m_pause.start(m_patience ? m_timing.redial : std::chrono::milliseconds());
    if (!m_patience)
        m_patience = QDeadlineTimer(m_timing.patience);
}

void Dialler::close()
{
    m_pause.stop();
    for (Connection* attempt : findChildren<Connection*>())
        attempt->hangUp();
    deleteLater();
}

void Dialler::dial()
{
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    auto* connection = new Connection(socket, m_timing, this);
    connect(connection, &Connection::lost, this, [this, socket] {
        if (m_ticket.game || !m_patience->hasExpired())
            call();
        else
            emit failed(NetworkWording::cannotReach(m_ticket, *socket));
    });
    connect(connection, &Connection::received, this,
            [this, connection](const QString& type, const QJsonObject& message) {
                if (type != u"welcome" && type != u"refused")
                    return connection->drop();
                connection->disconnect(this);
                if (type == u"welcome")
                    return emit admitted(connection);
                connection->hangUp();
                if (message["reason"] == "code")
                    emit codeRefused();
                emit failed(
                    NetworkWording::refusal(message["reason"].toString(), message["version"].toInt()));
            });
    socket->connectToHost(m_ticket.address, m_ticket.port);
    connection->send("hello", {{"version", protocolVersion},
                               {"code", m_ticket.code},
                               {"token", m_ticket.token},
                               {"name", m_ticket.name}});
}

} // namespace wuzi::net
