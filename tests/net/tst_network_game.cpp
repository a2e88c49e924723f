#include "core/net/reconcile.h"
#include "tests/net/ends.h"

#include <QJsonArray>

#include <random>

using namespace wuzi;
using namespace wuzi::net;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

const QStringList blackWins{"h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"};

/// Under Wine 8, Qt does not hear that a connection was reset or refused.
#ifdef Q_OS_WIN
constexpr bool reportsResets = false;
#else
constexpr bool reportsResets = true;
#endif

QString failureOf(const Ticket& ticket)
{
    const QTemporaryDir folder;
    End end(folder);
    end.network.begin(ticket);
    return soon([&] { return !end.failures.isEmpty(); }) ? end.failures[0][0].toString() : QString();
}

SharedGame gameOf(const QStringList& moves, const Outcome& declared = {})
{
    SharedGame game = SharedGame::begin({}, Stone::Black, QDateTime::fromSecsSinceEpoch(1));
    for (const QString& move : moves)
        game.deeds.emplace_back(readMove(move).value());
    game.times.resize(game.deeds.size());
    game.declared = declared;
    return game;
}

} // namespace

class NetworkGameTest : public QObject {
    Q_OBJECT

private slots:
    void bothKeepTheGameAndARematchChangesColours()
    {
        const Pair pair;
        QVERIFY(pair.guest->table.isNetworkGameOn());
        pair.guest->play("c3");
        pair.play(blackWins);
        for (const End* end : {pair.host.get(), pair.guest.get()}) {
            QCOMPARE(end->moves(), blackWins.join(""));
            QCOMPARE(end->model.outcome().winner, Stone::Black);
            QCOMPARE(end->table.nameOf(Stone::White), "Guest");
            QVERIFY(!end->table.isNetworkGameOn());
        }
        QVERIFY(pair.guest->table.askForRematch());
        pair.answer(*pair.guest, true);
        QVERIFY(pair.guest->table.setup().black.isHuman());
        QCOMPARE(pair.guest->table.wins(Stone::White), 1);
        pair.play({"h8", "h9"});
        QCOMPARE(pair.host->moves(), "h8h9");
    }

    void undoAndDrawNeedConsent()
    {
        const Pair pair;
        pair.play({"h8", "h9", "h10"});
        pair.guest->table.undo();
        pair.answer(*pair.guest, false);
        QCOMPARE(pair.guest->moves(), "h8h9h10");
        pair.guest->table.undo();
        pair.answer(*pair.guest, true);
        QCOMPARE(pair.host->moves(), "h8");
        pair.play({"g7"});
        pair.host->table.undo();
        pair.answer(*pair.host, true);
        QCOMPARE(pair.guest->moves(), "");
        pair.play({"c3"});
        pair.host->table.offerDraw();
        pair.answer(*pair.host, true);
        QCOMPARE(pair.guest->model.outcome().ending, Ending::Agreement);
    }

    void aMoveDeclinesARequest()
    {
        const Pair pair;
        pair.play({"h8"});
        pair.host->table.offerDraw();
        QVERIFY(soon([&] { return pair.guest->network.request().has_value(); }));
        pair.play({"h9"});
        QVERIFY(soon([&] { return pair.host->news.last()[0] == "Guest wants to play on."; }));
    }

    void runsEveryProtocol()
    {
        for (const OpeningChoice& opening : {OpeningChoice{Protocol::Swap2},
                                             {Protocol::Taraguchi},
                                             {Protocol::Yamaguchi},
                                             {Protocol::Balanced},
                                             {.named = RenjuOpening{3}}}) {
            const QTemporaryDir folder;
            End host(folder);
            End guest(folder);
            host.network.begin(hostTicket({{Rule::Renju}, PlayerChoice::computer(3), {}, opening}));
            Ticket ticket = guestTicket(host.port());
            ticket.player = PlayerChoice::computer(1);
            guest.network.begin(ticket);
            QVERIFY(soon([&] { return guest.model.record().mainLine().size() > 8; }));
            QVERIFY(guest.model.opening().isOver());
            QVERIFY(host.moves().startsWith(guest.moves()) || guest.moves().startsWith(host.moves()));
            QVERIFY(host.table.setup().black.isRemote() != guest.table.setup().black.isRemote());
            QVERIFY(host.news.isEmpty() && guest.news.isEmpty());
        }
    }

    void aSwapMovesTheSeats()
    {
        const Pair pair({.opening = {Protocol::Swap2}});
        pair.play({"h8", "h9", "j10"});
        pair.guest->table.decide({OpeningAct::Kind::Swap});
        QVERIFY(pair.agree());
        QCOMPARE(pair.host->table.nameOf(Stone::Black), "Guest");
        pair.host->play("a1");
        pair.guest->table.resign();
        QVERIFY(pair.agree());
        QCOMPARE(pair.host->model.outcome(), (Outcome{Ending::Resignation, Stone::White}));
    }

