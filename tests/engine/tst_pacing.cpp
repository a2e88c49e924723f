#include "core/engine/search/pacing.h"

#include <QTest>

using namespace wuzi;
using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds usual = 1s;
const Move first{Point{7, 7}};
const Move second{Point{8, 8}};

engine::Pacing afterCalmDepths()
{
    engine::Pacing pacing(usual);
    for (int depth = 0; depth < 12; ++depth)
        pacing.noteDepth(first, Score::estimate(50));
    return pacing;
}

} // namespace

class PacingTest : public QObject {
    Q_OBJECT

private slots:
    void aStableMoveSavesTime() { QVERIFY(afterCalmDepths().timeDeserved() < usual * 2 / 3); }

    void changesOfTheBestMoveEarnMoreThanTheUsualTime()
    {
        engine::Pacing pacing = afterCalmDepths();
        pacing.noteDepth(second, Score::estimate(50));
        const auto afterOne = pacing.timeDeserved();
        QVERIFY(afterOne > usual);
        pacing.noteDepth(first, Score::estimate(50));
        QVERIFY(pacing.timeDeserved() > afterOne);
    }

    void onlyAFallingScoreEarnsTime()
    {
        const auto timeAfter = [](Score score) {
            engine::Pacing pacing = afterCalmDepths();
            pacing.noteDepth(first, score);
            return pacing.timeDeserved();
        };
        QCOMPARE(timeAfter(Score::estimate(400)), timeAfter(Score::estimate(50)));
        QVERIFY(timeAfter(Score::estimate(0)) > timeAfter(Score::estimate(50)));
        QCOMPARE(timeAfter(Score::lossIn(20)), timeAfter(Score::estimate(-400)));
    }
};

QTEST_APPLESS_MAIN(PacingTest)
#include "tst_pacing.moc"
