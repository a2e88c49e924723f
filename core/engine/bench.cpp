#include "core/engine/bench.h"

#include "core/engine/board/cell.h"
#include "core/engine/search.h"
#include "core/rules/notation.h"

namespace wuzi {
namespace {

struct BenchPosition {
    Variant variant;
    std::string_view moves;
};

/// Level positions from self-play.
constexpr std::array benchPositions{
    BenchPosition{{Rule::Freestyle, 15}, "f8h7j7h8h6g7"},
    BenchPosition{{Rule::Freestyle, 15}, "n7m10o10o9l7k8l9l8m8"},
    BenchPosition{{Rule::Freestyle, 15}, "i1m1j6n5h2k5j5j4l6k6k4l3"},
    BenchPosition{{Rule::Freestyle, 15}, "d7d5e6f5e5e4g6f6f7f3g2f4f2g4d4h5e2"},
    BenchPosition{{Rule::Freestyle, 15}, "g9h9f8h10h8f10g8e8g10g7j8i8i7k9k7k5j7l7j9j10i6j5"},
    BenchPosition{{Rule::Freestyle, 15},
                  "o13i15n14k11j11i10k10i12i11j12h12j10i9l10m9h11j9g10f9i8l9k9j8g13i13g11g9h9f11"},
    BenchPosition{{Rule::Freestyle, 20}, "b17g17d15e14e17d16e16f17f15g14f14e15f16"},
    BenchPosition{{Rule::Standard, 15}, "b7e8e9d8d9d10c9b9c8e10c10c11g10g9"},
    BenchPosition{{Rule::Renju, 15}, "l7l6n7k7j8k8k6j5m8l9m9"},
    BenchPosition{{Rule::Renju, 15}, "d12e13e11c13f12g13e12g12d13d11f11g10g11f10i10h11i12i9d10c12"},
    BenchPosition{{Rule::Caro, 15}, "k5l4k3m6k4k6l6i5m7j4l8k9j8l7k8"},
    BenchPosition{{Rule::Caro5, 15}, "n5m4n4k7k5n7j6l5j7l4"},
};

} // namespace

BenchResult runBenchmark(int depth)
{
    BenchResult result;
    Search search;
    for (const auto& [variant, moves] : benchPositions) {
        Position position(variant);
        for (const Move move : parseMoves(moves).moves)
            position.play(move);
        search.reset(variant.rule);

        const auto start = std::chrono::steady_clock::now();
        const std::uint64_t nodes = search.run({position, {.depth = depth}}).nodes;
        result.elapsed += std::chrono::steady_clock::now() - start;
        result.nodes += nodes;
        result.signature = static_cast<std::uint32_t>(engine::scramble(result.signature + nodes));
    }
    return result;
}

} // namespace wuzi
