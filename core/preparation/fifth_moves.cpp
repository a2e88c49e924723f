#include "core/preparation/fifth_moves.h"

namespace wuzi {

bool isPlayable(const Finding& fifthMove)
{
    // By the percentage that is shown, so that anyone can count them again.
    return qRound(100 * fifthMove.chance) >= qRound(100 * playableChance);
}

} // namespace wuzi
