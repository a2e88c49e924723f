#pragma once

#include "core/database/finding_store.h"
#include "core/database/rapfi_file.h"
#include "core/preparation/analyst.h"
#include "core/preparation/finding_wording.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"

namespace wuzi::test {

inline Finding estimate(std::string_view line, double chance, int depth, const QString& engine = {})
{
    return {.chance = chance, .depth = depth, .engine = engine, .line = parseMoves(line).moves};
}

inline Finding claim(std::string_view line, Score score, const QString& engine)
{
    return findingOf({score, parseMoves(line).moves}, 9, Rule::Freestyle, engine);
}

inline Discovery proven(std::string_view moves, std::string_view line, Score score)
{
    return discoveryOf(played(moves), {score, parseMoves(line).moves});
}

/// Each with its source, and in brackets if it is superseded: "60% (A:40%)".
inline QString listed(const std::vector<Finding>& findings)
{
    QStringList parts;
    for (const Finding& each : findings) {
        const QString text =
            (each.engine.isEmpty() ? QString() : each.engine + u':') + FindingWording::label(each);
        parts << (each.isSuperseded ? u'(' + text + u')' : text);
    }
    return parts.isEmpty() ? "-" : parts.join(u' ');
}

/// The position's values, and then each move's: "W2 | g8 W2".
inline QString known(const ScratchDatabase& scratch, std::string_view moves, Variant variant = {})
{
    const MoveTable::View view = scratch.explore(played(moves, variant)).table.view();
    QStringList parts{listed(view.ofPosition)};
    for (const MoveRow& row : view.rows)
        parts << toQString(row.move) + u' ' + listed(row.findings);
    return parts.join(" | ");
}

/// A Rapfi database with these values, each after its moves.
inline QByteArray rapfiFileOf(const std::vector<std::pair<std::string, RapfiValue>>& values)
{
    QByteArray records;
    for (const auto& [moves, value] : values)
        records += RapfiFile::recordOf(Placement::of(played(moves)), value);
    return RapfiFile::fileOf(records, std::ssize(values));
}

/// Stones with which Rapfi has found a win in 11 plies for Black.
inline const std::string rapfiMoves = "h8a15i8a13j7a11j6a9";

} // namespace wuzi::test
