#include "core/net/invitation.h"
#include "core/net/network_wording.h"
#include "tests/net/ends.h"
#include "tests/net/program.h"
#include "tests/net/wiretap.h"
#include "tests/wormhole/mailbox_server.h"

#include <QtEndian>

using namespace wuzi;
using namespace wuzi::net;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

NetworkGame::Options through(const QUrl& server)
{
    return {.timing = {.redial = 20ms}, .surroundings = {.server = server}};
}

Ticket onlineHost(const QString& code = {})
{
    Ticket ticket = hostTicket();
    ticket.isOnline = true;
    ticket.code = code;
    ticket.name = "Hostess";
    return ticket;
}

Ticket onlineGuest(const Ticket& hosts)
{
    return {.role = Role::Guest, .code = hosts.code, .name = "Visitor", .isOnline = true};
}

/// The messages in all that a WebSocket client has sent, without their masks.
QList<QJsonObject> messagesIn(QByteArray stream)
{
    QList<QJsonObject> messages;
    for (stream.remove(0, stream.indexOf("\r\n\r\n") + 4); stream.size() >= 6;) {
        const bool isLong = (stream.at(1) & 0x7f) == 126;
        const qsizetype length =
            isLong ? qFromBigEndian<quint16>(stream.constData() + 2) : stream.at(1) & 0x7f;
        const qsizetype mask = isLong ? 4 : 2;
        QByteArray text = stream.mid(mask + 4, length);
        for (qsizetype index = 0; index < text.size(); ++index)
            text[index] ^= stream.at(mask + index % 4);
        messages << QJsonDocument::fromJson(text).object();
        stream.remove(0, mask + 4 + length);
    }
    return messages;
}

} // namespace

class OnlineTest : public QObject {
    Q_OBJECT

private slots:
    void theServerLearnsNoCodeNameMoveOrChatAndGetsLittle()
    {
        const Wiretap tap(m_server.port());
        const Pair pair(onlineHost("900-381204"), onlineGuest, through(serverAt(tap.serverPort())));
        const QSignalSpy chat(&pair.host->network, &NetworkGame::chatted);
        pair.guest->network.say("Good luck");
        pair.play({"h8"});
        for (int index = 0; index < 59; ++index)
            pair.play({toQString(Point{index % 15, index / 15 * 2})});
        QCOMPARE(pair.guest->model.record().mainLine().size(), 60U);
        QCOMPARE(chat.value(0).value(0), "Visitor: Good luck");

        qsizetype sentBytes = 0;
        QByteArray recording;
        for (const QByteArray& connection : tap.sent) {
            sentBytes += connection.size();
            for (QJsonObject message : messagesIn(connection)) {
                recording += QByteArray::fromHex(message.take("body").toString().toLatin1());
                recording += QJsonDocument(message).toJson();
            }
        }
        QVERIFY(recording.size() > sentBytes / 3 && recording.contains(wormhole::applicationId));
        QCOMPARE(leaksIn(recording, pair.host->network.ticket().token), QByteArrayList());
        QVERIFY2(sentBytes < 1'000'000, QByteArray::number(sentBytes));
    }

    void wrongCodesDoNotSpoilTheInvitationAndAreLimited()
    {
        NetworkGame::Options options = through(m_server.url());
        for (const int wrongCodes : {Doorkeeper::maxWrongCodes - 1, Doorkeeper::maxWrongCodes}) {
            const QTemporaryDir folder;
            End host(folder, options);
            host.network.begin(onlineHost());
            QVERIFY(soon([&] { return !host.network.ticket().code.isEmpty(); }));
            const Ticket right = onlineGuest(host.network.ticket());
            QCOMPARE(readOnlineCode(right.code), right.code);
            Ticket wrong = right;
            wrong.code = right.code.section(u'-', 0, 0) + "-000000";
            for (int count = 0; count < wrongCodes; ++count)
                QVERIFY(failureOf(wrong, options).contains("Wrong code"));
            if (wrongCodes == Doorkeeper::maxWrongCodes) {
                QVERIFY(failureOf(right, options).contains("too many wrong codes"));
                break;
            }
            End guest(folder, options);
            guest.network.begin(right);
            QVERIFY(agree(host, guest));
        }
        options.timing.patience = 20ms;
        QVERIFY(failureOf(onlineGuest(onlineHost("901-381204")), options).contains("Nobody is waiting"));
    }

    void survivesARestartOfEitherEndAndACut()
    {
        Wiretap tap(m_server.port());
        Pair pair(onlineHost(), onlineGuest, through(serverAt(tap.serverPort())));
        for (int index = 0; index < 6; ++index) {
            End& mover = pair.onTurn();
            mover.play(quickWin[index]);
            if (index < 4)
                pair.restart((&mover == pair.host.get()) == (index < 2) ? pair.host : pair.guest);
            else
                tap.cut();
            QVERIFY(pair.agree());
        }
        QCOMPARE(pair.guest->moves(), quickWin.first(6).join(""));
    }

