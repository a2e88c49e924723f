#pragma once

#include "core/net/network_game.h"
#include "core/play/computer_player.h"
#include "core/record/move_text.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

/// Everything here stays on the loopback address.
namespace wuzi::test {

inline constexpr const char* loopback = "127.0.0.1";
inline constexpr const char* testCode = "4242";

/// QTRY_VERIFY would sleep for 50 ms at a time.
inline bool soon(const std::function<bool()>& isTrue)
{
    return QTest::qWaitFor(isTrue, 20'000);
}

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
    return {.timing = {.redial = 10ms, .patience = 0ms}, .discoveryPort = 0};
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

/// A host and a guest who have met.
struct Pair {
    explicit Pair(const GameSetup& setup = {})
    {
        host->network.begin(hostTicket(setup));
        guest->network.begin(guestTicket(host->port()));
        QVERIFY(agree());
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
        const quint16 port = host->port();
        end.reset();
        end = std::make_unique<End>(isHost ? hostFolder : guestFolder);
        end->network.beginOrResume(isHost ? hostTicket({}, port) : guestTicket(port));
    }

    QTemporaryDir hostFolder;
    QTemporaryDir guestFolder;
    std::unique_ptr<End> host = std::make_unique<End>(hostFolder);
    std::unique_ptr<End> guest = std::make_unique<End>(guestFolder);
};

/// A peer that says whatever the test wants.
struct RawPeer {
    explicit RawPeer(quint16 port)
    {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(loopback, port);
    }

    void send(const QString& type, QJsonObject fields)
    {
        fields["type"] = type;
        socket.write(QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n');
    }
    void hello(int version = net::protocolVersion)
    {
        send("hello", {{"version", version}, {"code", testCode}, {"token", "raw"}});
    }
    /// Empty if the connection ends first.
    QJsonObject await(const QString& type)
    {
        while (soon([&] { return socket.canReadLine() || isClosed(); }) && socket.canReadLine()) {
            if (QJsonObject message = QJsonDocument::fromJson(socket.readLine()).object();
                message["type"] == type)
                return message;
        }
        return {};
    }
    bool isClosed() const { return socket.state() == QAbstractSocket::UnconnectedState; }

    QTcpSocket socket;
};

} // namespace wuzi::test
