#include "core/training/fit.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <fstream>
#include <iostream>

namespace wuzi::training {
namespace {

constexpr std::size_t selfPlayTableBytes = std::size_t{4} << 20;
/// One game in so many is kept out of the fit, to test it.
constexpr std::size_t validationShare = 10;

int play(std::uint64_t games, std::uint64_t nodes, std::uint64_t firstSeed)
{
    Search search(selfPlayTableBytes);
    for (std::uint64_t game = 0; game < games; ++game) {
        writeGame(std::cout, playGame(search, nodes, firstSeed + game));
        std::cerr << '\r' << game + 1 << " of " << games << " games";
    }
    std::cerr << '\n';
    return 0;
}

int fit()
{
    const std::vector<LabelledGame> games = readGames(std::cin);
    if (games.size() < validationShare) {
        std::cerr << "Too few games on standard input.\n";
        return 1;
    }
    Samples training;
    Samples validation;
    for (std::size_t index = 0; index < games.size(); ++index)
        (index % validationShare == 0 ? validation : training).add(games[index]);
    std::cerr << games.size() << " games, " << training.values.size() << " values, " << training.moves.size()
              << " moves\n";

    const engine::Weights weights = fitWeights(training);
    const Losses before = lossesOf(engine::fittedWeights, validation);
    const Losses after = lossesOf(weights, validation);
    std::cerr << "Validation loss of values " << before.value << " -> " << after.value << ", of moves "
              << before.move << " -> " << after.move << '\n';
    std::cout << sourceOf(weights);
    return 0;
}

} // namespace
} // namespace wuzi::training

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "play: writes self-play games to standard output.\n"
        "fit: reads such games, and writes core/engine/fitted_weights.cpp there.");
    parser.addHelpOption();
    parser.addPositionalArgument("COMMAND", "play or fit.");
    parser.addOptions({{"games", "How many games to play.", "N", "1000"},
                       {"nodes", "Nodes for each move.", "N", "10000"},
                       {"seed", "The seed of the first game; each game takes the next.", "N", "1"}});
    parser.process(application);

    const auto number = [&](const char* option) { return parser.value(option).toULongLong(); };
    if (parser.positionalArguments() == QStringList{"fit"})
        return wuzi::training::fit();
    if (parser.positionalArguments() != QStringList{"play"} || !number("games") || !number("nodes") ||
        !number("seed"))
        parser.showHelp(2);
    return wuzi::training::play(number("games"), number("nodes"), number("seed"));
}
