#include "core/repertoire/repertoire_check.h"

#include "core/database/finding_store.h"
#include "core/database/game_search.h"
#include "core/database/position_id.h"
#include "core/engine/opening/opening_study.h"
#include "core/game/game_info.h"
#include "core/game/opening_replay.h"
#include "core/preparation/stored_examiner.h"
#include "core/rules/mirrors.h"

#include <deque>
#include <map>
#include <unordered_set>

namespace wuzi {
namespace {

/// A move is refuted if it leaves me at most this chance, where the best would have left clearly more.
constexpr double refutedChance = 0.25;
constexpr double clearlyMore = 0.18;
constexpr int firstLookDepth = 10;
constexpr int confirmingDepth = 14;

/// Visits each spot once, those nearest the start first. `follows` says which of the ways to follow.
void walk(const Repertoire& repertoire,
          const std::function<bool(const Repertoire::Spot&, const Repertoire::Way&)>& follows,
          const Progress& progress)
{
    std::deque<int> waiting(repertoire.starts().begin(), repertoire.starts().end());
    std::unordered_set<int> seen(waiting.begin(), waiting.end());
    for (std::size_t done = 0; !waiting.empty(); waiting.pop_front(), ++done) {
        const Repertoire::Spot& spot = repertoire.spots()[waiting.front()];
        for (const Repertoire::Way& way : spot.ways) {
            if (!progress(static_cast<int>(100 * done / repertoire.spots().size())))
                return;
            if (follows(spot, way) && way.next != Repertoire::none && seen.insert(way.next).second)
                waiting.push_back(way.next);
        }
    }
}

/// `replies` are the opponent's that the repertoire has here. Elsewhere it may have reached the position by a
/// stone of mine, which prepares nothing against theirs.
bool isAnswered(const Repertoire& repertoire, std::span<const Repertoire::Way> replies, qint64 position,
                Stone colour)
{
    const auto reply = std::ranges::find(replies, position, &Repertoire::Way::reached);
    const int elsewhere = repertoire.stoneSpot(position, colour);
    return (reply != replies.end() && reply->next != Repertoire::none) ||
           (elsewhere != Repertoire::none && repertoire.spots()[elsewhere].isMine);
}

/// To the player who holds `colour`, once the search behind it is so deep. Empty after a stop.
std::optional<double> worthAtDepth(const Position& position, const Opening& opening, Stone colour,
                                   OpeningExaminer& examiner, int depth)
{
    OpeningNode node{position};
    const OpeningStudy::Options options;
    OpeningStudy study(node, opening, examiner, options);
    for (bool goesOn = true; goesOn && std::max(node.depth, node.rankedDepth) < depth;)
        goesOn = study.advance();
    const std::optional<double> blacks = examiner.isSpent() ? std::nullopt : worthToBlack(node, opening);
    return blacks && colour == Stone::White ? 1 - *blacks : blacks;
}

/// The positions after the fifth moves that were offered before the pick that `way` makes.
std::vector<Position> afterOffers(const Repertoire& repertoire, const Repertoire::Way& way)
{
    const GameRecord& record = repertoire.game(way.source);
    const NodeId before = record.tree.parent(way.source.node);
    std::vector<Position> positions;
    for (const Point offer : offersAt(record, before, mostOpeningStones))
        positions.emplace_back(record.positionAt(before)).play(offer);
    return positions;
}

std::optional<double> refutedChanceOf(const Repertoire& repertoire, const Repertoire::Spot& spot,
                                      const Repertoire::Way& way, OpeningExaminer& examiner)
{
    const GameRecord& record = repertoire.game(way.source);
    const Position after = repertoire.positionAt(way.source);
    if (after.outcome().isOver())
        return after.outcome().winner == opponent(spot.colour) ? std::optional(0.0) : std::nullopt;
    OpeningReplay replay = OpeningReplay::to(record, record.tree.parent(way.source.node));
    const bool isPick = spot.step == OpeningStep::Kind::Pick;
    const bool isInProtocol = !replay.opening().isOver() && !isPick;
    replay.place(*record.tree.move(way.source.node));
    // An offer may have to be weak, and the first stones cannot be valued in a moment.
    if (isInProtocol && (replay.isBroken() || replay.opening().isOver() ||
                         stonesToStudy(replay.opening()) > 0 || !replay.isNumberKnown()))
        return std::nullopt;
    std::optional<double> chance;
    for (const int depth : {firstLookDepth, confirmingDepth}) {
        chance = worthAtDepth(after, replay.opening(), spot.colour, examiner, depth);
        if (!chance || *chance > refutedChance)
            return std::nullopt;
    }
    if (isInProtocol)
        return chance;
    const std::vector<Position> others =
        isPick ? afterOffers(repertoire, way) : std::vector{repertoire.positionAt(spot.source)};
    const bool couldDoBetter = std::ranges::any_of(others, [&](const Position& other) {
        return worthAtDepth(other, Opening(), spot.colour, examiner, confirmingDepth) >=
               *chance + clearlyMore;
    });
    return couldDoBetter ? chance : std::nullopt;
}

} // namespace

std::vector<Gap> findGaps(Database& database, const Repertoire& repertoire, std::size_t most,
                          const Progress& progress)
{
    std::vector<Gap> gaps;
    std::map<std::pair<qint64, Stone>, bool> isReached;
    // False if no game came there.
    const auto lookAt = [&](const Repertoire::Source& source, Stone colour,
                            std::span<const Repertoire::Way> replies,
                            const std::function<bool(qint64)>& mayCome) {
        const Position position = repertoire.positionAt(source);
        const PositionId id(position);
        if (const auto known = isReached.find({id.value(), colour}); known != isReached.end())
            return known->second;
        const GamesAtPosition games = findGames(database, position);
        const Opening opening = OpeningReplay::to(repertoire.game(source), source.node).opening();
        for (const auto& [move, tally] : games.moves) {
            if (!move.isPass() &&
                (!opening.isAt(OpeningStep::Kind::Place) ||
                 opening.isInArea(position.board(), move.point())) &&
                !isAnswered(repertoire, replies, id.after(move).value(), colour) &&
                mayCome(id.after(move).value()))
                gaps.push_back({source, move, tally.games});
        }
        return isReached[{id.value(), colour}] = games.all.games > 0;
    };
    const auto follows = [&](const Repertoire::Spot& spot, const Repertoire::Way& way) {
        if (way.act.kind != OpeningAct::Kind::Place)
            return true;
        const auto any = [](qint64 /*reached*/) { return true; };
        // They can keep only what I offer. What they offer, I have turned down already, but they may offer
        // others.
        const std::vector<Position> offered =
            spot.step == OpeningStep::Kind::Pick ? afterOffers(repertoire, way) : std::vector<Position>();
        const auto mayBeKept = [&](qint64 reached) {
            return spot.isMine != std::ranges::any_of(offered, [&](const Position& each) {
                       return PositionId(each).value() == reached;
                   });
        };
        if (spot.step == OpeningStep::Kind::Pick)
            return lookAt(spot.source, spot.colour, spot.ways, mayBeKept);
        if (!spot.isMine)
            return lookAt(spot.source, spot.colour, spot.ways, any);
        if (way.leadsToTheirs && way.next == Repertoire::none)
            lookAt(way.source, spot.colour, {}, any);
        return true;
    };
    walk(repertoire, follows, progress);
    std::ranges::stable_sort(gaps, std::greater(), &Gap::games);
    gaps.resize(std::min(gaps.size(), most));
    return gaps;
}

void findRefutations(Database& database, const Repertoire& repertoire, const std::stop_token& stop,
                     const Progress& progress, const std::function<void(const Refutation&)>& found)
{
    Search search;
    StoredExaminer examiner(database, search, stop, 1);
    const auto follows = [&](const Repertoire::Spot& spot, const Repertoire::Way& way) {
        if (!spot.isMine || way.act.kind != OpeningAct::Kind::Place)
            return true;
        if (const std::optional<double> chance = refutedChanceOf(repertoire, spot, way, examiner))
            found({way.source, *chance});
        return true;
    };
    walk(repertoire, follows, progress);
}

bool isProvenLost(Database& database, const Position& position, Stone colour)
{
    if (position.outcome().isOver())
        return position.outcome().winner == opponent(colour);
    const std::optional<Finding> proof = FindingStore(database).find(position).proof;
    return proof && proof->result == (position.toMove() == colour ? SideResult::Loss : SideResult::Win);
}

std::optional<Departure> departureOf(const Repertoire& repertoire, const GameRecord& game, Stone colour)
{
    // Every game of Renju has the first two stones in common with some repertoire.
    constexpr int fewestInCommon = 2;
    const GameInfo info = GameInfo::of(game);
    // Any of its moves may have been given.
    if (info.isFromPosition && !info.givenMoves)
        return std::nullopt;
    const Position start = game.positionAt(NodeId::Root);
    PositionId id(start);
    std::optional<Departure> departure;
    int number = 0;
    for (const Move move : game.mainLine()) {
        const int index = repertoire.stoneSpot(id.value(), colour);
        const PositionId before = std::exchange(id, id.after(move));
        ++number;
        if (index == Repertoire::none || number <= info.givenMoves.value_or(0) ||
            start.board().stoneCount() + number <= fewestInCommon)
            continue;
        const Repertoire::Spot& spot = repertoire.spots()[index];
        departure = {.number = number, .move = move};
        if (std::ranges::count(spot.ways, id.value(), &Repertoire::Way::reached) == 0 &&
            !repertoire.wayInto(id.value(), colour)) {
            departure->kind = spot.isMine ? Departure::Kind::Mine : Departure::Kind::Theirs;
            departure->wanted = before.fromStored(spot.ways.front().act.point);
        }
    }
    return departure;
}

} // namespace wuzi
