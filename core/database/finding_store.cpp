#include "core/database/finding_store.h"

#include "core/database/move_code.h"
#include "core/database/packing.h"
#include "core/rules/mirrors.h"

#include <algorithm>

namespace wuzi {
namespace {

/// In the order of the table.
enum FindingColumn {
    IdOf,
    RankOf,
    ResultOf,
    IsClaimOf,
    PliesOf,
    ChanceOf,
    DepthOf,
    EngineOf,
    LineOf,
    StonesOf
};
constexpr const char* replaceFinding = "INSERT OR REPLACE INTO findings VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
constexpr int numbersBeforeStones = 3;

QVariantList rowOf(const PlacedFinding& placed)
{
    const PositionId id(placed.rule, placed.board, placed.toMove);
    const Finding& finding = placed.finding;
    QByteArray line;
    for (const Move move : finding.line)
        appendNumber(line, codeOf(id.toStored(move)));
    QByteArray stones;
    appendNumber<std::uint16_t>(stones, traitsOf(placed.rule).gomocupNumber);
    appendNumber<std::uint16_t>(stones, placed.board.size());
    appendNumber<std::uint16_t>(stones, placed.toMove == Stone::White ? 1 : 0);
    for (const Point point : placed.board.points()) {
        if (const Stone stone = placed.board.at(point); stone != Stone::None)
            appendNumber<std::uint16_t>(stones,
                                        2 * codeOf(id.toStored(point)) + (stone == Stone::White ? 1 : 0));
    }
    return {id.value(),
            finding.rank(),
            static_cast<int>(finding.result),
            finding.isClaim,
            finding.plies ? QVariant(*finding.plies) : QVariant(),
            finding.chance,
            finding.depth,
            finding.engine,
            line,
            stones};
}

/// With its line in the stored orientation.
Finding findingIn(const Statement& row)
{
    Finding finding{.result = static_cast<SideResult>(row.integer(ResultOf) & 3),
                    .isClaim = row.integer(IsClaimOf) != 0,
                    .chance = row.value(ChanceOf).toDouble(),
                    .depth = static_cast<int>(row.integer(DepthOf)),
                    .engine = row.text(EngineOf)};
    if (!row.value(PliesOf).isNull())
        finding.plies = static_cast<int>(row.integer(PliesOf));
    const QByteArray line = row.bytes(LineOf);
    for (qsizetype index = 0; index < line.size() / 2; ++index)
        finding.line.push_back(moveCoded(numberAt<std::uint16_t>(line, index)));
    return finding;
}

/// Empty if the row makes no sense.
std::optional<PlacedFinding> placedFindingIn(const Statement& row)
{
    const QByteArray stones = row.bytes(StonesOf);
    if (stones.size() < 2 * numbersBeforeStones)
        return std::nullopt;
    const auto number = [&](qsizetype index) { return numberAt<std::uint16_t>(stones, index); };
    const auto colourOf = [](int code) { return code % 2 == 1 ? Stone::White : Stone::Black; };
    const std::optional<Rule> rule = ruleNumbered(number(0));
    if (!rule || number(1) < minBoardSize || number(1) > maxBoardSize)
        return std::nullopt;
    PlacedFinding placed{*rule, Board(number(1)), colourOf(number(2)), findingIn(row)};
    for (qsizetype index = numbersBeforeStones; index < stones.size() / 2; ++index)
        placed.board.set(moveCoded(number(index) / 2).point(), colourOf(number(index)));
    const bool isItself = PositionId(placed.rule, placed.board, placed.toMove).value() == row.integer(IdOf);
    return isItself ? std::optional(placed) : std::nullopt;
}

/// Copies the rows from `first` on, up to the next damage. Returns the last id that it got to; nothing once
/// it has got to the end.
std::optional<qint64> copyReadable(const Database& damaged, qint64 first, Statement& put)
{
    qint64 last = first;
    try {
        Statement rows(damaged, "SELECT * FROM findings WHERE position >= ? ORDER BY position");
        for (rows.run({first}); rows.next();) {
            last = std::max(last, rows.integer(IdOf));
            if (const auto placed = placedFindingIn(rows))
                put.run(rowOf(*placed));
        }
        return std::nullopt;
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Damaged && error.kind() != DatabaseError::Kind::WrongTables)
            throw;
        return last;
    }
}

} // namespace

std::optional<Finding> FindingStore::find(const Position& position) const
{
    // There a second pass draws, which the position's id does not tell.
    if (position.followsPass())
        return std::nullopt;
    const auto found = findAmong({PositionId(position)});
    return found.empty() ? std::nullopt : std::optional(found.at(0));
}

