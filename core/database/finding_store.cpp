#include "core/database/finding_store.h"

#include "core/database/finding_rows.h"
#include "core/database/rapfi_value.h"

namespace wuzi {
namespace {

/// After a pass a second one draws, which the position's id does not tell. The rows under that id are those
/// of the same stones without a pass.
bool hasOwnRows(const Position& position)
{
    return !position.followsPass();
}

} // namespace

Opinions FindingStore::find(const Position& position) const
{
    if (!hasOwnRows(position))
        return {};
    auto found = findAmong({PositionId(position)});
    return std::move(found[0]);
}

std::unordered_map<std::size_t, Opinions>
FindingStore::findAmong(const std::vector<PositionId>& positions) const
{
    std::unordered_map<std::size_t, Opinions> found;
    // Most positions have no finding, and need no source.
    std::optional<SourcesById> sources;
    Statement rows(m_database, "SELECT position, source, is_backed_up, edition, flags, result, plies, "
                               "chance, depth, line, record FROM findings WHERE position = ?");
    for (std::size_t index = 0; index < positions.size(); ++index) {
        Opinions opinions;
        for (rows.run({positions[index].value()}); rows.next();) {
            if (!sources)
                sources = readSources(m_database);
            addRow(opinions, rows, *sources);
        }
        const auto turn = [&id = positions[index]](std::optional<Finding>& finding) {
            if (finding)
                std::ranges::transform(finding->line, finding->line.begin(),
                                       [&](Move move) { return id.fromStored(move); });
        };
        turn(opinions.proof);
        for (auto& [source, opinion] : opinions.bySource) {
            turn(opinion.stated);
            turn(opinion.backedUp);
        }
        if (!opinions.isEmpty())
            found.emplace(index, std::move(opinions));
    }
    return found;
}

Survey FindingStore::survey(const Position& position) const
{
    return surveyOf(position, distinctPoints(position));
}

std::vector<Finding> FindingStore::findingsOn(const Position& position, Move move) const
{
    if (move.isPass() || position.check(move))
        return {};
    return surveyOf(position, {Mirrors(position.board()).representative(move).point()}).findingsOn(move);
}

Survey FindingStore::surveyOf(const Position& position, const std::vector<Point>& points) const
{
    const PositionId id(position);
    std::vector<PositionId> ids;
    ids.reserve(points.size());
    for (const Point point : points)
        ids.push_back(id.after(point));
    auto found = findAmong(ids);
    std::vector<Survey::Sequel> sequels;
    for (std::size_t index = 0; index < points.size(); ++index) {
        Position after = position;
        after.play(points[index]);
        if (after.outcome().ending == Ending::Five)
            found[index].proof = Finding::settled(SideResult::Loss, 0);
        if (const auto known = found.find(index); known != found.end())
            sequels.push_back({points[index], std::move(known->second)});
    }
    return Survey(position, find(position), std::move(sequels));
}

std::chrono::milliseconds FindingStore::timeSpentOn(const Position& position, const QString& engine) const
{
    if (!hasOwnRows(position))
        return {};
    Statement row(m_database,
                  "SELECT milliseconds FROM searches WHERE position = ? AND engine = ifnull(?, '')");
    const bool isThere = row.run({PositionId(position).value(), engine}).next();
    return std::chrono::milliseconds(isThere ? row.integer(0) : 0);
}

void FindingStore::replace(const Position& position, const Opinions& earlier, const Opinions& later)
{
    const Placement place = Placement::of(position);
    const qint64 id = PositionId(position).value();
    Statement put(m_database, FindingRow::replace);
    if (later.proof != earlier.proof)
        put.run(FindingRow{.finding = later.proof}.values(place));
    for (const SourcesById sources = readSources(m_database); const Source& source : sources) {
        if (earlier.agreeOn(source.name, later))
            continue;
        const Opinion* is = later.of(source.name);
        const int flags = is && is->isRefuted ? FindingRow::IsRefuted : 0;
        if (source.isImported) {
            execute(m_database,
                    "UPDATE findings SET flags = flags & ~? | ? WHERE position = ? AND source = ?",
                    {FindingRow::IsRefuted, flags, id, source.id});
            continue;
        }
        execute(m_database, "DELETE FROM findings WHERE position = ? AND source = ?", {id, source.id});
        if (is && is->stated)
            put.run(
                FindingRow{source.id, false, source.edition - (is->isOld ? 1 : 0), is->stated, flags}.values(
                    place));
        if (is && is->backedUp)
            put.run(FindingRow{source.id, true, source.edition, is->backedUp}.values(place));
    }
}

void FindingStore::forget(const Position& position)
{
    if (!hasOwnRows(position))
        return;
    const Opinions known = find(position);
    const qint64 id = PositionId(position).value();
    execute(m_database, "DELETE FROM findings WHERE position = ?", {id});
    execute(m_database, "DELETE FROM searches WHERE position = ?", {id});
    for (const SourcesById sources = readSources(m_database); const Source& source : sources) {
        const Opinion* opinion = known.of(source.name);
        if (!opinion || opinion->record.isEmpty())
            continue;
        const RapfiValue notes = RapfiValue::read(opinion->record).withoutFinding();
        execute(m_database, FindingRow::replace,
                FindingRow{.source = source.id,
                           .edition = source.edition,
                           .flags = notes.hasNotes() ? 0 : FindingRow::IsBlank,
                           .record = notes.bytes()}
                    .values(Placement::of(position)));
    }
}

void FindingStore::noteTimeSpent(const Position& position, const QString& engine,
                                 std::chrono::milliseconds time)
{
    if (hasOwnRows(position) && time > timeSpentOn(position, engine))
        execute(m_database, "INSERT OR REPLACE INTO searches VALUES(?, ifnull(?, ''), ?)",
                {PositionId(position).value(), engine, static_cast<qint64>(time.count())});
}

qint64 FindingStore::count() const
{
    Statement row(m_database, "SELECT count(DISTINCT position) FROM findings");
    row.run().next();
    return row.integer(0);
}

void FindingStore::forEach(const std::function<bool(const Placement&, const Opinions&)>& visit) const
{
    const SourcesById sources = readSources(m_database);
    Statement rows(m_database, "SELECT * FROM findings ORDER BY position");
    for (bool hasRow = rows.run().next(); hasRow;) {
        const qint64 id = rows.integer(FindingRow::IdOf);
        const std::optional<Placement> place = placementOf(id, rows.bytes(FindingRow::StonesOf));
        if (!place)
            throwDamaged();
        Opinions opinions;
        for (; hasRow && rows.integer(FindingRow::IdOf) == id; hasRow = rows.next())
            addRow(opinions, rows, sources);
        const bool goesOn = visit(*place, opinions);
        if (!goesOn)
            return;
    }
}

std::vector<std::pair<Point, PositionId>> idsBefore(const Placement& place)
{
    const Stone mover = opponent(place.toMove);
    std::vector<std::pair<Point, PositionId>> earlier;
    Board board = place.board;
    for (const Point point : place.board.points()) {
        if (board.at(point) != mover)
            continue;
        board.set(point, Stone::None);
        earlier.emplace_back(point, PositionId(place.rule, board, mover));
        board.set(point, mover);
    }
    return earlier;
}

} // namespace wuzi
