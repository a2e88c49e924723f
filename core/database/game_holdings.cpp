#include "core/database/game_holdings.h"

#include "core/database/packing.h"

namespace wuzi {
namespace {

qint64 idOfFile(const Database& database, const QString& path)
{
    return numberFrom(database, "SELECT id FROM files WHERE path = ?", {path});
}

std::vector<qint64> numbersFrom(const Database& database, const QString& sql, const QVariantList& values = {})
{
    std::vector<qint64> numbers;
    Statement rows(database, sql);
    for (rows.run(values); rows.next();)
        numbers.push_back(rows.integer(0));
    return numbers;
}

/// The source's own name, with a number if another collection has that.
QString freeCollectionName(const Database& database, const QString& source)
{
    const QString fileName = QFileInfo(source).fileName();
    const QString plain = fileName.isEmpty() ? source : fileName;
    QString name = plain;
    for (int number = 2; numberFrom(database, "SELECT count(*) FROM collections WHERE name = ?", {name}) > 0;
         ++number)
        name = plain + QString(" (%1)").arg(number);
    return name;
}

} // namespace

PartMembers::PartMembers(qint64 part, qint64 size, QByteArray bits)
    : m_part(part), m_size(static_cast<int>(size)), m_bits(std::move(bits))
{
    if (size < 1 || size > gamesPerPart || m_bits.size() * 8 < size)
        throwDamaged();
}

qint64 Holdings::collectionFrom(const CollectionOrigin& origin)
{
    if (const qint64 id =
            numberFrom(m_database, "SELECT id FROM collections WHERE paths = ?", {origin.paths}))
        return id;
    return Statement(m_database, "INSERT INTO collections(paths, source, name) VALUES(?, ?, ?)")
        .run({origin.paths, origin.source, freeCollectionName(m_database, origin.source)})
        .insertedId();
}

std::vector<qint64> Holdings::gamesOf(const QString& file) const
{
    std::vector<qint64> games;
    Statement rows(m_database,
                   "SELECT part, games FROM holdings JOIN files ON files.id = file WHERE path = ?");
    for (rows.run({file}); rows.next();) {
        const qint64 firstId = rows.integer(0) * idsPerPart;
        const QByteArray numbers = rows.bytes(1);
        for (qsizetype index = 0; index < numbers.size() / 2; ++index)
            games.push_back(firstId + numberAt<std::uint16_t>(numbers, index));
    }
    std::ranges::sort(games);
    games.erase(std::unique(games.begin(), games.end()), games.end());
    return games;
}

void Holdings::add(qint64 collection, const QString& file, std::span<const qint64> games)
{
    const qint64 known = idOfFile(m_database, file);
    const qint64 id =
        known != 0 ? known
                   : Statement(m_database, "INSERT INTO files(path) VALUES(?)").run({file}).insertedId();
    const bool isNewHere = Statement(m_database, "INSERT OR IGNORE INTO brought VALUES(?, ?)")
                               .run({id, collection})
                               .changedRows() > 0;
    if (isNewHere && known != 0)
        notePartsOf(id);

    std::map<qint64, QByteArray> byPart;
    for (const qint64 game : games)
        appendNumber(byPart[game / idsPerPart], static_cast<std::uint16_t>(game % idsPerPart));
    for (const auto& [part, numbers] : byPart) {
        execute(m_database, "INSERT INTO holdings VALUES(?, ?, ?)", {id, part, numbers});
        notePart(part);
    }
}

void Holdings::release(const QString& file)
{
    releaseFile(idOfFile(m_database, file));
}

void Holdings::removeCollection(qint64 collection)
{
    for (const qint64 part :
         numbersFrom(m_database, "SELECT part FROM members WHERE collection = ?", {collection}))
        notePart(part);
    execute(m_database, "DELETE FROM brought WHERE collection = ?", {collection});
    execute(m_database, "DELETE FROM collections WHERE id = ?", {collection});
    for (const qint64 file :
         numbersFrom(m_database, "SELECT id FROM files WHERE id NOT IN (SELECT file FROM brought)")) {
        releaseFile(file);
        execute(m_database, "DELETE FROM files WHERE id = ?", {file});
    }
}

void Holdings::releaseFile(qint64 file)
{
    notePartsOf(file);
    execute(m_database, "DELETE FROM holdings WHERE file = ?", {file});
}

void Holdings::notePartsOf(qint64 file)
{
    for (const qint64 part : numbersFrom(m_database, "SELECT part FROM holdings WHERE file = ?", {file}))
        notePart(part);
}

qint64 Holdings::settle(const std::stop_token& stop)
{
    if (m_changedParts.empty())
        return 0;
    qint64 deleted = 0;
    std::map<qint64, Flags> parts;
    // When one copy of a game comes or goes, another may cease or begin to count.
    for (const qint64 part : numbersFrom(m_database, "SELECT DISTINCT game / ? FROM copies", {idsPerPart}))
        parts[part] = heldIn(part);
    for (const qint64 part : std::exchange(m_changedParts, {})) {
        if (stop.stop_requested())
            return deleted;
        deleted += deleteUnheld(part, parts[part] = heldIn(part));
    }
    execute(m_database, "DELETE FROM copies WHERE fingerprint IN (SELECT fingerprint FROM copies GROUP BY "
                        "fingerprint HAVING count(*) = 1)");
    countOneCopyOfEach(parts);
    for (const auto& [part, members] : parts)
        writeMembers(part, members);
    execute(m_database, "UPDATE revision SET stamp = random()");
    return deleted;
}

Holdings::Flags Holdings::heldIn(qint64 part) const
{
    Flags held;
    const qint64 size = numberFrom(m_database, "SELECT games FROM parts WHERE id = ?", {part});
    if (size < 0 || size > gamesPerPart)
        throwDamaged();
    Statement rows(m_database,
                   "SELECT collection, games FROM holdings JOIN brought USING(file) WHERE part = ?");
    for (rows.run({part}); rows.next();) {
        const QByteArray numbers = rows.bytes(1);
        for (const qint64 collection : {allCollections, rows.integer(0)}) {
            std::vector<bool>& flags = held[collection];
            flags.resize(size);
            for (qsizetype index = 0; index < numbers.size() / 2; ++index) {
                const int game = numberAt<std::uint16_t>(numbers, index);
                if (game >= size)
                    throwDamaged();
                flags[game] = true;
            }
        }
    }
    return held;
}

qint64 Holdings::deleteUnheld(qint64 part, const Flags& held)
{
    qint64 deleted = 0;
    Statement games(m_database, "DELETE FROM games WHERE id BETWEEN ? AND ?");
    Statement copies(m_database, "DELETE FROM copies WHERE game BETWEEN ? AND ?");
    const auto deleteRange = [&](const QVariantList& range) {
        deleted += games.run(range).changedRows();
        copies.run(range);
    };
    const qint64 firstId = part * idsPerPart;
    if (held.empty()) {
        const QVariantList whole{firstId, firstId + idsPerPart - 1};
        deleteRange(whole);
        execute(m_database, "DELETE FROM pages WHERE id BETWEEN ? AND ?", whole);
        execute(m_database, "DELETE FROM columns WHERE id BETWEEN ? AND ?", whole);
        execute(m_database, "DELETE FROM parts WHERE id = ?", {part});
        return deleted;
    }
    const std::vector<bool>& flags = held.at(allCollections);
    for (auto gap = std::find(flags.begin(), flags.end(), false); gap != flags.end();) {
        const auto end = std::find(gap, flags.end(), true);
        deleteRange({firstId + (gap - flags.begin()), firstId + (end - flags.begin()) - 1});
        gap = std::find(end, flags.end(), false);
    }
    return deleted;
}

/// Of the copies of a game that differ in their notes or result, a collection counts the newest that it
/// holds, but one with a result before any without.
void Holdings::countOneCopyOfEach(std::map<qint64, Flags>& parts) const
{
    std::optional<qint64> fingerprint;
    std::set<qint64> served;
    Statement rows(m_database,
                   "SELECT fingerprint, game FROM copies ORDER BY fingerprint, has_result DESC, game DESC");
    for (rows.run(); rows.next();) {
        if (std::exchange(fingerprint, rows.integer(0)) != rows.integer(0))
            served.clear();
        const qint64 id = rows.integer(1);
        const auto game = static_cast<std::size_t>(id % idsPerPart);
        for (auto& [collection, flags] : parts[id / idsPerPart]) {
            if (game < flags.size() && flags[game])
                flags[game] = served.insert(collection).second;
        }
    }
}

void Holdings::writeMembers(qint64 part, const Flags& members)
{
    execute(m_database, "DELETE FROM members WHERE part = ?", {part});
    for (const auto& [collection, flags] : members) {
        QByteArray bits((std::ssize(flags) + 7) / 8, '\0');
        qint64 count = 0;
        for (int game = 0; game < std::ssize(flags); ++game) {
            if (flags[game]) {
                bits[game / 8] = static_cast<char>(bits[game / 8] | 1 << game % 8);
                ++count;
            }
        }
        if (count > 0)
            execute(m_database, "INSERT INTO members VALUES(?, ?, ?, ?)", {collection, part, count, bits});
    }
}

qint64 revisionOfGames(const Database& database)
{
    return numberFrom(database, "SELECT stamp FROM revision");
}

} // namespace wuzi
