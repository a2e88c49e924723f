#pragma once

#include "core/net/timing.h"
#include "core/wormhole/rate_limit.h"
#include "core/wormhole/secure_line.h"
#include <QTimer>

namespace wuzi::net {

inline constexpr int protocolVersion = 2;

/// Messages of JSON between two ends that have proved their key, within limits of size, rate and silence.
class Connection : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxMessageBytes = 32 * 1024;
    static constexpr int maxMessagesPerSecond = 400;

    /// Takes over `line`.
    Connection(wormhole::SecureLine* line, const Timing& timing, QObject* parent);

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
    void read(const QByteArray& bytes);
    void sendNext();

    wormhole::SecureLine* m_line;
    QByteArrayList m_outbox;
    QTimer m_pace;
    QTimer m_ping;
    QTimer m_watchdog;
    QElapsedTimer m_sinceHeard;
    wormhole::RateLimit m_rate{maxMessagesPerSecond};
    bool m_isOpen = true;
};

} // namespace wuzi::net
