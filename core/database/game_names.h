#pragma once

#include "core/database/database.h"

#include <vector>

namespace wuzi {

/// The database stores these numbers.
enum class NameKind : std::uint8_t { Player, OpeningRule, Event };

/// Stands for a player, an opening rule or an event in a column; 0 for none.
using NameId = std::uint32_t;

/// Those that some game has, in alphabetical order. Namesakes carry their ids, so that each finds only its
/// own player. The computer is also there as the list of games calls it.
QStringList listNames(Database& database, NameKind kind);
/// The players with games whom `name` finds, as listNames() calls them.
QStringList listPlayersCalled(Database& database, const QString& name);
/// listPlayersCalled(), if they are several, and not all the computer; else none. It is quick for a name that
/// has one bearer.
QStringList listNamesakes(Database& database, const QString& name);

/// By a whole name in any of its spellings, and the computer also as it is called in the present language.
/// Namesakes are all found.
std::vector<NameId> playersCalled(Database& database, const QString& name);
/// The one of GameInfo::standInNames() that `name` spells; else empty.
QString standInCalled(const QString& name);
std::vector<NameId> openingRulesCalled(Database& database, const QString& name);
std::vector<NameId> eventsContaining(Database& database, const QString& words);
/// For each id of that kind, its place in the alphabet, from 1.
std::vector<std::uint32_t> alphabeticalPlaces(Database& database, NameKind kind);

/// Call it inside a transaction.
void deleteUnusedNames(Database& database);

/// Two names are one if this makes them so: case and spacing do not count.
QString foldedName(const QString& name);
/// The folded words of a name, sorted, so that their order does not count either.
QStringList wordsOfName(const QString& name);

} // namespace wuzi
