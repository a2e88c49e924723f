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

bool hasDiedDown(const LabelledGame& game)
{
    constexpr std::size_t leastStones = 70;
    constexpr std::size_t calmMoves = 10;
    constexpr int calmLead = 40;
    return game.opening.size() + game.moves.size() > leastStones && game.moves.size() >= calmMoves &&
           std::ranges::all_of(std::span(game.moves).last(calmMoves),
                               [](const LabelledMove& move) { return std::abs(move.score) < calmLead; });
}

enum class Length : std::uint8_t { UntilForetold, UntilProven };

LabelledGame playOne(const Contestant& black, const Contestant& white, const LabelledGame& opening,
                     Length length, std::uint64_t seed)
{
    Search blackSearch(tableBytesFor(black.nodesPerMove), black.parts);
    Search whiteSearch(tableBytesFor(white.nodesPerMove), white.parts);
    LabelledGame game{opening.variant, opening.opening, {}, true};
    Position position = game.afterOpening();
    const int mostStones = 2 * opening.variant.size * opening.variant.size / 3;
    while (!position.outcome().isOver() && position.board().stoneCount() < mostStones) {
        const bool isBlack = position.toMove() == Stone::Black;
        seed = engine::scramble(seed);
        const ScoredLine best =
            (isBlack ? blackSearch : whiteSearch)
                .run({position, {.nodes = (isBlack ? black : white).nodesPerMove}, maxLevel, seed})
                .lines.front();
        const Move move = best.moves.front();
        if (move.isPass())
            break;
        game.moves.push_back({move.point(), move.point(), best.score.points()});
        if (best.score.isProven() || (length == Length::UntilForetold && isForetold(game))) {
            game.isDrawn = hasDiedDown(game);
            break;
        }
        position.play(move);
    }
    return game;
}

Pair::Game asSeenBy(Stone colour, LabelledGame game)
{
    const int leadOfStarter = static_cast<int>(2 * game.resultFor(0).value_or(0.5)) - 1;
    const bool isStarter = game.afterOpening().toMove() == colour;
    return {std::move(game), isStarter ? leadOfStarter : -leadOfStarter};
}

} // namespace

bool isForetold(const LabelledGame& game)
{
    return isLeadAgreed(game.moves) || hasDiedDown(game);
}

Pair playPair(const Contestant& first, const Contestant& second, const LabelledGame& opening,
              std::uint64_t seed)
{
    return {asSeenBy(Stone::Black, playOne(first, second, opening, Length::UntilForetold, seed)),
            asSeenBy(Stone::White, playOne(second, first, opening, Length::UntilForetold, seed))};
}

LabelledGame playOut(const Contestant& player, const LabelledGame& opening, std::uint64_t seed)
{
    return playOne(player, player, opening, Length::UntilProven, seed);
}

} // namespace wuzi::training
