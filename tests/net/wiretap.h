#pragma once

#include "tests/support/loopback.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <list>

namespace wuzi::test {

/// Stands between callers and a port on the loopback address, and records what passes.
class Wiretap : public QTcpServer {
public:
    /// Gets a line, and writes whatever is to arrive in its place `onward`, or `back`.
    using Meddler = std::function<void(const QByteArray& line, QIODevice& onward, QIODevice& back)>;

    explicit Wiretap(quint16 target = 0) : port(target)
    {
        setProxy(QNetworkProxy::NoProxy);
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* caller = nextPendingConnection();
            auto* callee = new QTcpSocket(this);
            callee->setProxy(QNetworkProxy::NoProxy);
            callee->connectToHost(loopback, port);
            join(*caller, *callee, sent.emplace_back());
            join(*callee, *caller, answered.emplace_back());
        });
    }

    void cut()
    {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>())
            socket->abort();
    }

    quint16 port;
    /// By connection.
    std::list<QByteArray> sent;
    std::list<QByteArray> answered;
    Meddler meddle;

private:
    void join(QTcpSocket& from, QTcpSocket& to, QByteArray& recording)
    {
        connect(&from, &QTcpSocket::connected, this,
                [&from] { from.setSocketOption(QAbstractSocket::LowDelayOption, 1); });
        from.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(&from, &QTcpSocket::readyRead, this, [this, &from, &to, &recording] {
            while (to.isOpen() && (meddle ? from.canReadLine() : from.bytesAvailable() > 0)) {
                const QByteArray bytes = meddle ? from.readLine() : from.readAll();
                recording += bytes;
                if (const Meddler meddler = meddle)
                    meddler(bytes, to, from);
                else
                    to.write(bytes);
            }
        });
        connect(&from, &QTcpSocket::errorOccurred, &to, &QTcpSocket::disconnectFromHost);
    }
};

/// What is in a recording that must not be, for a game between Hostess and Visitor.
inline QByteArrayList leaksIn(const QByteArray& recording, const QString& token)
{
    QByteArrayList secrets{"381204",    token.toUtf8(), "Hostess", "Visitor",
                           "Good luck", R"("h8")",      "turns",   "chat"};
    secrets.removeIf([&](const QByteArray& secret) { return !recording.contains(secret); });
    return secrets;
}

} // namespace wuzi::test
