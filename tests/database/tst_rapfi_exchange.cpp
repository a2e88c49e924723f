#include "core/database/rapfi_exchange.h"
#include "tests/database/known_findings.h"

#include <QTest>
#include <lz4frame.h>

using namespace wuzi;
using namespace wuzi::test;

namespace {

ExportResult exported(const ScratchDatabase& scratch, const QString& path, const QString& source = {})
{
    ExportResult result;
    scratch.use([&](Database& database) {
        result = exportRapfiFile(database, path, {.isConfirmed = true}, goOn, source);
    });
    return result;
}

/// One LZ4 frame, with a checksum.
QByteArray packedAsLz4(const QByteArray& bytes)
{
    LZ4F_preferences_t preferences{};
    preferences.frameInfo.contentChecksumFlag = LZ4F_contentChecksumEnabled;
    QByteArray packed(static_cast<qsizetype>(LZ4F_compressFrameBound(bytes.size(), &preferences)), '\0');
    // With that much room, it cannot fail.
    packed.resize(static_cast<qsizetype>(
        LZ4F_compressFrame(packed.data(), packed.size(), bytes.constData(), bytes.size(), &preferences)));
    return packed;
}

/// Two records as Rapfi 0.43 stores them: Black to move wins in 11 plies, and White to move loses in 10.
const QByteArray wonRecord =
    QByteArray::fromHex("1300 000f0f 0505 0506 0607 0707 0e08 0e0a 0e0c 0e0e 0500 6c 2575 2700");
const QByteArray lostRecord =
    QByteArray::fromHex("1500 000f0f 0003 0707 0807 0908 0909 0000 0002 0004 0006 0500 77 da8a 2300");
const QByteArray rapfiSample = QByteArray::fromHex("02000000") + wonRecord + lostRecord;

/// As Rapfi 0.43 stores h8 i8 k4 with the labels "AB" on m12 and "好" on b1, and a comment of two lines.
const QByteArray notedRecord =
    QByteArray::fromHex("0900 000f0f 0304 0707 0706 2500 ff 0000 0000") + "@BTXT@B2AB\n0D好\bline1\nline2 中";

/// The file's records, in a fixed order.
QByteArrayList recordsOf(const QString& path)
{
    QFile input(path);
    QByteArrayList records;
    if (!input.open(QIODevice::ReadOnly))
        return records;
    for (RapfiFile file(input); file.next();) {
        if (const auto entry = file.entry())
            records << RapfiFile::recordOf(entry->place, entry->value);
    }
    std::ranges::sort(records);
    return records;
}

} // namespace

class RapfiExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void rapfisResultsAreClaimsForTheRightSide()
    {
        for (const QByteArray& bytes : {rapfiSample, packedAsLz4(rapfiSample)}) {
            const ScratchDatabase scratch;
            QCOMPARE(scratch.importBytes("a.db", bytes).findings, 2);
            QCOMPARE(known(scratch, rapfiMoves), "a.db:W6? | a12 a.db:W6?");
            QCOMPARE(
                FindingWording::row(scratch.explore(played(rapfiMoves)).table.rows().at(0), Stone::Black),
                "a12  a.db says: Black wins within 6");
            const ImportResult again = scratch.importBytes("a.db", bytes);
            QCOMPARE(again.findings, 0);
            QCOMPARE(again.skipped, 2);
            scratch.keep(proven(rapfiMoves, "a12", Score::winIn(15)));
            QCOMPARE(known(scratch, rapfiMoves), "W8 a.db:W6? | a12 W8 a.db:W6?");
        }
    }

    void aProofRefutesAFilesClaimAndWhatRestsOnIt()
    {
        const Discovery refutation = proven(rapfiMoves + "a12", "a14", Score::winIn(9));
        for (const bool isProofFirst : {false, true}) {
            const ScratchDatabase scratch;
            if (isProofFirst)
                scratch.keep(refutation);
            scratch.importBytes("a.db", rapfiSample);
            if (!isProofFirst)
                scratch.keep(refutation);
            QCOMPARE(known(scratch, rapfiMoves), "- | a12 L5");
            QCOMPARE(exported(scratch, scratch.folder.filePath("out.db"), "a.db").findings, 0);
        }
    }

    void aFileImportedAgainReplacesWhatItBroughtAndNoMore()
    {
        const ScratchDatabase scratch;
        const RapfiValue even = RapfiValue::of(estimate("", 0.5, 9));
        scratch.importBytes("a.db", rapfiFileOf({{"h8h9j9k9", even}, {"h8h9j9g9", even}}));
        QVERIFY(QDir(scratch.folder.path()).mkdir("other"));
        scratch.importBytes("other/a.db", rapfiFileOf({{"h8h9j9g9", even}}));
        scratch.importBytes("a.db", rapfiFileOf({{"h8h9j9k9", RapfiValue::of(estimate("", 0.3, 5))}}));
        QCOMPARE(known(scratch, "h8h9j9"), "- | k9 a.db:70% | g9 a.db (2):50%");
    }

    void writesTheRecordsThatRapfiDoes()
    {
        Finding won = Finding::settled(SideResult::Win, 11);
        won.depth = 9;
        Finding lost = Finding::settled(SideResult::Loss, 10);
        lost.depth = 8;
        QCOMPARE(RapfiFile::recordOf(Placement::of(played(rapfiMoves)), RapfiValue::of(won)), wonRecord);
        QCOMPARE(RapfiFile::recordOf(Placement::of(played(rapfiMoves + "a12")), RapfiValue::of(lost)),
                 lostRecord);
    }

    // D10
    void notesAreShownInAnyOrientation()
    {
        const ScratchDatabase scratch;
        const QByteArray declaration =
            QByteArray::fromHex("0300 000000 1400 0000000000") + R"(charset="UTF-8")";
        QCOMPARE(
            scratch.importBytes("a.db", QByteArray::fromHex("02000000") + declaration + notedRecord).findings,
            1);
        for (const auto& [moves, labels] :
             {std::pair{"h8i8k4", "m12 AB, b1 好"}, {"h8g8e4", "c12 AB, n1 好"}}) {
            const MoveTable table = scratch.explore(played(moves)).table;
            QCOMPARE(table.notes().at(0).comment, "line1\nline2 中");
            QStringList rows;
            for (const MoveRow& row : table.rows())
                rows << toQString(row.move) + u' ' + row.importedLabel;
            QCOMPARE(rows.join(", "), QString(labels));
        }
        scratch.keep({played("h8i8k4"), {estimate("h9", 0.5, 12)}});
        scratch.use([](Database& database) { forgetFindings(database, played("h8i8k4")); });
        exported(scratch, scratch.folder.filePath("out.db"));
        QCOMPARE(recordsOf(scratch.folder.filePath("out.db")), QByteArrayList{notedRecord});
    }

    void notesWithoutADeclarationAreInTheChineseCodePage()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.db", QByteArray::fromHex("01000000 0500 000f0f 0707 0700 ff 0000 0000 bac3"));
        QCOMPARE(scratch.explore(played("h8")).table.notes().at(0).comment, "好");
    }

    // D10
    void boundsMarksAndWinsWithoutALengthGoOutAsTheyCameIn()
    {
        const ScratchDatabase scratch;
        constexpr std::int16_t atLeastAtDepth18 = 18 << 2 | 2;
        const QString path = putFile(scratch.folder, "a.db",
                                     rapfiFileOf({{"h8", {-1, -120, 83, "my notes", {{{8, 7}, "A"}}}},
                                                  {"h8h9", {'l', 29'500, 50}},
                                                  {"h8i9", {'!'}},
                                                  {"h8j9", {-1, 300, atLeastAtDepth18}},
                                                  {"h8k9", {}}}));
        QCOMPARE(scratch.import({path}).findings, 4);
        QCOMPARE(known(scratch, "h8"), "a.db:35% | i10 a.db:≤18% | i9 - | h9 a.db:L?");
        QCOMPARE(exported(scratch, scratch.folder.filePath("out.db")).findings, 4);
        QCOMPARE(recordsOf(scratch.folder.filePath("out.db")), recordsOf(path));
    }

    void theMovesOfOnePositionAreExportedFromOneEngine()
    {
        const ScratchDatabase from;
        from.keep({played("h8h9j9"), {estimate("k9", 0.1, 12)}});
        from.keep({played("h8h9j9"), {estimate("k9", 0.4, 20, "A"), estimate("g9", 0.3, 20, "A")}});
        from.keep({played("h8h9j8"), {estimate("k9", 0.6, 20, "A")}});
        exported(from, from.folder.filePath("out.db"));
        const ScratchDatabase to;
        to.import({from.folder.filePath("out.db")});
        QCOMPARE(known(to, "h8h9j9"), "out.db:10% | k9 out.db:10%");
        QCOMPARE(known(to, "h8h9j8"), "out.db:60% | k9 out.db:60%");
    }

    void anExportComesBackTheSame()
    {
        const ScratchDatabase from;
        from.keep({played("h8h9j9"), {estimate("g9", 0.8, 8)}});
        from.keep({played("h8h9j9"), {estimate("k9", 0.64, 12)}});
        from.keep({played("h8", {Rule::Caro}), {estimate("h9", 0.5, 9)}});
        Position setUp = played("d11");
        setUp.setToMove(Stone::Black);
        from.keep({setUp, {estimate("h9", 0.5, 9)}});
        const ExportResult result = exported(from, from.folder.filePath("out.db"));
        QCOMPARE(result.findings, 2);
        QCOMPARE(result.skipped, 4);
        QVERIFY(!exported(from, from.path).error.isEmpty());

        const ScratchDatabase to;
        to.import({from.folder.filePath("out.db")});
        QCOMPARE(known(to, "h8h9j9"), "out.db:64% | k9 out.db:64%");
        QCOMPARE(to.explore(played("h8h9j9")).table.view().ofPosition.at(0).depth, 12);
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
};

QTEST_GUILESS_MAIN(RapfiExchangeTest)
#include "tst_rapfi_exchange.moc"
