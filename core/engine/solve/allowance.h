#pragma once

#include "core/engine/search/budget.h"
#include "core/engine/solver.h"

#include <algorithm>

namespace wuzi::engine {

/// Hands out parts of some limits, and counts what they have used.
class Allowance {
public:
    Allowance(const SolveLimits& limits, std::stop_token stop) : m_limits(limits), m_stop(std::move(stop)) {}

    /// One part in `parts` of the whole, or what is left if that is less.
    SolveLimits share(int parts = 1) const
    {
        SolveLimits part;
        if (m_limits.time)
            part.time = std::min(*m_limits.time / parts,
                                 *m_limits.time -
                                     std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - m_start));
        if (m_limits.nodes)
            part.nodes =
                std::min(*m_limits.nodes / parts, *m_limits.nodes - std::min(m_nodes, *m_limits.nodes));
        return part;
    }

    /// What is left, but no more than `nodes`.
    SolveLimits upTo(std::uint64_t nodes) const
    {
        SolveLimits part = share();
        part.nodes = std::min(part.nodes.value_or(nodes), nodes);
        return part;
    }

    bool isSpent() const
    {
        const SolveLimits left = share();
        return m_stop.stop_requested() || left.nodes == 0U || (left.time && left.time->count() <= 0);
    }

    auto spend(const SolveLimits& part, const auto& work)
    {
        Budget budget(Clock::now(), part.time, part.nodes, m_stop);
        auto result = work(budget);
        count(budget.nodes());
        return result;
    }

    auto spend(int parts, const auto& work) { return spend(share(parts), work); }

    void count(std::uint64_t nodes) { m_nodes += nodes; }
    std::uint64_t nodes() const { return m_nodes; }

private:
    SolveLimits m_limits;
    std::stop_token m_stop;
    Clock::time_point m_start = Clock::now();
    std::uint64_t m_nodes = 0;
};

} // namespace wuzi::engine
