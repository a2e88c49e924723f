#include "ui/play/play_feature.h"

#include "core/net/network_wording.h"

namespace wuzi {

void PlayFeature::askIfFriendIsLeft(const std::function<void()>& act)
{
    if (session().network().isResultUntold())
        messages().showNotice(
            tr("Your friend may not know yet how this game ended, and will not hear it if you leave now."),
            tr("Le&ave the game"), act, tr("Wait"));
    else if (!table().isNetworkGameOn() || model().record().tree.moveCount() == 0)
        act();
    else if (session().network().canWait())
        messages().showNotice(
            tr("Put this game aside? You can both continue it later, from Games."), tr("Put it &aside"),
            [this, act] {
                // The game may have ended since the question was asked.
                if (session().network().canWait())
                    session().putFriendAside();
                act();
            },
            tr("Keep playing"));
    else
        askToLeaveFriend(act);
}

void PlayFeature::askToLeaveFriend(const std::function<void()>& act)
{
    const bool wasConnected = table().link().isUp;
    const QString question =
        wasConnected ? tr("Leave this game? It ends for both of you.")
                     : tr("Leave this game for good? %1")
                           .arg(net::NetworkWording::leavingUntold(session().network().peerName()));
    const auto leave = [this, act, wasConnected] {
        // The connection may have been cut since the question was asked.
        if (wasConnected && table().isNetworkGameOn() && !table().link().isUp)
            askToLeaveFriend(act);
        else
            act();
    };
    messages().showNotice(question, tr("Le&ave the game"), leave, tr("Keep playing"));
}

} // namespace wuzi
