#include "core/database/explorer.h"

#include "core/database/backing_up.h"
#include "core/database/finding_store.h"
#include "core/rules/mirrors.h"

#include <algorithm>

namespace wuzi {
namespace {

enum class RowStanding : std::uint8_t { Lost, Unknown, Outdated, Current };

RowStanding standingOf(const MoveRow& row)
{
    if (!row.finding)
        return RowStanding::Unknown;
    if (row.finding->result == SideResult::Loss)
        return RowStanding::Lost;
    return row.isOutdated ? RowStanding::Outdated : RowStanding::Current;
}

} // namespace

void MoveTable::add(const Finding& move)
{
    MoveRow& row = rowOf(move.line.front());
    if (!row.finding || move.rank() >= row.finding->rank())
        row.finding = move;
}

void MoveTable::add(Move move, const Tally& games)
{
    rowOf(move).games += games;
}

void MoveTable::addFromRecord(Move move, const QString& label, qsizetype branchSize)
{
    MoveRow& row = rowOf(move);
    row.branchSize += branchSize;
    if (row.isInRecord && (label.isEmpty() || !row.label.isEmpty()))
        return;
    row.move = move;
    row.label = label;
    row.isInRecord = true;
}

std::vector<MoveRow> MoveTable::rows() const
{
    const Mirrors mirrors(m_position.board());
    std::vector<MoveRow> sorted = m_rows;
    for (MoveRow& row : sorted) {
        if (!row.finding)
            continue;
        row.finding->line = mirrors.beginningWith(row.move, row.finding->line);
        row.isOutdated = !row.finding->isSettled() && row.finding->depth < m_depth;
    }
    std::ranges::stable_sort(sorted, std::greater(), [](const MoveRow& row) {
        return std::tuple(standingOf(row), row.finding.value_or(Finding()).merit(), row.games.games);
    });
    return sorted;
}

MoveRow& MoveTable::rowOf(Move move)
{
    const Mirrors mirrors(m_position.board());
    const Move wanted = mirrors.representative(move);
    const auto row = std::ranges::find(
        m_rows, wanted, [&](const MoveRow& each) { return mirrors.representative(each.move); });
    return row != m_rows.end() ? *row : m_rows.emplace_back(MoveRow{wanted});
}

namespace {

GamesElsewhere gamesUnderOtherRules(Database& database, const Position& position, const GameQuery& query)
{
    GamesElsewhere most;
    GameRecord stones = GameRecord::fromPosition(position);
    for (const Rule rule : allRules) {
        stones.variant.rule = rule;
        if (rule == position.variant().rule || !stones.variant.isPlayable())
            continue;
        const qint64 games = findGames(database, stones.positionAt(NodeId::Root), query).all.games;
        if (games > most.games)
            most = {rule, games};
    }
    return most;
}

} // namespace

Exploration explore(Database& database, const Position& position, const GameQuery& query, int mostGamesListed)
{
    const FindingStore store(database);
    const std::vector<Finding> moves = store.movesOf(position);
    Exploration known{MoveTable(position), backedUp(position, store.find(position), moves),
                      findGames(database, position, query, mostGamesListed)};
    if (known.games.all.games == 0)
        known.elsewhere = gamesUnderOtherRules(database, position, query);
    // An imported estimate names no move, so it says nothing against any.
    if (known.value && !known.value->isSettled() && !known.value->line.empty())
        known.table.setDepth(known.value->depth);
    for (const Finding& move : moves)
        known.table.add(move);
    for (const auto& [move, tally] : known.games.moves)
        known.table.add(move, tally);
    return known;
}

} // namespace wuzi
