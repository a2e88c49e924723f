#include "core/training/runs.h"

#include "core/training/colour_bias.h"
#include "core/training/files.h"
#include "core/training/parallel.h"
#include "core/training/self_play.h"
#include "core/training/spsa.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

namespace wuzi::training {
namespace {

namespace fs = std::filesystem;

/// One game in so many is kept out of the fit, to test it.
constexpr std::uint64_t validationShare = 32;

std::vector<LabelledGame> gamesIn(const fs::path& file)
{
    std::ifstream in(file);
    if (!in)
        throw std::runtime_error("Cannot read " + file.string());
    return readGames(in);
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

void fill(const PlayRun& run, std::ostream& log,
          const std::function<LabelledGame(Search&, std::uint64_t seed)>& make)
{
    GrowingFile out(run.file);
    std::uint64_t done = gamesIn(run.file).size();
    makeInOrder(
        done, run.count, run.threads,
        [&](std::uint64_t number) {
            Search search(tableBytesFor(run.nodes), run.parts);
            return make(search, run.seed + number);
        },
        [&](const LabelledGame& game) {
            out.addLine(lineOf(game));
            log << '\r' << ++done << " of " << run.count << std::flush;
        });
    log << '\n';
}

LabelledGame openingFor(const PlayRun& run, Search& search, std::uint64_t seed)
{
    const Variant chosen = run.variant.value_or(trainingVariant(engine::scramble(seed)));
    return {chosen, matchOpening(chosen, search, run.nodes, seed)};
}

/// Deals the openings of a PairsPlan, and records its games.
class PairFiles {
public:
    explicit PairFiles(const PairsPlan& plan) : m_openings(gamesIn(plan.openings))
    {
        if (m_openings.empty())
            throw std::runtime_error("There are no openings in " + plan.openings.string());
        if (!plan.record.empty())
            m_record.emplace(plan.record);
    }

    const LabelledGame& opening(std::uint64_t number) const { return m_openings[number % m_openings.size()]; }
    void record(const Pair& pair)
    {
        if (!m_record)
            return;
        for (const Pair::Game& game : pair.games)
            m_record->addLine(lineOf(game.record));
    }

private:
    std::vector<LabelledGame> m_openings;
    std::optional<GrowingFile> m_record;
};

} // namespace

void play(const PlayRun& run, std::ostream& log)
{
    fill(run, log,
         [&](Search& search, std::uint64_t seed) { return playGame(search, run.nodes, seed, run.variant); });
}

void findOpenings(const PlayRun& run, std::ostream& log)
{
    fill(run, log, [&](Search& search, std::uint64_t seed) { return openingFor(run, search, seed); });
}

void playOutOpenings(const PlayRun& run, std::ostream& log)
{
    fill(run, log, [&](Search& search, std::uint64_t seed) {
        return playOut({run.parts, run.nodes}, openingFor(run, search, seed), seed);
    });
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
    const double bias = measureColourBias(training);
    log << "The scores overrate Black in Renju by " << std::lround(bias) << " points.\n";
    removeColourBias(training, bias);
    removeColourBias(validation, bias);

    Fit fit(run.plan, 1);
    Fit::State& state = fit.state();
    if (!run.start.empty())
        fit.startFrom(*engine::readWeights(run.start));
    const fs::path checkpoint = fs::path(run.weights) += ".checkpoint";
    const std::string signature = signatureOf(run, training);
    if (fs::exists(checkpoint)) {
        const std::string bytes = contentsOf(checkpoint);
        if (!bytes.starts_with(signature) || bytes.size() != signature.size() + sizeof state)
            throw std::runtime_error(checkpoint.string() + " belongs to a run with other games or options.");
        std::memcpy(&state, &bytes[signature.size()], sizeof state);
    }

    while (!fit.isDone()) {
        const Losses trained = fit.runEpoch(training, [&, epoch = state.epochsDone + 1](double done) {
            log << "\rEpoch " << epoch << ": " << std::lround(100 * done) << '%' << std::flush;
        });
        replaceFile(run.weights, engine::bytesOf(weightsOf(state.parameters)));
        replaceFile(checkpoint, signature + std::string(reinterpret_cast<const char*>(&state), sizeof state));
        const Losses unseen = lossesOf(state.parameters, validation);
        log << ", " << trained.value.count << " values. Losses (and in validation):";
        for (const auto& [name, loss] :
             {std::pair("values", &Losses::value), std::pair("moves", &Losses::move),
              std::pair("swings", &Losses::swing), std::pair("draws", &Losses::draw)}) {
            if ((trained.*loss).count != 0)
                log << ' ' << name << ' ' << (trained.*loss).mean() << " (" << (unseen.*loss).mean() << ')';
        }
        log << '\n';
    }
    fs::remove(checkpoint);
}

void playMatch(const Contestant& first, const Contestant& second, const PairsPlan& plan,
               const std::function<void(const Pair&)>& onPair)
{
    PairFiles files(plan);
    makeInOrder(
        0, plan.count, plan.threads,
        [&](std::uint64_t number) {
            return playPair(first, second, files.opening(number), plan.seed + number);
        },
        [&](const Pair& pair) {
            files.record(pair);
            onPair(pair);
        });
}

void tune(const fs::path& tuningFile, const Contestant& player, const PairsPlan& plan, std::ostream& log)
{
    PairFiles files(plan);
    Spsa spsa(plan.count, fs::exists(tuningFile) ? contentsOf(tuningFile) : "");
    std::mutex spsaMutex;
    const auto nextTrial = [&](std::uint64_t seed) {
        const std::scoped_lock lock(spsaMutex);
        return spsa.trial(seed);
    };
    const auto playerWith = [&](const engine::Tuning& tuning) {
        Contestant changed = player;
        changed.parts.tuning = std::make_shared<engine::Tuning>(tuning);
        return changed;
    };
    makeInOrder(
        spsa.pairsDone(), plan.count, plan.threads,
        [&](std::uint64_t number) {
            const Spsa::Trial trial = nextTrial(plan.seed + number);
            return std::pair(trial, playPair(playerWith(trial.ahead), playerWith(trial.behind),
                                             files.opening(number), plan.seed + number));
        },
        [&](const std::pair<Spsa::Trial, Pair>& played) {
            files.record(played.second);
            const std::scoped_lock lock(spsaMutex);
            spsa.learn(played.first, played.second.lead());
            replaceFile(tuningFile, spsa.toText());
            log << '\r' << spsa.pairsDone() << " of " << plan.count << " pairs" << std::flush;
        });
    log << '\n';
}

} // namespace wuzi::training
