#include "core/database/game_scan.h"

#include "core/database/position_id.h"
#include "core/game/game_info.h"
#include "core/record/formats/sgf.h"

#include <utility>

namespace wuzi {

GameScan::NameSet::NameSet(const std::vector<NameId>& ids, QString standIn)
    : m_isAny(false), m_standIn(std::move(standIn))
{
    if (!ids.empty())
        m_flags.resize(std::size_t{std::ranges::max(ids)} + 1);
    for (const NameId id : ids)
        m_flags[id] = 1;
}

GameScan::GameScan(Database& database, const GameQuery& query, const std::optional<Position>& position)
    : m_database(database),
      m_query(query),
      m_parts(database,
              position
                  ? "SELECT part, games, count, bits, visits FROM members CROSS JOIN parts ON parts.id = part"
                    " CROSS JOIN pages ON pages.id = part * ? + ? % parts.pages WHERE collection = ? ORDER "
                    "BY part DESC"
                  : "SELECT part, games, count, bits FROM members CROSS JOIN parts ON parts.id = part"
                    " WHERE collection = ? ORDER BY part DESC"),
      m_columns(database)
{
    if (!query.player.isEmpty())
        m_players = NameSet(playersCalled(database, query.player), standInCalled(query.player));
    if (!query.opponent.isEmpty())
        m_opponents = NameSet(playersCalled(database, query.opponent), standInCalled(query.opponent));
    if (!query.event.isEmpty())
        m_events = NameSet(eventsContaining(database, query.event));
    if (!query.openingRule.isEmpty())
        m_openingRules = NameSet(openingRulesCalled(database, query.openingRule));

    const qint64 collection = query.collection.value_or(allCollections);
    if (position) {
        m_position = PositionId(*position).value();
        m_parts.run({idsPerPart, pageHashOf(*m_position), collection});
    } else {
        m_parts.run({collection});
    }
}

bool GameScan::next()
{
    if (m_players.isEmpty() || m_opponents.isEmpty() || m_events.isEmpty() || m_openingRules.isEmpty())
        return false;
    while (m_parts.next()) {
        const PartMembers& members = m_part.emplace(m_parts.integer(0), m_parts.integer(1), m_parts.bytes(3));
        if (m_position) {
            m_visits = visitsIn(m_parts.bytes(4), *m_position, members.size());
        } else {
            m_visits.resize(members.size());
            for (int game = 0; game < members.size(); ++game)
                m_visits[game].game = game;
        }
        if (m_parts.integer(2) < members.size())
            std::erase_if(m_visits, [&](const Visit& visit) { return !members.has(visit.game); });
        narrow();
        if (!m_visits.empty())
            return true;
    }
    return false;
}

template <typename Test>
void GameScan::keepWhere(Column wanted, const Test& passes)
{
    if (m_visits.empty())
        return;
    const PackedColumn numbers = column(wanted);
    // Without a branch, which would be mispredicted for every other game.
    auto end = m_visits.begin();
    for (const Visit visit : m_visits) {
        *end = visit;
        end += passes(numbers[visit.game]) ? 1 : 0;
    }
    m_visits.erase(end, m_visits.end());
}

void GameScan::narrow()
{
    if (!m_visits.empty() && (!m_players.isAny() || !m_opponents.isAny())) {
        m_black = column(Column::Black);
        m_white = column(Column::White);
        if (!m_players.standIn().isEmpty() || !m_opponents.standIn().isEmpty())
            readStandIns();
        std::erase_if(m_visits, [this](const Visit& visit) {
            return !isPairing(visit.game, Stone::Black) && !isPairing(visit.game, Stone::White);
        });
    }
    if (!m_events.isAny())
        keepWhere(Column::Event, [this](NameId id) { return m_events.has(id); });
    if (!m_openingRules.isAny())
        keepWhere(Column::OpeningRule, [this](NameId id) { return m_openingRules.has(id); });
    if (m_query.from.isKnown() || m_query.until.isKnown()) {
        const std::uint32_t first = m_query.from.firstDay();
        const std::uint32_t last = m_query.until.isKnown() ? m_query.until.lastDay() : UINT32_MAX;
        keepWhere(Column::Date, [=](std::uint32_t number) {
            const GameDate date{number};
            return date.isKnown() && date.firstDay() >= first && date.lastDay() <= last;
        });
    }
    if (m_query.result)
        keepWhere(Column::Result,
                  [wanted = codeOf(*m_query.result)](std::uint32_t code) { return code == wanted; });
    if (m_query.leastRating > 0)
        keepWhere(Column::Rating, [this](std::uint32_t rating) {
            return std::cmp_greater_equal(rating, m_query.leastRating);
        });
}

/// The index holds no name for these players, so their games have to be read.
void GameScan::readStandIns()
{
    m_standIns.clear();
    Statement row(m_database, "SELECT sgf FROM games WHERE id = ?");
    for (const Visit& visit : m_visits) {
        const int game = visit.game;
        if ((m_black[game] != 0 && m_white[game] != 0) || !row.run({m_part->idOf(game)}).next())
            continue;
        const QByteArray sgf = row.bytes(0);
        if (!GameInfo::mayBeIn(sgf))
            continue;
        if (const GameInfo info = GameInfo::of(readSgf(sgf).games.value(0)); info.start.isValid()) {
            for (const Stone colour : {Stone::Black, Stone::White})
                m_standIns[{game, colour}] = info.nameOf(colour);
        }
    }
}

bool GameScan::isHeldBy(int game, Stone colour, const NameSet& players) const
{
    if (players.has((colour == Stone::Black ? m_black : m_white)[game]))
        return true;
    if (m_standIns.empty())
        return false;
    const auto shown = m_standIns.find({game, colour});
    return shown != m_standIns.end() && shown->second == players.standIn();
}

bool GameScan::isPairing(int game, Stone colourOfPlayer) const
{
    return m_query.colour != opponent(colourOfPlayer) && isHeldBy(game, colourOfPlayer, m_players) &&
           isHeldBy(game, opponent(colourOfPlayer), m_opponents);
}

Stone GameScan::colourOfPlayer(int game) const
{
    if (m_players.isAny())
        return Stone::None;
    return isPairing(game, Stone::Black) ? Stone::Black : Stone::White;
}

} // namespace wuzi
