#include "core/client/engine_report.h"
#include "core/database/rapfi_exchange.h"
#include "core/database/rapfi_file.h"
#include "core/preparation/fifth_moves.h"
#include "core/preparation/finding_wording.h"
#include "core/rules/mirrors.h"
#include "core/rules/opening.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

Discovery estimated(std::string_view moves, std::string_view line, double chance, int depth)
{
    return {played(moves), {{.chance = chance, .depth = depth, .line = parseMoves(line).moves}}};
}

Discovery proven(std::string_view moves, std::string_view line, Score score)
{
    return discoveryOf(played(moves), {score, parseMoves(line).moves});
}

/// The position's value, and then each move's: "W2 | g8 W2".
QString known(const ScratchDatabase& scratch, const Position& position)
{
    const Exploration found = scratch.explore(position);
    QStringList parts{found.value ? FindingWording::label(*found.value) : "-"};
    for (const MoveRow& row : found.table.rows())
        parts << toQString(row.move) + u' ' + (row.finding ? FindingWording::label(*row.finding) : "-");
    return parts.join(" | ");
}

ExportResult exported(const ScratchDatabase& scratch, const QString& path)
{
    ExportResult result;
    scratch.use([&](Database& database) { result = exportRapfiFile(database, path, goOn); });
    return result;
}

/// Two records as Rapfi 0.43 stores them: Black to move wins in 11 plies, and White to move loses in 10.
const QByteArray wonRecord =
    QByteArray::fromHex("1300 000f0f 0505 0506 0607 0707 0e08 0e0a 0e0c 0e0e 0500 6c 2575 2700");
const QByteArray lostRecord =
    QByteArray::fromHex("1500 000f0f 0003 0707 0807 0908 0909 0000 0002 0004 0006 0500 77 da8a 2300");
const QByteArray rapfiSample = QByteArray::fromHex("02000000") + wonRecord + lostRecord;
const std::string rapfiMoves = "h8a15i8a13j7a11j6a9";

/// Answers at once, and notes the number of stones that it was asked about.
struct CountingAnalyst : Analyst {
    QString name() const override { return {}; }
    SearchReport search(const AnalystQuestion& question, const std::stop_token& /*stop*/,
                        const Search::Callback& /*onProgress*/) override
    {
        asked += QString::number(question.position.board().stoneCount());
        if (asked.size() == stopsAt)
            stopping.request_stop();
        const int forBlack = question.position.toMove() == Stone::Black ? 900 : -900;
        return {{{Score::estimate(forBlack), {at("o15")}}}, 9};
    }

