#include "core/repertoire/repertoire.h"

#include "core/database/game_search.h"
#include "core/database/position_id.h"
#include "core/engine/board/cell.h"
#include "core/game/opening_record.h"
#include "core/game/opening_replay.h"
#include "core/repertoire/repertoire_marks.h"
#include "core/rules/mirrors.h"
#include "core/study/stored_review.h"

#include <queue>

namespace wuzi {
namespace {

quint64 keyWith(quint64 key, quint64 more)
{
    return engine::scramble(key + more);
}

quint64 keyOf(qint64 position, Stone colour)
{
    return keyWith(position, colour == Stone::Black ? 1 : 2);
}

} // namespace

class Repertoire::Builder {
public:
    Builder(Repertoire& repertoire, int game, const Progress& progress)
        : m_into(repertoire), m_record(repertoire.m_games[game]), m_game(game), m_progress(progress)
    {
    }

    void addBranch(NodeId top, Stone colour)
    {
        const NodeId parent = m_record.tree.parent(top);
        OpeningReplay replay = OpeningReplay::to(m_record, parent == NodeId::None ? top : parent);
        if (const auto move = m_record.tree.move(top))
            replay.place(*move);
        m_seat = beforeSwaps(colour, replay.opening());
        const Position start = m_record.positionAt(top);
        m_board = start.board();
        Walk walk{PositionId(start), top, replay.opening().isSwapped(), start.toMove()};
        takeNotes(top, replay, walk);
        addChildren(top, replay.opening().isOver() ? nullptr : &replay, walk);
    }

private:
    struct Walk {
        PositionId id;
        /// The last node that has changed the position.
        NodeId stone;
        bool isSwapped;
        Stone toMove;
        /// The spot and the ways that the next spot follows.
        int spot = none;
        int firstWay = 0;
        int endWay = 0;
    };

    Stone myColour(const Walk& walk) const { return walk.isSwapped ? opponent(m_seat) : m_seat; }

    /// `replay` is null once the protocol is over.
    void addChildren(NodeId parent, const OpeningReplay* replay, const Walk& walk)
    {
        const GameTree& tree = m_record.tree;
        for (NodeId node = tree.firstChild(parent); node != NodeId::None && goesOn();
             node = tree.nextSibling(node)) {
            const std::optional<Move> move = tree.move(node);
            // A pass, a move out of turn or one onto a stone could not be asked.
            if (m_record.hasSetUp(node) || (move && (move->isPass() || tree.mover(node) != walk.toMove ||
                                                     !m_board.isVacant(move->point()))))
                continue;
            Walk next = walk;
            std::optional<OpeningReplay> ahead = replay ? std::optional(*replay) : std::nullopt;
            if (move)
                addStone(node, move->point(), ahead, next);
            if (ahead)
                takeNotes(node, *ahead, next);
            if (move)
                m_board.set(move->point(), walk.toMove);
            addChildren(node, ahead && !ahead->opening().isOver() ? &*ahead : nullptr, next);
            if (move)
                m_board.set(move->point(), Stone::None);
        }
    }

    bool goesOn()
    {
        constexpr int nodesBetweenLooks = 4096;
        m_isCancelled |= m_progress && ++m_nodes % nodesBetweenLooks == 0 && !m_progress(0);
        return !m_isCancelled;
    }

