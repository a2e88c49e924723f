#pragma once

#include <chrono>
#include <cstdint>

namespace wuzi {

inline constexpr int defaultBenchDepth = 14;

struct BenchResult {
    std::uint64_t nodes = 0;
    /// Searching only; building and clearing tables is left out.
    std::chrono::duration<double> elapsed{};
    /// A hash of each position's node count. It is the same on every machine, and changes with the search.
    std::uint32_t signature = 0;
};

/// Searches a fixed set of positions, of every rule, to `depth` with one thread.
BenchResult runBenchmark(int depth);

} // namespace wuzi
