#include "core/play/player.h"

namespace wuzi {

void HumanPlayer::offerDraw(const PlayerRequest& request)
{
    emit drawAnswered(request.number, true);
}

bool HumanPlayer::takeInput(Move move)
{
    emit moveChosen(m_request, move);
    return true;
}

} // namespace wuzi
