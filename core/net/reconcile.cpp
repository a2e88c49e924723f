#include "core/net/reconcile.h"

#include <algorithm>

namespace wuzi::net {
namespace {

/// By role and not by colour, since a swap may cross it on the way.
Outcome resignationOf(Role role, const SharedGame& game)
{
    const Stone hostColour = game.judge().value().hostColour;
    return {Ending::Resignation, role == Role::Guest ? hostColour : opponent(hostColour)};
}

bool hasResigned(Role role, const SharedGame& game)
{
    return game.declared == resignationOf(role, game);
}

SharedGame withGuestsNews(SharedGame game, const SharedGame& guests)
{
    if (game.isOver() || !game.isVersionOf(guests))
        return game;
    if (guests.deeds.size() > game.deeds.size() && guests.continues(game, Role::Guest)) {
        game.deeds = guests.deeds;
        game.times.resize(game.deeds.size());
        game.elapsed = {};
    }
    if (hasResigned(Role::Guest, guests) && !game.isOver())
        game.declared = resignationOf(Role::Guest, game);
    return game;
}

} // namespace

std::optional<SharedGame> reconcileAtHost(const SharedGame& own, const SharedGame& guests)
{
    if (guests.revision < own.revision || own.isOver())
        return own;
    const bool areDeedsFair = own.continues(guests) || guests.continues(own, Role::Guest);
    if (!areDeedsFair || (guests.declared.isOver() && !hasResigned(Role::Guest, guests)))
        return std::nullopt;
    return withGuestsNews(own, guests);
}

SharedGame reconcileAtGuest(const SharedGame& own, const SharedGame& hosts)
{
    return withGuestsNews(hosts, own);
}

bool isFairToGuest(const SharedGame& own, const SharedGame& hosts, std::optional<Favour> granted)
{
    if (hosts.revision == own.revision + 1 && hosts.setup == own.setup && !hosts.declared.isOver()) {
        if (granted == Favour::Rematch)
            return hosts.deeds == own.rematch(hosts.start).deeds;
        return granted == Favour::Undo &&
               std::ranges::mismatch(hosts.deeds, own.deeds).in1 == hosts.deeds.end();
    }
    if (!hosts.continues(own, Role::Host) && !own.continues(hosts, Role::Guest))
        return false;
    if (hosts.declared.ending == Ending::Agreement)
        return granted == Favour::Draw || own.declared == hosts.declared;
    return !hasResigned(Role::Guest, hosts) || hasResigned(Role::Guest, own);
}

std::optional<SharedGame> afterFavour(SharedGame game, Favour favour, Role asker, const QDateTime& now)
{
    if (game.isOver() != (favour == Favour::Rematch))
        return std::nullopt;
    if (favour == Favour::Undo)
        return game.undoneFor(asker);
    if (favour == Favour::Rematch)
        return game.rematch(now);
    game.declared = {Ending::Agreement};
    return game;
}

} // namespace wuzi::net
