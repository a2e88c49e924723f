#include "core/database/unfiled_games.h"

#include "core/database/game_facts.h"
#include "core/database/sql.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"

#include <numeric>

namespace wuzi {
namespace {

/// Of the four details. With more changes than one, it is another game that went the same way.
constexpr int leastEqualDetails = 3;

QStringList detailsOf(const GameRecord& game)
{
    QStringList details;
    for (const char* property : {"PB", "PW", "EV", "RE"})
        details << detailOf(game, property);
    return details;
}

/// Of what tells two games apart, and so is never taken for corrected.
std::size_t hashOfPlay(const GameRecord& game)
{
    return qHashMulti(0, toQString(game.mainLine()), static_cast<int>(game.variant.rule), game.variant.size,
                      detailOf(game, "DT"), detailOf(game, "RO"));
}

} // namespace

void UnfiledGames::handOver(const std::vector<File>& files, Holdings& holdings)
{
    QList<std::pair<qint64, QString>> folders;
    Statement rows(m_database, "SELECT collections.id, paths FROM collections JOIN files ON path = paths");
    for (rows.run(); rows.next();)
        folders.append({rows.integer(0), rows.text(1)});

    for (const auto& [collection, folder] : std::as_const(folders)) {
        const auto liesThere = [start = folder + u'/'](const File& file) {
            return file.path.startsWith(start);
        };
        const std::vector<qint64> earlier =
            std::ranges::any_of(files, liesThere) ? holdings.gamesOf(folder) : std::vector<qint64>();
        std::set<qint64> held(earlier.begin(), earlier.end());
        const auto takeOver = [&, id = collection](const File& file, qint64 game) {
            if (held.erase(game) > 0)
                holdings.add(id, file.path, {});
        };
        for (const File& file : files) {
            for (std::size_t index = 0; liesThere(file) && index < file.games.size(); ++index)
                takeOver(file, file.games[index]);
        }
        for (const File& file : files) {
            for (std::size_t index = 0; liesThere(file) && index < file.fresh.size() && !held.empty();
                 ++index)
                takeOver(file, correctedBy(storedGame(file.fresh[index]), folder, held));
        }
        if (held.size() == earlier.size())
            continue;
        holdings.release(folder);
        holdings.add(collection, folder, std::vector(held.begin(), held.end()));
    }
}

GameRecord UnfiledGames::storedGame(qint64 id) const
{
    Statement row(m_database, "SELECT sgf FROM games WHERE id = ?");
    return row.run({id}).next() ? readSgf(row.bytes(0)).games.value(0) : GameRecord();
}

qint64 UnfiledGames::correctedBy(const GameRecord& game, const QString& folder, const std::set<qint64>& held)
{
    const auto [copies, isNew] = m_copies.try_emplace(folder);
    for (auto id = held.begin(); isNew && id != held.end(); ++id) {
        const GameRecord old = storedGame(*id);
        copies->second.emplace(hashOfPlay(old), Copy{*id, detailsOf(old)});
    }
    const QStringList details = detailsOf(game);
    std::pair<int, qint64> best{leastEqualDetails - 1, 0};
    for (auto [each, end] = copies->second.equal_range(hashOfPlay(game)); each != end; ++each) {
        const Copy& copy = each->second;
        const int equal = std::inner_product(details.begin(), details.end(), copy.details.begin(), 0,
                                             std::plus(), std::equal_to());
        if (equal > best.first && held.contains(copy.id))
            best = {equal, copy.id};
    }
    return best.second;
}

} // namespace wuzi
