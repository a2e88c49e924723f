#include "core/net/invitation.h"

#include <QTest>

#include <random>

using namespace wuzi::net;

namespace {

QString describe(const QString& text)
{
    const auto ticket = readInvitation(text);
    if (!ticket)
        return "none";
    const QString where = ticket->isOnline            ? "online " + ticket->server.toString()
                          : ticket->address.isEmpty() ? "nearby"
                                                      : ticket->place();
    return ticket->code + ' ' + where.trimmed();
}

} // namespace

class InvitationTest : public QObject {
    Q_OBJECT

private slots:
    void readsEitherKindOfCode_data()
    {
        QTest::addColumn<QString>("expected");
        const auto rows = [](const QString& expected, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::newRow(text) << expected;
        };
        rows("7-381204 online", {"7-381204", " 7 381 204", "7381204", "７－３８１２０４", "7–381204",
                                 "Hi! My code is 7-381204. See you at 19:30", "口令：7-381204，快来",
                                 "Call 555-123456 if stuck. Code: 7-381204",
                                 "Code 7-381204, or call 555-123456", "2026-12-31 7-381204"});
        rows("7-381204 online wss://club.example:4000/v1",
             {"Server: wss://club.example:4000/v1\nCode: 7-381204",
              "服务器：wss://club.example:4000/v1 口令：7-381204"});
        rows("12-381204 online ws://10.0.0.2:4000/v1", {"12-381204 (ws://10.0.0.2:4000/v1)"});
        rows("381204 nearby", {"381204", "381 204", "381-204", "the code is 381204, hurry", "口令381204"});
        rows("381204 192.168.1.5:45515", {"Address: 192.168.1.5:45515, 10.0.0.7:45515\nCode: 381204",
                                          "192。168。1。5 381204", "381204 192.168.1.5"});
        rows("4242 [::1]:80", {"Address: [::1]:80\nCode: 4242"});
        rows("381204 den.example:4000", {"den.example:4000 381204"});
        rows("TIGER nearby", {"tiger", "Code: tiger"});
        rows("none", {" ", "see you later", "192.168.1.5", "127.0.0.1:9", "wss://club.example/v1"});
    }

    void readsEitherKindOfCode()
    {
        QFETCH(const QString, expected);
        QCOMPARE(describe(QString::fromUtf8(QTest::currentDataTag())), expected);
    }

    void whateverIsReadFromFuzzedTextIsWellFormed()
    {
        const QStringList pieces{"7",   "-", "381204", " ",  "ws://", "wss://a", ":", "1.2.3.4", "[",
                                 "::1", "]", "\n",     "。", "码",    "\x1b",    "@", "/",       "99999"};
        std::mt19937 random(29);
        for (int round = 0; round < 3000; ++round) {
            QString text;
            for (auto count = random() % 12; count > 0; --count)
                text += pieces.at(random() % pieces.size());
            if (const auto ticket = readInvitation(text)) {
                QVERIFY2(!ticket->code.isEmpty() && ticket->port > 0, qPrintable(text));
                QCOMPARE(ticket->isOnline ? readOnlineCode(ticket->code) : Ticket::normalCode(ticket->code),
                         ticket->code);
            }
        }
    }
};

QTEST_GUILESS_MAIN(InvitationTest)
#include "tst_invitation.moc"
