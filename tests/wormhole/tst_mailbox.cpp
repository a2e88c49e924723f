#include "core/wormhole/secure_line.h"
#include "core/wormhole/switchboard.h"
#include "tests/wormhole/mailbox_server.h"

#include <QJsonDocument>
#include <QSslKey>
#include <QWebSocket>
#include <QWebSocketServer>

#include <random>

using namespace wuzi::wormhole;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace wuzi::test {

const QByteArray welcome = R"({"type":"welcome","welcome":{}})";
const QByteArrayList opening{welcome, R"({"type":"allocated","nameplate":"7"})",
                             R"({"type":"claimed","mailbox":"m"})", R"({"type":"pong"})"};

/// Says its lines to each caller, whatever they send.
struct ScriptedServer : QWebSocketServer {
    explicit ScriptedServer(QByteArrayList script, SslMode mode = NonSecureMode)
        : QWebSocketServer({}, mode), lines(std::move(script))
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QWebSocketServer::newConnection, this, [this] {
            QWebSocket* caller = nextPendingConnection();
            caller->setParent(this);
            ++calls;
            for (const QByteArray& line : std::as_const(lines))
                caller->sendBinaryMessage(line);
        });
    }

    QByteArrayList lines;
    int calls = 0;
};

struct Visit : QObject {
    explicit Visit(const QUrl& server, const Mailbox::Timing& timing = {1h, 10s})
        : board(new Switchboard({server, hostSide}, timing, this))
    {
        connect(&board->mailbox(), &Mailbox::troubled, this,
                [this](const Trouble& each) { troubles << each; });
        connect(&board->mailbox(), &Mailbox::announced, this,
                [this](const QString& words) { announcement = words; });
        connect(board, &Switchboard::called, this, [this](Line* line) { new SecureLine(line, this); });
    }

    std::optional<Trouble::Kind> trouble() const
    {
        return soon([this] { return !troubles.isEmpty(); }) ? std::optional(troubles.first().kind)
                                                            : std::nullopt;
    }
    bool opens() const
    {
        return soon([this] { return board->mailbox().isOpen(); });
    }

    Switchboard* board;
    QList<Trouble> troubles;
    QString announcement;
};

} // namespace wuzi::test

class MailboxTest : public QObject {
    Q_OBJECT

private slots:
    void interoperatesWithTheMagicWormholeLibrary()
    {
        const MailboxServer server;
        for (const QString guess : {"-381204", "-381205"}) {
            QObject owner;
            auto* board = new Switchboard({server.url(), hostSide}, {1s, 10s}, &owner);
            QVERIFY(soon([&] { return board->mailbox().isOpen(); }));
            const QString number = board->mailbox().address().nameplate;
            QByteArray key;
            QString name;
            connect(board, &Switchboard::called, &owner, [&](Line* line) {
                auto* secure = new SecureLine(line, &owner);
                secure->offer(number + "-381204");
                connect(secure, &SecureLine::offered, secure, [secure] {
                    secure->prove({{"name", "wuzi"}});
                });
                connect(secure, &SecureLine::proved, secure, [&, secure](const QJsonObject& greeting) {
                    name = greeting["name"].toString();
                    key = secure->deriveKey("test").toHex();
                });
                connect(secure, &SecureLine::received, secure,
                        [secure](const QByteArray& text) { secure->send(text.toUpper()); });
            });
            QProcess peer;
            peer.start("/usr/bin/python3",
                       {WUZI_PEER, server.url().toString(), applicationId, number + guess});
            QVERIFY(soon([&] { return peer.state() == QProcess::NotRunning; }));
            const bool isRight = guess == "-381204";
            QCOMPARE(peer.readAllStandardOutput(),
                     isRight ? "wuzi\n" + key + "\nONE\nTWO\n" : QByteArray("wrong code\n"));
            QCOMPARE(name, isRight ? "library" : "");
        }
    }

