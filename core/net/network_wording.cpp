#include "core/net/network_wording.h"

namespace wuzi::net {
namespace {

QStringList placesOf(Ticket host)
{
    if (!host.address.isEmpty() && host.listeningAddress() != QHostAddress::AnyIPv4)
        return {host.place()};
    QStringList places;
    for (const QNetworkAddressEntry& entry : ownAddresses()) {
        host.address = entry.ip().toString();
        places << host.place();
    }
    host.address = "localhost";
    return places.isEmpty() ? QStringList{host.place()} : places;
}

/// The stand-in for a name loses its capital inside a sentence.
QString inSentence(const QString& peer)
{
    return peer == PlayerChoice::remote().programName() ? NetworkWording::tr("your friend") : peer;
}

} // namespace

QString NetworkWording::status(const NetworkGame& game)
{
    const Ticket& ticket = game.ticket();
    const QString peer = inSentence(game.peerName());
    QStringList lines;
    switch (game.state()) {
    case NetworkGame::State::Off: return {};
    case NetworkGame::State::Connected: return tr("Connected to %1.").arg(peer);
    case NetworkGame::State::AwaitingGuest:
        lines << tr("Waiting for your friend to join.") << invitation(ticket);
        break;
    case NetworkGame::State::Calling:
        lines << (!ticket.isOnline && ticket.address.isEmpty()
                      ? tr("Looking for the game nearby…")
                      : tr("Connecting to %1…").arg(ticket.isOnline ? ticket.server.host() : ticket.place()));
        break;
    case NetworkGame::State::Reconnecting:
        if (game.isResultUntold())
            return tr("No connection to %1, who may not know yet how the game ended. They hear it when you "
                      "are both back.")
                .arg(peer);
        if (game.hasPeerPutAside())
            return tr("%1 will go on with this game later.").arg(game.peerName());
        lines << (game.isPlaying() ? tr("No connection to %1. The game is paused. It goes on when you are "
                                        "both back, unless they have left it for good.")
                                   : tr("No connection to %1."))
                     .arg(peer);
        break;
    }
    if (!game.obstacle().isEmpty())
        lines << game.obstacle();
    return lines.join(u'\n');
}

QString NetworkWording::invitation(const Ticket& host)
{
    const QString where = host.isOnline ? tr("Server: %1").arg(host.server.toString())
                                        : tr("Address: %1").arg(placesOf(host).join(", "));
    return where + u'\n' + tr("Code: %1").arg(host.code);
}

QString NetworkWording::address(const Ticket& host)
{
    return placesOf(host).replaceInStrings(QString(":%1").arg(defaultPort), QString()).join(", ");
}

QString NetworkWording::request(Favour favour, const QString& peer)
{
    return (favour == Favour::Undo   ? tr("%1 asks to take back a move.")
            : favour == Favour::Draw ? tr("%1 offers a draw.")
                                     : tr("%1 asks for a rematch, with colours changed."))
        .arg(peer);
}

QString NetworkWording::asked(Favour favour, const QString& peer)
{
    return (favour == Favour::Undo   ? tr("You have asked to take back your move. Waiting for %1…")
            : favour == Favour::Draw ? tr("You have offered a draw. Waiting for %1…")
                                     : tr("You have asked for a rematch. Waiting for %1…"))
        .arg(inSentence(peer));
}

QString NetworkWording::answered(Favour favour, bool isGranted, const QString& peer)
{
    if (isGranted)
        return tr("%1 agrees.").arg(peer);
    return (favour == Favour::Undo   ? tr("%1 does not agree to take the move back.")
            : favour == Favour::Draw ? tr("%1 wants to play on.")
                                     : tr("%1 does not want a rematch."))
        .arg(peer);
}

QString NetworkWording::impossible(Favour favour)
{
    return favour == Favour::Undo   ? tr("You have no move to take back.")
           : favour == Favour::Draw ? tr("The game is over.")
                                    : tr("A rematch can follow when this game has ended.");
}

QString NetworkWording::chat(const QString& speaker, const QString& text)
{
    return tr("%1: %2").arg(speaker, text);
}

QString NetworkWording::peerLeft(const QString& peer)
{
    return tr("%1 has left.").arg(peer);
}

QString NetworkWording::leavingUntold(const QString& peer)
{
    return tr("%1 is not connected and will not be told, so let them know yourself.").arg(peer);
}

QString NetworkWording::brokeProtocol(const QString& peer)
{
    return tr("The program of %1 sent something that is not allowed, so the connection was closed.")
        .arg(inSentence(peer));
}

QString NetworkWording::cannotSave(const QString& cause)
{
    return tr("The network game cannot be saved (%1). You can play on, but keep Wuzi open.").arg(cause);
}

} // namespace wuzi::net