    void theHostKeepsTheClocks()
    {
        Pair pair({.clock = {60s}});
        pair.play({"h8"});
        pair.host->now += 7s;
        pair.guest->now += 5s;
        pair.play({"h9"});
        QVERIFY(soon([&] { return pair.guest->table.clock().face(Stone::White).main == 53s; }));

        pair.guest.reset();
        QVERIFY(soon([&] { return pair.host->table.clock().isPaused(); }));
        pair.host->now += 1h;
        pair.restart(pair.guest);
        QVERIFY(pair.agree());
        QCOMPARE(pair.guest->table.clock().face(Stone::Black).main, 60s);

        pair.guest->now += 1h;
        pair.guest->table.clock().poll();
        QVERIFY(!pair.guest->model.outcome().isOver());
        // Looking back stops no clock.
        pair.host->model.goTo(NodeId::Root);
        pair.host->now += 61s;
        pair.host->table.clock().poll();
        QVERIFY(pair.agree());
        QCOMPARE(pair.guest->model.outcome(), (Outcome{Ending::Time, Stone::White}));
        QCOMPARE(pair.guest->moves(), "h8h9");
    }

    void survivesARestartOfEitherEndAtEveryMove()
    {
        for (const bool restartsMover : {true, false}) {
            Pair pair;
            for (const QString& move : blackWins.first(8)) {
                End& mover = pair.onTurn();
                mover.play(move);
                pair.restart((&mover == pair.host.get()) == restartsMover ? pair.host : pair.guest);
                QVERIFY(pair.agree());
                QVERIFY(pair.host->moves().endsWith(move));
            }
            QCOMPARE(pair.guest->moves(), blackWins.first(8).join(""));
        }
    }

    void noticesASilentPeer()
    {
        const QTemporaryDir folder;
        End host(folder, {.timing = {.silence = 500ms}, .discoveryPort = 0});
        host.network.begin(hostTicket());
        RawPeer guest(host.port());
        guest.hello();
        QVERIFY(!guest.await("game").isEmpty());
        QVERIFY(soon([&] { return host.network.state() == NetworkGame::State::Reconnecting; }));
        host.play("h8");
        QCOMPARE(host.moves(), "");
    }

    void namesTheCauseOfAFailure()
    {
        Pair pair;
        const quint16 port = pair.host->port();
        QVERIFY(failureOf(hostTicket({}, port)).contains("already in use"));
        QVERIFY(failureOf(guestTicket(port)).contains("seat is taken"));
        for (int count = 0; count < Doorkeeper::maxWrongCodes; ++count)
            QVERIFY(failureOf(guestTicket(port, "1")).contains("Wrong code"));
        QVERIFY(failureOf(guestTicket(port)).contains("too many wrong codes"));
        RawPeer newer(port);
        newer.hello(protocolVersion + 1);
        QCOMPARE(newer.await("refused")["reason"], "version");
        pair.restart(pair.guest);
        QVERIFY(pair.agree());

        const QSignalSpy farewells(&pair.guest->network, &NetworkGame::peerLeft);
        pair.host->network.leave();
        QVERIFY(soon([&] { return pair.guest->network.state() == NetworkGame::State::Off; }));
        QCOMPARE(farewells.last()[0], "Host has left.");
        if (!reportsResets)
            QSKIP("A refused connection looks like one without an answer here");
        QVERIFY(failureOf(guestTicket(port)).contains("refused"));
    }

    void idleCallersDoNotKeepTheGuestOut()
    {
        const QTemporaryDir folder;
        End host(folder);
        host.network.begin(hostTicket());
        std::list<RawPeer> idlers;
        for (int count = 0; count < 2 * Doorkeeper::maxWaiting; ++count) {
            idlers.emplace_back(host.port());
            QCoreApplication::processEvents();
        }
        End guest(folder);
        guest.network.begin(guestTicket(host.port()));
        QVERIFY(agree(host, guest));
    }

