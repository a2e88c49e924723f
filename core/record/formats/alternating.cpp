#include "core/record/formats/alternating.h"

#include "core/record/formats/sgf_values.h"

#include <algorithm>

namespace wuzi {

std::optional<std::vector<Move>> alternatingMoves(const GameRecord& game, NodeId node, qsizetype played)
{
    std::vector<Move> moves;
    const auto add = [&](Stone colour, Move move) {
        if ((colour == Stone::Black) != ((played + std::ssize(moves)) % 2 == 0))
            moves.push_back(Move::pass());
        moves.push_back(move);
    };
    if (game.hasSetUp(node)) {
        const auto listed = [&](const char* name) {
            return fromSgfPoints(game.tree.values(node, name), game.variant.size);
        };
        const std::vector<Point> black = listed("AB");
        const std::vector<Point> white = listed("AW");
        if (played > 0 && !(black.empty() && white.empty() && listed("AE").empty()))
            return std::nullopt;
        for (size_t turn = 0; turn < std::max(black.size(), white.size()); ++turn) {
            if (turn < black.size())
                add(Stone::Black, black[turn]);
            if (turn < white.size())
                add(Stone::White, white[turn]);
        }
    }
    if (const auto move = game.tree.move(node))
        add(game.tree.mover(node), *move);
    return moves;
}

qsizetype AlternatingLine::lengthWithoutPasses() const
{
    return std::ranges::find(moves, Move::pass()) - moves.begin();
}

AlternatingLine alternatingLineTo(const GameRecord& game, NodeId end)
{
    AlternatingLine line;
    for (const NodeId node : game.tree.pathTo(end)) {
        const auto moves = alternatingMoves(game, node, std::ssize(line.moves));
        if (!moves)
            break;
        line.moves.insert(line.moves.end(), moves->begin(), moves->end());
        line.nodes.resize(line.moves.size(), node);
    }
    return line;
}

AlternatingLine alternatingLine(const GameRecord& game)
{
    return alternatingLineTo(game, game.tree.endOfLine(NodeId::Root));
}

} // namespace wuzi
