#include "core/client/engine_report.h"
#include "core/preparation/branch_analysis.h"
#include "core/preparation/branch_labels.h"
#include "core/preparation/live_analysis.h"
#include "core/record/record_symmetry.h"
#include "core/rules/mirrors.h"
#include "core/rules/opening.h"
#include "tests/database/known_findings.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;
using namespace std::chrono_literals;

namespace {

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

} // namespace

/// Its replies are the first free points of the top row, each some points worse than the last.
struct RankingAnalyst : Analyst {
    QString name() const override { return "Ranker"; }

    SearchReport search(const AnalystQuestion& question, const std::stop_token& /*stop*/,
                        const Search::Callback& /*onProgress*/) override
    {
        ++searches;
        SearchReport report{.depth = 9};
        for (int column = 0; std::ssize(report.lines) < question.lineCount; column += 2) {
            if (const Point point{column, 14}; question.position.board().isVacant(point))
                report.lines.push_back(
                    {Score::estimate(report.lines.size() < 2 ? -static_cast<int>(report.lines.size()) : -900),
                     {point}});
        }
        return report;
    }

    int searches = 0;
};

/// Tells its version only once it has searched, as a program does.
struct VersionedAnalyst : RankingAnalyst {
    bool isAnotherProgram() const override { return true; }
    EngineIdentity identity() const override { return {searches > 0 ? version : QString()}; }

    QString version;
};

