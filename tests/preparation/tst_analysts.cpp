#include "core/preparation/branch_analysis.h"
#include "core/preparation/fifth_moves.h"
#include "core/rules/mirrors.h"
#include "tests/database/scratch_database.h"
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
};

QTEST_GUILESS_MAIN(AnalystsTest)
#include "tst_analysts.moc"
