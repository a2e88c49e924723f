#include "core/engine/search/vote.h"
#include "tests/support/positions.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::engine;
using namespace wuzi::test;

namespace {

Ballot ballotFor(const char* move, int plies, Score score)
{
    return {{{score, {at(move)}}}, plies * onePly, score.points()};
}

Ballot ballotFor(const char* move, int plies, int points)
{
    return ballotFor(move, plies, Score::estimate(points));
}

int placeOfWinner(const std::vector<Ballot>& ballots)
{
    return static_cast<int>(&winnerOf(ballots) - ballots.data());
}

} // namespace

class VoteTest : public QObject {
    Q_OBJECT

private slots:
    void depthOutweighsASlightlyBetterValue()
    {
        QCOMPARE(placeOfWinner({ballotFor("h8", 10, 40), ballotFor("h9", 12, 10)}), 1);
        QCOMPARE(placeOfWinner({ballotFor("h8", 10, 400), ballotFor("h9", 12, 10)}), 0);
        QCOMPARE(placeOfWinner({ballotFor("h8", 10, 40), ballotFor("h9", 10, 40)}), 0);
    }

    void aMoveThatWasSeenToFallLosesItsBacking()
    {
        Ballot falling = ballotFor("h8", 10, 100);
        falling.outlook = -100;
        QCOMPARE(placeOfWinner({falling, ballotFor("h9", 10, 0)}), 1);
    }

    void threadsThatAgreeAddUpAndTheDeepestSpeaks()
    {
        QCOMPARE(placeOfWinner({ballotFor("h8", 10, 0), ballotFor("h9", 10, 90), ballotFor("g7", 10, 70),
                                ballotFor("g7", 11, 10)}),
                 3);
    }

    void aSavingPassIsNotBlamedForTheStonesThatLose()
    {
        const Ballot pass{{{Score(), {Move::pass()}}}, 10 * onePly, Score::lossIn(6).points()};
        QCOMPARE(placeOfWinner({ballotFor("h9", 8, -900), pass}), 1);
    }

    void aProofBeatsAnyEstimate()
    {
        const Ballot hopeful = ballotFor("h8", 30, Score::maxEstimate);
        QCOMPARE(placeOfWinner({hopeful, ballotFor("h9", 4, Score::lossIn(8))}), 1);
        QCOMPARE(placeOfWinner(
                     {hopeful, ballotFor("h9", 9, Score::winIn(11)), ballotFor("g7", 4, Score::winIn(7))}),
                 2);
    }

    void aThreadWithoutAWholeRoundHasNoSay()
    {
        QCOMPARE(placeOfWinner({ballotFor("h8", 1, -500), ballotFor("h9", 0, 900)}), 0);
        QCOMPARE(placeOfWinner({ballotFor("h8", 0, -500), ballotFor("h9", 0, 900)}), 0);
    }
};

QTEST_APPLESS_MAIN(VoteTest)
#include "tst_vote.moc"
