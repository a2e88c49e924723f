#pragma once

#include "core/database/finding.h"
#include "core/database/game_search.h"

namespace wuzi {

/// All that is known of one next move, and of its mirror images.
struct MoveRow {
    Move move;
    /// Its line begins with the move.
    std::optional<Finding> finding{};
    Tally games{};
    /// What the open record calls it.
    QString label{};
    bool isInRecord = false;
    /// Its estimate is from before a deeper search of the position, which preferred other moves.
    bool isOutdated = false;
    /// The moves that the open record has from this one on; 0 until they are counted.
    qsizetype branchSize = 0;
};

/// The one table of a position.
class MoveTable {
public:
    explicit MoveTable(Position position = Position()) : m_position(std::move(position)) {}

    const Position& position() const { return m_position; }
    /// Unless a higher one is known of that move.
    void add(const Finding& move);
    void add(Move move, const Tally& games);
    /// How deeply the position itself has been searched.
    void setDepth(int depth) { m_depth = depth; }
    /// The row then goes by this image of the move.
    void addFromRecord(Move move, const QString& label, qsizetype branchSize = 0);

    /// Wins, then estimates from the best down, outdated ones, moves without a finding by their games, and
    /// losses.
    std::vector<MoveRow> rows() const;

private:
    MoveRow& rowOf(Move move);

    Position m_position;
    int m_depth = 0;
    std::vector<MoveRow> m_rows;
};

/// How often the same stones were reached under another rule.
struct GamesElsewhere {
    Rule rule = Rule::Freestyle;
    qint64 games = 0;
};

/// What the database says of a position.
struct Exploration {
    MoveTable table{};
    /// Of the position itself.
    std::optional<Finding> value{};
    GamesAtPosition games{};
    /// Where there are none: the rule that has the most.
    GamesElsewhere elsewhere{};
};

Exploration explore(Database& database, const Position& position, const GameQuery& query = {},
                    int mostGamesListed = 0);

} // namespace wuzi
