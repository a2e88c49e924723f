#include "core/net/connection.h"

#include "core/support/logs.h"
#include <QJsonDocument>

namespace wuzi::net {
namespace {

using namespace std::chrono_literals;

/// Far enough below the limit that messages held up by a stall still pass it.
constexpr auto sendingInterval = 20ms;
constexpr qsizetype maxUnsentMessages = 1000;
/// Messages are filled up to a multiple of this, so that their length does not tell one move from another.
constexpr qsizetype paddingStep = 64;

} // namespace

Connection::Connection(wormhole::SecureLine* line, const Timing& timing, QObject* parent)
    : QObject(parent), m_line(line)
{
    line->setParent(this);
    connect(line, &wormhole::SecureLine::received, this, &Connection::read);
    connect(line, &wormhole::SecureLine::lost, this, &Connection::drop);
    m_pace.setSingleShot(true);
    connect(&m_pace, &QTimer::timeout, this, &Connection::sendNext);
    connect(&m_ping, &QTimer::timeout, this, [this] { send("ping"); });
    connect(&m_watchdog, &QTimer::timeout, this, &Connection::drop);
    m_ping.start(timing.ping);
    m_watchdog.start(timing.silence);
    m_sinceHeard.start();
}

void Connection::send(const QString& type, QJsonObject fields)
{
    if (type != u"ping")
        qCDebug(networkLog) << "sending" << type;
    fields["type"] = type;
    const QByteArray json = QJsonDocument(fields).toJson(QJsonDocument::Compact);
    m_outbox << json.leftJustified((json.size() / paddingStep + 1) * paddingStep);
    m_ping.start();
    if (!m_pace.isActive())
        sendNext();
}

void Connection::sendNext()
{
    if (m_outbox.isEmpty() || !m_isOpen)
        return;
    m_line->send(m_outbox.takeFirst());
    m_pace.start(sendingInterval);
    if (m_outbox.size() > maxUnsentMessages)
        QMetaObject::invokeMethod(this, &Connection::drop, Qt::QueuedConnection);
}

void Connection::resetSilence()
{
    m_sinceHeard.start();
    m_watchdog.start();
}

void Connection::read(const QByteArray& bytes)
{
    if (bytes.size() > maxMessageBytes || !m_rate.allows())
        return drop();
    const QJsonObject message = QJsonDocument::fromJson(bytes).object();
    const QString type = message["type"].toString();
    if (type.isEmpty())
        return drop();
    resetSilence();
    if (type == u"ping")
        return;
    // The type alone: a message can hold a name or a chat.
    qCDebug(networkLog) << "received" << type;
    emit received(type, message);
}

void Connection::hangUp()
{
    if (!std::exchange(m_isOpen, false))
        return;
    for (const QByteArray& message : std::exchange(m_outbox, {}))
        m_line->send(message);
    m_line->hangUp();
    deleteLater();
}

void Connection::drop()
{
    if (!m_isOpen)
        return;
    qCDebug(networkLog) << "connection lost";
    emit lost();
    hangUp();
}

} // namespace wuzi::net
