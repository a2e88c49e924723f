#pragma once

#include "core/support/line_splitter.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QTcpSocket>
#include <QTimer>

namespace wuzi::net {

inline constexpr int protocolVersion = 1;
inline constexpr quint16 defaultPort = 45515;

/// Tests shorten these.
struct Timing {
    std::chrono::milliseconds ping{2'000};
    /// A peer that says nothing for so long is gone.
    std::chrono::milliseconds silence{7'000};
    /// Between a guest's tries, and how long one that has no seat yet goes on trying.
    std::chrono::milliseconds redial{500};
    std::chrono::milliseconds patience{3'000};
    /// Wrong codes count for so long.
    std::chrono::milliseconds codeMemory{60'000};
};

/// Lines of JSON over a socket, within limits of size, rate and silence.
class Connection : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 maxLineBytes = 32 * 1024;
    static constexpr int maxLinesPerSecond = 400;

    /// Takes over `socket`, which may still be connecting.
    Connection(QTcpSocket* socket, const Timing& timing, QObject* parent);

    const QTcpSocket& socket() const { return *m_socket; }
    std::chrono::milliseconds silence() const { return std::chrono::milliseconds(m_sinceHeard.elapsed()); }
    /// Counts the silence from now.
    void resetSilence();

    /// Messages leave at a pace that the other end accepts.
    void send(const QString& type, QJsonObject fields = {});
    /// Sends what is waiting, and then deletes itself. Nothing more is emitted.
    void hangUp();
    /// For a peer that breaks the protocol: emits lost(), and hangs up.
    void drop();

signals:
    void received(const QString& type, const QJsonObject& message);
    void lost();

private:
    void readLines();
    void sendNext();

    QTcpSocket* m_socket;
    LineSplitter m_inbox{maxLineBytes};
    QByteArrayList m_outbox;
    QTimer m_pace;
    QTimer m_ping;
    QTimer m_watchdog;
    QElapsedTimer m_sinceHeard;
    QElapsedTimer m_second;
    int m_linesThisSecond = 0;
    bool m_isOpen = true;
};

} // namespace wuzi::net
