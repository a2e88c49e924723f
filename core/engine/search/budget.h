#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

namespace wuzi::engine {

using Clock = std::chrono::steady_clock;

/// Each thread writes to its budget at every node, so two budgets must not share a line of the cache.
constexpr std::size_t cacheLineBytes = 64;

/// Counts one thread's nodes, and tells it when to stop.
class alignas(cacheLineBytes) Budget {
public:
    Budget(Clock::time_point start, std::optional<std::chrono::milliseconds> time,
           std::optional<std::uint64_t> nodes, std::stop_token stop)
        : m_start(start),
          m_time(time.value_or(std::chrono::milliseconds::max())),
          m_maxNodes(nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
          m_stop(std::move(stop))
    {
    }

    void countNode()
    {
        const std::uint64_t counted = nodes() + 1;
        m_nodes.store(counted, std::memory_order_relaxed);
        if (counted >= m_maxNodes ||
            (counted % nodesPerLook == 0 && (m_stop.stop_requested() || elapsed() >= m_time)))
            m_isSpent = true;
    }

    void giveUpRest() { m_isSpent = true; }

    bool isSpent() const { return m_isSpent; }
    /// Other threads may ask.
    std::uint64_t nodes() const { return m_nodes.load(std::memory_order_relaxed); }
    std::chrono::milliseconds elapsed() const
    {
        return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - m_start);
    }

private:
    static constexpr std::uint64_t nodesPerLook = 256;

    Clock::time_point m_start;
    std::chrono::milliseconds m_time;
    std::uint64_t m_maxNodes;
    std::stop_token m_stop;
    std::atomic<std::uint64_t> m_nodes = 0;
    bool m_isSpent = false;
};

} // namespace wuzi::engine
