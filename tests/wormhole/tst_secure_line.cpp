#include "core/wormhole/secure_line.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTest>

#include <random>

using namespace wuzi::wormhole;

namespace {

/// Keeps what is sent, for the test to deliver as it likes.
struct HeldLine : Line {
    using Line::Line;

    void send(const QString& phase, const QByteArray& body) override { sent << Frame{side(), phase, body}; }
    void close() override {}

    QList<Frame> sent;
};

struct Client : QObject {
    Client(const char* side, const QString& password) : line(new HeldLine(side))
    {
        connect(secure, &SecureLine::offered, this, [this, side] { secure->prove({{"name", side}}); });
        connect(secure, &SecureLine::received, this, [this](const QByteArray& message) { heard << message; });
        secure->offer(password);
    }

    void take(const Frame& frame) const { emit line->received(frame); }

    HeldLine* line;
    SecureLine* secure = new SecureLine(line, this);
    QByteArrayList heard;
    QSignalSpy proofs{secure, &SecureLine::proved};
    QSignalSpy disproofs{secure, &SecureLine::disproved};
    QSignalSpy losses{secure, &SecureLine::lost};
};

/// The host has sent its offer, its proof and three messages, of which the guest has had the first two
/// frames.
struct Call {
    explicit Call(const QString& guess = "7-381204") : guest(guestSide, guess)
    {
        for (const int index : {0, 1}) {
            host.take(guest.line->sent.value(index));
            guest.take(host.line->sent.value(index));
        }
        for (const QByteArray& message : messages)
            host.secure->send(message);
    }

    Frame box(int number) const { return host.line->sent.at(2 + number); }

    const QByteArrayList messages{"a", "b", "c"};
    Client host{hostSide, "7-381204"};
    Client guest;
};

} // namespace

class SecureLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(Toolkit::instance()); }

    void theSameCodeGivesTheSameKeyAndANewOneEachTime()
    {
        const Call call;
        QCOMPARE(call.guest.proofs.at(0).at(0).toJsonObject().value("name"), hostSide);
        QCOMPARE(call.guest.secure->deriveKey("x"), call.host.secure->deriveKey("x"));
        QVERIFY(call.guest.secure->deriveKey("x") != call.guest.secure->deriveKey("y"));
        QVERIFY(call.guest.secure->deriveKey("x") != Call().guest.secure->deriveKey("x"));
    }

    void aCallGivesOneGuess()
    {
        const Call call("7-381205");
        QCOMPARE(call.host.disproofs.size(), 1);
        const Client second(guestSide, "7-381204");
        second.take(call.host.line->sent.first());
        for (const Frame& frame : std::as_const(second.line->sent))
            call.host.take(frame);
        QVERIFY(call.host.proofs.isEmpty());
        QCOMPARE(call.host.disproofs.size(), 1);
    }

    void messagesArriveOnceAndInOrder()
    {
        const Call call;
        for (const int number : {2, 2, 1, 0, 1, 0, 2})
            call.guest.take(call.box(number));
        QCOMPARE(call.guest.heard, call.messages);
        QVERIFY(call.guest.losses.isEmpty());
    }

    void refusesABoxThatIsNotInItsPlace()
    {
        const std::vector<std::function<Frame(const Call&)>> forgeries{
            [](const Call& call) {
                return Frame{hostSide, "0", call.box(1).body};
            },
            [](const Call& call) {
                return Frame{hostSide, "0", call.box(0).body.chopped(1)};
            },
            [](const Call& call) {
                return Frame{hostSide, "999", call.box(0).body};
            },
            [](const Call& /*call*/) { return Call().box(0); },
            [](const Call& call) {
                call.guest.secure->send("mine");
                return Frame{hostSide, "0", call.guest.line->sent.last().body};
            }};
        for (const auto& forge : forgeries) {
            const Call call;
            call.guest.take(forge(call));
            QVERIFY(call.guest.heard.isEmpty());
            QCOMPARE(call.guest.losses.size(), 1);
        }
    }

    void refusesAnOfferThatIsItsOwnOrNoPointOfTheGroup()
    {
        const QByteArray neutral = "5301" + QByteArray(62, '0');
        const QByteArray ofOrderFour = "53" + QByteArray(64, '0');
        for (const QByteArray& hex :
             {QByteArray("own"), neutral, ofOrderFour, QByteArray("53"), QByteArray()}) {
            const Client host(hostSide, "1");
            host.take({guestSide, offerPhase,
                       hex == "own" ? host.line->sent.first().body : R"({"pake_v1":")" + hex + R"("})"});
            QCOMPARE(host.losses.size(), 1);
            QCOMPARE(host.line->sent.size(), 1);
        }
    }

    void nothingButWhatWasSentArrivesFromAFuzzedLine()
    {
        std::mt19937 random(29);
        for (int round = 0; round < 300; ++round) {
            const Call call;
            for (int count = 0; count < 8; ++count) {
                Frame frame = call.host.line->sent.at(random() % call.host.line->sent.size());
                switch (random() % 8) {
                case 0:
                    frame.body[random() % frame.body.size()] ^= static_cast<char>(1U << (random() % 8));
                    break;
                case 1: frame.body.truncate(random() % frame.body.size()); break;
                case 2:
                    frame.phase = QStringList{"0", "1", "-1", "pake", "version", "refused", "", "9e99"}.at(
                        random() % 8);
                    break;
                case 3: frame.side = guestSide; break;
                default: break;
                }
                call.guest.take(frame);
            }
            QCOMPARE(call.guest.heard, call.messages.first(call.guest.heard.size()));
            QCOMPARE(call.guest.proofs.size(), 1);
        }
    }
};

QTEST_GUILESS_MAIN(SecureLineTest)
#include "tst_secure_line.moc"
