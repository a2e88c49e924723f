#pragma once

#include "core/database/game_facts.h"
#include "core/database/game_holdings.h"
#include "core/database/game_names.h"
#include "core/database/sql.h"

#include <QtEndian>

#include <array>

namespace wuzi {

// Each fact of a part's games is one blob, so that a filter or a sort reads only the facts that it needs.

/// The database stores these numbers.
enum class Column : std::uint8_t { Black, White, Event, OpeningRule, Date, Result, Rating, Length };
inline constexpr int columnCount = 8;

/// One number for each game of a part, of one, two or four bytes. 0 is for a fact that is not stated.
class PackedColumn {
public:
    PackedColumn() = default;
    PackedColumn(QByteArray bytes, int games);

    std::uint32_t operator[](int game) const
    {
        const char* at = m_bytes.constData() + game * m_width;
        if (m_width == 2)
            return qFromLittleEndian<std::uint16_t>(at);
        return m_width == 1 ? static_cast<std::uint8_t>(*at) : qFromLittleEndian<std::uint32_t>(at);
    }

private:
    QByteArray m_bytes;
    qsizetype m_width = 0;
};

class ColumnReader {
public:
    explicit ColumnReader(const Database& database)
        : m_row(database, "SELECT numbers FROM columns WHERE id = ?")
    {
    }

    PackedColumn read(const PartMembers& part, Column column);

private:
    Statement m_row;
};

/// Collects the facts of one part's games, and enters their names. It lives within one transaction.
class ColumnWriter {
public:
    explicit ColumnWriter(const Database& database);

    void add(const GameFacts& facts);
    void write(qint64 part) const;

private:
    NameId idOfName(NameKind kind, const QString& name);
    NameId idOfPlayer(const NamedPlayer& player);
    NameId enterPlayerWithId(const NamedPlayer& player);

    const Database& m_database;
    Statement m_findName;
    Statement m_findBearers;
    Statement m_insertName;
    Statement m_insertSpelling;
    QHash<std::pair<int, QString>, NameId> m_names;
    QHash<QString, NameId> m_playersWithIds;
    std::array<std::vector<std::uint32_t>, columnCount> m_columns;
};

} // namespace wuzi
