#include "core/progress/schedule.h"

#include <array>

namespace wuzi {

Schedule Schedule::after(bool isSolved, QDate today) const
{
    constexpr std::array daysUntilRepeat{3, 7, 21, 60};
    if (!isSolved)
        return {today.addDays(1)};
    return {solved < std::ssize(daysUntilRepeat) ? today.addDays(daysUntilRepeat[solved]) : QDate(),
            solved + 1};
}

} // namespace wuzi
