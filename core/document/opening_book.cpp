#include "core/document/opening_book.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

enum class BookRank : std::uint8_t { Winning, Marked, Continued, Listed, Losing };

/// Solved libraries write "a" for a win and "c" for a loss; Rapfi writes W or L and a number.
BookRank rankInBook(const GameTree& tree, const Continuation& move)
{
    static const QRegularExpression winning(R"(^([aA]|W\d+)$)");
    static const QRegularExpression losing(R"(^(c|L\d+)$)");
    if (move.label.contains(winning))
        return BookRank::Winning;
    if (move.label.contains(losing))
        return BookRank::Losing;
    if (tree.hasFlag(move.node, NodeFlag::Marked))
        return BookRank::Marked;
    return tree.firstChild(move.node) == NodeId::None ? BookRank::Listed : BookRank::Continued;
}

} // namespace

std::optional<Point> OpeningBook::choose(const Position& position) const
{
    std::optional<Point> best;
    BookRank bestRank = BookRank::Losing;
    for (const Continuation& move : index.continuations(library, position)) {
        if (const BookRank rank = rankInBook(library.tree, move);
            rank < bestRank && !position.check(move.point)) {
            best = move.point;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace wuzi
