#include "core/engine/evaluator.h"
#include "core/training/fit.h"
#include "tests/support/positions.h"

#include <QTest>

#include <cmath>
#include <sstream>

using namespace wuzi;
using namespace wuzi::test;
using namespace wuzi::training;

namespace {

std::vector<LabelledGame> selfPlay(std::uint64_t firstSeed, std::uint64_t count)
{
    Search search(1 << 18);
    std::vector<LabelledGame> games;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed)
        games.push_back(playGame(search, 500, seed));
    return games;
}

Samples samplesOf(const std::vector<LabelledGame>& games)
{
    Samples samples;
    for (const LabelledGame& game : games)
        samples.add(game);
    return samples;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedFixesTheGame()
    {
        const std::vector<LabelledGame> games = selfPlay(1, 3);
        QVERIFY(games[0] != games[1]);
        QVERIFY(selfPlay(3, 1).front() == games[2]);
    }

    void gamesSurviveTheFileAndBrokenLinesAreSkipped()
    {
        const std::vector<LabelledGame> games = selfPlay(1, 8);
        std::stringstream file;
        file << "\nchess 15 h8 i9i9 0 end\nfreestyle 99 h8 end\nfreestyle 15 h8 h8i9 0 end\n";
        for (const LabelledGame& game : games)
            writeGame(file, game);
        file << "freestyle 15 h8 i9i9 0 j9";
        QVERIFY(readGames(file) == games);
    }

    void trainerAndEngineAgreeOnAValue()
    {
        for (const char* moves : {"h8i9j7", "f8h7j7h8h6g7", "n7m10o10o9l7k8l9l8m8"}) {
            const Samples samples =
                samplesOf({{{}, parseMoves(moves).moves, {{at("a1"), at("a1"), Score::maxEstimate}}}});
            QCOMPARE(samples.values.size(), 1U);
            // For a certain win, the loss is minus the logarithm of the predicted chance.
            const double chance = std::exp(-lossesOf(engine::fittedWeights, samples).value);
            const engine::FastBoard board(played(moves));
            QVERIFY(std::abs(std::log(chance / (1 - chance)) * engine::pointsPerLogOdds -
                             engine::Evaluator(board).value()) <= 1);
        }
    }

    void aFitPredictsGamesItHasNotSeen()
    {
        const Samples unseen = samplesOf(selfPlay(1000, 30));
        const Losses ignorant = lossesOf({}, unseen);
        const Losses fitted = lossesOf(fitWeights(samplesOf(selfPlay(1, 150))), unseen);
        QVERIFY(fitted.value < ignorant.value - 0.02);
        QVERIFY(fitted.move < ignorant.move - 0.5);
    }

    void theSourceListsEveryWeight()
    {
        const QString source = QString::fromStdString(sourceOf(engine::fittedWeights));
        const QStringList numbers =
            source.section(u'{', 1).section(u'}', 0, 0).trimmed().split(u',', Qt::SkipEmptyParts);
        QVERIFY(std::ranges::equal(numbers, engine::fittedWeights, {},
                                   [](const QString& text) { return text.toInt(); }));
    }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "tst_training.moc"
