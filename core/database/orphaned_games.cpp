#include "core/database/orphaned_games.h"

#include "core/database/game_facts.h"
#include "core/database/sql.h"
#include "core/database/stored_games.h"

#include <QFileInfo>

namespace wuzi {
namespace {

enum Detail : std::uint8_t { BlackName, WhiteName, Event, Result, Date, Round, DetailCount };

QStringList detailsOf(const GameRecord& game)
{
    QStringList details;
    for (const char* property : {"PB", "PW", "EV", "RE", "DT", "RO"})
        details << detailOf(game, property);
    return details;
}

/// Two players can repeat a whole game on another day, so the date and the round count double.
int changesBetween(const QStringList& earlier, const QStringList& later)
{
    const auto differ = [&](Detail one, Detail other) {
        // Text that was read in the wrong encoding says nothing.
        return earlier[one] != later[other] &&
                       !(earlier[one] + later[other]).contains(QChar::ReplacementCharacter)
                   ? 1
                   : 0;
    };
    const int asSeated = differ(BlackName, BlackName) + differ(WhiteName, WhiteName);
    const int exchanged = 1 + differ(BlackName, WhiteName) + differ(WhiteName, BlackName);
    return std::min(asSeated, exchanged) + differ(Event, Event) + differ(Result, Result) +
           2 * (differ(Date, Date) + differ(Round, Round));
}

} // namespace

void OrphanedGames::handOver(const std::vector<File>& files, Holdings& holdings)
{
    if (!m_holders)
        m_holders = listHolders();
    for (Holder& holder : *m_holders)
        handOver(holder, files, holdings);
}

std::vector<OrphanedGames::Holder> OrphanedGames::listHolders() const
{
    std::vector<Holder> holders;
    Statement rows(m_database, "SELECT collection, path, paths FROM collections JOIN brought ON collection = "
                               "collections.id JOIN files ON files.id = file WHERE paths IN (path, ?)");
    for (rows.run({m_origin.paths}); rows.next();) {
        const QFileInfo file(rows.text(1));
        if (file.isDir())
            holders.push_back({rows.integer(0), rows.text(1), true});
        else if (rows.text(2) == m_origin.paths && file.isAbsolute() && !file.exists())
            holders.push_back({rows.integer(0), rows.text(1), false});
    }
    return holders;
}

void OrphanedGames::handOver(Holder& holder, const std::vector<File>& files, Holdings& holdings) const
{
    std::vector<const File*> heirs;
    for (const File& file : files) {
        if (!holder.isFolder || file.path.startsWith(holder.path + u'/'))
            heirs.push_back(&file);
    }
    const std::vector<qint64> earlier = heirs.empty() ? std::vector<qint64>() : holdings.gamesOf(holder.path);
    std::set<qint64> held(earlier.begin(), earlier.end());
    const auto takeOver = [&](const File& file, qint64 game) {
        const bool wasHeld = held.erase(game) > 0;
        if (wasHeld)
            holdings.add(holder.collection, file.path, {});
        return wasHeld;
    };
    std::map<const File*, std::set<qint64>> unchanged;
    for (const File* file : heirs) {
        for (const qint64 game : file->games) {
            if (takeOver(*file, game))
                unchanged[file].insert(game);
        }
    }
    for (const File* file : heirs) {
        // A file with most of another's games is that file under a new name, whatever else has changed.
        const bool isRenamed = 2 * unchanged[file].size() >= earlier.size();
        for (const qint64 game : file->arrived) {
            if (!held.empty() && !unchanged[file].contains(game))
                takeOver(*file, correctedBy(game, holder, held, isRenamed && !holder.isFolder));
        }
    }
    if (held.size() == earlier.size())
        return;
    holdings.release(holder.path);
    holdings.add(holder.collection, holder.path, std::vector(held.begin(), held.end()));
}

qint64 OrphanedGames::correctedBy(qint64 id, Holder& holder, const std::set<qint64>& held,
                                  bool isRenamed) const
{
    if (!holder.copies) {
        holder.copies.emplace();
        for (const qint64 each : held) {
            const GameRecord old = storedGame(m_database, each);
            const Copy copy{each, detailsOf(old)};
            holder.copies->emplace(hashOfPlay(old), copy);
            if (!copy.details[BlackName].isEmpty())
                holder.byDetails.insert(copy.details, each);
        }
    }
    const GameRecord game = storedGame(m_database, id);
    const QStringList details = detailsOf(game);
    const int mostChanges = isRenamed ? 2 * DetailCount : 1;
    std::pair<int, qint64> best{mostChanges + 1, 0};
    for (auto [each, end] = holder.copies->equal_range(hashOfPlay(game)); each != end; ++each) {
        const Copy& copy = each->second;
        if (held.contains(copy.id))
            best = std::min(best, {changesBetween(copy.details, details), copy.id});
    }
    if (best.second != 0 || !isRenamed)
        return best.second;
    const auto [first, last] = std::as_const(holder.byDetails).equal_range(details);
    const auto sameDetails = std::find_if(first, last, [&](qint64 each) { return held.contains(each); });
    return sameDetails == last ? 0 : *sameDetails;
}

} // namespace wuzi
