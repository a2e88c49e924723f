#include "core/document/opening_book.h"

#include "core/record/opening_notes.h"
#include "core/rules/mirrors.h"

#include <QRegularExpression>

#include <random>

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

/// The steps that the library has taken before `move`, turned as `position` is.
OpeningNotes notesBefore(const GameRecord& library, const Continuation& move, const Position& position)
{
    const NodeId parent = library.tree.parent(move.node);
    const std::vector<NotedMove> line = notedMovesTo(library, parent);
    const std::vector<Symmetry> turns = symmetriesOnto(library.positionAt(parent).board(), position.board());
    if (line.empty() || turns.empty())
        return {};
    OpeningNotes notes = line.back().notes;
    for (Point& offer : notes.offers)
        offer = transformed(offer, turns.front(), position.board().size());
    return notes;
}

/// A line with another number of fifth moves says nothing of this one. Those with the same offers come first.
void keepLinesThatFit(std::vector<Continuation>& moves, const GameRecord& library, const Position& position,
                      const Opening& opening)
{
    if (opening.fifthMoves() == 0 || !awaitsFifthMove(position))
        return;
    std::erase_if(moves, [&](const Continuation& move) {
        int number = 0;
        for (const NotedMove& each : notedMovesTo(library, library.tree.parent(move.node)))
            number = std::max({number, each.notes.declared, static_cast<int>(each.notes.offers.size())});
        return number > 0 && number != opening.fifthMoves();
    });
    const Mirrors mirrors(position.board());
    const auto asOne = [&](Point offer) { return mirrors.representative(offer); };
    std::ranges::stable_partition(moves, [&](const Continuation& move) {
        const std::vector<Point> offers = notesBefore(library, move, position).offers;
        return std::ranges::all_of(
            opening.offers(), [&](Point made) { return std::ranges::count(offers, asOne(made), asOne) > 0; });
    });
}

/// `move` as it is played, and the mirror images that stand for it.
std::vector<OpeningAct> actsFor(Point move, const Position& position, const Opening& opening)
{
    std::vector<OpeningAct> acts{
        {opening.isAt(OpeningStep::Kind::Offer) ? OpeningAct::Kind::Offer : OpeningAct::Kind::Place, move}};
    if (opening.isAt(OpeningStep::Kind::Pick)) {
        for (const Move image : Mirrors(position.board()).imagesOf(move))
            acts.push_back({.point = image.point()});
    }
    return acts;
}

} // namespace

std::optional<OpeningAct> OpeningBook::choose(const Position& position, const Opening& opening) const
{
    std::vector<Continuation> moves =
        opening.isOver() ? index.continuations(library, position) : index.allContinuations(library, position);
    if (rehearsal)
        std::ranges::shuffle(moves, std::mt19937_64(*rehearsal + position.board().stoneCount()));
    const auto rankOf = [this](const Continuation& move) { return rankInBook(library.tree, move); };
    if (!rehearsal)
        std::ranges::stable_sort(moves, {}, rankOf);
    if (!opening.isOver())
        keepLinesThatFit(moves, library, position, opening);
    std::vector<OpeningAct> acts;
    for (const Continuation& move : opening.isOver() ? std::vector<Continuation>() : moves)
        std::ranges::copy(notesBefore(library, move, position).acts(), std::back_inserter(acts));
    // Offers that are recorded tell the number, and that Taraguchi-10's ten were chosen.
    if (std::ranges::count(acts, OpeningAct::Kind::Offer, &OpeningAct::kind) > 0) {
        acts.push_back(
            {.kind = OpeningAct::Kind::Declare,
             .number = static_cast<int>(notesBefore(library, moves.front(), position).offers.size())});
        acts.push_back({OpeningAct::Kind::Alternative});
    }
    if (rehearsal && !moves.empty())
        acts.push_back({OpeningAct::Kind::Stay});
    for (const Continuation& move : moves) {
        if ((rehearsal || rankOf(move) != BookRank::Losing) && !position.check(move.point))
            std::ranges::copy(actsFor(move.point, position, opening), std::back_inserter(acts));
    }
    const auto allowed =
        std::ranges::find_if(acts, [&](const OpeningAct& act) { return !opening.check(position, act); });
    return allowed == acts.end() ? std::nullopt : std::optional(*allowed);
}

bool OpeningBook::goesOnFrom(const Position& position) const
{
    return !index.allContinuations(library, position).empty();
}

bool OpeningBook::holds(const Position& position, Move move) const
{
    const Mirrors mirrors(position.board());
    return std::ranges::any_of(index.allContinuations(library, position), [&](const Continuation& next) {
        return mirrors.representative(next.point) == mirrors.representative(move);
    });
}

} // namespace wuzi