    /// Where the record lacks the steps before it, a stone is its own colour's to place.
    void addStone(NodeId node, Point point, std::optional<OpeningReplay>& replay, Walk& walk)
    {
        const Stone mover = m_record.tree.mover(node);
        Stone actor = mover;
        auto step = OpeningStep::Kind::Place;
        const std::vector<Point> offers = replay ? replay->opening().offers() : std::vector<Point>();
        // A what-if outside the offers begins a line of its own.
        const bool isUnoffered = replay && replay->opening().isAt(OpeningStep::Kind::Pick) &&
                                 !offers.empty() && std::ranges::count(offers, point) == 0;
        if (isUnoffered) {
            walk.spot = none;
            walk.endWay = walk.firstWay;
        }
        if (replay) {
            replay->place(point);
            if (const auto& steps = replay->steps(); !isUnoffered && !replay->isBroken() && !steps.empty() &&
                                                     steps.back().isKnown &&
                                                     steps.back().firstColour != Stone::None) {
                actor = steps.back().before.step().actor;
                step = steps.back().before.step().kind;
            }
        }
        enter(walk, step, actor, step == OpeningStep::Kind::Pick ? setOf(walk, offers) : 0);
        m_into.m_stoneSpots.emplace(keyOf(walk.id.value(), myColour(walk)), walk.spot);
        addWay(walk, node, {.point = point});
        walk.id.play(point);
        walk.stone = node;
        walk.toMove = opponent(mover);
        const bool isPlacedAgain = replay && replay->opening().isAt(OpeningStep::Kind::Place) &&
                                   replay->opening().step().actor == actor;
        Spot& spot = m_into.m_spots[walk.spot];
        spot.ways[walk.firstWay].leadsToTheirs = isPlacedAgain ? !spot.isMine : mover == myColour(walk);
        if (spot.isMine)
            m_into.m_waysInto.emplace(keyOf(walk.id.value(), spot.colour),
                                      std::pair(walk.spot, walk.firstWay));
    }

    void takeNotes(NodeId node, OpeningReplay& replay, Walk& walk)
    {
        const std::size_t before = replay.steps().size();
        replay.take(OpeningNotes::on(m_record, node));
        for (const TakenStep& step : std::span(replay.steps()).subspan(before)) {
            if (step.isRecorded) {
                enter(walk, step.before.step().kind, step.before.step().actor, step.before.fifthMoves());
                if (step.before.isAt(OpeningStep::Kind::Offer))
                    addOffers(walk, node, step);
                else
                    addWay(walk, node, step.acts.front());
            }
            walk.isSwapped ^= step.acts.front().kind == OpeningAct::Kind::Swap;
        }
        walk.isSwapped = replay.opening().isSwapped();
    }

    /// Finds or adds the spot, and lets the last ways lead to it. `terms` are the number of fifth moves or,
    /// for a pick, the set of offers.
    void enter(Walk& walk, OpeningStep::Kind step, Stone actor, quint64 terms)
    {
        const bool isMine = actor == myColour(walk);
        const qint64 position = walk.id.value();
        const quint64 key = keyWith(keyOf(position, myColour(walk)),
                                    16 * terms + 2 * static_cast<int>(step) + (isMine ? 1 : 0));
        const auto [entry, isNew] = m_into.m_spotsByKey.emplace(key, static_cast<int>(m_into.m_spots.size()));
        if (isNew)
            m_into.m_spots.push_back({key, position, step, myColour(walk), isMine, {m_game, walk.stone}});
        if (walk.spot == none && std::ranges::count(m_into.m_starts, entry->second) == 0)
            m_into.m_starts.push_back(entry->second);
        for (int index = walk.firstWay; index < walk.endWay; ++index) {
            if (Way& way = m_into.m_spots[walk.spot].ways[index]; way.next == none)
                way.next = entry->second;
        }
        walk.spot = entry->second;
    }

    /// The same in any order and orientation.
    static quint64 setOf(const Walk& walk, const std::vector<Point>& offers)
    {
        quint64 set = 0;
        for (const Point offer : offers)
            set += engine::scramble(walk.id.after(offer).value());
        return set;
    }

    void addOffers(Walk& walk, NodeId node, const TakenStep& step)
    {
        std::vector<Point> offers = step.before.offers();
        std::ranges::transform(step.acts, std::back_inserter(offers), &OpeningAct::point);
        const quint64 set = setOf(walk, offers);
        for (const Point offer : offers)
            addWay(walk, node, {OpeningAct::Kind::Offer, offer}, set);
        const std::vector<Way>& ways = m_into.m_spots[walk.spot].ways;
        walk.firstWay = static_cast<int>(std::ranges::find(ways, set, &Way::offerSet) - ways.begin());
        walk.endWay = walk.firstWay + static_cast<int>(std::ranges::count(ways, set, &Way::offerSet));
    }

