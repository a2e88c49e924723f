#pragma once

#include "core/database/game_columns.h"
#include "core/database/game_query.h"
#include "core/rules/position.h"

#include <map>

namespace wuzi {

/// Goes through the games that pass a query, a part at a time.
class GameScan {
public:
    /// With a position, only the games that came to it.
    GameScan(Database& database, const GameQuery& query, const std::optional<Position>& position);

    /// Steps to the next part in which some pass, the newest first; false after the last.
    bool next();
    const PartMembers& part() const { return *m_part; }
    /// In the order of the games. Without a position, they say only which game.
    const std::vector<Visit>& visits() const { return m_visits; }
    /// The colour that the query's player had in a game that passed; Stone::None if it names none.
    Stone colourOfPlayer(int game) const;
    PackedColumn column(Column wanted) { return m_columns.read(*m_part, wanted); }

private:
    /// The names that one field of the query lets pass.
    class NameSet {
    public:
        NameSet() = default;
        explicit NameSet(const std::vector<NameId>& ids, QString standIn = {});

        bool isAny() const { return m_isAny; }
        bool isEmpty() const { return !m_isAny && m_flags.empty() && m_standIn.isEmpty(); }
        /// A player without a name passes too, if the list of games calls them this.
        const QString& standIn() const { return m_standIn; }
        bool has(NameId id) const { return m_isAny || (id < m_flags.size() && m_flags[id] != 0); }

    private:
        bool m_isAny = true;
        std::vector<std::uint8_t> m_flags;
        QString m_standIn;
    };

    void narrow();
    template <typename Test>
    void keepWhere(Column wanted, const Test& passes);
    void readStandIns();
    bool isHeldBy(int game, Stone colour, const NameSet& players) const;
    bool isPairing(int game, Stone colourOfPlayer) const;

    const Database& m_database;
    const GameQuery& m_query;
    std::optional<qint64> m_position;
    NameSet m_players;
    NameSet m_opponents;
    NameSet m_events;
    NameSet m_openingRules;
    Statement m_parts;
    ColumnReader m_columns;
    std::optional<PartMembers> m_part;
    std::vector<Visit> m_visits;
    PackedColumn m_black;
    PackedColumn m_white;
    /// By game and colour, and only if the query asks for one.
    std::map<std::pair<int, Stone>, QString> m_standIns;
};

} // namespace wuzi
