#include "core/training/pair.h"

#include "core/engine/board/cell.h"
#include "core/training/self_play.h"

namespace wuzi::training {
namespace {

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
        if (best.score.isProven()) {
            record.isDrawn = false;
            return {std::move(record), best.score.isWin() == isFirst ? 1 : -1};
        }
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
