#pragma once

#include "core/training/fit.h"

#include <filesystem>

/// The two long jobs of training. Each keeps its work in files, and goes on from there when it is run again.
/// They write their progress to `log`, and throw if a file cannot be used.
namespace wuzi::training {

struct PlayRun {
    std::filesystem::path file;
    /// How many the file is to hold in the end.
    std::uint64_t games = 0;
    std::uint64_t nodesPerMove = 0;
    /// That of the file's first game; each game takes the next.
    std::uint64_t seed = 1;
};
void play(const PlayRun& run, std::ostream& log);

struct FitRun {
    /// Written after each epoch, as is a checkpoint beside it, which is removed at the end.
    std::filesystem::path weights;
    std::vector<std::filesystem::path> gameFiles;
    Fit::Plan plan{};
    /// Weights to start from; random ones if empty.
    std::filesystem::path start{};
};
void fit(const FitRun& run, std::ostream& log);

} // namespace wuzi::training
