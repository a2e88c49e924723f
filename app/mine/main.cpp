#include "core/practice/puzzle_miner.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"
#include "core/study/win_chance.h"
#include "core/training/openings.h"

#include <QCommandLineParser>

#include <iostream>

namespace wuzi {
namespace {

constexpr std::uint64_t chanceNodes = 10'000;
constexpr std::size_t chanceTableBytes = std::size_t{2} << 20;

/// Each is written as it is found, so that a run can be ended at any time.
int writePuzzles(int games, std::uint64_t seed, const QString& keptFile)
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
    minePuzzles({seed, games, report, puzzlesIn(kept.games), write});
    std::cerr << '\n';
    return 0;
}

/// Every estimate of one self-play game, with what its side went on to get.
void addGame(std::vector<ScoredResult>& samples, Variant variant, Search& search, std::uint64_t seed)
{
    Position position(variant);
    for (const Move move : training::balancedOpening(variant, search, seed))
        position.play(move);
    std::vector<std::pair<Stone, Score>> estimates;
    while (!position.outcome().isOver()) {
        const SearchReport report =
            search.run({.position = position, .limits = {.nodes = chanceNodes}, .seed = seed});
        if (const Score score = report.lines.front().score; !score.isProven() && report.depth > 1)
            estimates.emplace_back(position.toMove(), score);
        position.play(*report.bestMove());
    }
    const Stone winner = position.outcome().winner;
    for (const auto& [colour, score] : estimates)
        samples.push_back({score, winner == Stone::None ? 0.5 : static_cast<double>(winner == colour)});
}

int writeChanceScales(int games, std::uint64_t seed)
{
    Search search(chanceTableBytes);
    for (const Rule rule : allRules) {
        std::vector<ScoredResult> samples;
        for (int game = 0; game < games; ++game)
            addGame(samples, {rule, defaultBoardSize}, search, seed + game);
        std::cout << ruleName(rule) << ": scale " << fitChanceScale(samples) << " from " << samples.size()
                  << " positions" << std::endl;
    }
    return 0;
}

} // namespace
} // namespace wuzi

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("puzzles: writes resources/puzzles.sgf to standard output.\n"
                                     "chances: prints the scales for core/study/win_chance.cpp.");
    parser.addHelpOption();
    parser.addPositionalArgument("COMMAND", "puzzles or chances.");
    parser.addOptions(
        {{"games", "How many self-play games to play; for chances, under each rule.", "N", "200"},
         {"keep", "For puzzles: a collection to add to.", "FILE"},
         {"seed", "Picks the games.", "N", "1"}});
    parser.process(application);

    const int games = parser.value("games").toInt();
    const std::uint64_t seed = parser.value("seed").toULongLong();
    if (games > 0 && parser.positionalArguments() == QStringList{"puzzles"})
        return wuzi::writePuzzles(games, seed, parser.value("keep"));
    if (games > 0 && parser.positionalArguments() == QStringList{"chances"})
        return wuzi::writeChanceScales(games, seed);
    parser.showHelp(2);
}
