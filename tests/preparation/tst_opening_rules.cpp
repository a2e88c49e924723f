#include "core/preparation/preparation_wording.h"
#include "core/preparation/score_sheet.h"
#include "core/record/record_symmetry.h"
#include "core/study/reviewer.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "tests/database/scratch_database.h"
#include "tests/support/cli_run.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"

#include <QJsonArray>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

GameRecord typedGame(std::optional<Protocol> protocol, const QString& text)
{
    GameRecord game{{Rule::Renju}};
    changeProtocol(game, protocol);
    const ScoreSheet::Reading reading =
        ScoreSheet::read(text, Position(game.variant), protocol.value_or(Protocol::Free));
    if (!reading.error.isEmpty())
        qFatal("%s", qPrintable(reading.error));
    reading.sheet.applyTo(game, NodeId::Root);
    return game;
}

Review reviewed(const GameRecord& game)
{
    return reviewGame(Review::of(game, game.tree.endOfLine(NodeId::Root)), {.nodes = 4000});
}

PreparationQuestion questionAfter(Protocol protocol, const QString& text)
{
    const GameRecord game = typedGame(protocol, text);
    const NodeId end = game.tree.endOfLine(NodeId::Root);
    return PreparationQuestion::at(game.positionAt(end), OpeningReplay::to(game, end)).value();
}

/// Until the best row is so deep.
Preparation prepared(const ScratchDatabase& scratch, const PreparationQuestion& question, int depth)
{
    Preparation table;
    std::stop_source stop;
    scratch.use([&](Database& database) {
        table = prepare(database, question, {}, {}, stop.get_token(), [&](const Preparation& soFar) {
            if (!soFar.rows.empty() && soFar.rows.front().depth >= depth)
                stop.request_stop();
        });
    });
    return table;
}

} // namespace

class OpeningRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theMainLineOfTheoryIsNoBlunder()
    {
        const Review unstated = reviewed(typedGame({}, "h8 h9 h6 i10 i6 i9"));
        QCOMPARE(unstated.moves[4].verdictWithSteps(), Verdict::Opening);
        QVERIFY(StudyWording::explanation(unstated.moves[4]).contains("names its opening rule"));
        QVERIFY(
            !Review::of(typedGame(Protocol::Free, "h8 h9 h6 i10 i6 i9"), NodeId{6}).moves[4].isProtocolMove);

        const Review stated = reviewed(typedGame(Protocol::Soosorv, "h8 h9 h6 stay i10 =2 (i7 i6) i6 i9"));
        QVERIFY(!stated.hasUnjudgedSteps());
        QCOMPARE(stated.moves[3].steps.size(), 3U);
        QVERIFY(stated.mistakesWithSteps().empty());
    }

    void aGameIsLostAtAFourthMoveThatTenOffersRefute()
    {
        GameRecord game =
            typedGame(Protocol::Taraguchi,
                      "h8 stay h9 h10 e5 (i9 g9 g11 j8 i11 i10 j10 i8 f10 g8) g8 a1 i9 a3 j10 a5 k11 a7 f7");
        game.setResult({Ending::Recorded, Stone::Black});
        const Review review = reviewed(game);
        QCOMPARE(review.moves[3].verdictOfStone(), Verdict::Blunder);
        QCOMPARE(StudyWording::headline(review, Stone::White), "You lost at move 4");
        QCOMPARE(review.mistakesWithSteps(Stone::White).front(), 3);
    }

    void anErrorFollowsItsPlayerThroughASwap()
    {
        // With one offer, Black plays the winning fifth. So the number is an error, and so is giving Black
        // away.
        const Review review = reviewed(typedGame(Protocol::Soosorv, "h8 h9 h6 stay i10 =1 swap i7 j7"));
        const std::vector<ReviewedStep>& steps = review.moves[3].steps;
        QVERIFY(isError(verdictOf(steps.at(1))));
        QCOMPARE(steps.at(1).player, Stone::Black);
        QVERIFY(isError(verdictOf(steps.at(2))));
        QCOMPARE(steps.at(2).player, Stone::White);
        QVERIFY(review.moves[3].verdictOfStone() < verdictOf(steps.at(1)));
        QVERIFY(StudyWording::explanation(review.moves[3])
                    .contains("The player who ended with Black: declaring 1"));
    }

    void aTurnOfSeveralStonesIsJudgedAsAWhole()
    {
        GameRecord game = typedGame(Protocol::Swap2, "h8 a15 h7 swap j6");
        game.variant.rule = Rule::Standard;
        const ReviewedStep step = reviewed(game).moves[2].steps.at(0);
        QCOMPARE(verdictOf(step), Verdict::Blunder);
        QCOMPARE(step.player, Stone::White);
        QCOMPARE(step.judgement->best.size(), 3U);
    }

    void aStoneThatBreaksTheRuleHasItsOwnChance()
    {
        const Review review = reviewed(sgfGame("(;RU[RIF];B[hh];W[hg];B[hj];W[if]WZF[ii][ij];B[aa];W[gg])"));
        QVERIFY(review.moves[4].chanceAfter() < 0.1);
        QVERIFY(StudyWording::explanation(review.moves[4]).contains("does not follow its opening rule"));
    }

    void noOfferCountsTwiceWhereTheShapeIsSymmetric()
    {
        const Position position = played("h8h9h10i9", {Rule::Renju});
        const std::vector<RatedMove> fifths =
            prepared(ScratchDatabase(), questionAfter(Protocol::Taraguchi, "h8 h9 h10 i9"), 12).advice.fifths;
        QCOMPARE(fifths.size(), 10U);
        Opening offering = Opening::offering(10);
        for (const RatedMove& fifth : fifths) {
            const OpeningAct offer{OpeningAct::Kind::Offer, fifth.move.point()};
            QVERIFY(!offering.check(position, offer));
            offering.apply(offer);
        }
    }

    void theVerdictOnTheOffersSurvivesTurningAndSaving()
    {
        GameRecord game = sgfGame("(;RU[RIF]WZALT[g8]WZSWAP[-];B[hh];W[hg];B[jf];W[ig];B[gg];W[if])");
        storeReview(game, reviewed(game));
        QVERIFY(StudyWording::explanation(readReview(game).moves[4]).contains("Better was keeping g8"));
        transformRecord(game, Symmetry::RotateHalf);
        game = sgfGame(writeSgf(game));
        QVERIFY(StudyWording::explanation(readReview(game).moves[4]).contains("Better was keeping i8"));
        QVERIFY(game.tree.value(NodeId{5}, "C").contains("Better was keeping i8"));
        QVERIFY(StudyWording::explanation(reviewed(game).moves[4]).contains("Better was keeping i8"));
        // It says nothing of the same stones under another rule.
        changeProtocol(game, Protocol::Soosorv);
        QVERIFY(!readReview(game).isComplete());
        QVERIFY(!writeSgf(game).contains("Better was"));
    }

    void theOffersOfAnEarlierVersionsReviewStayUntilTheyAreJudgedAgain()
    {
        GameRecord game = sgfGame("(;RU[RIF]WZALT[g8];B[hh];W[hg];B[jf];W[ig];B[gg])");
        Review bare = Review::of(game, NodeId{5});
        for (ReviewedMove& each : bare.moves)
            each.assessment = Assessment();
        storeReview(game, bare);
        game.tree.setValue(
            NodeId{5}, "WZR",
            game.tree.value(NodeId{5}, "WZR").insert(1, R"("offers":[{"points":2000},{"points":0}],)"));
        for (int round = 0; round < 2; ++round) {
            const Review stored = readReview(game);
            QVERIFY(StudyWording::explanation(stored.moves[4]).contains("Better was keeping g8"));
            QCOMPARE(stored.moves[3].chanceAfter(), 0.5);
            storeReview(game, bare);
        }
    }

    void theTableGivesWorthsUnderTheRuleAndComesBack()
    {
        const ScratchDatabase scratch;
        PreparationQuestion question = questionAfter(Protocol::Soosorv, "h8 h9 h6");
        question.only = {at("i10")};
        const PreparedRow row = prepared(scratch, question, 12).rows.at(0);
        // In free play Black has some 98% here.
        QVERIFY(row.advice.fifths.front().chance > 0.9 && row.worth > 0.35);
        const double kept = row.advice.fifths.at(row.advice.declare - 1).chance;
        QCOMPARE(row.worth, std::min(kept, 1 - kept));
        scratch.use([&](Database& database) {
            const Preparation again =
                recallPreparation(database, questionAfter(Protocol::Soosorv, "h8 g8 j8"), {});
            QCOMPARE(again.rows.size(), 1U);
            QCOMPARE(qRound(100 * again.rows[0].worth), qRound(100 * row.worth));
            QCOMPARE(again.rows[0].advice.declare, row.advice.declare);
        });
    }

    void countsWhatTheGamesOfThatRuleChose()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;RU[Soosyrv-8]WZALT[i7]WZSWAP[-R];B[hh];W[hg];B[hj];W[if];B[ij])"
                                     "(;RU[Soosyrv-8]WZALT[g7,i7]WZSWAP[--];B[hh];W[hg];B[hj];W[gf];B[gj])"
                                     "(;RU[Soosyrv-8]WZSWAP[-R];B[hh];W[hg];B[hj];W[if];B[ii])"
                                     "(;RU[RIF]WZALT[i7]WZSWAP[-];B[hh];W[hg];B[hj];W[if];B[ij];W[aa])");
        scratch.use([&](Database& database) {
            const StepCounts counts =
                countSteps(database, played("h8h9h6i10", {Rule::Renju}), Protocol::Soosorv, {}, goOn);
            QCOMPARE(PreparationWording::counts(counts),
                     "In the games: declared 2 (1×), declared 3 (1×), no swap (1×) and swap (2×).");
            QCOMPARE(counts.offered, (std::map<Point, qint64>{{at("i7"), 2}, {at("i6"), 2}, {at("g7"), 1}}));
            QCOMPARE(counts.kept, (std::map<Point, qint64>{{at("i6"), 2}}));
        });
    }

    void isOnTheCommandLine()
    {
        const CliRun run = runCli(
            {"prepare", "h8h9h10", "--opening", "taraguchi-10", "--only", "e5", "--time", "3", "--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject row = run.objects().value(0);
        QCOMPARE(row["move"], "e5");
        QCOMPARE(row["reply"], "offer_ten");
        QCOMPARE(row["fifths"].toArray().size(), 10);
        QVERIFY(row["win_chance"].toDouble() < 0.15);
        QCOMPARE(runCli({"prepare", "h8h9h10"}).status, 2);
        QCOMPARE(runCli({"prepare", "h8h9a1", "--opening", "rif"}).status, 1);

        const QTemporaryDir folder;
        const QString game = putFile(folder, "a.txt", "h8h9h10e5i9g7");
        QCOMPARE(runCli({"review", game, "--opening", "taraguchi-10", "--time", "0.03", "--json"})
                     .objects()
                     .value(3)["verdict"],
                 "blunder");
        QCOMPARE(runCli({"review", putFile(folder, "b.txt", "a1h9h10"), "--opening", "rif"}).status, 1);
    }
};

QTEST_GUILESS_MAIN(OpeningRulesTest)
#include "tst_opening_rules.moc"