    void addWay(Walk& walk, NodeId node, OpeningAct act, quint64 offerSet = 0)
    {
        std::vector<Way>& ways = m_into.m_spots[walk.spot].ways;
        const bool hasPoint = act.kind == OpeningAct::Kind::Place || act.kind == OpeningAct::Kind::Offer;
        const qint64 reached = hasPoint ? walk.id.after(act.point).value() : 0;
        const auto known = std::ranges::find_if(ways, [&](const Way& way) {
            return hasPoint ? way.reached == reached && way.offerSet == offerSet : way.act == act;
        });
        walk.firstWay = static_cast<int>(known - ways.begin());
        walk.endWay = walk.firstWay + 1;
        if (hasPoint)
            act.point = walk.id.toStored(act.point).point();
        if (known == ways.end())
            ways.push_back({.act = act, .source = {m_game, node}, .reached = reached, .offerSet = offerSet});
    }

    Repertoire& m_into;
    const GameRecord& m_record;
    int m_game;
    const Progress& m_progress;
    /// The colour that I began with.
    Stone m_seat = Stone::Black;
    Board m_board;
    int m_nodes = 0;
    bool m_isCancelled = false;
};

Repertoire::Repertoire(Games games, const Progress& progress) : m_games(std::move(games))
{
    for (int game = 0; game < m_games.size(); ++game) {
        const std::vector<NodeId> marks = repertoireMarks(m_games.at(game).tree);
        if (marks.empty())
            continue;
        GameRecord& record = m_games[game];
        removeReviewLines(record, record.tree.annotatedNodes());
        for (const NodeId top : marks) {
            m_isMarked = true;
            for (const Stone colour : {Stone::Black, Stone::White}) {
                if (hasRepertoireMark(record.tree, top, colour))
                    Builder(*this, game, progress).addBranch(top, colour);
            }
        }
    }
}

int Repertoire::stoneSpot(qint64 position, Stone colour) const
{
    const auto found = m_stoneSpots.find(keyOf(position, colour));
    return found == m_stoneSpots.end() ? none : found->second;
}

const Repertoire::Way* Repertoire::wayInto(qint64 position, Stone colour) const
{
    const auto found = m_waysInto.find(keyOf(position, colour));
    return found == m_waysInto.end() ? nullptr : &m_spots[found->second.first].ways[found->second.second];
}

std::vector<double> Repertoire::likelihoods(const Spot& spot)
{
    std::vector<double> shares;
    double sum = 0;
    for (const Way& way : spot.ways) {
        const double byOrder = 1.0 / static_cast<double>(shares.size() + 1);
        sum += shares.emplace_back(static_cast<double>(std::max<qint64>(way.games, 0)) + byOrder);
    }
    for (double& share : shares)
        share /= sum;
    return shares;
}

void Repertoire::weighReplies(Database& database, int mostLookUps)
{
    std::priority_queue<std::pair<double, int>> waiting;
    std::vector<bool> isSeen(m_spots.size());
    for (const int start : m_starts)
        waiting.emplace(1, start);
    while (!waiting.empty() && mostLookUps > 0 && !database.isHurried()) {
        const auto [likelihood, index] = waiting.top();
        waiting.pop();
        if (index == none || isSeen[index])
            continue;
        isSeen[index] = true;
        Spot& spot = m_spots[index];
        if (!spot.isMine && spot.ways.size() > 1 && spot.ways.front().act.kind == OpeningAct::Kind::Place) {
            --mostLookUps;
            const Position position = positionAt(spot.source);
            const PositionId id(position);
            const Mirrors mirrors(position.board());
            const GamesAtPosition games = findGames(database, position);
            for (Way& way : spot.ways) {
                const auto played =
                    std::ranges::find(games.moves, mirrors.representative(id.fromStored(way.act.point)),
                                      &GamesAtPosition::NextMove::move);
                way.games = played == games.moves.end() ? 0 : played->tally.games;
            }
        }
        const std::vector<double> shares = likelihoods(spot);
        for (std::size_t way = 0; way < shares.size(); ++way)
            waiting.emplace(likelihood * shares[way], spot.ways[way].next);
    }
}

} // namespace wuzi
