#include "core/mining/puzzle_miner.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"
#include "core/training/calibration.h"
#include "core/training/chance_scale.h"
#include "core/training/files.h"
#include "core/training/parallel.h"

#include <QCommandLineParser>
#include <QThread>

#include <iostream>

namespace wuzi {
namespace {

/// Games between weak levels are short, so they can be many.
constexpr std::uint64_t levelPairsPerGame = 10;

/// Each puzzle is written as it is found, so that a run can be ended at any time.
int writePuzzles(int games, std::uint64_t seed, const QString& keptFile, bool isForLimits)
{
    const ReadResult kept = keptFile.isEmpty() ? ReadResult() : readRecordFile(keptFile);
    if (!kept.error.isEmpty()) {
        std::cerr << kept.error.toStdString() << '\n';
        return 1;
    }
    const auto report = [](int played, std::size_t found) {
        std::cerr << '\r' << played << " games, " << found << " puzzles";
    };
    const auto write = [](const Puzzle& puzzle) {
        std::cout << writeSgf(puzzle.toRecord()).replace('\n', "").toStdString() << std::endl;
    };
    minePuzzles({seed, games, report, puzzlesIn(kept.games), write, isForLimits});
    std::cerr << '\n';
    return 0;
}

/// The scale of each rule is printed as it is found.
std::vector<int> fitChanceScales(int games, std::uint64_t seed)
{
    std::vector<int> scales;
    for (const Rule rule : allRules) {
        std::vector<training::LabelledGame> played;
        training::makeInOrder(
            seed, seed + games, QThread::idealThreadCount(),
            [&](std::uint64_t gameSeed) { return training::playForScale(rule, gameSeed); },
            [&](const training::LabelledGame& game) { played.push_back(game); });
        scales.push_back(training::fitChanceScale(played));
        std::cout << ruleName(rule) << ": scale " << scales.back() << std::endl;
    }
    return scales;
}

int calibrate(const QString& header, int games, std::uint64_t seed)
{
    const training::CalibrationPlan plan{levelPairsPerGame * games, seed,
                                         static_cast<unsigned>(QThread::idealThreadCount())};
    const engine::Tuning tuning =
        training::withFittedLevels({}, plan, [](int level) { std::cout << "level " << level << std::endl; });
    const std::vector<int> scales = fitChanceScales(games, seed);
    try {
        training::replaceFile(header.toStdU16String(),
                              training::calibrationHeader(tuning.levelNoises, scales));
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}

} // namespace
} // namespace wuzi

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "puzzles: writes resources/puzzles.sgf to standard output.\n"
        "chances: prints the scales of the win chance.\n"
        "calibrate FILE: fits those and the levels, and writes core/engine/calibration.h to FILE.");
    parser.addHelpOption();
    parser.addPositionalArgument("COMMAND", "puzzles, chances or calibrate.");
    parser.addOptions(
        {{"games", "How many self-play games to play; for the scales, under each rule.", "N", "200"},
         {"keep", "For puzzles: a collection to add to.", "FILE"},
         {"within", "For puzzles: only wins within a few stones."},
         {"seed", "Picks the games.", "N", "1"}});
    parser.process(application);

    const int games = parser.value("games").toInt();
    const std::uint64_t seed = parser.value("seed").toULongLong();
    const QStringList words = parser.positionalArguments();
    if (games > 0 && words == QStringList{"puzzles"})
        return wuzi::writePuzzles(games, seed, parser.value("keep"), parser.isSet("within"));
    if (games > 0 && words == QStringList{"chances"}) {
        wuzi::fitChanceScales(games, seed);
        return 0;
    }
    if (games > 0 && words.size() == 2 && words.front() == "calibrate")
        return wuzi::calibrate(words.back(), games, seed);
    parser.showHelp(2);
}
