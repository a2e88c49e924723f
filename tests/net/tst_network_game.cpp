#include "core/net/reconcile.h"
#include "tests/net/ends.h"
#include "tests/net/wiretap.h"

#include <QJsonArray>

#include <random>

using namespace wuzi;
using namespace wuzi::net;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

/// Under Wine 8, Qt does not hear that a connection was reset or refused.
#ifdef Q_OS_WIN
constexpr bool reportsResets = false;
#else
constexpr bool reportsResets = true;
#endif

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
        pair.play(quickWin);
        for (const End* end : {pair.host.get(), pair.guest.get()}) {
            QCOMPARE(end->moves(), quickWin.join(""));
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

    void nobodyResignsToAFriendWhoIsAway()
    {
        Pair pair;
        pair.play({"h8", "h9"});
        pair.guest.reset();
        QTRY_VERIFY(pair.host->table.isCutOff());
        pair.host->table.resign();
        QVERIFY(!pair.host->model.outcome().isOver());
    }

    void theHostKeepsTheClocks()
    {
        Pair pair({.clock = {60s}});
        pair.play({"h8"});
        pair.host->now += 7s;
        pair.guest->now += 5s;
        pair.play({"h9"});
        QVERIFY(soon([&] { return pair.guest->table.clock().face(Stone::White).main == 54s; }));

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

    void theGuestPaysForItsThinkingAndNotForTheLine()
    {
        const Pair pair({.clock = {10s}});
        const auto whiteThinks = [&](std::chrono::milliseconds atGuest, std::chrono::milliseconds atHost,
                                     const QString& move) {
            pair.guest->now += atGuest;
            pair.host->now += atHost;
            pair.host->table.clock().poll();
            pair.play({move});
            return pair.host->table.clock().face(Stone::White).main;
        };
        pair.play({"h8"});
        QCOMPARE(whiteThinks(2s, 2400ms, "a1"), 8s);
        pair.play({"i8"});
        // A guest who claims to have taken no time gains a second, and no more.
        QCOMPARE(whiteThinks(0s, 5s, "a2"), 4s);
        pair.play({"j9"});
        // The flag has fallen at the host while the move was on its way.
        QCOMPARE(whiteThinks(3900ms, 4500ms, "a3"), 100ms);
        pair.play({"c9"});
        whiteThinks(200ms, 600ms, "a4");
        QCOMPARE(pair.guest->model.outcome(), (Outcome{Ending::Time, Stone::Black}));
        QCOMPARE(pair.guest->moves(), "h8a1i8a2j9a3c9");
    }

    void lastWordsArriveBeforeLeavingOrPuttingAside()
    {
        for (const auto go : {&NetworkGame::leave, &NetworkGame::putAside}) {
            const Pair pair;
            pair.play({"h8"});
            const QSignalSpy lines(&pair.host->network, &NetworkGame::chatted);
            pair.guest->network.say("Thanks");
            (pair.guest->network.*go)();
            QVERIFY(soon([&] { return !pair.host->isConnected(); }));
            QCOMPARE(lines.size(), 1);
        }
    }

    void aLastMoveArrivesBeforeLeaving()
    {
        const Pair pair;
        pair.host->play("h8");
        pair.host->network.leave();
        QVERIFY(soon([&] { return !pair.guest->isConnected(); }));
        QCOMPARE(pair.guest->moves(), "h8");
    }

    void aRecordingHoldsNoCodeNameMoveOrChat()
    {
        Wiretap tap;
        Ticket hosts = hostTicket();
        hosts.name = "Hostess";
        hosts.code = "381204";
        const Pair pair(
            hosts,
            [&](const Ticket& host) {
                tap.port = host.port;
                return Ticket{Role::Guest, loopback, tap.serverPort(), host.code, "Visitor"};
            },
            quickOptions());
        pair.guest->network.say("Good luck");
        pair.play(quickWin);
        QCOMPARE(pair.host->table.nameOf(Stone::White), "Visitor");
        QByteArray recording;
        for (const auto* direction : {&tap.sent, &tap.answered}) {
            for (const QByteArray& connection : *direction) {
                for (const QByteArray& line : connection.split('\n')) {
                    QJsonObject frame = QJsonDocument::fromJson(line).object();
                    recording += QByteArray::fromBase64(frame.take("body").toString().toLatin1());
                    recording += QJsonDocument(frame).toJson();
                }
            }
        }
        QVERIFY(recording.size() > 5000);
        QCOMPARE(leaksIn(recording, pair.host->network.ticket().token), QByteArrayList());

        // Played back, the guest's whole side of it opens no door.
        RawCaller thief(pair.host->port());
        thief.socket.write(tap.sent.back());
        QCOMPARE(thief.answer()["type"], "hello");
        QCOMPARE(thief.answer()["type"], "refused");
        QVERIFY(pair.agree());
    }

    void survivesChangedReplayedReorderedAndReflectedMessages()
    {
        Wiretap tap;
        const Pair pair(hostTicket(),
                        [&](const Ticket& host) {
                            tap.port = host.port;
                            return guestTicket(tap.serverPort());
                        },
                        {.timing = {.ping = 100ms, .silence = 1s, .redial = 10ms}});
        std::mt19937 random(29);
        std::array<int, 4> misdeeds{};
        tap.meddle = [&](QByteArray line, QIODevice& onward, QIODevice& back) {
            const std::size_t choice = random() % 20;
            if (choice < misdeeds.size())
                ++misdeeds.at(choice);
            if (choice == 0)
                line[random() % (line.size() - 1)] ^= 1;
            else if (choice == 1)
                onward.write(line);
            else if (choice == 2)
                back.write(line);
            if (choice == 3)
                QTimer::singleShot(60ms, &onward, [&onward, line] {
                    if (onward.isOpen())
                        onward.write(line);
                });
            else
                onward.write(line);
        };
        QString played;
        for (int index = 0; index < 10 || std::ranges::min(misdeeds) < 2; ++index) {
            const QString move = toQString(Point{index % 15, index / 15 * 3});
            pair.play({move});
            played += move;
            QCOMPARE(pair.guest->moves(), played);
        }
        QCOMPARE(pair.host->moves(), played);
        QVERIFY(pair.host->failures.isEmpty() && pair.guest->failures.isEmpty());
    }

    void aFuzzedCallerGetsNowhere()
    {
        const Pair pair;
        const QByteArrayList samples{
            R"({"type":"hello","version":2,"hasToken":true,"pake_v1":"535866666666666666666666666666666666666666666666666666666666666666"})",
            R"({"type":"box","phase":"version","body":"AAAA"})", R"({"type":"box","phase":"0","body":7})",
            R"({"type":"refused"})"};
        std::mt19937 random(29);
        for (int round = 0; round < 50; ++round) {
            RawCaller caller(pair.host->port());
            for (int count = 0; count < 4; ++count) {
                QByteArray line = samples.at(random() % samples.size());
                if (random() % 3 == 0)
                    line[random() % line.size()] = static_cast<char>(random());
                caller.socket.write(line + '\n');
            }
            caller.socket.write(round % 10 == 0 ? QByteArray(wormhole::TcpLine::maxLineBytes, '{') : "\n");
            for (QJsonObject answer; reportsResets && !(answer = caller.answer()).isEmpty();)
                QVERIFY(answer["type"] != "box");
        }
        pair.play({"h8"});
    }

    void anOldCopyAndANewOneEachHearOfIt()
    {
        const QTemporaryDir folder;
        End host(folder);
        const QSignalSpy notices(&host.network, &NetworkGame::notice);
        host.network.begin(hostTicket());
        RawCaller oldGuest(host.port());
        oldGuest.socket.write(R"({"type":"hello","version":1,"code":"4242","token":"t","name":""})"
                              "\n");
        QCOMPARE(oldGuest.answer(),
                 (QJsonObject{{"type", "refused"}, {"reason", "version"}, {"version", 2}}));
        QVERIFY(notices.value(0).value(0).toString().contains("older Wuzi"));
        QCOMPARE(host.network.state(), NetworkGame::State::AwaitingGuest);

        Wiretap oldHost(host.port());
        oldHost.meddle = [](const QByteArray& /*line*/, QIODevice& /*onward*/, QIODevice& back) {
            back.write(R"({"type":"refused","reason":"version","version":1})"
                       "\n");
        };
        QVERIFY(failureOf(guestTicket(oldHost.serverPort())).contains("older Wuzi"));
    }

    void aGameStoredByVersion1GoesOnAndIsKeptFromOthers()
    {
        Pair pair;
        pair.play({"h8", "h9"});
        for (auto [end, folder] :
             {std::pair{&pair.host, &pair.hostFolder}, {&pair.guest, &pair.guestFolder}}) {
            QJsonObject old = (*end)->network.ticket().toJson();
            end->reset();
            const QFileInfo file = QDir(folder->filePath("network")).entryInfoList({"*.json"}).value(0);
#ifdef Q_OS_UNIX
            QVERIFY(!file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
            old.remove("server");
            old["formatVersion"] = 1;
            old["token"] = "769bd4077bcf41aaa236757d455bff90";
            QCOMPARE(replaceFile(file.filePath(), QJsonDocument(old).toJson()), "");
            *end = std::make_unique<End>(*folder);
        }
        pair.restart(pair.host);
        pair.restart(pair.guest);
        QVERIFY(pair.agree());
        pair.play({"h10"});
        QCOMPARE(pair.guest->moves(), "h8h9h10");
    }

    void theCodeAloneFindsTheGameNearby()
    {
        NetworkGame::Options options{.timing = {.redial = 100ms, .patience = 10s}};
        options.surroundings.discoveryPort = freePort<QUdpSocket>();
        const Ticket guests{.role = Role::Guest, .code = testCode};
        const Pair pair(
            hostTicket(), [&](const Ticket& /*host*/) { return Ticket(guests); }, options);
        QCOMPARE(pair.guest->port(), pair.host->port());
        options.timing.patience = 0s;
        QVERIFY(failureOf(guests, options).contains("No game was found nearby"));
    }

    void survivesARestartOfEitherEndAtEveryMove()
    {
        for (const bool restartsMover : {true, false}) {
            Pair pair;
            for (const QString& move : quickWin.first(8)) {
                End& mover = pair.onTurn();
                mover.play(move);
                pair.restart((&mover == pair.host.get()) == restartsMover ? pair.host : pair.guest);
                QVERIFY(pair.agree());
                QVERIFY(pair.host->moves().endsWith(move));
            }
            QCOMPARE(pair.guest->moves(), quickWin.first(8).join(""));
        }
    }

    void noticesASilentPeer()
    {
        const QTemporaryDir folder;
        End host(folder, {.timing = {.silence = 500ms}});
        host.network.begin(hostTicket());
        const RawGuest guest(host);
        QVERIFY(soon([&] { return host.network.state() == NetworkGame::State::Reconnecting; }));
        host.play("h8");
        QCOMPARE(host.moves(), "");
    }

    void aGuestWhoIsCutOffDoesNotLoseOnTime()
    {
        const QTemporaryDir folder;
        End host(folder, {.timing = {.ping = 100ms, .silence = 1h}});
        host.network.begin(hostTicket({.clock = {1s}}));
        const RawGuest guest(host);
        host.play("h8");
        QTest::qWait(200);
        host.now += 1100ms;
        host.table.clock().poll();
        QCOMPARE(host.network.state(), NetworkGame::State::Reconnecting);
        QVERIFY(!host.table.clock().face(Stone::White).isOut());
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
        std::list<RawCaller> idlers;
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
        End host(folder, {.timing = {.silence = 1h}});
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
                           R"({"type":"ping"})" + QByteArray(Connection::maxMessageBytes, ' '),
                           R"({"type":"lesson"})",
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
            const RawGuest guest(host);
            guest.line->send(line);
            QVERIFY2(soon([&] { return host.network.state() != NetworkGame::State::Connected; }),
                     line.left(300));
            QVERIFY2(!reportsResets || soon([&] { return !guest.line; }), line.left(300));
            QVERIFY(host.moves().isEmpty() && !host.model.outcome().isOver() && host.failures.isEmpty());
        }
        const RawGuest flooder(host);
        for (int count = 0; count < 4 * Connection::maxMessagesPerSecond; ++count)
            flooder.line->send(R"({"type":"ping"})");
        QVERIFY(soon([&] { return !host.isConnected(); }));
        const RawGuest guest(host);
        guest.line->send(with("turns", QJsonArray{"h8"}));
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

    void aResultThatWasNeverSentArrivesAfterARestart()
    {
        Pair pair;
        pair.play({"h8", "j9"});
        pair.guest->table.resign();
        pair.restart(pair.guest);
        QVERIFY(pair.agree());
        QCOMPARE(pair.host->model.outcome().winner, Stone::Black);
    }

    void aHostThatStoodStillOnItsOwnTurnDoesNotLoseOnTime()
    {
        const Pair pair({.clock = {1s}});
        pair.play({"h8", "j9"});
        QThread::msleep(1200);
        pair.host->now += 1200ms;
        pair.host->table.clock().poll();
        QVERIFY(!pair.host->model.outcome().isOver());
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
