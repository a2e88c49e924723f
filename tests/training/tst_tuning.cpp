#include "core/training/calibration.h"
#include "core/training/chance_scale.h"
#include "core/training/files.h"
#include "core/training/runs.h"
#include "core/training/spsa.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <random>
#include <sstream>

using namespace wuzi;
using namespace wuzi::training;

namespace {

/// Only the scores count: each is for the side that moves.
LabelledGame gameWithScores(const std::vector<int>& scores)
{
    LabelledGame game;
    for (const int score : scores)
        game.moves.push_back({{}, {}, score});
    return game;
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

    std::filesystem::path file(const char* name) const { return m_folder.filePath(name).toStdString(); }
    std::vector<LabelledGame> gamesIn(const char* name) const
    {
        std::ifstream in(file(name));
        return readGames(in);
    }
    int leadOf(const Contestant& first, const Contestant& second) const
    {
        int lead = 0;
        playMatch(first, second, {.openings = file("openings"), .count = 16, .threads = 2},
                  [&](const Pair& pair) { lead += pair.lead(); });
        return lead;
    }

    QTemporaryDir m_folder;
    std::ostringstream m_log;

private slots:
    void initTestCase()
    {
        findOpenings({.file = file("openings"), .count = 16, .nodes = 3000, .variant = Variant{Rule::Renju}},
                     m_log);
    }

    void openingsStayLevelInALongerSearch()
    {
        const std::vector<LabelledGame> openings = gamesIn("openings");
        QCOMPARE(openings.size(), 16U);
        int leads = 0;
        for (const LabelledGame& opening : openings) {
            QVERIFY(opening.variant.rule == Rule::Renju);
            const SearchReport report = Search(1 << 20).run({opening.afterOpening(), {.nodes = 20'000}});
            leads += std::abs(report.lines.at(0).score.points());
        }
        QVERIFY(leads / 16 < 120);
    }

    void moreNodesWinAMatchFromEitherSeat()
    {
        QVERIFY(leadOf({{}, 3000}, {{}, 100}) > 12);
        QVERIFY(leadOf({{}, 100}, {{}, 3000}) < -12);
    }

    void aBlindTuningLosesAMatch()
    {
        const auto blind =
            std::make_shared<engine::Tuning>(parseTuning("cutMargin 0\nrarityBase 0\nrarityPerPly 0"));
        QVERIFY(leadOf({{.tuning = blind}, 2000}, {{}, 2000}) < -6);
    }

    void aLeadEndsAGameOnlyIfBothSidesSeeIt()
    {
        QVERIFY(isForetold(gameWithScores({-450, 650})));
        QVERIFY(isForetold(gameWithScores({450, -650})));
        QVERIFY(!isForetold(gameWithScores({-100, 650})));
        QVERIFY(!isForetold(gameWithScores({450, 650})));
        QVERIFY(!isForetold(gameWithScores({-450, 550})));
        QVERIFY(!isForetold(gameWithScores({900})));
    }

    void calmEndsOnlyALongGame()
    {
        std::vector<int> scores(70, 30);
        QVERIFY(!isForetold(gameWithScores(scores)));
        scores.push_back(-30);
        QVERIFY(isForetold(gameWithScores(scores)));
        scores[scores.size() - 10] = 60;
        QVERIFY(!isForetold(gameWithScores(scores)));
    }

    void aGameThatIsPlayedOutIsDecidedOnlyByAProof()
    {
        int decided = 0;
        for (const LabelledGame& opening : gamesIn("openings")) {
            const LabelledGame game = playOut({{}, 300}, opening, 1);
            QCOMPARE(std::abs(game.moves.back().score) > Score::maxEstimate, !game.isDrawn.value());
            decided += game.isDrawn.value() ? 0 : 1;
        }
        QVERIFY(decided > 8);
    }

    void aFitRecoversAKnownScale()
    {
        std::mt19937 random(7);
        std::vector<LabelledGame> games;
        for (int count = 0; count < 10'000; ++count) {
            const int points = static_cast<int>(random() % 1601) - 800;
            const bool wins = std::bernoulli_distribution(1 / (1 + std::exp(-points / 300.0)))(random);
            games.push_back(gameWithScores({points, (wins ? Score::lossIn(4) : Score::winIn(3)).points()}));
            games.back().isDrawn = false;
        }
        QVERIFY(std::abs(fitChanceScale(games) - 300) < 20);
    }

    void tuningsAreReadByName()
    {
        const engine::Tuning tuning = parseTuning("# A comment\n\ncutMargin 70.6 # and another\n");
        QCOMPARE(tuning.cutMargin, 71);
        QCOMPARE(tuning.razorMargin, engine::Tuning().razorMargin);
        for (const char* text :
             {"cutMargin", "cutMargin many", "cutMargin -1", "cutMargin 1e9", "luck 3", "aspirationWindow 0"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, parseTuning(text));
    }

    void spsaFindsTheTopOfANoisyHill()
    {
        const int best = 2 * engine::Tuning().razorMargin;
        constexpr int pairs = 3000;
        std::mt19937 random(1);
        Spsa spsa(pairs, "");
        for (int pair = 0; pair < pairs; ++pair) {
            const Spsa::Trial trial = spsa.trial(pair);
            const bool isAheadBetter =
                std::abs(trial.ahead.razorMargin - best) < std::abs(trial.behind.razorMargin - best);
            const bool isUpset = random() % 5 < 2;
            spsa.learn(trial, isAheadBetter == isUpset ? -1 : 1);
        }
        QVERIFY(std::abs(parseTuning(spsa.toText()).razorMargin - best) < best / 10);
    }

    void aTuneGoesOnAndRecordsItsGames()
    {
        PairsPlan plan{.openings = file("openings"), .count = 3, .record = file("games")};
        tune(file("tuning"), {{}, 200}, plan, m_log);
        plan.count = 5;
        tune(file("tuning"), {{}, 200}, plan, m_log);
        QCOMPARE(Spsa(5, contentsOf(file("tuning"))).pairsDone(), 5U);
        const std::vector<LabelledGame> games = gamesIn("games");
        QCOMPARE(games.size(), 10U);
        QVERIFY(games.back().opening == gamesIn("openings")[4].opening);
        for (const LabelledGame& game : games)
            QVERIFY(game.isDrawn.value() || std::abs(game.moves.back().score) > 600);
    }

    void aLevelGetsMoreNoiseIfItIsTooStrongAndLessIfTooWeak()
    {
        const auto noiseFor = [](double wantedScore) {
            return withFittedNoise({}, 4, wantedScore, {.pairs = 40, .threads = 2}).levelNoises.front();
        };
        const int present = engine::fittedLevelNoises.front();
        QVERIFY(noiseFor(0.6) > present * 5 / 4);
        QVERIFY(noiseFor(1) < present * 4 / 5);
    }

    void theCalibrationIsAsItsCommandWritesIt()
    {
        QCOMPARE(calibrationHeader(engine::fittedLevelNoises, engine::fittedChanceScales),
                 contentsOf(WUZI_CALIBRATION));
    }
};

QTEST_APPLESS_MAIN(TuningTest)
#include "tst_tuning.moc"
