#include "core/client/board_rows.h"
#include "core/client/engine_player.h"
#include "core/client/engine_report.h"
#include "core/preparation/outside_analyst.h"
#include "core/preparation/outside_review.h"
#include "core/record/move_text.h"
#include "tests/match/fake_engine.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"

#include <QProcess>
#include <QTest>

#include <future>

using namespace wuzi;
using namespace wuzi::test;

namespace {

Position positionOf(const QByteArray& sgf)
{
    const GameRecord game = sgfGame(sgf);
    return game.positionAt(game.tree.endOfLine(NodeId::Root));
}

QString rowsOf(const QByteArray& sgf, bool alternates)
{
    QStringList words;
    for (const BoardRow row : boardRows(positionOf(sgf), sgfGame(sgf).mainLine(), alternates))
        words << (row.colour == Stone::Black ? "B:" : "W:") + toQString(row.move);
    return words.join(u' ');
}

/// Runs `work` on another thread, while this one talks to the engine.
template <typename Work>
auto served(Work work)
{
    auto result = std::async(std::launch::async, work);
    while (result.wait_for(std::chrono::milliseconds{1}) != std::future_status::ready)
        QCoreApplication::processEvents();
    return result.get();
}

SearchReport searched(Analyst& analyst, const Position& position)
{
    return served([&] {
        return analyst.search({.position = position, .time = std::chrono::milliseconds{200}}, {}, {});
    });
}

/// White has passed, and Black has an open four.
constexpr const char* afterPass = "(;RU[renju];B[hh];W[ao];B[ih];W[am];B[jh];W[ca];B[kh];W[])";

} // namespace

class OutsideEnginesTest : public QObject {
    Q_OBJECT

private slots:
    void theRowsEndWithTheOpponent()
    {
        QCOMPARE(rowsOf("(;RU[renju];B[hh];W[ao];B[ih];W[])", false), "B:h8 W:a1 B:i8 W:pass");
        QCOMPARE(rowsOf("(;RU[renju];B[];W[hh];B[ih];W[ao];B[])", false), "B:pass W:h8 B:i8 W:a1 B:pass");
        QCOMPARE(rowsOf("(;RU[renju]PL[W])", false), "B:pass");
        QCOMPARE(rowsOf("(;RU[freestyle]PL[W])", false), "");
        QCOMPARE(rowsOf("(;RU[freestyle]AB[hh]PL[B])", false), "B:h8 W:pass");
        QCOMPARE(rowsOf("(;RU[renju]AB[hh][ih]AW[ao]PL[B])", true), "B:h8 W:a1 B:i8 W:pass");
        QCOMPARE(rowsOf("(;RU[renju]AB[hh][ih]PL[W])", false), "B:h8 B:i8");
        QCOMPARE(rowsOf("(;RU[renju]AB[hh][ih]PL[W])", true), "B:h8 W:pass B:i8");
    }

    void wuzisOwnProgramMovesForTheRightSide()
    {
        OutsideAnalyst analyst({}, WUZI_PBRAIN, {});
        const SearchReport four = searched(analyst, positionOf(afterPass));
        QVERIFY2(!four.lines.empty(), qPrintable(analyst.failure()));
        QCOMPARE(four.lines.front().score, Score::winIn(1));
        // Only White may make six.
        const SearchReport six = searched(analyst, positionOf("(;RU[renju]AW[hh][ih][jh][lh][mh]PL[W])"));
        QCOMPARE(toQString(six.lines.at(0).moves), "k8");
        QCOMPARE(six.lines.front().score, Score::winIn(1));
    }

    void anEngineThatCannotPassIsRefused()
    {
        const QTemporaryDir folder;
        OutsideAnalyst analyst({}, fakeEngine(folder, "passless"), {});
        QVERIFY(searched(analyst, positionOf(afterPass)).lines.empty());
        QVERIFY2(analyst.failure().startsWith("It cannot take a position in which a side has passed"),
                 qPrintable(analyst.failure()));
        QCOMPARE(searched(analyst, played("h8h9")).lines.size(), 1U);
        QCOMPARE(analyst.failure(), "");
    }

    void aFiveWithoutALengthIsAClaimWithoutOne()
    {
        const auto loss = EngineCandidate{.evaluation = "-M*"}.five();
        QVERIFY(loss && !loss->isOwn && !loss->plies);
        const QTemporaryDir folder;
        OutsideAnalyst analyst({}, fakeEngine(folder, "claims"), {});
        QCOMPARE(analyst.identity().version, "");
        const SearchReport report = searched(analyst, played("h8"));
        QCOMPARE(report.lines.at(0).score, Score::winIn(unstatedPlies));
        QCOMPARE(analyst.identity().version, "1");

        const GameRecord game = sgfGame("(;B[hh];W[hg])");
        const Review blank = Review::of(game, game.tree.endOfLine(NodeId::Root));
        const Review review =
            served([&] { return reviewWith(analyst, blank, std::chrono::milliseconds{10}, {}, {}); }).review;
        QVERIFY(review.isComplete());
        for (const ReviewedMove& each : review.moves)
            QVERIFY(!each.assessment->best.score.isProven() && !each.assessment->reply.score.isProven());
    }

    void argumentsAndSettingsReachTheEngine()
    {
        const QTemporaryDir folder;
        const EngineOptions options{{"two words", "$HOME;*", "a\"b"},
                                    {{"max_memory", "7"}, {"timeout_turn", "90"}, {"x", "1\nEND"}}};
        QCOMPARE(QProcess::splitCommand(options.argumentLine()), options.arguments);
        OutsideAnalyst analyst({}, fakeEngine(folder, "plain"), {}, options);
        QStringList sent;
        connect(&analyst.client(), &EngineClient::logged, this, [&](const QString& line, bool isSent) {
            if (isSent)
                sent << line;
        });
        QCOMPARE(searched(analyst, played("h8")).lines.size(), 1U);
        analyst.client().disconnect(this);
        QCOMPARE(bytesOf(folder.filePath("arguments")), "two words\n$HOME;*\na\"b\n");
        QCOMPARE(sent.filter("max_memory").last(), "INFO max_memory 7");
        QCOMPARE(sent.filter("timeout_turn").last(), "INFO timeout_turn 90");
        QCOMPARE(sent.filter("END"), QStringList());
    }

    void oneProgramCanBeKnownTwice()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        settings.setValue("engines/paths", QVariantMap{{"Old", "/old"}});
        KnownEngines engines(settings);
        const EngineOptions shallow{{"-q"}, {{"max_depth", "2"}}};
        QVERIFY(engines.options("Old") == EngineOptions());
        QCOMPARE(engines.add("Old", "/old"), "Old");
        QCOMPARE(engines.add("Old", "/old", shallow), "Old (2)");
        QVERIFY(engines.options("Old (2)") == shallow);
        engines.remove("Old (2)");
        QVERIFY(engines.options("Old (2)") == EngineOptions());
        QCOMPARE(engines.path("Old"), "/old");
    }
};

QTEST_GUILESS_MAIN(OutsideEnginesTest)
#include "tst_outside_engines.moc"
