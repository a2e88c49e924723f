#include "core/engine/network/evaluator.h"
#include "core/training/colour_bias.h"
#include "core/training/files.h"
#include "core/training/runs.h"
#include "core/training/self_play.h"
#include "core/training/verdict_layer.h"
#include "tests/support/positions.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <fstream>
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

Floating shippedParameters()
{
    return floatingOf(*engine::parseWeights(engine::builtInWeights()));
}

/// A log that ends the run, as a kill would, when the second epoch first reports.
class FailingLog : public std::stringbuf {
    int sync() override { return str().find("Epoch 2") == std::string::npos ? 0 : -1; }
};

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
        std::vector<LabelledGame> games = selfPlay(1, 8);
        games[0].isDrawn = true;
        games[1].isDrawn = false;
        std::stringstream file;
        file << "\nchess 15 h8 i9i9 0 end\nfreestyle 99 h8 end\nfreestyle 15 h8 h8i9 0 end\nrenju 15 h8h8 "
                "end\n";
        for (const LabelledGame& game : games)
            file << lineOf(game) << '\n';
        file << "freestyle 15 h8 i9i9 0 j9";
        QVERIFY(readGames(file) == games);
    }

    void trainerAndEngineAgree()
    {
        const Floating parameters = shippedParameters();
        Model model;
        for (const char* moves : {"f8h7j7h8h6g7", "n7m10o10o9l7k8l9l8m8", "a1c2b4"}) {
            engine::FastBoard board(played(""));
            for (const Move move : parseMoves(moves).moves)
                board.play(engine::cellOf(move.point()));
            Sample sample = sampleOf(board);
            sample.winChance = 1;
            std::vector<engine::Cell> cells;
            for (const engine::Cell cell : board.candidates())
                cells.push_back(cell);
            engine::Evaluator evaluator(board);
            std::vector<int> promises(cells.size());
            evaluator.promises(cells, promises.data());
            const auto best = std::ranges::max_element(promises);
            sample.bestMove = best - promises.begin();
            double odds = 0;
            for (std::size_t index = 0; index < cells.size(); ++index) {
                sample.points[index].isOption = true;
                odds += std::exp(static_cast<double>(promises[index] - *best) / engine::promiseScale);
            }

            // Each loss is minus the logarithm of the chance that was given to its label.
            Losses losses;
            model.run(parameters, {&sample, 1}, losses);
            const double logOdds = -std::log(std::expm1(losses.value.sum));
            // The engine rounds its tables to bytes.
            const double points = logOdds * engine::pointsPerLogOdds;
            QVERIFY(std::abs(points - evaluator.value()) < 8 + 0.05 * std::abs(points));
            QVERIFY(std::abs(losses.move.sum - std::log(odds)) < 0.1);
        }
    }

    void gradientsMatchTheSlopeOfTheLoss()
    {
        std::vector<Sample> samples;
        for (const LabelledGame& game : selfPlay(1, 2))
            addSamples(game, samples);
        // The labels of the swings move with the value, on which they are not meant to pull.
        for (Sample& sample : samples) {
            sample.score.reset();
            sample.isDrawn = sample.points.size() % 3 == 0;
        }
        Model model;
        Floating parameters = shippedParameters();
        Floating gradient{};
        const auto loss = [&](Floating* gathered) {
            Losses losses;
            model.run(parameters, samples, losses, gathered);
            return losses.value.sum + moveWeight * losses.move.sum + drawWeight * losses.draw.sum;
        };
        const double here = loss(&gradient);

        // Biases of the lines lie behind every other part: one of a feature, and both of a pair of signals.
        for (const int place : {1, engine::featureCount, engine::featureCount + 1}) {
            constexpr float nudge = 0.0001F;
            float& bias = parameters.lines.biases[place];
            bias += nudge;
            const double rising = (loss(nullptr) - here) / nudge;
            bias -= 2 * nudge;
            const double falling = (here - loss(nullptr)) / nudge;
            bias += nudge;
            // Clipping puts kinks in the loss, so the slopes on the two sides can differ.
            const double slope = (rising + falling) / 2;
            const double tolerance = std::abs(rising - falling) / 2 + 0.05 * std::abs(slope) + 0.05;
            QVERIFY(std::abs(gradient.lines.biases[place] - slope) < tolerance);
            qInfo("Gradient %g, slopes %g and %g", gradient.lines.biases[place], rising, falling);
        }
    }

    void swingsAreFittedToTheirMeans()
    {
        Sample sample = sampleOf(engine::FastBoard(played("h8")));
        sample.winChance = 0.5F;
        VerdictLayer::Verdicts verdicts{};
        for (int step = 0; step < 200; ++step) {
            VerdictLayer::Verdicts gradient{};
            const VerdictLayer::Units units{};
            VerdictLayer::Units ofUnits{};
            Losses losses;
            for (const int score : {400, 0, 0, -80}) {
                sample.score = score;
                VerdictLayer(verdicts, units, sample, losses).goBack(gradient, ofUnits);
            }
            verdicts.rise.biases[0] -= gradient.rise.biases[0];
            verdicts.fall.biases[0] -= gradient.fall.biases[0];
        }
        // Each mean is raised by the least swing, of 3 points.
        QCOMPARE(std::lround(engine::usualSwing * std::exp(verdicts.rise.biases[0])), 103);
        QCOMPARE(std::lround(engine::usualSwing * std::exp(verdicts.fall.biases[0])), 23);
    }

    void theShippedSwingsBeatAConstant()
    {
        const std::vector<LabelledGame> games = selfPlay(1, 40);
        Floating constant = shippedParameters();
        constant.verdicts.rise = constant.verdicts.fall = {};
        QVERIFY(lossesOf(shippedParameters(), games).swing.mean() <
                lossesOf(constant, games).swing.mean() - 0.2);
    }

    void renjuScoresAreBroughtToTheirResults()
    {
        // Each side calls the game level, until White finds itself won in three games of four.
        const auto gameOf = [](Rule rule, bool isWonByWhite) {
            const int last = (isWonByWhite ? Score::winIn(3) : Score::lossIn(4)).points();
            const auto move = [](const char* point, int score) {
                return LabelledMove{at(point), at(point), score};
            };
            return LabelledGame{
                {rule}, {}, {move("h8", 0), move("h9", 0), move("i9", 0), move("g7", last)}, false};
        };
        std::vector<LabelledGame> games{gameOf(Rule::Freestyle, true)};
        for (int number = 0; number < 40'000; ++number)
            games.push_back(gameOf(Rule::Renju, number % 4 != 0));
        const std::vector<LabelledGame> before = games;
        const double bias = measureColourBias(games);
        QVERIFY(std::abs(bias - engine::pointsPerLogOdds * std::log(3)) < 5);

        removeColourBias(games, bias);
        QVERIFY(std::abs(measureColourBias(games)) < 5);
        QVERIFY(games[1].moves[0].score < -200 && games[1].moves[1].score > 200);
        QVERIFY(games[1].moves.back() == before[1].moves.back());
        QVERIFY(games.front() == before.front());
        QCOMPARE(measureColourBias(selfPlay(1, 5)), 0);
    }

    void soapFollowsANarrowValley()
    {
        // The loss is 100 (x + y)² + (x - y)², so at first the gradient points nearly across the valley.
        Soap soap(1, 2);
        float x = 1;
        float y = -0.5F;
        for (int step = 0; step < 400; ++step) {
            FloatMatrix gradient(1, 2);
            gradient[0][0] = 200 * (x + y) + 2 * (x - y);
            gradient[0][1] = 200 * (x + y) - 2 * (x - y);
            const FloatMatrix change = soap.stepFor(gradient);
            const float rate = 0.01F * static_cast<float>(400 - step) / 400;
            x -= rate * change[0][0];
            y -= rate * change[0][1];
        }
        QVERIFY(std::hypot(x, y) < 0.05F);
    }

    void aFitPredictsGamesItHasNotSeen()
    {
        const std::vector<LabelledGame> games = selfPlay(1, 440);
        Fit fit({.epochs = 12, .learningRate = 0.008F}, 1);
        while (!fit.isDone())
            fit.runEpoch(std::span(games).subspan(40));
        const Losses ignorant = lossesOf({}, std::span(games).first(40));
        const Losses fitted = lossesOf(fit.state().parameters, std::span(games).first(40));
        QVERIFY2(fitted.value.mean() < ignorant.value.mean() - 0.02,
                 qPrintable(QString::number(fitted.value.mean())));
        QVERIFY(fitted.move.mean() < ignorant.move.mean() - 0.5);
    }

    void playGoesOnAfterAKill()
    {
        const QTemporaryDir folder;
        const PlayRun run{folder.filePath("games.txt").toStdString(), 4, 300, 7};
        std::ostringstream log;
        play(run, log);
        std::istringstream whole(contentsOf(run.file));
        std::filesystem::resize_file(run.file, std::filesystem::file_size(run.file) / 2);
        play(run, log);
        std::istringstream resumed(contentsOf(run.file));
        const std::vector<LabelledGame> games = readGames(resumed);
        QCOMPARE(games.size(), 4U);
        QVERIFY(games == readGames(whole));
    }

    void threadsPlayTheSameGames()
    {
        const QTemporaryDir folder;
        const std::filesystem::path base = folder.path().toStdString();
        std::ostringstream log;
        play({base / "one.txt", 9, 300}, log);
        play({.file = base / "three.txt", .count = 9, .nodes = 300, .threads = 3}, log);
        QVERIFY(contentsOf(base / "one.txt") == contentsOf(base / "three.txt"));
    }

    /// Whole fits cannot be compared, since the optimiser magnifies the rounding of sums.
    void threadsFindTheSameGradient()
    {
        std::vector<Sample> samples;
        for (const LabelledGame& game : selfPlay(1, 10))
            addSamples(game, samples);
        const auto gradientBy = [&](unsigned threads) {
            Fit fit({.threads = threads}, 1);
            const auto* numbers = reinterpret_cast<const float*>(&fit.gradientOf(samples));
            return std::vector<float>(numbers, numbers + sizeof(Floating) / (sizeof(float)));
        };
        const std::vector<float> alone = gradientBy(1);
        const float largest = std::ranges::max(alone);
        QVERIFY(largest > 0);
        QVERIFY(std::ranges::equal(alone, gradientBy(3), [&](float one, float other) {
            return std::abs(one - other) < largest / 1000;
        }));
    }

    void aFitGoesOnAfterAKill()
    {
        const QTemporaryDir folder;
        const std::filesystem::path base = folder.path().toStdString();
        std::ostringstream log;
        play({base / "games.txt", 5, 300}, log);

        const FitRun run{base / "resumed.bin", {base / "games.txt"}, {10, 0.05F}};
        FailingLog buffer;
        std::ostream failing(&buffer);
        failing.exceptions(std::ios::badbit);
        QVERIFY_THROWS_EXCEPTION(std::exception, fit(run, failing));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, fit({run.weights, run.gameFiles, {4}}, log));
        const auto loss = [&] {
            return lossesOf(floatingOf(*engine::readWeights(run.weights)), selfPlay(1, 5)).move.mean();
        };
        const double atTheKill = loss();
        std::ostringstream rest;
        fit(run, rest);
        QVERIFY(rest.str().find("Epoch 1:") == std::string::npos);
        QVERIFY(rest.str().find("Epoch 2:") != std::string::npos);
        QVERIFY(loss() < atTheKill);
    }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "tst_training.moc"
