#include "core/net/meeting_wording.h"

#include "core/net/connection.h"

namespace wuzi::net {
namespace {

constexpr qsizetype maxServerWords = 300;

} // namespace

QString MeetingWording::cannotListen(const Ticket& ticket, QAbstractSocket::SocketError error,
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

QString MeetingWording::cannotReach(const Ticket& ticket, const QAbstractSocket& socket)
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

QString MeetingWording::notOneNearby(const QList<Sighting>& games)
{
    if (games.isEmpty())
        return tr("No game was found nearby. Paste your friend’s whole invitation, or ask them to invite you "
                  "with Anywhere.");
    QStringList places;
    for (const Sighting& game : games)
        places << game.place;
    return tr("Several games are nearby: %1. Put your friend’s address before the code.")
        .arg(places.join(", "));
}

QString MeetingWording::refusal(const QString& reason, int version)
{
    if (reason == u"code")
        return tr("Wrong code. Ask for the one on the host’s screen.");
    if (reason == u"locked")
        return tr("The host has had too many wrong codes. Try again in a minute.");
    if (reason == u"token" || reason == u"vacant")
        return tr("Your friend has another game open.");
    if (reason == u"version")
        return otherVersion(version);
    return tr("The host did not understand this program.");
}

QString MeetingWording::otherVersion(int version)
{
    return version < protocolVersion
               ? tr("Your friend has an older Wuzi. Ask them to update it, and then try again.")
               : tr("Your friend has a newer Wuzi. Update yours, and then try again.");
}

QString MeetingWording::seatTaken()
{
    return tr("The seat is taken: this game already has two players.");
}

QString MeetingWording::brokeOff()
{
    return tr("The connection broke while the code was being checked. Try again.");
}

QString MeetingWording::noToolkit()
{
    return tr("The part of Wuzi that plays a friend is missing. Install Wuzi again.");
}

QString MeetingWording::noServer()
{
    return tr("No server is set. Name one under More options, or play nearby.");
}

QString MeetingWording::nobodyWaits(const Ticket& ticket)
{
    return tr("Nobody is waiting with that code at %1. Check the code, and that your friend’s screen still "
              "shows it.")
        .arg(ticket.server.host());
}

QString MeetingWording::trouble(const Ticket& ticket, const wormhole::Trouble& trouble)
{
    using enum wormhole::Trouble::Kind;
    const QString server = ticket.server.host();
    switch (trouble.kind) {
    case Unreachable: break;
    case Certificate:
        return tr("The certificate of the server %1 cannot be trusted. Check this computer’s date, and sign "
                  "in to your Wi-Fi if it asks.")
            .arg(server);
    case Proxy:
        return tr("Your proxy does not let Wuzi reach the server %1. Check the system’s proxy settings.")
            .arg(server);
    case Nonsense:
        return tr("%1 does not answer as a mailbox server does. Check its address, or use another server.")
            .arg(server);
    case Refused:
        return tr("The server %1 refuses: “%2”. Try later, or use another server.")
            .arg(server, plainLine(trouble.words, maxServerWords));
    case Permission:
        return tr("The server %1 asks for a permission that Wuzi does not have. Use another server, or play "
                  "nearby.")
            .arg(server);
    case Crowded:
        return tr("That code is in use at the server %1. Make a new invitation, with another code.")
            .arg(server);
    }
    return tr("Cannot reach the server %1. Check your internet connection. If the server is down, try later "
              "or use another.")
        .arg(server);
}

QString MeetingWording::serverSays(const Ticket& ticket, const QString& words)
{
    return tr("The server %1 says: “%2”").arg(ticket.server.host(), plainLine(words, maxServerWords));
}

} // namespace wuzi::net
