#include "core/database/game_search.h"

#include "core/database/collections.h"
#include "core/database/packing.h"
#include "core/database/position_id.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_symmetry.h"
#include "core/rules/mirrors.h"

#include <algorithm>

namespace wuzi {
namespace {

/// Applies a query to the games of one part after another.
class PartFilter {
public:
    PartFilter(Database& database, const GameQuery& query)
        : m_query(query),
          m_factsOfPart(database, hasNames() ? "SELECT years, names FROM parts WHERE id = ?"
                                             : "SELECT years, NULL FROM parts WHERE id = ?"),
          m_numberOfName(database, "SELECT number FROM names WHERE part = ? AND kind = ? AND folded = ?")
    {
    }

    /// False if none of its games can pass.
    bool enter(qint64 part)
    {
        m_player = numberOf(part, NameKind::Player, m_query.player);
        m_openingRule = numberOf(part, NameKind::OpeningRule, m_query.openingRule);
        if (m_player == absent || m_openingRule == absent)
            return false;
        m_factsOfPart.run({part}).next();
        m_years = m_factsOfPart.bytes(0);
        m_names = m_factsOfPart.bytes(1);
        return true;
    }

    int yearOf(int game) const { return numberAt<std::uint16_t>(m_years, game); }

    bool playerHad(Stone colour, int game) const
    {
        return m_player != any && m_query.colour != opponent(colour) &&
               nameOf(game, colour == Stone::Black ? BlackName : WhiteName) == m_player;
    }

    bool passes(int game) const
    {
        const int year = yearOf(game);
        if ((m_query.firstYear || m_query.lastYear) &&
            (year < m_query.firstYear.value_or(1) || year > m_query.lastYear.value_or(year)))
            return false;
        if (m_openingRule != any && nameOf(game, OpeningRuleName) != m_openingRule)
            return false;
        return m_player == any || playerHad(Stone::Black, game) || playerHad(Stone::White, game);
    }

private:
    enum NameSlot { BlackName, WhiteName, OpeningRuleName, NamesPerGame };
    static constexpr int any = 0;
    static constexpr int absent = -1;

    bool hasNames() const { return !m_query.player.isEmpty() || !m_query.openingRule.isEmpty(); }
    int nameOf(int game, NameSlot slot) const
    {
        return numberAt<std::uint16_t>(m_names, game * NamesPerGame + slot);
    }

    int numberOf(qint64 part, NameKind kind, const QString& name)
    {
        if (name.isEmpty())
            return any;
        const bool isThere = m_numberOfName.run({part, static_cast<int>(kind), foldedName(name)}).next();
        return isThere ? static_cast<int>(m_numberOfName.integer(0)) : absent;
    }

    const GameQuery& m_query;
    Statement m_factsOfPart;
    Statement m_numberOfName;
    int m_player = any;
    int m_openingRule = any;
    QByteArray m_years;
    QByteArray m_names;
};

/// Keeps the latest of the games that it is offered. They must come in falling order of id.
class LatestGames {
public:
    explicit LatestGames(int most) : m_most(most) {}

    void offer(qint64 id, GameResult result, int year)
    {
        if (m_games.size() == m_most && (m_most == 0 || year <= m_games.constLast().year))
            return;
        const auto place = std::ranges::upper_bound(m_games, year, std::greater(), &ListedGame::year);
        m_games.insert(place, {id, result, year});
        if (m_games.size() > m_most)
            m_games.removeLast();
    }

