#include "core/database/game_names.h"

#include "core/database/game_columns.h"
#include "core/database/game_holdings.h"
#include "core/game/game_info.h"

#include <algorithm>

namespace wuzi {
namespace {

std::vector<NameId> nameIdsFrom(Database& database, const QString& sql, const QVariantList& values)
{
    std::vector<NameId> ids;
    Statement rows(database, sql);
    for (rows.run(values); rows.next();)
        ids.push_back(static_cast<NameId>(rows.integer(0)));
    return ids;
}

std::vector<Column> columnsNaming(NameKind kind)
{
    if (kind == NameKind::Player)
        return {Column::Black, Column::White};
    return {kind == NameKind::Event ? Column::Event : Column::OpeningRule};
}

/// Those that count in some collection.
std::vector<PartMembers> countedGames(const Database& database)
{
    std::vector<PartMembers> parts;
    Statement rows(
        database,
        "SELECT part, parts.games, bits FROM members JOIN parts ON parts.id = part WHERE collection <> ?");
    for (rows.run({allCollections}); rows.next();)
        parts.emplace_back(rows.integer(0), rows.integer(1), rows.bytes(2));
    return parts;
}

/// Also the copies that do not count, since one does once the copy that hides it has gone.
std::vector<PartMembers> heldGames(const Database& database)
{
    std::map<qint64, QByteArray> copies;
    Statement rows(database, "SELECT game FROM copies");
    for (rows.run(); rows.next();) {
        const qint64 game = rows.integer(0) % idsPerPart;
        if (game < 0 || game >= gamesPerPart)
            throwDamaged();
        QByteArray& bits =
            copies.try_emplace(rows.integer(0) / idsPerPart, gamesPerPart / 8, '\0').first->second;
        bits[game / 8] = static_cast<char>(bits[game / 8] | 1 << game % 8);
    }
    std::vector<PartMembers> parts = countedGames(database);
    for (const auto& [part, bits] : copies)
        parts.emplace_back(part, numberFrom(database, "SELECT games FROM parts WHERE id = ?", {part}), bits);
    return parts;
}

/// By id. The names of a removed game stay in its part's columns.
std::vector<bool> namesUsedBy(const std::vector<PartMembers>& games, Database& database, NameKind kind)
{
    std::vector<bool> isUsed(numberFrom(database, "SELECT max(id) FROM names") + 1);
    ColumnReader reader(database);
    for (const PartMembers& part : games) {
        for (const Column column : columnsNaming(kind)) {
            const PackedColumn names = reader.read(part, column);
            for (int game = 0; game < part.size(); ++game) {
                if (part.has(game) && names[game] < isUsed.size())
                    isUsed[names[game]] = true;
            }
        }
    }
    return isUsed;
}

struct ListedName {
    NameId id;
    QString text;
    QString statedId;
};

std::vector<ListedName> namesToList(Database& database, NameKind kind)
{
    const std::vector<bool> isUsed = namesUsedBy(countedGames(database), database, kind);
    std::vector<ListedName> names;
    QHash<QStringList, int> bearers;
    Statement rows(database, "SELECT id, name, stated_id FROM names WHERE kind = ? ORDER BY folded, id");
    for (rows.run({static_cast<int>(kind)}); rows.next();) {
        const auto id = static_cast<NameId>(rows.integer(0));
        if (id < isUsed.size() && isUsed[id]) {
            names.push_back({id, rows.text(1), rows.text(2)});
            ++bearers[wordsOfName(rows.text(1))];
        }
    }
    for (ListedName& name : names) {
        if (!name.statedId.isEmpty() && bearers.value(wordsOfName(name.text)) > 1)
            name.text += " #" + name.statedId;
    }
    return names;
}

/// Against a person, and against another program.
QStringList shownNamesOf(const PlayerChoice& computer)
{
    return {computer.characterName(), computer.programName()};
}

void addShownNamesOfComputers(QStringList& names)
{
    for (const PlayerChoice& computer : PlayerChoice::allComputers()) {
        if (!names.contains(computer.recordedName()))
            continue;
        for (const QString& shown : shownNamesOf(computer)) {
            if (!names.contains(shown))
                names.insert(std::ranges::lower_bound(names, foldedName(shown), {}, foldedName), shown);
        }
    }
}

std::vector<NameId> playersRecordedAs(Database& database, const QString& name)
{
    const QString inAnyOrder = "SELECT id FROM spellings JOIN names ON id = player WHERE words = ?";
    const QString words = wordsOfName(name).join(u' ');
    // Yang Li and Li Yang may be two people. Where no id settles that, the order counts if someone has it.
    const std::vector<NameId> exact =
        nameIdsFrom(database, inAnyOrder + " AND stated_id = '' AND folded = ?", {words, foldedName(name)});
    if (exact.empty())
        return nameIdsFrom(database, inAnyOrder, {words});
    std::vector<NameId> ids = nameIdsFrom(database, inAnyOrder + " AND stated_id <> ''", {words});
    ids.insert(ids.end(), exact.begin(), exact.end());
    return ids;
}

} // namespace

QStringList listNames(Database& database, NameKind kind)
{
    QStringList texts;
    for (const ListedName& name : namesToList(database, kind))
        texts << name.text;
    if (kind == NameKind::Player)
        addShownNamesOfComputers(texts);
    return texts;
}

QStringList listPlayersCalled(Database& database, const QString& name)
{
    const std::vector<NameId> ids = playersCalled(database, name);
    QStringList texts;
    for (const ListedName& player : namesToList(database, NameKind::Player)) {
        if (std::ranges::count(ids, player.id) > 0)
            texts << player.text;
    }
    return texts;
}

QStringList listNamesakes(Database& database, const QString& name)
{
    if (name.isEmpty() || playersCalled(database, name).size() < 2 ||
        playersRecordedAs(database, name).empty())
        return {};
    const QStringList players = listPlayersCalled(database, name);
    return players.size() > 1 ? players : QStringList();
}

std::vector<NameId> playersCalled(Database& database, const QString& name)
{
    std::vector<NameId> ids = playersRecordedAs(database, name);
    const QStringList words = wordsOfName(name);
    for (const PlayerChoice& computer : PlayerChoice::allComputers()) {
        if (std::ranges::count(shownNamesOf(computer), words, wordsOfName) > 0)
            std::ranges::copy(playersRecordedAs(database, computer.recordedName()), std::back_inserter(ids));
    }
    return ids;
}

QString standInCalled(const QString& name)
{
    const QStringList standIns = GameInfo::standInNames();
    const auto found = std::ranges::find(standIns, foldedName(name), foldedName);
    return found == standIns.end() ? QString() : *found;
}

std::vector<NameId> openingRulesCalled(Database& database, const QString& name)
{
    return nameIdsFrom(database, "SELECT id FROM names WHERE kind = ? AND folded = ?",
                       {static_cast<int>(NameKind::OpeningRule), foldedName(openingRuleNamed(name))});
}

std::vector<NameId> eventsContaining(Database& database, const QString& words)
{
    return nameIdsFrom(database, "SELECT id FROM names WHERE kind = ? AND instr(folded, ?) > 0",
                       {static_cast<int>(NameKind::Event), foldedName(words)});
}

std::vector<std::uint32_t> alphabeticalPlaces(Database& database, NameKind kind)
{
    const std::vector<NameId> ids = nameIdsFrom(
        database, "SELECT id FROM names WHERE kind = ? ORDER BY folded, id", {static_cast<int>(kind)});
    std::vector<std::uint32_t> places(ids.empty() ? 0 : std::size_t{std::ranges::max(ids)} + 1);
    for (std::uint32_t index = 0; index < ids.size(); ++index)
        places[ids[index]] = index + 1;
    return places;
}

void deleteUnusedNames(Database& database)
{
    const std::vector<PartMembers> games = heldGames(database);
    Statement remove(database, "DELETE FROM names WHERE id = ?");
    for (const NameKind kind : {NameKind::Player, NameKind::OpeningRule, NameKind::Event}) {
        const std::vector<bool> isUsed = namesUsedBy(games, database, kind);
        for (const NameId id :
             nameIdsFrom(database, "SELECT id FROM names WHERE kind = ?", {static_cast<int>(kind)})) {
            if (id < isUsed.size() && !isUsed[id])
                remove.run({id});
        }
    }
    execute(database, "DELETE FROM spellings WHERE player NOT IN (SELECT id FROM names)");
}

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

QStringList wordsOfName(const QString& name)
{
    QStringList words = foldedName(name).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    words.sort();
    return words;
}

} // namespace wuzi
