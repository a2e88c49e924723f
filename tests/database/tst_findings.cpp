#include "core/database/rapfi_exchange.h"
#include "core/database/rapfi_file.h"
#include "core/preparation/analyst.h"
#include "core/preparation/finding_wording.h"
#include "core/rules/mirrors.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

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
    scratch.use(
        [&](Database& database) { result = exportRapfiFile(database, path, {.isConfirmed = true}, goOn); });
    return result;
}

/// Two records as Rapfi 0.43 stores them: Black to move wins in 11 plies, and White to move loses in 10.
const QByteArray wonRecord =
    QByteArray::fromHex("1300 000f0f 0505 0506 0607 0707 0e08 0e0a 0e0c 0e0e 0500 6c 2575 2700");
const QByteArray lostRecord =
    QByteArray::fromHex("1500 000f0f 0003 0707 0807 0908 0909 0000 0002 0004 0006 0500 77 da8a 2300");
const QByteArray rapfiSample = QByteArray::fromHex("02000000") + wonRecord + lostRecord;
const std::string rapfiMoves = "h8a15i8a13j7a11j6a9";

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
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "tst_findings.moc"
