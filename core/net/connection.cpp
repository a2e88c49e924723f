#include "core/net/connection.h"

#include "core/support/logs.h"

#include <QJsonDocument>

namespace wuzi::net {
namespace {

using namespace std::chrono_literals;

/// Far enough below the limit that lines held up by a stall still pass it.
constexpr auto sendingInterval = 20ms;
/// A peer that lets so much pile up has stopped reading.
constexpr qint64 maxUnsentBytes = 32 * Connection::maxLineBytes;
constexpr qsizetype maxUnsentLines = 1000;

} // namespace

Connection::Connection(QTcpSocket* socket, const Timing& timing, QObject* parent)
    : QObject(parent), m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(maxLineBytes);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::readLines);
    // Queued, so that no handler of a message meets a loss in the middle of its work.
    connect(socket, &QTcpSocket::errorOccurred, this, &Connection::drop, Qt::QueuedConnection);
    m_pace.setSingleShot(true);
    connect(&m_pace, &QTimer::timeout, this, &Connection::sendNext);
    connect(&m_ping, &QTimer::timeout, this, [this] { send("ping"); });
    connect(&m_watchdog, &QTimer::timeout, this, &Connection::drop);
    m_ping.start(timing.ping);
    m_watchdog.start(timing.silence);
    m_sinceHeard.start();
    m_second.start();
}

void Connection::send(const QString& type, QJsonObject fields)
{
    if (type != u"ping")
        qCDebug(networkLog) << "sending" << type;
    fields["type"] = type;
    m_outbox << QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
    if (!m_pace.isActive())
        sendNext();
}

void Connection::sendNext()
{
    if (m_outbox.isEmpty() || !m_socket->isOpen())
        return;
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_socket->write(m_outbox.takeFirst());
    m_pace.start(sendingInterval);
    if (m_socket->bytesToWrite() > maxUnsentBytes || m_outbox.size() > maxUnsentLines)
        QMetaObject::invokeMethod(this, &Connection::drop, Qt::QueuedConnection);
}

void Connection::resetSilence()
{
    m_sinceHeard.start();
    m_watchdog.start();
}

void Connection::readLines()
{
    m_inbox.feed(m_socket->readAll());
    while (m_isOpen && m_inbox.hasLine() && !m_inbox.isOverlong()) {
        if (m_second.hasExpired(1000)) {
            m_second.start();
            m_linesThisSecond = 0;
        }
        ++m_linesThisSecond;
        const QJsonObject message = QJsonDocument::fromJson(m_inbox.take()).object();
        const QString type = message["type"].toString();
        if (type.isEmpty() || m_linesThisSecond > maxLinesPerSecond)
            return drop();
        resetSilence();
        if (type == u"ping")
            continue;
        // The type alone: a message can hold the code, the token or a chat.
        qCDebug(networkLog) << "received" << type;
        emit received(type, message);
    }
    if (m_inbox.isOverlong())
        drop();
}

void Connection::hangUp()
{
    if (!m_isOpen)
        return;
    m_isOpen = false;
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->write(std::exchange(m_outbox, {}).join());
        m_socket->flush();
    }
    m_socket->abort();
    deleteLater();
}

void Connection::drop()
{
    if (!m_isOpen)
        return;
    qCDebug(networkLog) << "connection lost:" << m_socket->error();
    emit lost();
    hangUp();
}

} // namespace wuzi::net
