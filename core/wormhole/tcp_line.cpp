#include "core/wormhole/tcp_line.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace wuzi::wormhole {
namespace {

/// A peer that lets so much pile up has stopped reading.
constexpr qint64 maxUnsentBytes = 32 * TcpLine::maxLineBytes;

std::optional<Frame> frameIn(const QByteArray& line, const QString& side)
{
    const QJsonObject message = QJsonDocument::fromJson(line).object();
    const QString type = message["type"].toString();
    if (type == u"hello")
        return Frame{side, offerPhase, line};
    if (type == refusalPhase)
        return Frame{side, refusalPhase, line};
    if (type == u"box")
        return Frame{side, message["phase"].toString(),
                     QByteArray::fromBase64(message["body"].toString().toLatin1())};
    return std::nullopt;
}

} // namespace

TcpLine::TcpLine(QTcpSocket* socket, const QString& side) : Line(side), m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(maxLineBytes);
    connect(socket, &QTcpSocket::readyRead, this, &TcpLine::readLines);
    // Queued, so that no handler of a message meets a loss in the middle of its work.
    connect(socket, &QTcpSocket::errorOccurred, this, &Line::lost, Qt::QueuedConnection);
}

void TcpLine::send(const QString& phase, const QByteArray& body)
{
    if (!m_socket->isOpen())
        return;
    QJsonObject message;
    if (phase == offerPhase || phase == refusalPhase) {
        message = QJsonDocument::fromJson(body).object();
        message["type"] = phase == offerPhase ? "hello" : refusalPhase;
    } else {
        message = {{"type", "box"}, {"phase", phase}, {"body", QString::fromLatin1(body.toBase64())}};
    }
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_socket->write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    if (m_socket->bytesToWrite() > maxUnsentBytes)
        QMetaObject::invokeMethod(this, &Line::lost, Qt::QueuedConnection);
}

void TcpLine::close()
{
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->flush();
    m_socket->abort();
}

void TcpLine::readLines()
{
    m_inbox.feed(m_socket->readAll());
    while (m_socket->isOpen() && m_inbox.hasLine() && !m_inbox.isOverlong()) {
        const auto frame = frameIn(m_inbox.take(), side() == hostSide ? guestSide : hostSide);
        if (!frame || !m_rate.allows())
            return emit lost();
        emit received(*frame);
    }
    if (m_inbox.isOverlong())
        emit lost();
}

} // namespace wuzi::wormhole