std::vector<Finding> FindingStore::movesOf(const Position& position) const
{
    const PositionId id(position);
    const std::vector<Point> points = distinctPoints(position);
    std::vector<PositionId> sequels;
    sequels.reserve(points.size());
    for (const Point point : points)
        sequels.push_back(id.after(point));
    const auto found = findAmong(sequels);

    std::vector<Finding> moves;
    for (std::size_t index = 0; index < points.size(); ++index) {
        Position after = position;
        after.play(points[index]);
        if (after.outcome().ending == Ending::Five)
            moves.push_back(Finding::settled(SideResult::Loss, 0).before(points[index]));
        else if (found.contains(index))
            moves.push_back(found.at(index).before(points[index]));
    }

    // The position's own finding speaks of its best move as well.
    if (auto own = find(position); own && !own->line.empty() && !position.check(own->line.front())) {
        const Mirrors mirrors(position.board());
        own->line = mirrors.beginningWith(mirrors.representative(own->line.front()), own->line);
        const auto same = std::ranges::find(moves, own->line.front(),
                                            [](const Finding& move) { return move.line.front(); });
        if (same == moves.end())
            moves.push_back(*own);
        else if (own->rank() > same->rank())
            *same = *own;
    }
    std::ranges::stable_sort(moves, std::greater(), &Finding::merit);
    return moves;
}

std::unordered_map<std::size_t, Finding>
FindingStore::findAmong(const std::vector<PositionId>& positions) const
{
    std::unordered_map<std::size_t, Finding> found;
    Statement row(m_database, "SELECT * FROM findings WHERE position = ?");
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const bool isThere = row.run({positions[index].value()}).next();
        if (!isThere)
            continue;
        Finding finding = findingIn(row);
        for (Move& move : finding.line)
            move = positions[index].fromStored(move);
        found.emplace(index, std::move(finding));
    }
    return found;
}

std::chrono::milliseconds FindingStore::timeSpentOn(const Position& position, const QString& engine) const
{
    Statement row(m_database,
                  "SELECT milliseconds FROM searches WHERE position = ? AND engine = ifnull(?, '')");
    const bool isThere = row.run({PositionId(position).value(), engine}).next();
    return std::chrono::milliseconds(isThere ? row.integer(0) : 0);
}

void FindingStore::put(const Position& position, const Finding& finding)
{
    if (!position.followsPass() && !position.outcome().isOver())
        execute(m_database, replaceFinding,
                rowOf({position.variant().rule, position.board(), position.toMove(), finding}));
}

qint64 FindingStore::putIfHigher(const std::vector<PlacedFinding>& findings)
{
    std::vector<QVariantList> rows;
    rows.reserve(findings.size());
    for (const PlacedFinding& placed : findings)
        rows.push_back(rowOf(placed));
    // In the table's order, so that each of its pages is visited once.
    std::ranges::stable_sort(rows, {}, [](const QVariantList& row) { return row[IdOf].toLongLong(); });

    Statement put(m_database,
                  "INSERT INTO findings VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT(position)"
                  " DO UPDATE SET (rank, result, is_claim, plies, chance, depth, engine, line) ="
                  " (excluded.rank, excluded.result, excluded.is_claim, excluded.plies,"
                  " excluded.chance, excluded.depth, excluded.engine, excluded.line)"
                  " WHERE excluded.rank > rank");
    qint64 kept = 0;
    for (const QVariantList& row : rows)
        kept += put.run(row).changedRows();
    return kept;
}

void FindingStore::noteTimeSpent(const Position& position, const QString& engine,
                                 std::chrono::milliseconds time)
{
    if (time > timeSpentOn(position, engine))
        execute(m_database, "INSERT OR REPLACE INTO searches VALUES(?, ifnull(?, ''), ?)",
                {PositionId(position).value(), engine, static_cast<qint64>(time.count())});
}

qint64 FindingStore::count() const
{
    Statement row(m_database, "SELECT count(*) FROM findings");
    row.run().next();
    return row.integer(0);
}

void FindingStore::forEach(const std::function<bool(const PlacedFinding&)>& visit) const
{
    Statement rows(m_database, "SELECT * FROM findings");
    for (rows.run(); rows.next();) {
        const std::optional<PlacedFinding> placed = placedFindingIn(rows);
        if (!placed)
            throwDamaged();
        const bool goesOn = visit(*placed);
        if (!goesOn)
            return;
    }
}

qint64 FindingStore::rescueFrom(const Database& damaged)
{
    // Ids are spread over all their range. Past a damaged page, reading goes on this much further.
    constexpr qint64 leap = qint64{1} << 52;
    constexpr qint64 highest = std::numeric_limits<qint64>::max();

    Transaction transaction(m_database);
    Statement put(m_database, replaceFinding);
    std::optional<qint64> stuckAt = copyReadable(damaged, std::numeric_limits<qint64>::min(), put);
    while (stuckAt && *stuckAt < highest - leap)
        stuckAt = copyReadable(damaged, *stuckAt + leap, put);
    transaction.commit();
    return count();
}

} // namespace wuzi
