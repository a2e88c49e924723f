#include "core/game/game_setup.h"
#include "core/game/opening_record.h"
#include "core/record/formats/sgf.h"
#include "core/study/defences.h"
#include "core/study/reason_wording.h"
#include "core/study/reviewer.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"
#include "tests/support/new_game.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr ReviewEffort usualEffort{.nodes = ReviewEffort::usualNodes};
constexpr const char* lostToDoubleThree = "h8g10h9g9h10h11h6h7g8i8i10f7g7g6j9e8f9h5i4d9";

GameRecord recordOf(std::string_view moves, Rule rule = Rule::Freestyle)
{
    return GameRecord::fromMoves({rule}, parseMoves(moves).moves);
}

Review unreviewed(const GameRecord& record)
{
    return Review::of(record, record.tree.endOfLine(NodeId::Root));
}

Review reviewOf(const GameRecord& record)
{
    return reviewGame(unreviewed(record), usualEffort);
}

} // namespace

/// The coach says only what was shown.
class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aDefenceGetsNoTickUntilTheFullSearchHasLooked()
    {
        const Position position = played("h8h9i9i8g7j10g8", {Rule::Renju});
        QCOMPARE(tryDefence(position, at("k6"), WinBy::Threats, {.nodes = 500'000}).standing,
                 Defence::Standing::NoQuickLoss);
        QCOMPARE(examineDefence(position, at("k6"), 500'000).standing, Defence::Standing::Loses);

        std::stop_source stop;
        const Defences stopped =
            examineDefences(setUp("h8 i8 j8", "h9 i9", Stone::White), {}, 200'000, stop.get_token(),
                            [&](const Defences& /*soFar*/, int /*percent*/) { stop.request_stop(); });
        QCOMPARE(std::ranges::count(stopped, Defence::Standing::Holds, &Defence::standing), 0);
        QCOMPARE(std::ranges::find(stopped, at("g8"), &Defence::move)->standing,
                 Defence::Standing::NoQuickLoss);
    }

    void aForcedWinMayBeginQuietly()
    {
        const Position position = played("h8h9i9i8g7j10g8k6", {Rule::Renju});
        QVERIFY(findForcedWin(position, WinBy::Threats, {.nodes = 4'000'000}).line.empty());
        const ForcedWin win = findForcedWin(position, WinBy::AnyMeans, {.nodes = 4'000'000});
        QVERIFY(!win.line.empty());
        QVERIFY(win.plies >= std::ssize(win.line));
    }

    void protocolStonesAreNotJudged_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("stones");
        for (const char* rule :
             {"Soosyrv-8", "Soosõrv-8", "Taraguchi-10", "RIF", "Yamaguchi", "Gomoku swap2", "山口规则"})
            QTest::newRow(rule) << rule << 5;
        QTest::newRow("long pro") << "Gomoku Long Pro" << 3;
        QTest::newRow("none") << "Renju (professional game)" << 5;
    }

    void protocolStonesAreNotJudged()
    {
        QFETCH(QString, rule);
        GameRecord record = recordOf("h8 i9 f6 i8 a1 i7 i10", Rule::Renju);
        record.tree.setValue(NodeId::Root, "RU", rule);
        QTEST(static_cast<int>(
                  std::ranges::count(unreviewed(record).moves, true, &ReviewedMove::isProtocolMove)),
              "stones");
    }

    void theOffersAndTheSwapAreJudgedWhereRecorded()
    {
        using enum OpeningAct::Kind;
        GameRecord record = newGame(GameSetup{.variant = {Rule::Renju}, .opening = {Protocol::Rif}}, {},
                                    parseMoves("h8 h9 i9").moves);
        NodeId node = childWithAct(record, record.tree.endOfLine(NodeId::Root), {Stay});
        node = record.tree.addChild(node, Stone::White, at("g7"));
        for (const char* offer : {"i7", "a1"})
            node = childWithAct(record, node, {Offer, at(offer)});
        record.tree.addChild(node, Stone::Black, at("i7"));

        storeReview(record, reviewOf(record));
        const Review review = readReview(record, record.tree.endOfLine(NodeId::Root));
        for (const ReviewedMove& each : review.moves)
            QCOMPARE(each.verdict(), Verdict::Opening);
        const QString sentence = StudyWording::explanation(review.moves.at(4));
        QVERIFY2(sentence.contains("Better was keeping a1"), qPrintable(sentence));
        // The third move is one too, since the other player could have swapped.
        QCOMPARE(review.mistakesWithSteps(Stone::Black), (std::vector{2, 4}));
    }

    void aUselessFourInALostGameIsNotBlamed()
    {
        // Black wins with a quiet threat here, which takes more than a first look to prove.
        const Position lost =
            setUp("h8 i9 g7 g8 j7 a2", "h9 i8 j10 k6 b2 c2 d2", Stone::White, {Rule::Renju});
        const ReviewedMove four =
            reviewGame({{{.before = lost, .move = at("e2")}}}, usualEffort).moves.front();
        QVERIFY(four.chanceBefore() < 0.1);
        QVERIFY(!isError(four.verdict()));
        // Nor does the forced block hide the win from the solver.
        QCOMPARE(solve(afterMove(lost, at("e2")), WinBy::AnyMeans, {.nodes = 4'000'000}).kind,
                 Solution::Kind::Win);
    }

    void theHeadlineAgreesWithTheGraph()
    {
        const Review review = reviewOf(
            recordOf("h8i9i8h9g8j8e8f8g9g10f10e11j6i7k9h6g5g7i5h7f7g6k7h4h5j5f5e5l8m9e9k6e6i4h3k4g4i2d7"));
        QCOMPARE(StudyWording::headline(review, Stone::White), "You lost at move 22");
        for (const ReviewedMove& each : std::span(review.moves).subspan(22))
            QVERIFY((each.mover() == Stone::White ? each.chanceAfter() : 1 - each.chanceAfter()) < 0.25);
    }

    void aDoubleThreeIsNamedAndDrawnTheSameEveryTime()
    {
        const Review review = reviewOf(recordOf(lostToDoubleThree));
        QCOMPARE(ReasonWording::heading(review, 12), "Move 13 allows a double-three");
        const Reason reason = reasonForBlame(review.moves[12]);
        QCOMPARE(reason.point, at("e8"));
        QCOMPARE(reason.shapes.size(), 2U);
        QCOMPARE(reason.lesson, Motif::StopDoubleThree);
        QCOMPARE(review.praiseAt(13), Praise::FoundWin);
        QCOMPARE(review.praiseAt(15), Praise::None);

        const QTemporaryDir folder;
        const QList<QJsonObject> printed =
            runCli({"review", "--json", putFile(folder, "a.txt", lostToDoubleThree)}).objects();
        QCOMPARE(printed.size(), std::ssize(review.moves));
        for (int index = 0; index < printed.size(); ++index) {
            QCOMPARE(printed[index]["explanation"], StudyWording::explanation(review.moves[index]));
            QCOMPARE(printed[index]["win_chance"], qRound(1000 * review.moves[index].chanceAfter()) / 1000.0);
        }
        QCOMPARE(printed[12]["shape"], "double_three");
        QCOMPARE(printed[12]["turning_point"], true);
    }

    void anOnlyDefenceIsPraised()
    {
        const Review review = reviewGame(
            {{{.before = setUp("f6 f7 f8 h8", "g9 h9 i8", Stone::White), .move = at("f9")}}}, usualEffort);
        QVERIFY(review.moves.front().assessment->isOnlyMove);
        QCOMPARE(review.praiseAt(0), Praise::OnlyMove);
    }

    void anEstimateIsExplainedByWhatIsOnTheBoard_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("heading");
        const auto row = [](const char* black, const char* white, const char* playedBetterAndReply,
                            const char* heading) {
            QTest::newRow(heading) << black << white << playedBetterAndReply << heading;
        };
        row("e8 f8 g8", "d8", "h8 a1 i8", "Move 1 wastes a four");
        row("f8 g8", "", "h8 a1 i8", "Move 1 wastes an open three");
        row("f8 g8", "i9 i10", "h8 a1 i8", "Move 1 gives up the initiative");
        row("", "f8 g8 h8", "e8 i8 a1", "Move 1 blocks on the wrong side");
        row("d7", "e7 f7 g7 h9", "a1 o1 h8", "Move 1 allows a quiet threat");
        row("g8 h6", "", "a1 h8 o1", "Move 1 misses two open twos");
        row("", "f8 g8", "a1 h8 o1", "Move 1 leaves an open two free");
        row("", "h8", "a1 h9 o1", "Move 1 loses ground");
    }

    void anEstimateIsExplainedByWhatIsOnTheBoard()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QFETCH(QString, moves);
        const std::vector<Move> line = parseMoves(moves.toStdString()).moves;
        const Review review{
            {{.before = setUp(black.toStdString(), white.toStdString(), Stone::Black),
              .move = line[0],
              .assessment = Assessment{{Score(), {line[1]}}, {Score::estimate(600), {line[2]}}}}}};
        QTEST(ReasonWording::heading(review, 0), "heading");
    }
};

QTEST_GUILESS_MAIN(CoachTest)
#include "tst_coach.moc"
