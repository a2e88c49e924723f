#pragma once

#include "core/training/fit.h"
#include "core/training/pair.h"

/// The long jobs of training. All but a match keep their work in files, and go on from there when they are
/// run again. They write their progress to `log`, and throw if a file cannot be used.
namespace wuzi::training {

/// Fills a file with games or openings.
struct PlayRun {
    std::filesystem::path file;
    /// How many the file is to hold in the end.
    std::uint64_t count = 0;
    /// For each move of a game, or for the longest search of an opening.
    std::uint64_t nodes = 0;
    /// That of the file's first; each takes the next.
    std::uint64_t seed = 1;
    unsigned threads = 1;
    SearchParts parts{};
    /// Empty for the mixture of training.
    std::optional<Variant> variant{};
};
void play(const PlayRun& run, std::ostream& log);
void findOpenings(const PlayRun& run, std::ostream& log);
/// Finds such openings, and plays each out.
void playOutOpenings(const PlayRun& run, std::ostream& log);

struct FitRun {
    /// Written after each epoch, as is a checkpoint beside it, which is removed at the end.
    std::filesystem::path weights;
    std::vector<std::filesystem::path> gameFiles;
    Fit::Plan plan{};
    /// Weights to start from; random ones if empty.
    std::filesystem::path start{};
};
void fit(const FitRun& run, std::ostream& log);

/// Where pairs of games come from, and where they go.
struct PairsPlan {
    /// Taken in turn, and again if there are too few.
    std::filesystem::path openings;
    std::uint64_t count = 0;
    std::uint64_t seed = 1;
    unsigned threads = 1;
    /// If not empty, the games are added to this file, to be learned from.
    std::filesystem::path record{};
};
void playMatch(const Contestant& first, const Contestant& second, const PairsPlan& plan,
               const std::function<void(const Pair&)>& onPair);
/// Tunes the search of `player` by SPSA, from the values in `tuningFile` if it exists, and keeps them there.
void tune(const std::filesystem::path& tuningFile, const Contestant& player, const PairsPlan& plan,
          std::ostream& log);

} // namespace wuzi::training
