#include "app/common/game_options.h"

#include "core/people/people.h"
#include "core/record/record_file.h"

#include <QSettings>

#include "core/net/invitation.h"
#include "core/net/surroundings.h"
#include <algorithm>

namespace wuzi {

GameOptions::GameOptions(const QString& description) : CommandLine(description)
{
    const QString player = tr("human (the default), computer:LEVEL with a level from 0 to 8, computer for "
                              "the level you last played, or remote.");
    addOptions(
        {{"black", player, tr("PLAYER")},
         {"white", player, tr("PLAYER")},
         {"opening",
          tr("free (the default), balanced, pro, long-pro, swap, swap2, swap1, rif, yamaguchi, "
             "soosorv-8, taraguchi-10, or a Renju opening such as D4."),
          tr("NAME")},
         {"clock", tr("none (the default), or a time such as 5m, 3m+2s, 30s/move or 10m+3x30s."), tr("TIME")},
         {"host",
          tr("Invite a friend: on this port, or across the internet with “online”. The guest is White, "
             "unless --black is remote."),
          tr("PORT")},
         {"listen", tr("With --host: listen on this address only."), tr("ADDRESS")},
         {"join", tr("Join a friend. Give the code alone, or else HOST:PORT or “online” with --code."),
          tr("CODE")},
         {"relay", tr("The mailbox server for a game across the internet."), tr("URL")},
         {"code", tr("The code that lets the guest in. A host that gives none is shown one."), tr("CODE")},
         {{"name", "player-name"}, tr("Your name in a network game."), tr("NAME")}});
    addPositionalArgument(tr("FILE"), tr("A record to open."), tr("[FILE]"));
}

void GameOptions::parseOrExit(const QStringList& arguments)
{
    CommandLine::parseOrExit(arguments, 0, 1);
    setup();
    server();
    ticket();
}

bool GameOptions::describesGame() const
{
    return isSet("rule") || isSet("size") || isSet("black") || isSet("white") || isSet("opening") ||
           isSet("clock");
}

GameSetup GameOptions::setup() const
{
    const auto opening = isSet("opening") ? OpeningChoice::parse(value("opening")) : OpeningChoice();
    if (!opening)
        fail(tr("Unknown opening “%1”. --help lists them.").arg(value("opening")));
    const auto clock = isSet("clock") ? TimeControl::parse(value("clock")) : TimeControl();
    if (!clock)
        fail(tr("--clock takes a time of up to 24 hours, such as 5m, 3m+2s, 30s/move or 10m+3x30s."));
    Variant chosen = variant();
    if ((opening->named || isForRenju(opening->protocol)) && !isSet("rule"))
        chosen.rule = Rule::Renju;
    if (!chosen.isPlayable() || !opening->fits(chosen))
        fail(isForRenju(opening->protocol) ? tr("That opening is for Renju, on 15×15.")
                                           : tr("That opening does not fit a board of this size."));
    return {chosen, player("black"), player("white"), *opening, *clock};
}

std::optional<GameRecord> GameOptions::lineFromFile() const
{
    const ReadResult read = readRecordFile(file(), {.variant = variant()});
    if (!read.error.isEmpty())
        printNotice(file() + ": " + read.error);
    if (read.games.isEmpty())
        return std::nullopt;
    const GameRecord& whole = read.games.first();
    return whole.lineTo(whole.tree.endOfLine(NodeId::Root));
}

std::optional<net::Ticket> GameOptions::ticket() const
{
    if (isSet("listen") && (!isSet("host") || isOnline("host")))
        fail(tr("--listen needs --host with a port."));
    if (!isSet("host") && !isSet("join")) {
        if (isSet("code") || isSet("name") || setup().hasRemote())
            fail(tr("--code, --name and the player remote need --host or --join."));
        return std::nullopt;
    }
    if ((isSet("host") && isSet("join")) || !file().isEmpty())
        fail(tr("Choose one of --host, --join and a file."));
    net::Ticket ticket = isSet("host") ? hostsTicket() : guestsTicket();
    ticket.name = value("name");
    if (isSet("code") || (isSet("join") && ticket.code.isEmpty()))
        ticket.code = code(ticket.isOnline);
    if (isSet("relay") && !ticket.isOnline)
        fail(tr("--relay is for a game across the internet: --host online, or its code."));
    if (isSet("relay") || ticket.server.isEmpty())
        ticket.server =
            isSet("relay") ? server() : net::readServer(QSettings().value(net::serverKey).toString());
    return ticket;
}

QUrl GameOptions::server() const
{
    QUrl url = net::readServer(value("relay"));
    if (isSet("relay") && url.isEmpty())
        fail(tr("--relay takes a server’s address, such as wss://example.org/v1."));
    return url;
}

QString GameOptions::code(bool isForServer) const
{
    QString given = isForServer ? net::readOnlineCode(value("code")) : net::Ticket::normalCode(value("code"));
    if (isForServer && given.isEmpty())
        fail(tr("Give the game’s code with --code: a number, a hyphen and six digits, such as 7-381204."));
    if (given.isEmpty() || given.size() > net::Ticket::maxCodeLength)
        fail(tr("Give the game’s code with --code: up to %1 characters.").arg(net::Ticket::maxCodeLength));
    return given;
}

net::Ticket GameOptions::hostsTicket() const
{
    GameSetup chosen = setup();
    if (!chosen.hasRemote() && !(isSet("black") && isSet("white")))
        (isSet("white") ? chosen.black : chosen.white) = PlayerChoice::remote();
    if (chosen.black.isRemote() == chosen.white.isRemote())
        fail(tr("With --host, exactly one of --black and --white is remote."));
    net::Ticket ticket = net::Ticket::forHost(chosen, QDateTime::currentDateTime());
    ticket.isOnline = isOnline("host");
    if (ticket.isOnline)
        return ticket;
    ticket.port = static_cast<quint16>(integer("host", 0, std::numeric_limits<quint16>::max(), 0));
    ticket.address = value("listen");
    if (ticket.listeningAddress().isNull() || (isSet("listen") && ticket.address.isEmpty()))
        fail(tr("--listen takes an IP address, such as 192.168.1.5."));
    return ticket;
}

net::Ticket GameOptions::guestsTicket() const
{
    auto ticket = isOnline("join") ? net::Ticket{.role = net::Role::Guest, .isOnline = true}
                  : isSet("code")  ? net::Ticket::forGuest(value("join"))
                                   : net::readInvitation(value("join"));
    if (!ticket && isSet("code"))
        fail(tr("--join takes the host’s address and port, such as 192.168.1.5:45515."));
    if (!ticket)
        fail(tr("Give the code that your friend’s screen shows, as in --join 7-381204."));
    // The host chooses the colours, so a computer takes the seat whichever of them it is named for.
    ticket->player = setup().black.isComputer()   ? setup().black
                     : setup().white.isComputer() ? setup().white
                                                  : PlayerChoice();
    return *ticket;
}

PlayerChoice GameOptions::player(const QString& option) const
{
    if (value(option).toLower() == u"computer") {
        QSettings settings;
        return PlayerChoice::computer(People(settings).lastLevel());
    }
    const auto choice = isSet(option) ? PlayerChoice::parse(value(option).toLower()) : PlayerChoice{};
    if (!choice || choice->kind == PlayerChoice::Kind::Engine)
        fail(tr("--%1 takes human, computer, computer:LEVEL with a level from 0 to 8, or remote.")
                 .arg(option));
    return *choice;
}

} // namespace wuzi