class AnalystsTest : public QObject {
    Q_OBJECT

private slots:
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
        QCOMPARE(
            FindingWording::fifthMoves(
                position, {estimate("g8", 0.396, 9), estimate("j8", 0.5, 9), estimate("g7", 0.3, 9)}),
            "Fifth moves with a value: 2. Playable, at 40% or more for Black: 1. The same offer: j8 = g8.");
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
                    database, analyst, {branch, time}, analyst.stopping.get_token(), [] {}, result);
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

    void theOutlookCountsTheSearchesOfThatVersionOfTheEngine()
    {
        const ScratchDatabase scratch;
        const BranchTask task{{sgfGame("(;B[hh];W[hg])")}, 1s};
        scratch.use([&](Database& database) {
            const auto dueFor = [&](const QString& version) {
                VersionedAnalyst analyst;
                analyst.version = version;
                return lookOverBranch(database, task.branch, analyst, {}, goOn).searches(1s, {});
            };
            for (const char* version : {"2.0", "1.0", "3.0"}) {
                QCOMPARE(dueFor(version), 3);
                VersionedAnalyst analyst;
                analyst.version = version;
                BranchResult result;
                analyseBranch(
                    database, analyst, task, {}, [] {}, result);
                QCOMPARE(result.searched, 3);
                QCOMPARE(dueFor(version), 0);
            }
        });
    }

    void aNewerBuiltInEngineSearchesEvenTheFirstPositionAgain()
    {
        struct BuiltIn : RankingAnalyst {
            EngineIdentity identity() const override { return {version}; }
            QString version;
        };
        const ScratchDatabase scratch;
        for (const auto& [version, searched] : {std::pair{"1", 2}, {"1", 0}, {"2", 2}, {"2", 0}}) {
            BuiltIn analyst;
            analyst.version = version;
            BranchResult result;
            scratch.use([&](Database& database) {
                analyseBranch(
                    database, analyst, {{sgfGame("(;B[hh])")}, 1s}, {}, [] {}, result);
            });
            QCOMPARE(result.searched, searched);
        }
    }

    void aBranchGrowsByTheBestRepliesWithinTheMargin()
    {
        const ScratchDatabase scratch;
        GameRecord record = sgfGame("(;B[hh];W[hg];B[jg];W[ca])");
        const BranchTask task{
            {record, record.tree.parent(record.tree.endOfLine(NodeId::Root))}, 1s, {.depth = 2}};
        RankingAnalyst analyst;
        BranchResult result;
        scratch.use([&](Database& database) {
            const BranchOutlook outlook = lookOverBranch(database, task.branch, analyst, {}, goOn);
            QCOMPARE(outlook.positions, 2);
            QCOMPARE(outlook.searches(1s, {}), 2);
            QCOMPARE(outlook.searches(1s, task.growth), 5);
            analyseBranch(
                database, analyst, task, {}, [] {}, result);
            QCOMPARE(lookOverBranch(database, task.branch, analyst, {}, goOn).searches(1s, {}), 0);
        });
        QCOMPARE(analyst.searches, 3);
        GameRecord turned = record;
        transformRecord(turned, Symmetry::RotateHalf);
        QVERIFY(result.grown.front().fits(record) && !result.grown.front().fits(turned));
        record.tree.setValue(task.branch.top, "LB", "aa:mine");
        addGrownMoves(record, result.grown);
        QCOMPARE(labelOfMove(record, record.tree.findChild(task.branch.top, Stone::White, at("a15"))),
                 "mine");
        QStringList lines;
        for (NodeId node = NodeId::Root; node != NodeId::None; node = record.tree.nextInTree(node)) {
            if (record.tree.value(node, "C") == u"Ranker’s move.")
                lines << toQString(record.movesTo(node)).mid(6);
        }
        QCOMPARE(lines.join(u' '), "c15a15 c15e15 a15 a15c15 a15e15");
        QCOMPARE(FindingWording::branchSummary(result),
                 "Positions analysed: 3. Moves that the engine adds: 5.");

        // Another move is the best by now, but the one reply that was asked for is there.
        scratch.keep({played("h8h9j9"), {estimate("k9", 0.9, 30, "Ranker")}});
        scratch.use([&](Database& database) {
            analyseBranch(
                database, analyst, {{record, task.branch.top}, 1s, {.depth = 1, .mostReplies = 1}}, {}, [] {},
                result);
        });
        QVERIFY(result.grown.empty());
    }

    // D3
    void onlyFirmFindingsOfOneSourceBecomeLabels()
    {
        const ScratchDatabase scratch;
        const Position position = played("h8h9j9");
        scratch.keep({position, {estimate("j6", 0.78, 8), estimate("i6", 0.7, 8), estimate("k9", 0.5, 8)}});
        scratch.keep({position, {estimate("k9", 0.55, 12)}});
        scratch.keep({position, {estimate("g9", 0.9, 30, "A")}});
        const GameRecord record = sgfGame("(;B[hh];W[hg];B[jg]LB[ij:70%][gg:90%][aa:5%];W[jj])");
        FindingLabels labels;
        scratch.use([&](Database& database) {
            labels = labelsOfFindings(
                database, {record, record.tree.parent(record.tree.endOfLine(NodeId::Root))}, {}, goOn);
        });
        QVERIFY(labels.ofMoves.empty());
        QCOMPARE(labels.ofPoints,
                 (std::vector<std::pair<Point, QString>>{{at("g9"), ""}, {at("i6"), ""}, {at("k9"), "55%"}}));
    }

    void rapfisPointsAreReadOnTheScaleOfItsWinRates()
    {
        EngineMessages messages;
        messages.beginSearch(played("h8"));
        for (const char* line :
             {"INFO EVAL 423", "INFO WINRATE 0.844487", "MESSAGE Depth 14-20 | Eval 232 | Time 60ms | H9 J9"})
            messages.hear(line);
        messages.endSearch(at("h9"));
        QCOMPARE(qRound(1000 * messages.candidates(1).at(0).chance().value_or(0)), 717);
    }

    void aListThatIsCutShortIsNotReadTheWrongWayRound()
    {
        for (const bool hasPlainLines : {false, true}) {
            EngineMessages messages;
            messages.beginSearch(played("h8h9h6i10", {Rule::Renju}));
            if (hasPlainLines)
                messages.hear("INFO BESTLINE 8,8 6,6 9,7");
            // Read in a mirror and counted from 0, I7 would be the move that it plays.
            for (const char* line :
                 {"MESSAGE (1) 204 | 12-20 | I7 G9 J8", "MESSAGE (2) 100 | 11-20 | G8 I8 I7",
                  "MESSAGE Depth 12-20 | Eval 100 | Time 60ms | G8 I8 I7"})
                messages.hear(line);
            messages.endSearch(at("g8"));
            QCOMPARE(toQString(messages.candidates(2).at(0).line), "g8i8i7");
        }
    }

    void provenLossesDoNotStandInForReplies()
    {
        const ScratchDatabase scratch;
        const GameRecord record = sgfGame("(;B[hh];W[hg];B[jg])");
        for (const char* lost : {"a1", "a2", "a3"})
            scratch.keep(proven(std::string("h8h9j9") + lost, "i9", Score::winIn(9)));
        RankingAnalyst analyst;
        BranchResult result;
        scratch.use([&](Database& database) {
            for (const int depth : {0, 1})
                analyseBranch(
                    database, analyst, {{record, record.tree.endOfLine(NodeId::Root)}, 1s, {.depth = depth}},
                    {}, [] {}, result);
        });
        QCOMPARE(result.grown.size(), 2U);
    }

    void anotherVersionSearchesTheBranchAgain()
    {
        struct Versioned : RankingAnalyst {
            bool isAnotherProgram() const override { return true; }
            EngineIdentity identity() const override { return {searches > 0 ? version : QString()}; }
            QString version;
        };
        const ScratchDatabase scratch;
        for (const auto& [version, searched] : {std::pair{"1", 2}, {"1", 0}, {"2", 2}, {"1", 2}, {"1", 0}}) {
            Versioned analyst;
            analyst.version = version;
            BranchResult result;
            scratch.use([&](Database& database) {
                analyseBranch(
                    database, analyst, {{sgfGame("(;B[hh])")}, 1s}, {}, [] {}, result);
            });
            QCOMPARE(result.searched, searched);
        }
    }

    void anOlderVersionReportsLiveAsASourceOfItsOwn()
    {
        struct Older : RankingAnalyst {
            EngineIdentity identity() const override { return {"1"}; }
        };
        LiveAnalysis live;
        live.setAnalyst(std::make_shared<Older>());
        live.analyse({played("h8")});
        QTRY_VERIFY(!live.isSearching());
        QCOMPARE(live.soFar({}).moves.at(0).engine, "Ranker");
        SourcesById sources;
        sources[2] = {.id = 2, .name = "Ranker", .version = "2"};
        QCOMPARE(live.soFar(sources).moves.at(0).engine, "Ranker 1");
    }

    void aLabelWithoutItsMoveIsCheckedToo()
    {
        const ScratchDatabase scratch;
        const GameRecord record = sgfGame("(;B[hh];W[hg];B[jg]LB[aa:c])");
        RankingAnalyst analyst;
        BranchResult result;
        scratch.keep({played("h8h9j9"), {estimate("a15", 0.9, 30, "Ranker")}});
        scratch.use([&](Database& database) {
            analyseBranch(
                database, analyst, {{record}, 1s}, {}, [] {}, result);
        });
        QCOMPARE(FindingWording::dispute(result.disputes.at(0), record),
                 "h8h9j9a15 is labelled “c”, but: Black 10% · White 90%");
    }

    void twoEnginesShareTheThreads()
    {
        const AnalysisSettings all{5, 100};
        QCOMPARE(all.share(0, 2), (AnalysisSettings{3, 50}));
        QCOMPARE(all.share(1, 2), (AnalysisSettings{2, 50}));
        QCOMPARE(all.share(0, 1), all);
    }
};

QTEST_GUILESS_MAIN(AnalystsTest)
#include "tst_analysts.moc"