    void aBadMessageDropsThatConnectionOnly()
    {
        const QTemporaryDir folder;
        // Or silence would end the connection too.
        End host(folder, {.timing = {.silence = 1h}, .discoveryPort = 0});
        host.network.begin(hostTicket({.black = PlayerChoice::remote()}));
        QJsonObject game = host.network.ticket().game->toJson();
        game["type"] = "game";
        const auto with = [&](const char* key, const QJsonValue& value) {
            QJsonObject changed = game;
            changed[key] = value;
            return QJsonDocument(changed).toJson(QJsonDocument::Compact) + '\n';
        };
        QByteArrayList bad{"\n",
                           "[1]\n",
                           "{\"type\":\"dance\"}\n",
                           QByteArray(Connection::maxLineBytes + 1, '{'),
                           QByteArray("{\"type\":\"ping\"}\n").repeated(4 * Connection::maxLinesPerSecond),
                           with("turns", QJsonArray{"h8", "h9"}),
                           with("turns", QJsonArray{"z99"}),
                           with("turns", QJsonArray{"pass"}),
                           with("turns", QJsonArray{"swap"}),
                           with("result", "B+R"),
                           with("result", "0"),
                           with("revision", 5),
                           with("size", 99)};
        std::mt19937 random(8);
        for (const QByteArray whole = with("turns", QJsonArray{"h8"}); bad.size() < 50;) {
            QByteArray line = whole.first(random() % (whole.size() - 1));
            bad << line.insert(random() % (line.size() + 1), static_cast<char>(random() % 32)) + '\n';
        }
        for (const QByteArray& line : bad) {
            RawPeer guest(host.port());
            guest.hello();
            QVERIFY(!guest.await("welcome").isEmpty());
            guest.socket.write(line);
            QVERIFY2(soon([&] { return host.network.state() != NetworkGame::State::Connected; }),
                     line.left(300));
            QVERIFY2(!reportsResets || soon([&] { return guest.isClosed(); }), line.left(300));
            QVERIFY(host.moves().isEmpty() && !host.model.outcome().isOver() && host.failures.isEmpty());
        }
        RawPeer guest(host.port());
        guest.hello();
        guest.socket.write(with("turns", QJsonArray{"h8"}));
        QVERIFY(soon([&] { return host.moves() == "h8"; }));
    }

    void theGuestRefereesTheHost()
    {
        const SharedGame own = gameOf({"h8"});
        QVERIFY(isFairToGuest(gameOf({"h8", "h9"}), gameOf({"h8", "h9", "h10"}), {}));
        QVERIFY(!isFairToGuest(own, gameOf({"h8", "h9"}), {}));
        QVERIFY(!isFairToGuest(own, gameOf({"g8"}), {}));
        QVERIFY(!isFairToGuest(own, gameOf({"h8"}, {Ending::Resignation, Stone::Black}), {}));
        QVERIFY(!isFairToGuest(own, gameOf({"h8"}, {Ending::Agreement}), Favour::Undo));
        QVERIFY(!isFairToGuest(own, *own.undoneFor(Role::Host), {}));
        QVERIFY(isFairToGuest(own, *own.undoneFor(Role::Host), Favour::Undo));
        QVERIFY(!SharedGame::fromJson(gameOf({"h8", "h8"}).toJson()));
    }

    void crossingMessagesComeToOneGame()
    {
        const SharedGame resigned = gameOf({"h8", "h9"}, {Ending::Resignation, Stone::Black});
        const SharedGame movedOn = gameOf({"h8", "h9", "h10"});
        QVERIFY(reconcileAtGuest(resigned, movedOn).agreesWith(*reconcileAtHost(movedOn, resigned)));
        const SharedGame flagged = gameOf({"h8"}, {Ending::Time, Stone::Black});
        QVERIFY(reconcileAtHost(flagged, gameOf({"h8", "h9"}))->agreesWith(flagged));
        QVERIFY(reconcileAtGuest(gameOf({"h8", "h9"}), flagged).agreesWith(flagged));
    }

    void readsAddressesAndCodesAsTyped()
    {
        QCOMPARE(Ticket::forGuest(" １２７。0。0。1：80 ")->place(), "127.0.0.1:80");
        QCOMPARE(Ticket::forGuest("[::1]")->place(), "[::1]:45515");
        for (const char* bad : {"", ":80", "a b", "a:0", "a:70000", "a:x"})
            QVERIFY2(!Ticket::forGuest(bad), bad);
        QCOMPARE(Ticket::normalCode(" ａb-１2 3"), "AB123");
    }

    void aHostThatStoodStillGivesTheGuestItsTimeBack()
    {
        const Pair pair({.clock = {1s}});
        pair.play({"h8"});
        pair.guest->play("j9");
        // No event is handled meanwhile, as in a process that is stopped.
        QThread::msleep(1200);
        pair.host->now += 1200ms;
        pair.host->table.clock().poll();
        QVERIFY(pair.agree());
        QCOMPARE(pair.host->moves(), "h8j9");
        QVERIFY(!pair.host->model.outcome().isOver());
    }
};

QTEST_GUILESS_MAIN(NetworkGameTest)
#include "tst_network_game.moc"
