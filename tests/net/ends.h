#pragma once

#include "core/net/network_game.h"
#include "core/play/computer_player.h"
#include "core/record/move_text.h"

#include "core/wormhole/tcp_line.h"
#include "tests/support/loopback.h"
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

/// Everything here stays on the loopback address.
namespace wuzi::test {

inline constexpr const char* testCode = "4242";
inline const QStringList quickWin{"h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"};

inline net::Ticket hostTicket(GameSetup setup = {}, quint16 port = 0)
{
    setup.white = setup.black.isRemote() ? setup.white : PlayerChoice::remote();
    net::Ticket ticket = net::Ticket::forHost(setup, QDateTime::currentDateTime());
    ticket.address = loopback;
    ticket.port = port;
    ticket.code = testCode;
    ticket.name = "Host";
    return ticket;
}

inline net::Ticket guestTicket(quint16 port, const QString& code = testCode)
{
    return {net::Role::Guest, loopback, port, code, "Guest"};
}

inline net::NetworkGame::Options quickOptions()
{
    using namespace std::chrono_literals;
    return {.timing = {.redial = 10ms, .patience = 0ms}};
}

/// One machine, without a window.
struct End {
    explicit End(const QTemporaryDir& folder, const net::NetworkGame::Options& options = quickOptions())
        : table(model, localPlayers(settings, {}), [this] { return now; }),
          network(model, table, folder.path(), options)
    {
    }

    bool isConnected() const { return network.state() == net::NetworkGame::State::Connected; }
    quint16 port() const { return network.ticket().port; }
    QString moves() const { return toQString(model.record().mainLine()); }
    void play(const QString& move) { table.enter(readMove(move).value()); }

    std::chrono::steady_clock::time_point now{};
    QTemporaryDir settingsFolder;
    QSettings settings{settingsFolder.filePath("settings.ini"), QSettings::IniFormat};
    GameModel model;
    Table table;
    net::NetworkGame network;
    QSignalSpy news{&network, &net::NetworkGame::news};
    QSignalSpy failures{&network, &net::NetworkGame::failed};
};

inline bool agree(const End& host, const End& guest)
{
    return soon([&] {
        return host.isConnected() && guest.isConnected() && host.network.isAgreed() &&
               guest.network.isAgreed() &&
               host.network.ticket().game->agreesWith(*guest.network.ticket().game);
    });
}

/// Why that seat cannot be taken.
inline QString failureOf(const net::Ticket& ticket, const net::NetworkGame::Options& options = quickOptions())
{
    const QTemporaryDir folder;
    End end(folder, options);
    end.network.begin(ticket);
    return soon([&] { return !end.failures.isEmpty(); }) ? end.failures[0][0].toString() : QString();
}

/// A host and a guest who have met.
struct Pair {
    /// Gives the guest's ticket, once the host has its own.
    using Inviter = std::function<net::Ticket(const net::Ticket& hosts)>;

    explicit Pair(const GameSetup& setup = {})
        : Pair(
              hostTicket(setup), [](const net::Ticket& hosts) { return guestTicket(hosts.port); },
              quickOptions())
    {
    }

    Pair(const net::Ticket& ticket, const Inviter& invite, net::NetworkGame::Options both)
        : options(std::move(both))
    {
        host->network.begin(ticket);
        QVERIFY(soon([&] { return host->network.state() == net::NetworkGame::State::AwaitingGuest; }));
        hostsTicket = host->network.ticket();
        guestsTicket = invite(hostsTicket);
        guest->network.begin(guestsTicket);
        QVERIFY(ticket.isLesson ? soon([&] { return guest->isConnected(); }) : agree());
    }

    bool agree() const { return test::agree(*host, *guest); }
    End& onTurn() const { return host->table.isThinking() ? *guest : *host; }
    void play(const QStringList& moves) const
    {
        for (const QString& move : moves) {
            onTurn().play(move);
            QVERIFY(agree());
        }
    }
    /// `asker` has just asked.
    void answer(const End& asker, bool isGranted) const
    {
        End& asked = &asker == host.get() ? *guest : *host;
        QVERIFY(soon([&] { return asked.network.request().has_value(); }));
        const qsizetype heard = asker.news.size();
        const net::SharedGame before = *asker.network.ticket().game;
        asked.network.answer(isGranted);
        QVERIFY(soon([&] {
            return asker.news.size() > heard && asker.network.ticket().game->agreesWith(before) != isGranted;
        }));
        QVERIFY(agree());
    }
    /// No event is handled first, so whatever was about to be sent is lost.
    void restart(std::unique_ptr<End>& end)
    {
        const bool isHost = end == host;
        end.reset();
        end = std::make_unique<End>(isHost ? hostFolder : guestFolder, options);
        end->network.beginOrResume(isHost ? hostsTicket : guestsTicket);
    }

    net::NetworkGame::Options options;
    net::Ticket hostsTicket;
    net::Ticket guestsTicket;
    QTemporaryDir hostFolder;
    QTemporaryDir guestFolder;
    std::unique_ptr<End> host = std::make_unique<End>(hostFolder, options);
    std::unique_ptr<End> guest = std::make_unique<End>(guestFolder, options);
};

/// A caller who writes on the socket itself.
struct RawCaller {
    explicit RawCaller(quint16 port)
    {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(loopback, port);
    }

    /// Empty if the connection ends first.
    QJsonObject answer()
    {
        soon([&] { return socket.canReadLine() || socket.state() == QAbstractSocket::UnconnectedState; });
        return QJsonDocument::fromJson(socket.readLine()).object();
    }

    QTcpSocket socket;
};

/// A guest who has the seat, or takes it with the code, and then says whatever the test wants.
struct RawGuest : QObject {
    explicit RawGuest(const End& host)
    {
        QString token = host.network.ticket().token;
        if (token.isEmpty()) {
            call(host.port(), testCode, false);
            token = line->deriveKey("wuzi:token").toHex();
        }
        call(host.port(), token, true);
        QVERIFY(soon([&] { return !heard.isEmpty(); }));
    }

    void call(quint16 port, const QString& password, bool hasToken)
    {
        using wormhole::SecureLine;
        auto* socket = new QTcpSocket;
        socket->setProxy(QNetworkProxy::NoProxy);
        line = new SecureLine(new wormhole::TcpLine(socket, wormhole::guestSide), this);
        socket->connectToHost(loopback, port);
        connect(line, &SecureLine::offered, this, [this] { line->prove({}); });
        connect(line, &SecureLine::received, this, [this](const QByteArray& message) { heard << message; });
        const QSignalSpy proofs(line, &SecureLine::proved);
        line->offer(password, {{"hasToken", hasToken}});
        QVERIFY(soon([&] { return !proofs.isEmpty(); }));
    }

    /// Null once the connection has ended.
    QPointer<wormhole::SecureLine> line;
    QByteArrayList heard;
};

} // namespace wuzi::test
