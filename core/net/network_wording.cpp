#include "core/net/network_wording.h"

#include "core/text/wording.h"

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
    switch (game.state()) {
    case NetworkGame::State::Off: break;
    case NetworkGame::State::AwaitingGuest:
        return tr("Waiting for your friend to join.") + u'\n' + invitation(ticket);
    case NetworkGame::State::Calling: return tr("Connecting to %1…").arg(ticket.place());
    case NetworkGame::State::Connected: return tr("Connected to %1.").arg(inSentence(game.peerName()));
    case NetworkGame::State::Reconnecting:
        return tr("No connection to %1. The game is paused, and goes on when you are both back.")
            .arg(inSentence(game.peerName()));
    }
    return {};
}

QString NetworkWording::invitation(const Ticket& host)
{
    return tr("Address: %1").arg(placesOf(host).join(", ")) + u'\n' + tr("Code: %1").arg(host.code);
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

QString NetworkWording::notConnected()
{
    return Wording::friendNotConnected();
}

QString NetworkWording::peerLeft(const QString& peer)
{
    return tr("%1 has left.").arg(peer);
}

QString NetworkWording::brokeProtocol(const QString& peer)
{
    return tr("The program of %1 sent something that is not allowed, so the connection was closed.")
        .arg(inSentence(peer));
}

QString NetworkWording::cannotListen(const Ticket& ticket, QAbstractSocket::SocketError error,
                                     const QString& detail)
{
    if (error == QAbstractSocket::AddressInUseError)
        return tr("Cannot host: port %1 is already in use. Choose another port.").arg(ticket.port);
    if (error == QAbstractSocket::SocketAccessError)
        return tr("Cannot host: you may not use port %1. Choose one above 1023.").arg(ticket.port);
    if (error == QAbstractSocket::SocketAddressNotAvailableError)
        return tr("Cannot host: “%1” is not an address of this computer.").arg(ticket.address);
    return tr("Cannot host: %1").arg(detail);
}

QString NetworkWording::cannotReach(const Ticket& ticket, const QAbstractSocket& socket)
{
    if (socket.error() == QAbstractSocket::HostNotFoundError)
        return tr("Cannot reach %1: no computer has that name.").arg(ticket.address);
    if (socket.error() == QAbstractSocket::ConnectionRefusedError)
        return tr("Cannot reach %1: the connection was refused. Is the game hosted, and on that port?")
            .arg(ticket.place());
    if (socket.error() == QAbstractSocket::RemoteHostClosedError ||
        socket.state() == QAbstractSocket::ConnectedState)
        return tr("The program at %1 does not answer as Wuzi does. Check the port.").arg(ticket.place());
    return tr("Cannot reach %1: there is no answer. Check the address, and the host’s firewall.")
        .arg(ticket.place());
}

QString NetworkWording::refusal(const QString& reason, int version)
{
    if (reason == u"code")
        return tr("Wrong code. Ask for the one on the host’s screen.");
    if (reason == u"locked")
        return tr("The host has had too many wrong codes. Try again in a minute.");
    if (reason == u"taken")
        return tr("The seat is taken: this game already has two players.");
    if (reason == u"version")
        return tr("The host has another version of Wuzi (protocol %1; yours is %2). Update the older one.")
            .arg(version)
            .arg(protocolVersion);
    return tr("The host did not understand this program.");
}

QString NetworkWording::cannotSave(const QString& cause)
{
    return tr("The network game cannot be saved (%1). You can play on, but keep Wuzi open.").arg(cause);
}

} // namespace wuzi::net
