#include "ui/play/play_feature.h"

#include "core/net/network_wording.h"

namespace wuzi {

void PlayFeature::askIfFriendIsLeft(const std::function<void()>& act)
{
    if (session().network().isResultUntold())
        messages().showOffer(
            [] {
                return OfferWords{tr("Your friend may not know yet how this game ended, and will not hear it "
                                     "if you leave now."),
                                  tr("Le&ave the game"), tr("Wait")};
            },
            act);
    else if (!table().isNetworkGameOn() || model().record().tree.moveCount() == 0)
        act();
    else if (session().network().canWait())
        messages().showOffer(
            [] {
                return OfferWords{tr("Put this game aside? You can both continue it later, from Games."),
                                  tr("Put it &aside"), tr("Keep playing")};
            },
            [this, act] {
                // The game may have ended since the question was asked.
                if (session().network().canWait())
                    session().putFriendAside();
                act();
            });
    else
        askToLeaveFriend(act);
}

void PlayFeature::askToLeaveFriend(const std::function<void()>& act)
{
    const bool wasConnected = table().link().isUp;
    const auto word = [wasConnected, peer = session().network().peerName()] {
        const QString question =
            wasConnected ? tr("Leave this game? It ends for both of you.")
                         : tr("Leave this game for good? %1").arg(net::NetworkWording::leavingUntold(peer));
        return OfferWords{question, tr("Le&ave the game"), tr("Keep playing")};
    };
    const auto leave = [this, act, wasConnected] {
        // The connection may have been cut since the question was asked.
        if (wasConnected && table().isNetworkGameOn() && !table().link().isUp)
            askToLeaveFriend(act);
        else
            act();
    };
    messages().showOffer(word, leave);
}

} // namespace wuzi
