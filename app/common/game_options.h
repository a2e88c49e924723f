#pragma once

#include "app/common/command_line.h"
#include "core/net/ticket.h"

namespace wuzi {

/// The command line of a game, in the window or in the terminal; adds FILE, the players and the network.
class GameOptions : public CommandLine {
    Q_DECLARE_TR_FUNCTIONS(wuzi::GameOptions)

public:
    explicit GameOptions(const QString& description);

    /// Returns only if the program should go on.
    void parseOrExit(const QStringList& arguments);

    /// Empty if none was named.
    QString file() const { return positionalArguments().value(0); }
    /// Whether any option describes a game, so that the last one is not to go on.
    bool describesGame() const;
    GameSetup setup() const;
    /// The main line of the first game of FILE. Trouble with the file is reported on standard error.
    std::optional<GameRecord> lineFromFile() const;
    /// The seat that --host or --join asks for.
    std::optional<net::Ticket> ticket() const;

    /// Empty without --relay.
    QUrl server() const;

private:
    bool isOnline(const QString& option) const { return value(option).toLower() == u"online"; }
    QString code(bool isForServer) const;
    net::Ticket hostsTicket() const;
    net::Ticket guestsTicket() const;
    PlayerChoice player(const QString& option) const;
};

} // namespace wuzi
