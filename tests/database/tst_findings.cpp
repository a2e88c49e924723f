#include "core/database/sources.h"
#include "tests/database/known_findings.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

Discovery estimated(std::string_view moves, std::string_view line, double chance, int depth,
                    const QString& engine = {})
{
    return {played(moves), {estimate(line, chance, depth, engine)}};
}

/// "Wuzi:2 A:1".
QString sourcesOf(const ScratchDatabase& scratch)
{
    QStringList parts;
    scratch.use([&](Database& database) {
        for (const ListedSource& each : listSources(database))
            parts << Source::titleOf(each.source.name) + u':' + QString::number(each.findings);
    });
    return parts.join(u' ');
}

void removeSourceCalled(const ScratchDatabase& scratch, const QString& title)
{
    scratch.use(
        [&](Database& database) { QVERIFY(removeSource(database, sourceCalled(database, title).value())); });
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void aFindingIsFoundInAnyOrderAndOrientation()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9j9", "k9l10", 0.6, 12));
        QCOMPARE(known(scratch, "f7h7h8"), "60% | e7 60%");
        QCOMPARE(toQString(scratch.explore(played("f7h7h8")).table.view().ofPosition.at(0).line), "e7d6");
        QCOMPARE(known(scratch, "h8h9j9", {Rule::Standard}), "-");
    }

    void aProofOutranksAnEstimateAndADeeperEstimateAShallower()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9j9", "k9", 0.6, 12));
        scratch.keep(estimated("h8h9j9", "k9", 0.3, 5));
        QCOMPARE(known(scratch, "h8h9j9"), "60% | k9 60%");
        scratch.keep(estimated("h8h9j9", "k9", 0.7, 13));
        QCOMPARE(known(scratch, "h8h9j9"), "70% | k9 70%");
        scratch.keep(proven("h8h9j9", "k9", Score::winIn(9)));
        scratch.keep(estimated("h8h9j9", "k9", 0.2, 90));
        QCOMPARE(known(scratch, "h8h9j9"), "W5 (20%) | k9 W5 (20%)");
    }

    // D1
    void eachEngineKeepsItsOwnValues()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9j9", "k9", 0.08, 15));
        scratch.keep({played("h8h9j9"), {estimate("g9", 0.99, 40, "A"), estimate("k9", 0.47, 40, "A")}});
        scratch.keep(estimated("h8h9j9", "k9", 0.09, 16));
        QCOMPARE(known(scratch, "h8h9j9"), "9% A:99% | k9 9% A:47% | g9 A:99%");
        QCOMPARE(sourcesOf(scratch), "Wuzi:2 A:3");
        removeSourceCalled(scratch, "A");
        QCOMPARE(known(scratch, "h8h9j9"), "9% | k9 9%");
    }

    void aSearchOfEqualDepthSupersedesTheMovesThatItContradicts()
    {
        const ScratchDatabase scratch;
        scratch.keep(
            {played("h8h9j9"),
             {estimate("k9", 0.6, 15, "A"), estimate("g9", 0.5, 15, "A"), estimate("i9", 0.1, 15, "A")}});
        scratch.keep({played("h8h9j9"), {estimate("k9", 0.6, 14, "A"), estimate("i8", 0.3, 15, "A")}});
        QCOMPARE(known(scratch, "h8h9j9"), "A:60% | k9 A:60% | i8 A:30% | i9 A:10% | g9 (A:50%)");
    }

    void eachLineOfAListKeepsItsDepth()
    {
        const SearchReport report{{{Score::estimate(9), parseMoves("k9").moves, 15},
                                   {Score::estimate(3), parseMoves("g9").moves, 14}},
                                  14};
        const Discovery discovery = discoveryOf({played("h8h9j9")}, report, "A");
        QCOMPARE(discovery.moves.at(0).depth, 15);
        QCOMPARE(discovery.moves.at(1).depth, 14);
    }

    void aProofsLineLeavesADefenceThatTurnsOutShorter()
    {
        const ScratchDatabase scratch;
        const auto line = [&] {
            return toQString(scratch.explore(played("h8h9j9")).table.view().rows.at(0).findings.at(0).line);
        };
        scratch.keep(proven("h8h9j9", "k9g9i9", Score::winIn(21)));
        QCOMPARE(line(), "k9g9i9");
        scratch.keep(proven("h8h9j9k9g9", "i9", Score::winIn(7)));
        QCOMPARE(line(), "k9");
    }

    void aMoveThatOnlyGamesHaveLosesInALostPosition()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;RU[freestyle];B[hh];W[hg];B[jg];W[aa])");
        scratch.keep(proven("h8h9j9", "k9", Score::lossIn(8)));
        QCOMPARE(known(scratch, "h8h9j9"), "L4 | a15 L4 | k9 L4");
    }

    void removingWuziLeavesTheProofs()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9j9", "k9", 0.6, 15));
        scratch.keep(proven("h8h9j9g9", "i9", Score::winIn(9)));
        removeSourceCalled(scratch, "Wuzi");
        QCOMPARE(known(scratch, "h8h9j9"), "- | g9 L5");
    }

    void aNewerVersionSupersedesTheOlder()
    {
        const ScratchDatabase scratch;
        const auto keep = [&](const QString& version, std::vector<Finding> moves) {
            scratch.keep({.position = played("h8h9j9"), .moves = std::move(moves), .identity = {version}});
        };
        keep("0.9", {estimate("k9", 0.7, 30, "A"), estimate("g9", 0.6, 30, "A")});
        keep("0.10", {estimate("k9", 0.4, 8, "A")});
        QCOMPARE(known(scratch, "h8h9j9"), "A:40% | k9 A:40% | g9 (A:60%)");
        keep("0.9", {estimate("k9", 0.8, 31, "A")});
        QCOMPARE(known(scratch, "h8h9j9"), "A:40% A 0.9:80% | k9 A:40% A 0.9:80% | g9 (A:60%)");
    }

    void enginesAreToldApartAndRecognised()
    {
        const ScratchDatabase scratch;
        const auto keep = [&](const QString& name, const EngineIdentity& identity, double chance, int depth) {
            scratch.keep({.position = played("h8h9j9"),
                          .moves = {estimate("k9", chance, depth, name)},
                          .identity = identity});
        };
        keep("brain", {"1.0-beta", "Alpha", "/a/brain"}, 0.9, 40);
        keep("brain", {"2", "Beta", "/b/brain"}, 0.2, 10);
        keep("Alpha", {"1.0", "Alpha", "/a/brain"}, 0.6, 5);
        QCOMPARE(known(scratch, "h8h9j9"), "Alpha:60% brain (Beta):20% | k9 Alpha:60% brain (Beta):20%");
        removeSourceCalled(scratch, "beta");
        QCOMPARE(sourcesOf(scratch), "Alpha:2");
    }

    void aProofThatBearsAnEstimateOutLeavesIt()
    {
        const ScratchDatabase scratch;
        scratch.keep({played("h8h9"),
                      {estimate("j9k9", 0.98, 12), estimate("i9g8", 0.4, 12), estimate("g7", 0.3, 12)}});
        scratch.keep(proven("h8h9j9k9", "a1", Score::winIn(9)));
        scratch.keep(proven("h8h9i9g8", "a1", Score::winIn(9)));
        QCOMPARE(known(scratch, "h8h9"), "98% | j9 98% | i7 30% | i9 (40%)");
        scratch.keep({played("h8h9"), {estimate("j9k9", 0.7, 12, "A"), estimate("g7", 0.6, 12, "A")}});
        QCOMPARE(listed(scratch.explore(played("h8h9")).table.view().movesBy("A")), "A:≥70% A:60%");
    }

    // D2
    void aRefutedClaimGoesWithWhatWasBackedUpFromIt()
    {
        const Discovery said{played("h8h9j9"), {claim("a1", Score::winIn(5), "A")}};
        const Discovery refutation = proven("h8h9j9a1", "i9", Score::winIn(9));
        for (const bool isProofFirst : {false, true}) {
            const ScratchDatabase scratch;
            scratch.keep({played("h8h9"), {estimate("j9", 0.6, 10, "A"), estimate("i9", 0.5, 10, "A")}});
            scratch.keep(isProofFirst ? refutation : said);
            if (!isProofFirst) {
                QCOMPARE(known(scratch, "h8h9"), "A:50% | i9 A:50% | j9 A:L3?");
                // The same move wins where the stones came in another order.
                QCOMPARE(known(scratch, "h8a1j9"), "A:W3? | h9 A:W3?");
            }
            scratch.keep(isProofFirst ? said : refutation);
            QCOMPARE(known(scratch, "h8h9j9"), "- | a1 L5");
            QCOMPARE(known(scratch, "h8a1j9"), "- | h9 L5");
            QCOMPARE(known(scratch, "h8h9"), "A:60% | j9 A:60% | i9 A:50%");
        }
    }

    void noMoveOfALostPositionKeepsAChance()
    {
        const ScratchDatabase scratch;
        scratch.keep({played("h8h9j9"), {claim("a1", Score::winIn(5), "A"), estimate("k9", 0.6, 9, "A")}});
        scratch.keep(proven("h8h9j9", "i9", Score::lossIn(10)));
        QCOMPARE(known(scratch, "h8h9j9"), "L5 | a1 L5 | i9 L5 | k9 L5 (A:60%)");
        QCOMPARE(known(scratch, "h8h9j9a1"), "W5");
    }

    void norDoesAMoveThatOnlyALineNames()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9", "j9f9", 0.99, 12));
        scratch.keep(proven("h8h9j9", "i9", Score::lossIn(10)));
        QCOMPARE(findingBy({}, scratch.explore(played("h8h9j9f9")).table.view().ofPosition)
                     .value_or(Finding())
                     .result,
                 SideResult::Win);
    }

    void forgettingAProofBringsNoClaimBack()
    {
        const ScratchDatabase scratch;
        scratch.keep({played("h8h9j9"), {claim("a1", Score::winIn(5), "A")}});
        scratch.keep(proven("h8h9j9a1", "i9", Score::winIn(9)));
        scratch.use([](Database& database) { forgetFindings(database, played("h8h9j9a1")); });
        QCOMPARE(known(scratch, "h8h9j9"), "-");
    }

    void aPositionAfterAPassLeavesTheSameStonesWithoutOneAlone()
    {
        Position afterPass = played("h8h9j9");
        afterPass.play(Move::pass());
        Position plain = played("h8");
        for (const Move move : {Move::pass(), Move(at("j9")), Move(at("h9"))})
            plain.play(move);
        QCOMPARE(PositionId(afterPass).value(), PositionId(plain).value());
        const ScratchDatabase scratch;
        scratch.keep({plain, {estimate("k9", 0.6, 10)}, true, std::chrono::seconds{1}});
        scratch.use([&](Database& database) {
            FindingStore store(database);
            QCOMPARE(store.timeSpentOn(afterPass, {}).count(), 0);
            store.forget(afterPass);
            store.noteTimeSpent(afterPass, {}, std::chrono::seconds{5});
            QVERIFY(!store.find(plain).isEmpty());
            QCOMPARE(store.timeSpentOn(plain, {}).count(), 1000);
        });
    }

    void aPositionCanBeForgotten()
    {
        const ScratchDatabase scratch;
        scratch.keep({played("h8h9"), {estimate("j9", 0.6, 10), estimate("i9", 0.5, 10)}});
        scratch.keep(estimated("h8h9j9", "k9", 0.9, 20, "A"));
        scratch.keep(proven("h8h9j9g9", "i9", Score::winIn(9)));
        scratch.use([](Database& database) { forgetFindings(database, played("h8h9j9")); });
        QCOMPARE(known(scratch, "h8h9j9"), "-");
        QCOMPARE(known(scratch, "h8h9"), "60% | j9 60% | i9 50%");
    }

    // D3
    void aFinishedSearchSupersedesEarlierEstimates()
    {
        const ScratchDatabase scratch;
        const Position position = played("h8h9j9");
        scratch.keep({position, {estimate("j6", 0.78, 8), estimate("k9", 0.5, 8)}});
        scratch.keep({position, {estimate("k9", 0.55, 9)}});
        QCOMPARE(known(scratch, "h8h9j9"), "55% | k9 55% | j6 (78%)");
        // More lines are asked for later, and they count although that search is not as deep.
        scratch.keep({position, {estimate("k9", 0.55, 14)}});
        scratch.keep({position, {estimate("k9", 0.5, 11), estimate("g9", 0.4, 11)}});
        QCOMPARE(known(scratch, "h8h9j9"), "55% | k9 55% | g9 40% | j6 (78%)");
    }

    void aGlanceAtAMoveDoesNotOutdoADeepSearch()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9j9", "k9", 0.55, 24));
        scratch.keep(estimated("h8h9j9j6", "i7", 0.22, 8));
        scratch.keep(estimated("h8h9j9g9", "i7", 0.6, 1));
        QCOMPARE(known(scratch, "h8h9j9"), "55% | k9 55% | j6 (78%) | g9 (40%)");
        QVERIFY(discoveryOf(played("h8"), {Score::estimate(90), {at("h9")}}).moves.empty());
    }

    void movesThatWereSearchedOnTheirOwnStayCurrent()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8h9j9j6", "i7", 0.7, 14));
        scratch.keep(estimated("h8h9j9", "k9", 0.55, 17));
        QCOMPARE(known(scratch, "h8h9j9"), "55% | k9 55% | j6 30%");
        scratch.keep(estimated("h8h9j9", "k9", 0.55, 30));
        QCOMPARE(known(scratch, "h8h9j9"), "55% | k9 55% | j6 (30%)");
    }

    void valuesBackUpThroughKnownPositions()
    {
        const ScratchDatabase scratch;
        scratch.keep(estimated("h8", "h9", 0.4, 10));
        scratch.keep({played("h8h9"), {estimate("j9", 0.6, 10), estimate("i9", 0.55, 10)}});
        scratch.keep(estimated("h8h9j9", "k9", 0.9, 20));
        QCOMPARE(known(scratch, "h8h9"), "55% | i9 55% | j9 10%");
        QCOMPARE(known(scratch, "h8"), "45% | h9 45%");
    }

    void aLossIsProvenOnlyWhenEveryReplyIsCovered()
    {
        const ScratchDatabase scratch;
        // Black has an open three, which only g8 and k8 stop. The proofs are made up.
        const std::string three = "h8a1i8o2j8";
        scratch.keep(estimated(three, "g8", 0.3, 10));
        scratch.keep(proven(three + "g8", "h9", Score::winIn(9)));
        QCOMPARE(known(scratch, three), "≤30% | g8 L5 (30%)");
        scratch.keep(proven(three + "k8", "h9", Score::winIn(13)));
        QCOMPARE(known(scratch, three), "L7 | k8 L7 | g8 L5 (30%)");
        // Any move that leads there wins, though these two positions were never searched.
        QCOMPARE(known(scratch, "h8a1i8o2"), "W8 | j8 W8");
        QCOMPARE(known(scratch, "j8a1i8"), "- | o2 L8");
        scratch.keep(proven("h8h9", "i9", Score::winIn(21)));
        QCOMPARE(known(scratch, "h8"), "- | h9 L11");
    }

    void theRecordsMovesStayInView()
    {
        MoveTable table(played("h8h9j9"));
        Discovery six{table.position()};
        for (const char* move : {"a1", "a2", "a3", "a4", "a5", "a6"})
            six.moves.push_back(estimate(move, 0.9 - 0.1 * static_cast<double>(six.moves.size()), 9));
        table.add(six);
        table.addFromRecord(at("a6"), {});
        table.addFromRecord(at("k9"), {});
        std::vector<MoveRow> rows = table.rows();
        keepRecordInView(rows, 4);
        std::vector<Move> order;
        std::ranges::transform(rows, std::back_inserter(order), &MoveRow::move);
        QCOMPARE(toQString(order), "a1a2a6k9a3a4a5");
        table.addFromRecord(at("a2"), {});
        rows = table.rows();
        keepRecordInView(rows, 2);
        QCOMPARE(toQString(rows[1].move), "a6");
    }

    // D12
    void gamesWithoutAResultAreNamed()
    {
        QCOMPARE(FindingWording::games({22, 0, 0, 6}),
                 "Games: 22 (Black won 0, drawn 0, White won 6, not known 16)");
    }

    /// It has Wuzi's estimates, a file, and an engine whose claim was backed up and then disproved.
    void versionOnesFindingsGoToTheirSources()
    {
        const ScratchDatabase scratch;
        putFile(scratch.folder, "positions.sqlite",
                bytesOf(QFINDTESTDATA("../stored/samples-0.2.0/findings.sqlite")));
        QCOMPARE(sourcesOf(scratch), "Wuzi:9 pbrain-weak:2 notes.db:3");
        QCOMPARE(known(scratch, "h8h9h6i10", {Rule::Renju}), "99% | i7 99% | i6 50%");
        QCOMPARE(known(scratch, "h8h9j9"), "pbrain-weak:99% | a1 pbrain-weak:99%");
        QCOMPARE(known(scratch, "h8"), "notes.db:35% | h9 notes.db:L? | j10 notes.db:L?");
        QCOMPARE(known(scratch, "h8h9h6i10i6i9g9g8", {Rule::Renju}), "- | a1 L2");
    }

    void whatAMigratedFileLacksStays()
    {
        const ScratchDatabase scratch;
        putFile(scratch.folder, "positions.sqlite",
                bytesOf(QFINDTESTDATA("../stored/samples-0.2.0/findings.sqlite")));
        const RapfiValue even = RapfiValue::of(estimate("", 0.5, 9));
        scratch.importBytes("notes.db", rapfiFileOf({{"h8", even}, {"h8h9", even}}));
        QCOMPARE(known(scratch, "h8"), "notes.db:50% | h9 notes.db:50% | j10 notes.db (2):L?");
    }

    void anotherDatabaseIsNoRecord()
    {
        const ImportResult result = ScratchDatabase().importBytes(
            "copy.sqlite", bytesOf(QFINDTESTDATA("../stored/samples/positions.sqlite")));
        QCOMPARE(result.games, 0);
        QVERIFY(result.problems.value(0).contains("is a database"));
    }

    void theStoredSampleOpens()
    {
        const ScratchDatabase scratch;
        putFile(scratch.folder, "positions.sqlite",
                bytesOf(QFINDTESTDATA("../stored/samples/positions.sqlite")));
        const Position centre = played("h8", {Rule::Renju});
        QCOMPARE(scratch.counts(centre, {.player = "Ann", .from = GameDate::typed("2020")}), "h9:1");
        QCOMPARE(scratch.explore(centre).games.all, (Tally{2, 1, 1, 0}));
        QCOMPARE(known(scratch, "h8a1i8o2j8o4").left(2), "W2");
        QCOMPARE(known(scratch, rapfiMoves), "theirs.db:W6? | a12 theirs.db:W6?");

        // Another file of that name leaves it alone, and the same file replaces it.
        const RapfiValue claimed = RapfiValue::of(Finding::settled(SideResult::Win, 15));
        QVERIFY(QDir(scratch.folder.path()).mkdir("other"));
        scratch.importBytes("other/theirs.db", rapfiFileOf({{"h8", claimed}}));
        scratch.importBytes("theirs.db", rapfiFileOf({{rapfiMoves, claimed}, {rapfiMoves + "a12", {}}}));
        QCOMPARE(known(scratch, rapfiMoves), "theirs.db:W8?");
        QVERIFY(sourcesOf(scratch).endsWith("theirs.db:1 theirs.db (2):1"));
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "tst_findings.moc"
