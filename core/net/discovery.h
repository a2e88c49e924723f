#pragma once

#include "core/net/ticket.h"

#include <QDeadlineTimer>
#include <QNetworkInterface>
#include <QTimer>
#include <QUdpSocket>

namespace wuzi::net {

/// A game that waits for a guest.
struct Sighting {
    /// "HOST:PORT".
    QString place;
    Variant variant;

    bool operator==(const Sighting&) const = default;
};

/// This machine's IPv4 addresses on its networks, without loopback.
QList<QNetworkAddressEntry> ownAddresses();

/// Answers those on the host's own networks who ask for games. It sends nothing unasked, and no name.
class Beacon : public QObject {
    Q_OBJECT

public:
    Beacon(const Ticket& ticket, quint16 discoveryPort);

private:
    void answer();

    QByteArray m_answer;
    QUdpSocket m_socket;
};

/// Asks for games every second, for as long as it lives.
class Finder : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxSightings = 50;

    /// Those of this machine's networks. One that is on none can still play against itself.
    static QList<QHostAddress> broadcastAddresses();

    Finder(QList<QHostAddress> targets, quint16 discoveryPort, QObject* parent = nullptr);

    QList<Sighting> sightings() const;

signals:
    void changed();

private:
    void ask();
    void readAnswers();

    QList<QHostAddress> m_targets;
    quint16 m_port;
    QUdpSocket m_socket;
    QTimer m_repeat;
    QList<std::pair<Sighting, QDeadlineTimer>> m_seen;
};

} // namespace wuzi::net
