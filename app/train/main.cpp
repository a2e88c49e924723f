#include "app/train/options.h"
#include "core/match/match_score.h"

#include <QCoreApplication>

#include <iostream>

namespace wuzi::training {
namespace {

void reportMatch(const Options& options)
{
    // Enough to cover the line before.
    constexpr int lineWidth = 64;
    MatchScore score;
    std::map<int, int> pairsByLead;
    playMatch(options.contestant(), options.rival(), options.pairsPlan(options.files().front()),
              [&](const Pair& pair) {
                  for (const Pair::Game& game : pair.games)
                      score.add(score.games(), MatchScore::byHalfPoints.at(game.lead + 1));
                  ++pairsByLead[pair.lead()];
                  std::cerr << '\r' << score.toString().leftJustified(lineWidth).toStdString();
              });
    std::cerr << '\r';
    std::cout << score.toString().toStdString() << ". Pairs with 0, ½, 1, 1½ and 2 points:";
    for (const int lead : {-2, -1, 0, 1, 2})
        std::cout << ' ' << pairsByLead[lead];
    std::cout << '\n';
}

void runCommand(Options& options)
{
    const QString command = options.command();
    const std::vector<std::filesystem::path> files = options.files();
    if (command == "play" && files.size() == 1)
        play(options.playRun(), std::cerr);
    else if (command == "fit" && files.size() >= 2)
        fit(options.fitRun(), std::cerr);
    else if (command == "openings" && files.size() == 1)
        findOpenings(options.playRun(), std::cerr);
    else if (command == "playout" && files.size() == 1)
        playOutOpenings(options.playRun(), std::cerr);
    else if (command == "match" && files.size() == 1)
        reportMatch(options);
    else if (command == "tune" && files.size() == 2)
        tune(files[0], options.contestant(), options.pairsPlan(files[1]), std::cerr);
    else
        options.showHelp();
}

} // namespace
} // namespace wuzi::training

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    wuzi::training::Options options(QCoreApplication::arguments());
    try {
        wuzi::training::runCommand(options);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