    void namesWhatIsWrongWithAServer()
    {
        using enum Trouble::Kind;
        const std::vector<std::pair<QByteArrayList, Trouble::Kind>> cases{
            {{R"({"type":"welcome","welcome":{"error":"Closed"}})"}, Refused},
            {{R"({"type":"welcome","welcome":{"permission-required":{"hashcash":{"bits":6}}}})"}, Permission},
            {{welcome, R"({"type":"error","error":"crowded"})"}, Crowded},
            {{"<html>"}, Nonsense},
            {{welcome, R"({"type":"allocated","nameplate":"<b>7"})"}, Nonsense},
            {{R"({"type":"ack"})" + QByteArray(Mailbox::maxMessageBytes, ' ')}, Nonsense},
            {opening + QByteArrayList(10 * Mailbox::maxMessagesPerSecond, R"({"type":"ack"})"), Nonsense}};
        for (const auto& [script, kind] : cases) {
            const ScriptedServer server(script);
            QVERIFY2(Visit(server.serverUrl()).trouble() == kind, script.last().left(80));
        }
        QVERIFY(Visit(serverAt(freePort())).trouble() == Unreachable);
        const ScriptedServer mute({});
        QVERIFY(Visit(mute.serverUrl(), {1h, 100ms}).trouble() == Unreachable);
    }

    void passesOnTheServersWordsAndIgnoresWhatItDoesNotKnow()
    {
        const ScriptedServer server(
            QByteArrayList{
                R"({"type":"news"})",
                R"({"type":"welcome","welcome":{"motd":"Hello","permission-required":{"none":{},"hashcash":{}}}})"} +
            opening);
        const Visit visit(server.serverUrl());
        QVERIFY(visit.opens());
        QCOMPARE(visit.announcement, "Hello");
    }

    void asksAgainUnlessItWasRefused()
    {
        const ScriptedServer refusing({R"({"type":"welcome","welcome":{"error":"Closed"}})"});
        const ScriptedServer babbling({"?"});
        const Visit refused(refusing.serverUrl(), {5ms, 10s});
        QVERIFY(refused.trouble());
        const Visit puzzled(babbling.serverUrl(), {5ms, 10s});
        QVERIFY(soon([&] { return babbling.calls > 4; }));
        QCOMPARE(refusing.calls, 1);
        QCOMPARE(refused.troubles.first().words, "Closed");
    }

    void checksTheCertificate()
    {
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute(
                     "openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                 "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1",
                                 "-keyout", folder.filePath("key"), "-out", folder.filePath("certificate")}),
                 0);
        QFile key(folder.filePath("key"));
        QVERIFY(key.open(QIODevice::ReadOnly));
        const QSslConfiguration usual = QSslConfiguration::defaultConfiguration();
        QSslConfiguration own = usual;
        own.setLocalCertificate(QSslCertificate::fromPath(folder.filePath("certificate")).value(0));
        own.setPrivateKey(QSslKey(&key, QSsl::Ec));
        own.setPeerVerifyMode(QSslSocket::VerifyNone);
        ScriptedServer server(opening, QWebSocketServer::SecureMode);
        server.setSslConfiguration(own);
        QVERIFY(Visit(server.serverUrl()).trouble() == Trouble::Kind::Certificate);
        QCOMPARE(server.calls, 0);

        QSslConfiguration trusting = usual;
        trusting.addCaCertificate(own.localCertificate());
        QSslConfiguration::setDefaultConfiguration(trusting);
        QVERIFY(Visit(server.serverUrl()).opens());
        QSslConfiguration::setDefaultConfiguration(usual);
    }

    void aFuzzedServerEndsInTroubleAndNothingWorse()
    {
        const QByteArrayList samples =
            opening +
            QByteArrayList{R"({"type":"message","side":"0b0b0b0b0b","phase":"1:pake","body":"7b7d"})",
                           R"({"type":"message","side":"0b0b0b0b0b","phase":"1:0","body":"00"})",
                           R"({"type":"message","side":"0a0a0a0a0a","phase":"1:end","body":""})",
                           R"({"type":"message","side":7,"phase":[],"body":{}})"};
        std::mt19937 random(29);
        ScriptedServer server({});
        for (int round = 0; round < 100; ++round) {
            server.lines = opening.first(random() % (opening.size() + 1));
            for (int count = 0; count < 12; ++count) {
                QByteArray line = samples.at(random() % samples.size());
                if (random() % 4 == 0)
                    line[random() % line.size()] = static_cast<char>(random() % 128);
                server.lines << line;
            }
            server.lines << "the end";
            const Visit visit(server.serverUrl());
            QVERIFY(visit.trouble() == Trouble::Kind::Nonsense);
            QVERIFY(!visit.board->mailbox().isOpen());
        }
    }
};

QTEST_GUILESS_MAIN(MailboxTest)
#include "tst_mailbox.moc"