    QString asked;
    int stopsAt = 0;
    std::stop_source stopping;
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

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void aFindingIsFoundInAnyOrderAndOrientation()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9j9", "k9l10", 0.6, 12));
        QCOMPARE(known(scratch, played("f7h7h8")), "60% | e7 60%");
        QCOMPARE(toQString(scratch.explore(played("f7h7h8")).value->line), "e7d6");
        QCOMPARE(known(scratch, played("h8h9j9", {Rule::Standard})), "-");
    }

    void aProofOutranksAnEstimateAndADeeperEstimateAShallower()
    {
        const ScratchDatabase scratch;
        const Position position = played("h8h9j9");
        scratch.keep(estimated("h8h9j9", "k9", 0.6, 12));
        scratch.keep(estimated("h8h9j9", "k9", 0.3, 5));
        QCOMPARE(known(scratch, position), "60% | k9 60%");
        scratch.keep(estimated("h8h9j9", "k9", 0.7, 13));
        QCOMPARE(known(scratch, position), "70% | k9 70%");
        scratch.keep(proven("h8h9j9", "k9", Score::winIn(9)));
        scratch.keep(estimated("h8h9j9", "k9", 0.2, 90));
        QCOMPARE(known(scratch, position), "W5 | k9 W5");
    }

    void valuesBackUpThroughKnownPositions()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8", "h9", 0.4, 10));
        Discovery two = estimated("h8h9", "j9", 0.6, 10);
        two.moves.push_back(estimated("h8h9", "i9", 0.55, 10).moves.front());
        scratch.keep(two);
        scratch.keep(estimated("h8h9j9", "k9", 0.9, 20));
        QCOMPARE(known(scratch, played("h8h9")), "55% | i9 55% | j9 10%");
        QCOMPARE(known(scratch, played("h8")), "45% | h9 45%");
    }

    void aLossIsProvenOnlyWhenEveryReplyIsCovered()
    {
        const ScratchDatabase scratch;
        // Black has an open three, which only g8 and k8 stop. The proofs are made up.
        const std::string three = "h8a1i8o2j8";
        scratch.keep(estimated(three, "g8", 0.3, 10));
        scratch.keep(proven(three + "g8", "h9", Score::winIn(9)));
        QVERIFY(!scratch.explore(played(three)).value->isSettled());
        scratch.keep(proven(three + "k8", "h9", Score::winIn(13)));
        QCOMPARE(known(scratch, played(three)), "L7 | k8 L7 | g8 L5");
        // Any move that leads there wins, though these two positions were never searched.
        QCOMPARE(known(scratch, played("h8a1i8o2")), "W8 | j8 W8");
        QCOMPARE(known(scratch, played("j8a1i8")), "- | o2 L8");

        scratch.keep(proven("h8h9", "i9", Score::winIn(21)));
        QCOMPARE(known(scratch, played("h8")), "- | h9 L11");
    }

    void rapfisResultsAreClaimsForTheRightSide()
    {
        for (const QByteArray& bytes : {rapfiSample, packedAsLz4(rapfiSample)}) {
            const ScratchDatabase scratch;
            QCOMPARE(scratch.importBytes("theirs.db", bytes).findings, 2);
            QCOMPARE(known(scratch, played(rapfiMoves)), "W6? | a12 W6?");
            QCOMPARE(FindingWording::verdict(*scratch.explore(played(rapfiMoves)).value, Stone::Black),
                     "theirs.db says: Black wins in 6");
            const ImportResult again = scratch.importBytes("theirs.db", bytes);
            QCOMPARE(again.findings, 0);
            QCOMPARE(again.skipped, 2);
            scratch.keep(proven(rapfiMoves, "a12", Score::winIn(15)));
            QCOMPARE(known(scratch, played(rapfiMoves)), "W8 | a12 W8");
        }
    }

    void writesTheRecordsThatRapfiDoes()
    {
        Finding won = Finding::settled(SideResult::Win, 11);
        won.depth = 9;
        Finding lost = Finding::settled(SideResult::Loss, 10);
        lost.depth = 8;
        QCOMPARE(RapfiFile::recordOf({Rule::Freestyle, played(rapfiMoves).board(), Stone::Black, won}),
                 wonRecord);
        QCOMPARE(
            RapfiFile::recordOf({Rule::Freestyle, played(rapfiMoves + "a12").board(), Stone::White, lost}),
            lostRecord);
        // After White's pass.
        QVERIFY(RapfiFile::recordOf({Rule::Freestyle, played("d11").board(), Stone::Black, won})
                    .startsWith(QByteArray::fromHex("0700 000f0f 0304 ffff")));
    }

    void anExportComesBackTheSame()
    {
        const ScratchDatabase from;
        from.keep(estimated("h8h9j9", "k9", 0.64, 12));
        from.keep({played("h8", {Rule::Caro}), estimated("h8", "h9", 0.5, 3).moves});
        const ExportResult result = exported(from, from.folder.filePath("out.db"));
        QCOMPARE(result.findings, 2);
        QCOMPARE(result.skipped, 2);
        QVERIFY(!exported(from, from.path).error.isEmpty());

        const ScratchDatabase to;
        to.import({from.folder.filePath("out.db")});
        QCOMPARE(known(to, played("h8h9j9")), "64% | k9 64%");
        QCOMPARE(to.explore(played("h8h9j9")).value->depth, 12);
    }

    void aFaultyRapfiFileIsRefusedWhole()
    {
        const ScratchDatabase scratch;
        QByteArrayList faulty{"",
                              "SQLite format 3",
                              rapfiSample + 'x',
                              QByteArray::fromHex("ffffffff"),
                              packedAsLz4(QByteArray(1 << 24, '\0')),
                              QByteArray(rapfiSample).replace("\x0e\x0e", "\x0e\x0f")};
        for (const QByteArray& sound : {rapfiSample, packedAsLz4(rapfiSample)}) {
            for (qsizetype length = 1; length < sound.size(); length += 3)
                faulty << sound.left(length);
        }
        for (const QByteArray& bytes : faulty) {
            const ImportResult result = scratch.importBytes("bad.db", bytes);
            QCOMPARE(result.problems.size(), 1);
            QCOMPARE(result.findings, 0);
        }
    }

    void aDamagedDatabaseIsSetAsideAndItsFindingsSaved()
    {
        constexpr int pageBytes = 4096;
        const ScratchDatabase scratch;
        qint64 before = 0;
        for (const Point point : distinctPoints(played("h8j9")))
            scratch.keep(estimated("h8j9" + toString(point), "j10", 0.6, 12));
        scratch.use([&](Database& database) { before = FindingStore(database).count(); });
        QByteArray bytes = bytesOf(scratch.path);
        bytes.replace(bytes.size() - pageBytes, pageBytes, QByteArray(pageBytes, 'x'));
        putFile(scratch.folder, "positions.sqlite", bytes);

        qint64 after = 0;
        const auto report = Database::use(scratch.path, Database::Access::Read, [&](Database& database) {
            after = 0;
            FindingStore(database).forEach([&](const PlacedFinding& /*each*/) { return ++after > 0; });
        });
        QCOMPARE(report.error, "");
        QVERIFY(report.notice.contains("set aside"));
        QVERIFY(after > before / 2 && after < before);
        const QStringList aside = QDir(scratch.folder.path()).entryList({"*.damaged-*[0-9]"});
        QCOMPARE(bytesOf(scratch.folder.filePath(aside.value(0))), bytes);
    }

    void rapfisFileIsNotMistakenForADamagedOne()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "rapfi.db", rapfiSample);
        QVERIFY(!Database::use(path, Database::Access::Write, [](Database& /*database*/) {}).error.isEmpty());
        QCOMPARE(bytesOf(path), rapfiSample);
    }

    void theStoredSampleOpens()
    {
        const ScratchDatabase scratch;
        putFile(scratch.folder, "positions.sqlite",
                bytesOf(QFINDTESTDATA("../stored/samples/positions.sqlite")));
        const Position centre = played("h8", {Rule::Renju});
        QCOMPARE(scratch.counts(centre, {.player = "Ann", .firstYear = 2020}), "h9:1");
        QCOMPARE(scratch.explore(centre).games.all, (Tally{2, 1, 1, 0}));
        QCOMPARE(known(scratch, played("h8a1i8o2j8o4")).left(2), "W2");
        QCOMPARE(known(scratch, played(rapfiMoves)), "W6? | a12 W6?");
    }

    void noTwoLinesAreMirrorImages()
    {
        const Position position = played("h8h9h7h6", {Rule::Renju});
        OwnAnalyst analyst({});
        std::stop_source stop;
        const SearchReport report =
            analyst.search({position, 20}, stop.get_token(), [&](const SearchReport& news) {
                if (news.depth >= 3)
                    stop.request_stop();
            });
        QSet<QString> distinct;
        for (const ScoredLine& line : report.lines)
            distinct << toQString(Mirrors(position.board()).representative(line.moves.front()));
        QCOMPARE(distinct.size(), 20);
    }

    void fifthMovesAreDistinctAsTheOpeningRulesCount()
    {
        // Symmetric about a line between two columns, which is no symmetry of the board.
        const Position position = played("h8h9i8i9", {Rule::Renju});
        const std::vector<Point> repeated = repeatedOffers(position);
        QCOMPARE(std::ranges::count(repeated, at("g8")) + std::ranges::count(repeated, at("j8")), 1);
        QVERIFY(repeatedOffers(played("h8h9h6h10", {Rule::Renju})).empty());
    }

    void aBranchIsAnalysedLeavesFirstAndGoesOnAfterAStop()
    {
        const ScratchDatabase scratch;
        const Branch branch{sgfGame("(;B[hh]LB[hg:a][ig:c](;W[hg];B[jg])(;W[ig])(;W[hh];B[aa]))")};
        const auto analyse = [&](CountingAnalyst& analyst, std::chrono::milliseconds time) {
            BranchResult result;
            scratch.use([&](Database& database) {
                analyseBranch(
                    database, analyst, branch, time, analyst.stopping.get_token(), [] {}, result);
            });
            return result;
        };
        CountingAnalyst stopped;
        stopped.stopsAt = 3;
        QVERIFY(!analyse(stopped, 1s).isComplete());
        QCOMPARE(stopped.asked, "322");

        CountingAnalyst resumed;
        const BranchResult result = analyse(resumed, 1s);
        QCOMPARE(resumed.asked, "210");
        QVERIFY(result.isComplete());
        QCOMPARE(result.disputes.size(), 1U);
        QCOMPARE(toQString(branch.record.movesTo(result.disputes.front().node)), "h8h9");

        CountingAnalyst longer;
        QCOMPARE(analyse(longer, 2s).searched, 5);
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
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "tst_findings.moc"
