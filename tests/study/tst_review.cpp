#include "core/document/record_edit.h"
#include "core/engine/win_chance.h"
#include "core/preparation/live_analysis.h"
#include "core/record/branches.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"
#include "core/record/record_merge.h"
#include "core/study/defences.h"
#include "core/study/position_key.h"
#include "core/study/reviewer.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "tests/support/cli_run.h"
#include "tests/support/positions.h"
#include "tests/support/reviewed_error.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr ReviewEffort quickEffort{.nodes = 20'000};
/// Move 6 ignores the three on h8–j8.
constexpr const char* ignoredThree = "h8 h9 i8 g7 j8 b2 k8 l8 g8";

GameRecord recordOf(std::string_view moves)
{
    return GameRecord::fromMoves({}, parseMoves(moves).moves);
}

Review reviewOf(const GameRecord& record)
{
    return reviewGame(Review::of(record, record.tree.endOfLine(NodeId::Root)), quickEffort);
}

ReviewedMove reviewOfOne(const Position& position, const char* move)
{
    return reviewGame({{{.before = position, .move = at(move)}}}, quickEffort).moves.front();
}

Review storedIn(const GameRecord& record)
{
    return readReview(record, record.tree.endOfLine(NodeId::Root));
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void onlyProofsAreCertain()
    {
        for (const Rule rule : allRules) {
            QCOMPARE(winChance(Score(), rule), 0.5);
            QCOMPARE(winChance(Score::winIn(9), rule), 1.0);
            QCOMPARE(winChance(Score::lossIn(8), rule), 0.0);
            QVERIFY(winChance(Score::estimate(Score::maxEstimate), rule) < 1);
            QVERIFY(winChance(Score::estimate(100), rule) > 0.5);
        }
    }

    void namesLineShapes_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("threats");
        QTest::newRow("three") << "h8 i8 j8"
                               << ""
                               << "Black’s open three at h8–j8";
        QTest::newRow("split three") << "f6 g7 i9"
                                     << ""
                                     << "Black’s open three at f6–i9";
        QTest::newRow("closed three") << "h8 i8 j8"
                                      << "g8"
                                      << "";
        QTest::newRow("no room") << "h8 i8 j8"
                                 << "f8 l8"
                                 << "";
        QTest::newRow("four") << "h8 i8 j8 k8"
                              << "g8"
                              << "Black’s four at h8–k8";
        QTest::newRow("open four") << "h8 i8 j8 k8"
                                   << ""
                                   << "Black’s open four at h8–k8";
    }
    void namesLineShapes()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QStringList names;
        for (const auto& threat :
             standingThreats(setUp(black.toStdString(), white.toStdString(), Stone::White), Stone::Black))
            names << StudyWording::threat(threat);
        QTEST(names.join(u';'), "threats");
    }

    void findsTheThreatAndEveryDefence()
    {
        const Position position = setUp("h8 i8 j8", "a1 o1", Stone::White);
        QCOMPARE(findThreat(position, {}).line.size(), 3U);
        const auto tried = tryEveryDefence(position, {});
        QCOMPARE(toString(movesThat(Defence::Standing::NoQuickLoss, tried)), "g8k8");
        QCOMPARE(movesThat(Defence::Standing::Loses, tried).size(), 218U);
    }

    void aFourOnlyDelays()
    {
        const Position position = setUp("h8 i8 j8 a2", "b2 c2 d2", Stone::White);
        const Defence tried = tryDefence(position, at("e2"), WinBy::Threats, {.nodes = 100'000});
        QCOMPARE(tried.standing, Defence::Standing::Delays);
        QCOMPARE(toString(tried.line), "f2");
    }

    void blamesTheIgnoredThreeAndNothingAfterIt()
    {
        const Review review = reviewOf(recordOf(ignoredThree));
        QVERIFY(review.isComplete());
        QVERIFY(review.moves[5].verdict() >= Verdict::Mistake);
        QVERIFY(StudyWording::explanation(review.moves[5])
                    .startsWith("This leaves Black’s open three at h8–j8 unanswered."));
        QCOMPARE(review.moves[5].chanceAfter(), 0.0);
        for (const int later : {6, 7, 8})
            QVERIFY(!isError(review.moves[later].verdict()));
        QVERIFY(*review.accuracy(Stone::White) < *review.accuracy(Stone::Black));
        QCOMPARE(review.keyError(), 5);
    }

    void theTurningPointIsWhereTheChancesFell()
    {
        const auto erring = [](std::string_view before, Score best, Score reply) {
            return ReviewedMove{.before = played(before),
                                .move = at("a1"),
                                .assessment = Assessment{{best, {at("b2")}}, {reply}}};
        };
        const Score decisive = Score::estimate(Score::maxEstimate);
        const ReviewedMove fall = erring("h8", Score(), decisive);
        const ReviewedMove lastSlip = erring("h8", -decisive, Score::winIn(9));
        QCOMPARE((Review{{fall, lastSlip}}.turningPoint()), 0);
        QCOMPARE((Review{{fall, erring("h8", Score(), Score::winIn(9))}}.turningPoint()), 1);
        QCOMPARE((Review{{erring("", decisive, -decisive), lastSlip}}.turningPoint()), 1);
        const Review hopeless{{erring("", Score::winIn(21), Score::lossIn(20)),
                               erring("h8", Score::lossIn(20), Score::winIn(3))}};
        QCOMPARE(hopeless.turningPoint(), std::nullopt);
        QCOMPARE(hopeless.keyError(), 1);
        QCOMPARE((Review{{erring("", Score::estimate(300), Score())}}.turningPoint()), std::nullopt);
    }

    void callsALostChanceAMissedWin()
    {
        const auto reviewed =
            reviewOfOne(setUp("f8 g8 h8 i9 i10", "e8 g7 h11 e4 f4 g4", Stone::Black), "a15");
        QCOMPARE(reviewed.verdict(), Verdict::MissedWin);
        QCOMPARE(StudyWording::explanation(reviewed), "This leaves White’s open three at e4–g4 unanswered. "
                                                      "Black could win by fours in 3, starting at i8.");
    }

    void explainsAFoulTrap()
    {
        const Position position = setUp("g8 i8 h7 h9 c3", "d4 e5 f6 k10", Stone::Black, {Rule::Renju});
        const QString sentence = StudyWording::explanation(reviewOfOne(position, "a15"));
        QVERIFY2(sentence.contains("forces Black onto a forbidden point, h8"), qPrintable(sentence));
    }

    void verdictsFollowFromAssessments_data()
    {
        QTest::addColumn<int>("best");
        QTest::addColumn<int>("reply");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, Score best, Score reply, const char* verdict) {
            QTest::newRow(name) << best.points() << reply.points() << verdict;
        };
        row("as good", Score::estimate(50), Score::estimate(-45), "good");
        row("throws away a lead", Score::estimate(2000), Score::estimate(2000), "blunder");
        row("slower win", Score::winIn(5), Score::lossIn(12), "good");
        row("win let go", Score::winIn(5), Score::estimate(-5000), "missed_win");
        row("hopeless estimate, but now forced", Score::estimate(-5000), Score::winIn(15), "mistake");
        row("already lost", Score::lossIn(10), Score::winIn(7), "good");
        row("much shorter loss", Score::lossIn(30), Score::winIn(3), "mistake");
    }
    void verdictsFollowFromAssessments()
    {
        QFETCH(int, best);
        QFETCH(int, reply);
        const ReviewedMove reviewed{
            .move = at("h8"),
            .assessment = Assessment{{Score::estimate(best), {at("i9")}}, {Score::estimate(reply)}}};
        QTEST(QString(verdictNames[static_cast<std::size_t>(reviewed.verdict())]), "verdict");
    }

    void endsBeforeAnIllegalMove()
    {
        const Review review = storedIn(recordOf("h8 i9 h8 j9"));
        QCOMPARE(review.moves.size(), 2U);
        QCOMPARE(StudyWording::earlyEnd(review), "The review ends before move 3: h8 is already taken.");
    }

    void worksBackwardsAndCanBeStopped()
    {
        const GameRecord record = recordOf(ignoredThree);
        std::stop_source stop;
        const Review part =
            reviewGame(storedIn(record), quickEffort, stop.get_token(), [&](const Review& review) {
                if (review.reviewedCount() == 3)
                    stop.request_stop();
            });
        QCOMPARE(part.reviewedCount(), 3);
        QVERIFY(part.moves[6].assessment && !part.moves[5].assessment);
    }

    void onlyAWholeReviewMarksTheTurningPoint()
    {
        GameRecord record = recordOf("h8 h9 i8 i9 j8 j9 k8 k9 l8");
        const Review whole = reviewOf(record);
        const int turn = whole.turningPoint().value();
        Review stopped = whole;
        for (int index = 0; index < turn; ++index)
            stopped.moves[index].assessment.reset();
        storeReview(record, stopped);
        QVERIFY(!writeSgf(record).contains("HO["));

        storeReview(record, whole);
        storeReview(record, stopped);
        QCOMPARE(record.tree.value(whole.moves[turn].node, "HO"), "1");
        QCOMPARE(writeSgf(record).count("HO["), 1);
    }

    void isStoredInTheSgfOnceAndLeavesTheGameAlone()
    {
        GameRecord record = recordOf(ignoredThree);
        const Review review = reviewOf(record);
        const NodeId error = review.moves[5].node;
        record.tree.setValue(error, "C", "My note");
        storeReview(record, review);
        const QByteArray once = writeSgf(record);
        storeReview(record, review);
        QCOMPARE(writeSgf(record), once);
        QVERIFY(record.tree.value(error, "C").startsWith("My note\n\n"));
        QVERIFY(!record.tree.values(error, "BM").isEmpty());
        QVERIFY(record.tree.findChild(record.tree.parent(error), Stone::White, review.moves[5].bestMove()) !=
                NodeId::None);

        GameRecord reopened = readSgf(once).games.first();
        QCOMPARE(toString(reopened.mainLine()), "h8h9i8g7j8b2k8l8g8");
        QVERIFY(std::ranges::equal(storedIn(reopened).moves, review.moves, {}, &ReviewedMove::assessment,
                                   &ReviewedMove::assessment));
        RecordEdit::transform(Symmetry::RotateClockwise).apply(reopened);
        QCOMPARE(
            toQString(storedIn(reopened).moves[5].bestMove()),
            toQString(transformed(review.moves[5].bestMove(), Symmetry::RotateClockwise, defaultBoardSize)));
    }

    void aSecondReviewReplacesTheLinesOfTheFirstAndNoneOfTheUsers()
    {
        const auto reviewedAnew = [](GameRecord record) {
            reviewAsError(record, 5, "g8 f8", "g8 k8");
            return record;
        };
        const GameRecord plain = recordOf(ignoredThree);
        const NodeId fork{5};
        GameRecord first = plain;
        reviewAsError(first, 5, "k8 g8 f8", "g8 f8");
        QCOMPARE(writeSgf(reviewedAnew(readSgf(writeSgf(first)).games.first())),
                 writeSgf(reviewedAnew(plain)));

        GameRecord noted = first;
        noted.tree.setValue(noted.tree.findChild(fork, Stone::White, at("k8")), "C", "Mine");
        QCOMPARE(reviewedAnew(noted).tree.moveCount(), 9 + 4 + 3);

        // The user had found the first review's move unaided.
        GameRecord own = plain;
        addMoves(own, fork, readMoves("k8").moves);
        const QByteArray expected = writeSgf(reviewedAnew(own));
        MergeTally tally;
        for (auto [into, from] : {std::pair(own, first), std::pair(first, own)}) {
            mergeRecords(into, {from}, tally);
            QCOMPARE(writeSgf(reviewedAnew(into)), expected);
        }
        reviewAsError(own, 5, "k8 g8 f8", "g8 f8");
        QCOMPARE(writeSgf(reviewedAnew(own)), expected);

        GameRecord both = reviewedAnew(plain);
        mergeRecords(both, {first}, tally);
        QCOMPARE(writeSgf(both), writeSgf(reviewedAnew(plain)));
        mergeRecords(both, {noted}, tally);
        QCOMPARE(both.tree.moveCount(), 9 + 4 + 3);
    }

    void ignoresFindingsOfAnotherPosition()
    {
        GameRecord record = recordOf(ignoredThree);
        storeReview(record, reviewOf(record));
        record.tree.setMove(record.tree.firstChild(NodeId::Root), at("a1"));
        QCOMPARE(storedIn(record).reviewedCount(), 0);
    }

    void storingCanBeUndoneAndRedone()
    {
        GameRecord record = recordOf(ignoredThree);
        const QByteArray plain = writeSgf(record);
        const Review review = reviewOf(record);
        GameRecord direct = record;
        storeReview(direct, review);
        const RecordEdit edit =
            RecordEdit::prepare(record, {}, [&](GameRecord& target) { storeReview(target, review); });
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(writeSgf(record), plain);
            edit.apply(record);
            QCOMPARE(writeSgf(record), writeSgf(direct));
            edit.revert(record);
        }
    }

    /// Progress files and stored reviews hold these keys.
    void positionKeysNeverChange()
    {
        QCOMPARE(positionKey(played("h8 j9")), "c54c3dc162ba200d");
        QCOMPARE(symmetricKey(played("h8 j9")), "121e862098c5f483");
        QCOMPARE(symmetricKey(played("h8 g6")), symmetricKey(played("h8 j9")));
    }

    void analysisRemembersPositions()
    {
        LiveAnalysis analyser;
        const Position won = played("h8 a1 i8 a3 j8 a5");
        analyser.analyse({won, 2});
        QTRY_VERIFY_WITH_TIMEOUT(!analyser.isSearching(), 60'000);
        analyser.analyse({played("h8"), 2});
        QVERIFY(analyser.report().lines.empty());
        analyser.analyse({won, 2});
        QCOMPARE(analyser.report().lines.size(), 2U);
        QCOMPARE(analyser.report().lines.front().score, Score::winIn(3));
    }

    void commandLinePrintsAnObjectForEachMove()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("game.sgf"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(writeSgf(recordOf(ignoredThree))) > 0 &&
                file.flush());
        const CliRun run = runCli({"review", file.fileName(), "--json", "--time", "0.05"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.objects().size(), 9);
        const QJsonObject last = run.objects().last();
        QCOMPARE(last["number"], 9);
        QCOMPARE(last["move"], "g8");
        QCOMPARE(last["best"], "g8");
        QCOMPARE(last["win_chance"], 1);
        QCOMPARE(last["verdict"], "best");
        QCOMPARE(runCli({"review", file.fileName(), "--time", "soon"}).status, 2);
        QCOMPARE(runCli({"review", folder.filePath("missing.sgf")}).status, 1);
    }

    void anotherEnginesWinIsNoProof()
    {
        const GameRecord game = GameRecord::fromMoves({}, parseMoves("h8h9").moves);
        const auto boast = [](const Position& /*position*/, std::chrono::milliseconds /*time*/) {
            return ScoredLine{Score::winIn(5), {at("a1")}};
        };
        const SecondOpinion opinion{"Other", {}, boast};
        const Review review = reviewGame(Review::of(game, game.tree.endOfLine(NodeId::Root)),
                                         {.nodes = 500, .secondOpinion = &opinion});
        QCOMPARE(review.engine(), "Other");
        for (const ReviewedMove& move : review.moves) {
            QVERIFY(!move.assessment->best.score.isProven());
            QCOMPARE(toQString(move.bestMove()), "a1");
        }
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "tst_review.moc"
