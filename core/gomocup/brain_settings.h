#pragma once

#include "core/engine/search.h"

#include <QString>

namespace wuzi::gomocup {

/// What a manager has said with INFO, and the limits that follow from it.
class BrainSettings {
public:
    /// Returns why the value is refused, or nothing. Unknown keys are ignored, as the protocol asks.
    QString set(const QString& key, const QString& value);

    void beginGame() { m_timeLeft = m_matchTime; }
    /// Keeps the match clock for managers that do not send time_left.
    void spend(std::chrono::milliseconds time);

    Rule rule() const { return m_rule; }
    int level() const { return m_level; }
    int threads() const;
    std::size_t tableBytes() const;
    /// For a move that was asked for `waited` ago.
    SearchLimits limits(std::chrono::milliseconds waited) const;
    /// For the opponent's time. Empty unless the manager has asked for that.
    std::optional<SearchLimits> ponderLimits() const;

private:
    std::chrono::milliseconds timeForOneOf(int moves) const;

    Rule m_rule = Rule::Freestyle;
    int m_level = maxLevel;
    int m_threads = 1;
    bool m_ponders = false;
    std::optional<std::chrono::milliseconds> m_turnTime;
    /// Zero means no limit, whatever m_timeLeft says.
    std::optional<std::chrono::milliseconds> m_matchTime;
    std::optional<std::chrono::milliseconds> m_timeLeft;
    std::optional<std::uint64_t> m_maxNodes;
    std::optional<int> m_maxDepth;
    std::optional<qint64> m_maxMemory;
    std::optional<qint64> m_hashBytes;
};

} // namespace wuzi::gomocup