    void survivesWhatTheServerReplaysAndForges()
    {
        const Pair pair(onlineHost(), onlineGuest, through(m_server.url()));
        pair.play({"h8", "h9"});
        const QString id = wormhole::Toolkit::instance()
                               ->deriveKey(pair.host->network.ticket().token.toUtf8(), "wuzi:mailbox")
                               .toHex()
                               .first(32);
        // As the guest's side, so the host's own frames come back to it too.
        wormhole::Mailbox meddler({m_server.url(), wormhole::guestSide, {}, id}, {1s, 10s}, nullptr);
        QList<wormhole::Frame> stored;
        connect(&meddler, &wormhole::Mailbox::found, this,
                [&](const wormhole::Frame& frame) { stored.prepend(frame); });
        QVERIFY(soon([&] { return meddler.isOpen(); }) && stored.size() > 8);
        const QSignalSpy meetings(&pair.host->network, &NetworkGame::met);
        for (const wormhole::Frame& frame : std::as_const(stored))
            meddler.add(frame.phase, frame.body);
        const QString call = stored.first().phase.section(u':', 0, 0);
        for (int number = 0; number < 20; ++number)
            meddler.add(call + ':' + QString::number(number), stored.first().body);
        QVERIFY(soon([&] { return !meetings.isEmpty(); }) && pair.agree());
        pair.play({"h10", "h11"});
        QCOMPARE(pair.host->moves(), "h8h9h10h11");
    }

    void survivesAServerThatHasForgottenTheGame()
    {
        Pair pair(onlineHost(), onlineGuest, through(m_server.url()));
        pair.play({"h8"});
        m_server.stop();
        pair.guest->play("h9");
        QVERIFY(soon(
            [&] { return NetworkWording::status(pair.host->network).contains("Cannot reach the server"); }));
        pair.restart(pair.guest);
        m_server.forgetEverything();
        m_server.start();
        QVERIFY(pair.agree());
        QCOMPARE(pair.host->moves(), "h8h9");
        QVERIFY(pair.host->network.obstacle().isEmpty());
    }

    void twoProgramsPlayWithOneCodeAndSurviveKills()
    {
        Program host({"--host", "online", "--relay", m_server.url().toString()});
        Program guest(
            {"--join", "The code is " + host.after("Code: ") + '!', "--relay", m_server.url().toString()});
        for (int index = 0; index < quickWin.size(); ++index) {
            (index % 2 == 0 ? host : guest).type(quickWin[index]);
            Program& waiter = index % 2 == 0 ? guest : host;
            QVERIFY(waiter.prints(quickWin[index] + '.'));
            if (index == 2 || index == 3) {
                waiter.restart();
                QVERIFY(waiter.prints("Connected to"));
            }
        }
        for (Program* program : {&host, &guest}) {
            QVERIFY(program->prints("Black wins") && program->endsWell());
            QCOMPARE(program->keptGame(), quickWin.join(""));
        }
    }

    void saysThatTheServerIsDownAndLeavesTheBoardAlone()
    {
        const QTemporaryDir folder;
        End host(folder, through(serverAt(freePort())));
        host.play("h8");
        host.network.begin(onlineHost());
        QVERIFY(soon([&] { return !host.failures.isEmpty(); }));
        QVERIFY(host.failures[0][0].toString().contains("Cannot reach the server 127.0.0.1"));
        QCOMPARE(host.moves(), "h8");
        QVERIFY(failureOf(onlineHost()).contains("No server is set"));
    }

    void goesThroughTheSystemsProxy()
    {
        Wiretap proxy(m_server.port());
        proxy.meddle = [&](const QByteArray& line, QIODevice& /*onward*/, QIODevice& back) {
            if (line != "\r\n")
                return;
            back.write("HTTP/1.1 200 OK\r\n\r\n");
            proxy.meddle = {};
        };
        QProcessEnvironment environment;
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("http_proxy", QString("http://%1:%2").arg(loopback).arg(proxy.serverPort()));
        Program host({"--host", "online", "--relay", "ws://club.invalid:4000/v1"}, environment);
        QVERIFY(host.prints("Code: "));
        QVERIFY(proxy.sent.front().startsWith("CONNECT club.invalid:4000"));

        proxy.close();
        QVERIFY(Program({"--host", "online", "--relay", "ws://club.invalid:4000/v1"}, environment)
                    .failure()
                    .contains("proxy"));
    }

private:
    MailboxServer m_server;
};

QTEST_GUILESS_MAIN(OnlineTest)
#include "tst_online.moc"
