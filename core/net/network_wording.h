#pragma once

#include "core/net/network_game.h"

#include <QCoreApplication>

namespace wuzi::net {

/// The sentences of a network game, for the window and the terminal alike.
class NetworkWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::net::NetworkWording)

public:
    /// What is happening; empty when the state is Off. A waiting host's has the address and the code.
    static QString status(const NetworkGame& game);
    /// The host's address and code, a line each.
    static QString invitation(const Ticket& host);
    /// Where the guest is to call, without the port if that is the usual one.
    static QString address(const Ticket& host);
    static QString request(Favour favour, const QString& peer);
    static QString asked(Favour favour, const QString& peer);
    static QString answered(Favour favour, bool isGranted, const QString& peer);
    static QString impossible(Favour favour);
    static QString chat(const QString& speaker, const QString& text);
    static QString notConnected();
    static QString peerLeft(const QString& peer);
    static QString brokeProtocol(const QString& peer);

    static QString cannotListen(const Ticket& ticket, QAbstractSocket::SocketError error,
                                const QString& detail);
    static QString cannotReach(const Ticket& ticket, const QAbstractSocket& socket);
    /// `reason` and `version` are the host's.
    static QString refusal(const QString& reason, int version);
    static QString cannotSave(const QString& cause);
};

} // namespace wuzi::net
