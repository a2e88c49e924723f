#include "core/client/engine_client.h"
#include "core/client/engine_report.h"
#include "core/record/move_text.h"
#include "tests/match/fake_engine.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"

#include <QSignalSpy>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

/// Asks a fake engine for moves, and gives the lines that were sent for each, but for INFO.
class Dialogue {
public:
    explicit Dialogue(const QString& habit) : m_client(fakeEngine(m_folder, habit), {30s, 30s})
    {
        QObject::connect(&m_client, &EngineClient::logged, [this](const QString& line, bool isSent) {
            if (isSent && !line.startsWith("INFO"))
                m_sent << line;
        });
    }

    QString ask(std::string_view text, Variant variant = {})
    {
        EngineClient::Question question{Position(variant), parseMoves(text).moves, {1s, 1s}};
        for (const Move move : question.moves)
            question.position.play(move);
        QSignalSpy answers(&m_client, &EngineClient::answered);
        m_client.ask(question);
        return answers.wait(60'000) ? std::exchange(m_sent, {}).join(" / ") : QString();
    }
    QString name() const { return m_client.name(); }

private:
    QTemporaryDir m_folder;
    QStringList m_sent;
    EngineClient m_client;
};

QString candidatesIn(const QStringList& messages, const Position& position, Move move)
{
    EngineMessages reader;
    reader.beginSearch(position);
    for (const QString& message : messages)
        reader.hear("MESSAGE " + message);
    reader.endSearch(move);
    QStringList all;
    for (const EngineCandidate& each : reader.candidates(3))
        all << QString("%1 %2 %3")
                   .arg(toQString(each.line))
                   .arg(qRound(100 * each.chance().value_or(-1)))
                   .arg(each.depth);
    return all.join(", ");
}

} // namespace

class EngineClientTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsSentAtOnceAfterAMove()
    {
        const QTemporaryDir folder;
        EngineClient client(fakeEngine(folder, "plain"), {30s, 30s});
        QSignalSpy answers(&client, &EngineClient::answered);
        QSignalSpy wire(&client, &EngineClient::logged);
        const auto askAgain = [&] {
            wire.clear();
            client.ask({});
            QVERIFY(wire.isEmpty());
        };
        connect(&client, &EngineClient::answered, this, askAgain, Qt::SingleShotConnection);
        client.ask({});
        QTRY_COMPARE_WITH_TIMEOUT(answers.size(), 2, 60'000);
    }

    void sendsOneMoveWhereItCanAndTheBoardWhereItMust()
    {
        Dialogue engine("plain");
        QCOMPARE(engine.ask("h8 j9 g7"), "ABOUT / START 15 / ABOUT / BOARD / 7,7,2 / 9,6,1 / 6,8,2 / DONE");
        QCOMPARE(engine.name(), "Fake <b>&");
        QCOMPARE(engine.ask("h8 j9 g7 a15 f6"), "TURN 5,9");
        QCOMPARE(engine.ask(""), "RESTART / BOARD / DONE");
        QCOMPARE(engine.ask("", {.size = 20}), "ABOUT / START 20 / ABOUT / BOARD / DONE");
    }

    void anEngineThatDoesNotRestartIsLaunchedAgain()
    {
        for (const char* habit : {"nameless strict", "nameless deaf", "nameless quits"}) {
            Dialogue engine(habit);
            QCOMPARE(engine.ask(""), "ABOUT / START 15 / BOARD / DONE");
            QCOMPARE(engine.ask(""), "RESTART / ABOUT / START 15 / BOARD / DONE");
            QCOMPARE(engine.ask(""), "ABOUT / START 15 / BOARD / DONE");
        }
    }

    void stonesGoInTheOrderPlayed()
    {
        QVERIFY(Dialogue("plain")
                    .ask("h8 h9 i8 i9 pass a1", {Rule::Renju})
                    .endsWith("BOARD / 7,7,1 / 7,6,2 / 8,7,1 / 8,6,2 / 0,14,2 / DONE"));
    }

    void readsAnEnginesLineWhicheverWayItCounts()
    {
        const Position position = played("h8");
        QCOMPARE(candidatesIn({"Depth 14-33 | Eval -M3 | Time 89ms | J7 K7 L5"}, position, at("j9")),
                 "j9k9l11 0 14");
        QCOMPARE(candidatesIn({"depth 9 score -200 nodes 80 time 3 line j9k9"}, position, at("j9")),
                 "j9k9 27 9");
    }

    void readsOtherEnginesLines()
    {
        const Position position = played("h8h9j10i8g10i10");
        // Rapfi, counting rows from the top. Its move lies on a diagonal, so the rest of the line has to
        // tell.
        QCOMPARE(candidatesIn({"(1) 157 | 15-31 | I7 K5 J5 G8", "(2) 161 | 15-33 | J5 I7",
                               "(3) -M8 | 15-27 | G7 G9", "(1) 247 | 16-33 | I7 K5 J5 J7 K6",
                               "Speed 798K | Depth 15-33 | Eval 247 | Node 216K"},
                              position, at("i9")),
                 "i9k11j11j9k10 77 16, j11i9 69 15, g9g7 0 15");
        // Its earlier choices are no candidates.
        QCOMPARE(
            candidatesIn({"Depth 4-9 | Eval 0 | Time 1ms | G7 G9", "Depth 5-9 | Eval +M7 | Time 2ms | J5 I7"},
                         position, at("j11")),
            "j11i9 100 5");
        // Columns that skip I; rows from 0, with a colour; numbers in brackets, on a line of their own.
        QCOMPARE(candidatesIn({"Winrate 61.5% Depth 9 PV K11 J9 L11"}, position, at("j11")), "j11i9k11 62 9");
        QCOMPARE(candidatesIn({"depth 1-12 ev 55.3 n 800 pv Xj4 Oi6 Xk4"}, position, at("j11")),
                 "j11i9k11 55 1");
        QCOMPARE(candidatesIn({"depth=6 NPS=470k", "best: [9,4] val=0", "bestLine: [9,4] [8,6]"}, position,
                              at("j11")),
                 "j11i9 50 6");
        QCOMPARE(candidatesIn({"Good luck"}, position, at("j11")), "j11 -100 0");
    }

    void aSecondRunWaitsUntilTheFirstHasSaved()
    {
        const QTemporaryDir folder;
        EngineClient client(fakeEngine(folder, "saves"), {30s, 30s});
        QSignalSpy answers(&client, &EngineClient::answered);
        client.ask({});
        QVERIFY(answers.wait(60'000));
        client.ask({Position({.size = 20})});
        QVERIFY(answers.wait(120'000));
        QVERIFY(bytesOf(folder.filePath("loaded")).endsWith("whole"));
    }
};

QTEST_GUILESS_MAIN(EngineClientTest)
#include "tst_engine_client.moc"
