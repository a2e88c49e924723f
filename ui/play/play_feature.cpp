#include "ui/play/play_feature.h"

namespace wuzi {

void PlayFeature::askIfFriendIsLeft(const std::function<void()>& act)
{
    if (table().isNetworkGameOn() && model().record().tree.moveCount() > 0)
        messages().showNotice(tr("Leave this game? It ends for both of you."), tr("Le&ave the game"), act,
                              tr("Keep playing"));
    else
        act();
}

} // namespace wuzi
