#include "core/training/runs.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <cmath>
#include <iostream>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Trains Wuzi's network. Run a command again to go on after a kill.");
    parser.addHelpOption();
    parser.addPositionalArgument("play", "Adds self-play games to the file GAMES.", "play GAMES |");
    parser.addPositionalArgument("fit", "Fits a network to games, and writes it to WEIGHTS.",
                                 "fit WEIGHTS GAMES...");
    parser.addOptions({{"games", "play: how many games the file is to hold.", "N", "1000"},
                       {"nodes", "play: nodes for each move.", "N", "1000"},
                       {"seed", "play: the seed of the first game; each game takes the next.", "N", "1"},
                       {"epochs", "fit: passes over the games.", "N", "8"},
                       {"rate", "fit: the learning rate at the start.", "RATE", "0.004"},
                       {"start", "fit: the weights to start from, instead of random ones.", "FILE"}});
    parser.process(application);

    const auto positive = [&](const char* option) {
        const double number = parser.value(option).toDouble();
        if (std::isnan(number) || number <= 0 || number > std::numeric_limits<std::uint32_t>::max())
            throw std::invalid_argument(std::string("--") + option +
                                        " needs a number above 0 and below 2^32.");
        return number;
    };
    const auto count = [&](const char* option) {
        return static_cast<std::uint32_t>(std::ceil(positive(option)));
    };
    const QString command = parser.positionalArguments().value(0);
    std::vector<std::filesystem::path> files;
    for (const QString& name : parser.positionalArguments().mid(1))
        files.emplace_back(name.toStdU16String());

    try {
        if (command == "play" && files.size() == 1) {
            wuzi::training::play({files[0], count("games"), count("nodes"), count("seed")}, std::cerr);
        } else if (command == "fit" && files.size() >= 2) {
            wuzi::training::fit({files[0],
                                 {files.begin() + 1, files.end()},
                                 {count("epochs"), static_cast<float>(positive("rate"))},
                                 parser.value("start").toStdU16String()},
                                std::cerr);
        } else {
            parser.showHelp(2);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
