#include "ui/play/level_choice.h"

namespace wuzi {

QString LevelChoice::style(int level)
{
    switch (level) {
    case 1: return tr("Often misses your threes, and sometimes even a four.");
    case 2: return tr("Blocks your fours, but can still miss a three.");
    case 3: return tr("Blocks your threes, but does not plan ahead.");
    case 4: return tr("Looks a move ahead, and spots short wins.");
    case 5: return tr("Plans its attacks, and punishes a slip.");
    case 6: return tr("Reads several moves ahead.");
    case 7: return tr("Rarely makes a mistake that you can use.");
    default: return tr("Plays as well as it can, and takes its time.");
    }
}

} // namespace wuzi
