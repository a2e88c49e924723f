#include "core/prover/proof_team.h"

namespace wuzi::engine {

bool ProofTeam::claim(std::uint64_t key)
{
    const std::scoped_lock lock(m_mutex);
    return m_claimed.insert(key).second;
}

void ProofTeam::release(std::uint64_t key)
{
    const std::scoped_lock lock(m_mutex);
    m_claimed.erase(key);
}

ProofTeam::Plan ProofTeam::revise(std::uint64_t key, std::uint64_t effort,
                                  const std::function<void(Plan&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    Plan& plan = m_plans[key];
    if (plan.effort < effort)
        plan = {.effort = effort};
    if (change)
        change(plan);
    return plan;
}

void ProofTeam::forget(std::uint64_t key)
{
    const std::scoped_lock lock(m_mutex);
    m_plans.erase(key);
}

} // namespace wuzi::engine
