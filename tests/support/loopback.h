#pragma once

#include <QTcpSocket>
#include <QTest>

namespace wuzi::test {

inline constexpr const char* loopback = "127.0.0.1";

/// QTRY_VERIFY would sleep for 50 ms at a time.
inline bool soon(const std::function<bool()>& isTrue)
{
    return QTest::qWaitFor(isTrue, 20'000);
}

template <typename Socket = QTcpSocket>
quint16 freePort()
{
    Socket socket;
    socket.bind(QHostAddress::LocalHost);
    return socket.localPort();
}

inline QUrl serverAt(quint16 port)
{
    return {QString("ws://%1:%2/v1").arg(loopback).arg(port)};
}

} // namespace wuzi::test