    QList<ListedGame> withNames(Database& database)
    {
        Statement row(database, "SELECT black, white, event FROM games WHERE id = ?");
        for (ListedGame& game : m_games) {
            const bool isThere = row.run({game.id}).next();
            if (!isThere)
                throwDamaged();
            game.black = row.text(0);
            game.white = row.text(1);
            game.event = row.text(2);
        }
        return m_games;
    }

private:
    int m_most;
    QList<ListedGame> m_games;
};

using TalliesByCode = std::array<Tally, gameEndCode + 1>;

std::vector<GamesAtPosition::NextMove> foldMirrors(const TalliesByCode& stored, const Position& position)
{
    const PositionId id(position);
    const Mirrors mirrors(position.board());
    std::vector<GamesAtPosition::NextMove> moves;
    for (int code = 0; code <= passCode; ++code) {
        if (stored[code].games == 0)
            continue;
        const Move move = mirrors.representative(id.fromStored(moveCoded(code)));
        const auto known = std::ranges::find(moves, move, &GamesAtPosition::NextMove::move);
        if (known == moves.end())
            moves.push_back({move, stored[code]});
        else
            known->tally += stored[code];
    }
    return moves;
}

/// On the main line; NodeId::None if it never has them.
NodeId nodeWithStones(const GameRecord& game, const Board& stones)
{
    Position reached(game.variant);
    for (NodeId node = NodeId::Root; node != NodeId::None; node = game.tree.firstChild(node)) {
        game.applyNode(node, reached);
        if (reached.board() == stones)
            return node;
    }
    return NodeId::None;
}

} // namespace

void Tally::count(GameResult result)
{
    ++games;
    blackWins += result == GameResult::BlackWon ? 1 : 0;
    draws += result == GameResult::Drawn ? 1 : 0;
    whiteWins += result == GameResult::WhiteWon ? 1 : 0;
}

Tally& Tally::operator+=(const Tally& other)
{
    games += other.games;
    blackWins += other.blackWins;
    draws += other.draws;
    whiteWins += other.whiteWins;
    return *this;
}

GamesAtPosition findGames(Database& database, const Position& position, const GameQuery& query,
                          int mostListed)
{
    const qint64 id = PositionId(position).value();
    Statement pages(database, "SELECT parts.id, collection, visits FROM parts"
                              " CROSS JOIN pages ON pages.id = parts.id * ? + ? % parts.pages"
                              " ORDER BY parts.id DESC");
    PartFilter filter(database, query);
    LatestGames latest(mostListed);
    TalliesByCode byMove{};
    GamesAtPosition found;
    for (pages.run({idsPerPart, pageHashOf(id)}); pages.next();) {
        const qint64 part = pages.integer(0);
        if (query.collection && query.collection != pages.integer(1))
            continue;
        const std::vector<Visit> visits = visitsIn(pages.bytes(2), id);
        const bool mayPass = !visits.empty() && filter.enter(part);
        for (auto visit = visits.rbegin(); mayPass && visit != visits.rend(); ++visit) {
            if (!filter.passes(visit->game))
                continue;
            byMove[visit->next].count(visit->result);
            if (filter.playerHad(Stone::Black, visit->game))
                found.playerAsBlack.count(visit->result);
            else if (filter.playerHad(Stone::White, visit->game))
                found.playerAsWhite.count(visit->result);
            latest.offer(part * idsPerPart + visit->game, visit->result, filter.yearOf(visit->game));
        }
    }
    found.moves = foldMirrors(byMove, position);
    found.all = byMove[gameEndCode];
    for (const GamesAtPosition::NextMove& next : found.moves)
        found.all += next.tally;
    found.latest = latest.withNames(database);
    return found;
}

std::optional<GameOnBoard> loadGame(Database& database, qint64 id, const Position& position)
{
    Statement row(database, "SELECT sgf FROM games WHERE id = ?");
    const bool isThere = row.run({id}).next();
    const Games games = isThere ? readSgf(row.bytes(0)).games : Games();
    if (games.isEmpty())
        return std::nullopt;
    const Mirrors mirrors(position.board());
    for (const Symmetry symmetry : allSymmetries) {
        GameRecord game = games.first();
        transformRecord(game, symmetry);
        const NodeId node = nodeWithStones(game, position.board());
        if (node == NodeId::None)
            continue;
        // Where several ways fit, the game goes on with the move that the table shows.
        const NodeId next = game.tree.firstChild(node);
        const Move move = next == NodeId::None ? Move::pass() : game.tree.move(next).value_or(Move::pass());
        if (mirrors.representative(move) == move)
            return GameOnBoard{game, node};
    }
    return GameOnBoard{games.first(), NodeId::Root};
}

} // namespace wuzi
