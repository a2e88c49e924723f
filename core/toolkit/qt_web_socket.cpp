#include "core/toolkit/qt_web_socket.h"

namespace wuzi::toolkit {

QtWebSocket::QtWebSocket(const QUrl& url, const QNetworkProxy& proxy, qsizetype maxMessageBytes,
                         Listener listener)
    : m_listener(std::move(listener))
{
    m_socket.setProxy(proxy);
    m_socket.setMaxAllowedIncomingFrameSize(maxMessageBytes);
    m_socket.setMaxAllowedIncomingMessageSize(maxMessageBytes);
    QObject::connect(&m_socket, &QWebSocket::binaryMessageReceived, &m_context, m_listener.received);
    QObject::connect(&m_socket, &QWebSocket::textMessageReceived, &m_context,
                     [this](const QString& text) { m_listener.received(text.toUtf8()); });
    QObject::connect(&m_socket, &QWebSocket::sslErrors, &m_context,
                     [this] { m_listener.failed(Failure::Certificate); });
    QObject::connect(&m_socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), &m_context,
                     [this](QAbstractSocket::SocketError error) { m_listener.failed(failureOf(error)); });
    // Queued, since an error that names the cause may follow.
    QObject::connect(
        &m_socket, &QWebSocket::disconnected, &m_context,
        [this] { m_listener.failed(failureOf(m_socket.error())); }, Qt::QueuedConnection);
    m_socket.open(url);
}

void QtWebSocket::send(const QByteArray& message)
{
    m_socket.sendBinaryMessage(message);
    // The program may be about to end.
    m_socket.flush();
}

QtWebSocket::Failure QtWebSocket::failureOf(QAbstractSocket::SocketError error) const
{
    if (m_socket.closeCode() == QWebSocketProtocol::CloseCodeTooMuchData)
        return Failure::Oversize;
    const bool isProxys = error == QAbstractSocket::ProxyAuthenticationRequiredError ||
                          (error >= QAbstractSocket::ProxyConnectionRefusedError &&
                           error <= QAbstractSocket::ProxyProtocolError);
    return isProxys ? Failure::Proxy : Failure::Unreachable;
}

} // namespace wuzi::toolkit
