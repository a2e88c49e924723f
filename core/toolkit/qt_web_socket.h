#pragma once

#include "core/wormhole/toolkit.h"
#include <QWebSocket>

namespace wuzi::toolkit {

class QtWebSocket final : public wormhole::WebSocket {
public:
    QtWebSocket(const QUrl& url, const QNetworkProxy& proxy, qsizetype maxMessageBytes, Listener listener);

    void send(const QByteArray& message) override;

private:
    Failure failureOf(QAbstractSocket::SocketError error) const;

    Listener m_listener;
    QWebSocket m_socket;
    /// Destroyed before the socket, which has more to say as it closes.
    QObject m_context;
};

} // namespace wuzi::toolkit
