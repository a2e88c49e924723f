#pragma once

#include "core/net/discovery.h"
#include "core/wormhole/mailbox.h"
#include <QCoreApplication>

namespace wuzi::net {

/// Why two ends do not meet, and what to do about it.
class MeetingWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::net::MeetingWording)

public:
    static QString cannotListen(const Ticket& ticket, QAbstractSocket::SocketError error,
                                const QString& detail);
    static QString cannotReach(const Ticket& ticket, const QAbstractSocket& socket);
    static QString notOneNearby(const QList<Sighting>& games);
    /// `reason` and `version` are the host's.
    static QString refusal(const QString& reason, int version);
    static QString otherVersion(int version);
    static QString seatTaken();
    static QString brokeOff();
    static QString noToolkit();
    static QString noServer();
    static QString nobodyWaits(const Ticket& ticket);
    static QString trouble(const Ticket& ticket, const wormhole::Trouble& trouble);
    static QString serverSays(const Ticket& ticket, const QString& words);
};

} // namespace wuzi::net
