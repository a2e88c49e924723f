#include "core/database/game_columns.h"

#include "core/database/index_page.h"
#include "core/database/packing.h"

#include <algorithm>

namespace wuzi {
namespace {

QByteArray packedTightly(const std::vector<std::uint32_t>& numbers)
{
    const std::uint32_t largest = numbers.empty() ? 0 : std::ranges::max(numbers);
    QByteArray bytes;
    for (const std::uint32_t number : numbers) {
        if (largest <= UINT8_MAX)
            appendNumber(bytes, static_cast<std::uint8_t>(number));
        else if (largest <= UINT16_MAX)
            appendNumber(bytes, static_cast<std::uint16_t>(number));
        else
            appendNumber(bytes, number);
    }
    return bytes;
}

} // namespace

PackedColumn::PackedColumn(QByteArray bytes, int games)
    : m_bytes(std::move(bytes)), m_width(m_bytes.size() / games)
{
    if (m_width != 1 && m_width != 2 && m_width != 4)
        throwDamaged();
}

PackedColumn ColumnReader::read(const PartMembers& part, Column column)
{
    if (!m_row.run({part.idOf(static_cast<int>(column))}).next())
        throwDamaged();
    return {m_row.bytes(0), part.size()};
}

ColumnWriter::ColumnWriter(const Database& database)
    : m_database(database),
      m_findName(database, "SELECT id FROM names WHERE kind = ? AND folded = ? AND stated_id = ''"),
      m_findBearers(database, "SELECT id, name FROM names WHERE stated_id = ? AND stated_id <> ''"),
      m_insertName(database,
                   "INSERT INTO names(kind, folded, name, stated_id) VALUES(?, ?, ?, ifnull(?, ''))"),
      m_insertSpelling(database, "INSERT OR IGNORE INTO spellings VALUES(ifnull(?, ''), ?)")
{
}

void ColumnWriter::add(const GameFacts& facts)
{
    const auto put = [this](Column column, std::uint32_t number) {
        m_columns[static_cast<int>(column)].push_back(number);
    };
    put(Column::Black, idOfPlayer(facts.black));
    put(Column::White, idOfPlayer(facts.white));
    put(Column::Event, idOfName(NameKind::Event, facts.event));
    put(Column::OpeningRule, idOfName(NameKind::OpeningRule, facts.openingRule));
    put(Column::Date, facts.date.number);
    put(Column::Result, codeOf(facts.result));
    put(Column::Rating, facts.rating);
    put(Column::Length, facts.length);
}

void ColumnWriter::write(qint64 part) const
{
    Statement insert(m_database, "INSERT INTO columns VALUES(?, ?)");
    for (int column = 0; column < columnCount; ++column)
        insert.run({part * idsPerPart + column, packedTightly(m_columns[column])});
}

NameId ColumnWriter::idOfName(NameKind kind, const QString& name)
{
    if (name.isEmpty())
        return 0;
    const int kindNumber = static_cast<int>(kind);
    NameId& id = m_names[{kindNumber, name}];
    if (id != 0)
        return id;
    const QString folded = foldedName(name);
    if (m_findName.run({kindNumber, folded}).next()) {
        id = static_cast<NameId>(m_findName.integer(0));
        m_findName.finish();
        return id;
    }
    id = static_cast<NameId>(m_insertName.run({kindNumber, folded, name, QString()}).insertedId());
    if (kind == NameKind::Player)
        m_insertSpelling.run({wordsOfName(name).join(u' '), id});
    return id;
}

NameId ColumnWriter::idOfPlayer(const NamedPlayer& player)
{
    if (player.id.isEmpty() || player.name.isEmpty())
        return idOfName(NameKind::Player, player.name);
    NameId& id = m_playersWithIds[player.id + u'\n' + player.label()];
    if (id == 0)
        id = enterPlayerWithId(player);
    return id;
}

NameId ColumnWriter::enterPlayerWithId(const NamedPlayer& player)
{
    // A club's file may number its players from 1, as RenjuNet does. So an id is the same person's only if
    // some word of the name is the same too.
    const QString label = player.label();
    const QStringList words = wordsOfName(label);
    const auto isShared = [&](const QString& word) { return words.contains(word); };
    qint64 id = 0;
    bool isRespelt = false;
    for (m_findBearers.run({player.id}); m_findBearers.next();) {
        if (id == 0 && std::ranges::any_of(wordsOfName(m_findBearers.text(1)), isShared)) {
            id = m_findBearers.integer(0);
            isRespelt = m_findBearers.text(1) != label;
        }
    }
    if (id == 0)
        id = m_insertName.run({static_cast<int>(NameKind::Player), foldedName(label), label, player.id})
                 .insertedId();
    else if (isRespelt)
        execute(m_database, "UPDATE names SET folded = ?, name = ? WHERE id = ?",
                {foldedName(label), label, id});
    for (const QString& spelling :
         QStringList{player.name, player.nativeName, label, label + " #" + player.id}) {
        if (!spelling.isEmpty())
            m_insertSpelling.run({wordsOfName(spelling).join(u' '), id});
    }
    return static_cast<NameId>(id);
}

} // namespace wuzi
