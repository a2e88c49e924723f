#include "core/gomocup/brain_settings.h"

#include "core/gomocup/wire.h"

#include <QStringList>

#include <algorithm>

namespace wuzi::gomocup {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr milliseconds defaultTurnTime = 5s;
/// For the pipe and the scheduler: a tenth of the turn, up to this.
constexpr milliseconds maxReserve = 50ms;
/// The shares of the match clock that a move usually takes, and that a hard one may take.
constexpr int movesToPlanFor = 16;
constexpr int hardMovesToPlanFor = 4;
/// Searches this long can fill the larger table.
constexpr milliseconds longTurn = 3s;

constexpr qint64 mebibyte = 1 << 20;
constexpr qint64 largeTable = 256 * mebibyte;
constexpr qint64 smallestTable = mebibyte / 16;
/// The program, its libraries and the shape tables; and what each thread adds.
constexpr qint64 baseMemory = 24 * mebibyte;
constexpr qint64 threadMemory = 2 * mebibyte;
/// Larger numbers mean the same as this one, and would overflow.
constexpr qint64 largestValue = qint64{1} << 40;

template <typename Number>
std::optional<Number> ifPositive(qint64 number)
{
    return number > 0 ? std::optional(static_cast<Number>(number)) : std::nullopt;
}

} // namespace

QString BrainSettings::set(const QString& key, const QString& value)
{
    static const QStringList keys{"rule",          "level",     "thread_num", "timeout_turn",
                                  "timeout_match", "time_left", "max_node",   "max_depth",
                                  "max_memory",    "hash_size", "pondering"};
    if (!keys.contains(key))
        return {};
    bool isNumber = false;
    const qint64 number = std::clamp(value.toLongLong(&isNumber), -largestValue, largestValue);
    if (!isNumber)
        return key + " takes a whole number";

    if (key == "rule") {
        if (!ruleFromWire(number))
            return "the rules are 0 (freestyle), 1 (standard), 4 (renju), 8 (caro) and 9 (caro5)";
        m_rule = *ruleFromWire(number);
    } else if (key == "level") {
        if (number < minLevel || number > maxLevel)
            return QString("the levels are %1 to %2").arg(minLevel).arg(maxLevel);
        m_level = static_cast<int>(number);
    } else if (key == "thread_num") {
        m_threads = static_cast<int>(std::clamp<qint64>(number, 1, Search::maxThreads));
    } else if (key == "pondering") {
        m_ponders = number != 0;
    } else if (key == "timeout_turn") {
        m_turnTime = milliseconds(number);
    } else if (key == "timeout_match") {
        m_timeLeft = m_matchTime = milliseconds(std::max<qint64>(number, 0));
    } else if (key == "time_left") {
        m_timeLeft = milliseconds(number);
    } else if (key == "max_node") {
        m_maxNodes = ifPositive<std::uint64_t>(number);
    } else if (key == "max_depth") {
        m_maxDepth = ifPositive<int>(std::min<qint64>(number, std::numeric_limits<int>::max()));
    } else if (key == "max_memory") {
        m_maxMemory = ifPositive<qint64>(number);
    } else {
        m_hashBytes = ifPositive<qint64>(number * 1024);
    }
    return {};
}

void BrainSettings::spend(milliseconds time)
{
    if (m_timeLeft)
        *m_timeLeft -= time;
}

int BrainSettings::threads() const
{
    const qint64 affordable = (m_maxMemory.value_or(largestValue) - baseMemory) / (2 * threadMemory);
    return static_cast<int>(std::clamp<qint64>(affordable, 1, m_threads));
}

std::size_t BrainSettings::tableBytes() const
{
    const bool isSlowGame = m_turnTime >= longTurn && m_level == maxLevel;
    const qint64 wanted = m_hashBytes.value_or(isSlowGame ? largeTable : qint64{Search::defaultTableBytes});
    const qint64 allowed = m_maxMemory.value_or(largestValue) - baseMemory - threads() * threadMemory;
    return std::max(std::min(wanted, allowed), smallestTable);
}

milliseconds BrainSettings::timeForOneOf(int moves) const
{
    const bool hasClock = m_timeLeft && m_matchTime != 0ms;
    if (!hasClock)
        return m_turnTime.value_or(defaultTurnTime);
    // Managers send a huge time_left when there is no match limit.
    const milliseconds turn = m_turnTime.value_or(m_matchTime ? milliseconds::max() : defaultTurnTime);
    return std::min(turn, (*m_timeLeft - 2 * maxReserve) / moves);
}

SearchLimits BrainSettings::limits(milliseconds waited) const
{
    const auto lessReserve = [waited](milliseconds time) {
        return std::max(time - std::min(time / 10, maxReserve) - waited, 1ms);
    };
    const milliseconds usual = lessReserve(timeForOneOf(movesToPlanFor));
    const milliseconds longest = lessReserve(timeForOneOf(hardMovesToPlanFor));
    // Where the limit of the turn is the tighter one, time that is saved is of no use.
    return {usual, m_maxNodes, m_maxDepth, longest > usual ? std::optional(longest) : std::nullopt};
}

std::optional<SearchLimits> BrainSettings::ponderLimits() const
{
    if (!m_ponders || m_level != maxLevel)
        return std::nullopt;
    return SearchLimits{longestPonder, m_maxNodes, m_maxDepth};
}

} // namespace wuzi::gomocup
