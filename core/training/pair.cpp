#include "core/training/pair.h"

#include "core/engine/board/cell.h"
#include "core/training/self_play.h"

#include <algorithm>

namespace wuzi::training {
namespace {

/// Whether the mover is far ahead or behind, and the other side had seen most of that.
bool isLeadAgreed(std::span<const LabelledMove> moves)
{
    constexpr int decisiveLead = 600;
    constexpr int largeLead = 420;
    if (moves.size() < 2)
        return false;
    const int lead = moves.back().score;
    const int leadBefore = -moves[moves.size() - 2].score;
    return std::abs(lead) > decisiveLead && (lead > 0 ? leadBefore : -leadBefore) > largeLead;
}

bool hasDiedDown(std::span<const LabelledMove> moves, int stoneCount)
{
    constexpr int leastStones = 70;
    constexpr std::size_t calmMoves = 10;
    constexpr int calmLead = 40;
    return stoneCount >= leastStones && moves.size() >= calmMoves &&
           std::ranges::all_of(moves.last(calmMoves),
                               [](const LabelledMove& move) { return std::abs(move.score) < calmLead; });
}

Pair::Game playOneOfPair(const Contestant& first, const Contestant& second, Stone firstColour,
                         const LabelledGame& opening, std::uint64_t seed)
{
    Search firstSearch(tableBytesFor(first.nodesPerMove), first.parts);
    Search secondSearch(tableBytesFor(second.nodesPerMove), second.parts);
    LabelledGame record{opening.variant, opening.opening};
    Position position = record.afterOpening();
    const int mostStones = 2 * opening.variant.size * opening.variant.size / 3;
    while (!position.outcome().isOver() && position.board().stoneCount() < mostStones) {
        const bool isFirst = position.toMove() == firstColour;
        const Contestant& mover = isFirst ? first : second;
        seed = engine::scramble(seed);
        const ScoredLine best = (isFirst ? firstSearch : secondSearch)
                                    .run({position, {.nodes = mover.nodesPerMove}, maxLevel, seed})
                                    .lines.front();
        const Move move = best.moves.front();
        if (move.isPass())
            break;
        record.moves.push_back({move.point(), move.point(), best.score.points()});
        if (best.score.isProven() || isLeadAgreed(record.moves)) {
            record.isDrawn = false;
            return {std::move(record), (best.score.points() > 0) == isFirst ? 1 : -1};
        }
        if (hasDiedDown(record.moves, position.board().stoneCount()))
            break;
        position.play(move);
    }
    record.isDrawn = true;
    return {std::move(record), 0};
}

} // namespace

Pair playPair(const Contestant& first, const Contestant& second, const LabelledGame& opening,
              std::uint64_t seed)
{
    return {playOneOfPair(first, second, Stone::Black, opening, seed),
            playOneOfPair(first, second, Stone::White, opening, seed)};
}

} // namespace wuzi::training
