#include "ui/play/level_choice.h"

#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* lastLevelKey = "computer/level";
constexpr int firstLevel = 2;

} // namespace

int LevelChoice::last(const QSettings& settings, const People& people)
{
    return std::clamp(settings.value(people.ownKey(lastLevelKey), firstLevel).toInt(), PlayerChoice::minLevel,
                      PlayerChoice::maxLevel);
}

void LevelChoice::remember(QSettings& settings, const People& people, int level)
{
    settings.setValue(people.ownKey(lastLevelKey), level);
}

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
