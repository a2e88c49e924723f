#pragma once

#include "core/net/network_game.h"

#include <QCoreApplication>

namespace wuzi::net {

/// The sentences of a network game, for the window and the terminal alike.
class NetworkWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::net::NetworkWording)

public:
    /// What is happening, and what stands in the way; empty when the state is Off. A waiting host's has the
    /// invitation.
    static QString status(const NetworkGame& game);
    /// The host's address or server, and the code, a line each.
    static QString invitation(const Ticket& host);
    /// Where the guest is to call, without the port if that is the usual one.
    static QString address(const Ticket& host);
    static QString request(Favour favour, const QString& peer);
    static QString asked(Favour favour, const QString& peer);
    static QString answered(Favour favour, bool isGranted, const QString& peer);
    static QString impossible(Favour favour);
    static QString chat(const QString& speaker, const QString& text);
    static QString peerLeft(const QString& peer);
    /// For someone who leaves a game while there is no connection.
    static QString leavingUntold(const QString& peer);
    static QString brokeProtocol(const QString& peer);

    static QString cannotSave(const QString& cause);
};

} // namespace wuzi::net
