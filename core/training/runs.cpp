#include "core/training/runs.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <sstream>

namespace wuzi::training {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t selfPlayTableBytes = std::size_t{1} << 20;
/// One game in so many is kept out of the fit, to test it.
constexpr std::uint64_t validationShare = 32;

std::string contentsOf(const fs::path& file)
{
    const std::ifstream in(file, std::ios::binary);
    if (!in)
        throw std::runtime_error("Cannot read " + file.string());
    return (std::ostringstream() << in.rdbuf()).str();
}

/// A kill leaves the old contents or the new.
void replace(const fs::path& file, std::string_view bytes)
{
    const fs::path draft = fs::path(file) += ".part";
    if (!(std::ofstream(draft, std::ios::binary) << bytes << std::flush))
        throw std::runtime_error("Cannot write " + file.string());
    fs::rename(draft, file);
}

std::vector<LabelledGame> gamesIn(const fs::path& file)
{
    std::istringstream text(contentsOf(file));
    return readGames(text);
}

/// Depends on the game alone, so that weights never meet a validation game in an earlier fit either.
std::uint64_t hashOf(const LabelledGame& game)
{
    std::uint64_t hash = 0;
    for (const Move move : game.opening)
        hash = engine::scramble(hash + engine::cellOf(move.point()));
    return hash;
}

/// Starts a checkpoint, which suits only the run that wrote it.
std::string signatureOf(const FitRun& run, std::span<const LabelledGame> games)
{
    std::uint64_t hash = 0;
    for (const LabelledGame& game : games)
        hash = engine::scramble(hash + hashOf(game));
    return (std::ostringstream() << hash << ' ' << run.plan.epochs << ' ' << run.plan.learningRate << '\n')
        .str();
}

} // namespace

void play(const PlayRun& run, std::ostream& log)
{
    std::ofstream out(run.file, std::ios::app);
    Search search(selfPlayTableBytes);
    // Ends a line that a kill has cut short.
    out << std::endl;
    for (std::uint64_t done = out ? gamesIn(run.file).size() : 0; out && done < run.games;) {
        writeGame(out, playGame(search, run.nodesPerMove, run.seed + done));
        log << '\r' << ++done << " of " << run.games << " games" << std::flush;
    }
    log << '\n';
    if (!out)
        throw std::runtime_error("Cannot write " + run.file.string());
}

void fit(const FitRun& run, std::ostream& log)
{
    std::vector<LabelledGame> training;
    std::vector<LabelledGame> validation;
    for (const fs::path& file : run.gameFiles) {
        for (LabelledGame& game : gamesIn(file))
            (hashOf(game) % validationShare == 0 ? validation : training).push_back(std::move(game));
    }
    if (training.empty())
        throw std::runtime_error("There are no games to learn from.");

    Fit fit(run.plan, 1);
    Fit::State& state = fit.state();
    if (!run.start.empty())
        state.parameters = floatingOf(*engine::parseWeights(contentsOf(run.start)));
    const fs::path checkpoint = fs::path(run.weights) += ".checkpoint";
    const std::string signature = signatureOf(run, training);
    if (fs::exists(checkpoint)) {
        const std::string bytes = contentsOf(checkpoint);
        if (!bytes.starts_with(signature) || bytes.size() != signature.size() + sizeof state)
            throw std::runtime_error(checkpoint.string() + " belongs to a run with other games or options.");
        std::memcpy(&state, &bytes[signature.size()], sizeof state);
    }

    while (!fit.isDone()) {
        const Losses trained = fit.runEpoch(training, [&, epoch = state.epochsDone + 1](std::size_t done) {
            log << "\rEpoch " << epoch << ": " << done << " of " << training.size() << " games" << std::flush;
        });
        replace(run.weights, engine::bytesOf(weightsOf(state.parameters)));
        replace(checkpoint, signature + std::string(reinterpret_cast<const char*>(&state), sizeof state));
        const Losses unseen = lossesOf(state.parameters, validation);
        log << ", " << trained.values << " values; loss of values " << trained.meanValue() << " (validation "
            << unseen.meanValue() << "), of moves " << trained.meanMove() << " (" << unseen.meanMove()
            << ")\n";
    }
    fs::remove(checkpoint);
}

} // namespace wuzi::training
