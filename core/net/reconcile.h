#pragma once

#include "core/net/shared_game.h"
#include "core/play/player.h"

/// What one end's game becomes when the other's copy arrives. The copies can differ because messages cross,
/// or because a connection was cut.
namespace wuzi::net {

/// Takes the guest's own deeds and resignation, and nothing else. Empty if the guest did what it may not.
std::optional<SharedGame> reconcileAtHost(const SharedGame& own, const SharedGame& guests);

/// The host's game, with whatever the guest has done that the host has yet to hear of.
SharedGame reconcileAtGuest(const SharedGame& own, const SharedGame& hosts);

/// Whether the host could have come by its game without acting for the guest. `granted` is what the two have
/// last agreed on.
bool isFairToGuest(const SharedGame& own, const SharedGame& hosts, std::optional<Favour> granted);

/// Empty if the game is in no state for it.
std::optional<SharedGame> afterFavour(SharedGame game, Favour favour, Role asker, const QDateTime& now);

} // namespace wuzi::net
