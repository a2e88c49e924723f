#include "core/database/backing_up.h"

#include "core/database/finding_rows.h"
#include "core/database/finding_store.h"

#include <unordered_set>

namespace wuzi {
namespace {

bool isLost(const Opinions& opinions)
{
    return std::ranges::any_of(opinions.findings(), [&](const Finding& each) {
        const Opinion* opinion = opinions.of(each.engine);
        return each.result == SideResult::Loss && (each.isProof() || !opinion->isImported);
    });
}

/// Whether a change from `earlier` to `later` can tell on `before`, the opinions of one move earlier.
bool tellsOn(const Opinions& before, const Opinions& earlier, const Opinions& later)
{
    if (earlier.proof != later.proof || (before.proof && !later.proof))
        return true;
    return std::ranges::any_of(before.bySource,
                               [&](const auto& entry) { return !earlier.agreeOn(entry.first, later); });
}

/// Passes each change on to the positions around it, until nothing changes any more.
class BackingUp {
public:
    explicit BackingUp(Database& database) : m_store(database) {}

    void take(const Discovery& discovery)
    {
        const Survey earlier = m_store.survey(discovery.position);
        Survey later = earlier;
        later.add(discovery);
        later.backUp();
        write(earlier, later);
    }

    bool forget(const Position& position)
    {
        std::vector<std::pair<Position, Opinions>> forgotten{{position, m_store.find(position)}};
        for (const Survey known = m_store.survey(position); const Survey::Sequel& sequel : known.sequels())
            forgotten.emplace_back(after(position, sequel.move), sequel.opinions);
        for (const auto& [each, opinions] : forgotten) {
            m_store.forget(each);
            reconsiderBefore(each, opinions, {});
        }
        // It would only be filled in again from the moves that were known two ahead.
        if (isStored(position))
            m_waiting.erase(keyOf(position));
        return forgotten.size() > 1 || !forgotten.front().second.isEmpty();
    }

    void reconsider(const Position& position)
    {
        if (isStored(position))
            m_waiting.try_emplace(keyOf(position), position);
    }

    void run()
    {
        while (!m_waiting.empty())
            take({m_waiting.extract(m_waiting.begin()).mapped()});
    }

private:
    /// The most stones first, so that a position waits for all that follow it.
    using Key = std::pair<int, qint64>;
    static Key keyOf(const Position& position)
    {
        return {-position.board().stoneCount(), PositionId(position).value()};
    }
    static bool isStored(const Position& position)
    {
        return !position.outcome().isOver() && !position.followsPass();
    }
    static Position after(Position position, Move move)
    {
        position.play(move);
        return position;
    }

    void write(const Survey& earlier, const Survey& later)
    {
        for (std::size_t index = 0; index < later.sequels().size(); ++index) {
            const auto& [move, is] = later.sequels()[index];
            const Opinions was =
                index < earlier.sequels().size() ? earlier.sequels()[index].opinions : Opinions();
            if (was == is)
                continue;
            const Position next = after(later.position(), move);
            write(next, was, is);
            reconsider(next);
        }
        if (earlier.own() != later.own())
            write(later.position(), earlier.own(), later.own());
    }

    void write(const Position& position, const Opinions& earlier, const Opinions& later)
    {
        if (!isStored(position))
            return;
        m_store.replace(position, earlier, later);
        reconsiderBefore(position, earlier, later);
    }

    void reconsiderBefore(const Position& position, const Opinions& earlier, const Opinions& later)
    {
        const auto steps = idsBefore(Placement::of(position));
        std::vector<PositionId> ids;
        ids.reserve(steps.size());
        for (const auto& [point, id] : steps)
            ids.push_back(id);
        const auto known = m_store.findAmong(ids);
        // Whatever leads to a lost position is won, whether it was known or not.
        const bool concernsAll = isLost(later);
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (!concernsAll && !(known.contains(index) && tellsOn(known.at(index), earlier, later)))
                continue;
            const Position before = position.takenBack(steps[index].first);
            if (!before.check(steps[index].first))
                reconsider(before);
        }
    }

    FindingStore m_store;
    std::map<Key, Position> m_waiting;
};

} // namespace

void keepDiscovery(Database& database, const Discovery& discovery)
{
    if (discovery.moves.empty())
        return;
    Transaction transaction(database);
    const QString source = enrolEngine(database, discovery.moves.front().engine, discovery.identity).name;
    Discovery kept = discovery;
    for (Finding& move : kept.moves) {
        if (!move.isProof())
            move.engine = source;
    }
    if (kept.coversAllMoves)
        FindingStore(database).noteTimeSpent(kept.position, source, kept.time);
    BackingUp backingUp(database);
    backingUp.take(kept);
    backingUp.run();
    transaction.commit();
}

bool forgetFindings(Database& database, const Position& position)
{
    Transaction transaction(database);
    BackingUp backingUp(database);
    const bool hadAny = backingUp.forget(position);
    backingUp.run();
    transaction.commit();
    return hadAny;
}

bool checkClaims(Database& database, const Progress& progress)
{
    // For each position, a bit for each result that is said of it, an estimate's Unknown included.
    std::unordered_map<qint64, unsigned> said;
    std::unordered_set<qint64> wonByAMove;
    const auto bitOf = [](SideResult result) { return 1U << static_cast<unsigned>(result); };
    Statement rows(
        database, "SELECT position, result, length(line) FROM findings WHERE source > ? AND chance NOT NULL");
    for (rows.run({Source::own}); rows.next();) {
        const auto result = static_cast<SideResult>(rows.integer(1) & 3);
        said[rows.integer(0)] |= bitOf(result);
        if (result == SideResult::Win && rows.integer(2) > 0)
            wonByAMove.insert(rows.integer(0));
    }
    if (said.empty())
        return true;
    const auto isSaidOtherThan = [&](const PositionId& id, unsigned results) {
        const auto found = said.find(id.value());
        return found != said.end() && (found->second & ~results) != 0;
    };

    BackingUp backingUp(database);
    Statement proofs(
        database,
        "SELECT position, stones, result FROM findings WHERE position BETWEEN ? AND ? AND source = ?");
    // A survey takes long, so only a position that can be in conflict gets one.
    const auto reconsiderAround = [&](const Placement& place, SideResult proven) {
        const PositionId id(place.rule, place.board, place.toMove);
        const auto escapes = [&](Point point) {
            return place.board.isVacant(point) && isSaidOtherThan(id.after(point), bitOf(SideResult::Win));
        };
        if (isSaidOtherThan(id, bitOf(proven) | bitOf(SideResult::Unknown)) ||
            (proven == SideResult::Loss && std::ranges::any_of(place.board.points(), escapes)))
            backingUp.reconsider(place.position());
        if (proven == SideResult::Loss || wonByAMove.empty())
            return;
        for (const auto& [point, before] : idsBefore(place)) {
            if (wonByAMove.contains(before.value()))
                backingUp.reconsider(place.position().takenBack(point));
        }
    };
    return forEachRangeOfPositions([&](qint64 first, qint64 last, int percent) {
        for (proofs.run({first, last, Source::proofs}); proofs.next();) {
            if (const std::optional<Placement> place = placementOf(proofs.integer(0), proofs.bytes(1)))
                reconsiderAround(*place, static_cast<SideResult>(proofs.integer(2) & 3));
        }
        backingUp.run();
        return progress(percent);
    });
}

} // namespace wuzi
