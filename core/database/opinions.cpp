#include "core/database/opinions.h"

#include <algorithm>

namespace wuzi {
namespace {

/// Below this, Wuzi's search has hardly looked at a move.
constexpr int leastTellingDepth = 4;

bool restOnOneMove(const Finding& one, const Finding& other)
{
    return one.result == other.result && !one.line.empty() && !other.line.empty() &&
           one.line.front() == other.line.front();
}

} // namespace

const Opinion* Opinions::of(const QString& source) const
{
    const auto found = bySource.find(source);
    return found == bySource.end() ? nullptr : &found->second;
}

bool Opinions::agreeOn(const QString& source, const Opinions& other) const
{
    const Opinion* here = of(source);
    const Opinion* there = other.of(source);
    return here && there ? *here == *there : here == there;
}

void Opinions::hear(const Finding& finding)
{
    if (finding.isProof()) {
        if (!proof || finding.rank() > proof->rank() ||
            (finding.rank() == proof->rank() && proof->line.empty()))
            proof = finding;
        return;
    }
    Opinion& opinion = bySource[finding.engine];
    if (!opinion.stated || opinion.isOld) {
        opinion = {.stated = finding};
        return;
    }
    const Finding& earlier = *opinion.stated;
    if (!opinion.isRefuted && finding.rank() < earlier.rank())
        return;
    Finding later = finding;
    later.isSearched |= earlier.isSearched && earlier.depth == later.depth;
    if (later != earlier)
        opinion = {.stated = later, .isRefuted = opinion.isRefuted && restOnOneMove(earlier, later)};
}

std::vector<Finding> Opinions::findings() const
{
    std::vector<Finding> all;
    if (proof)
        all.push_back(*proof);
    for (const auto& [source, opinion] : bySource) {
        std::optional<Finding> value = opinion.value();
        if (!value || (proof && value->isSettled() && value->result != proof->result))
            continue;
        value->isSuperseded |= opinion.isOld || (proof && !value->isSettled());
        all.push_back(std::move(*value));
    }
    return all;
}

bool Opinions::outweigh(const Finding& move) const
{
    if (move.isSettled())
        return false;
    if (move.engine.isEmpty() && move.depth < leastTellingDepth)
        return true;
    const Opinion* opinion = of(move.engine);
    if (!opinion || !opinion->stated || opinion->isRefuted || opinion->isOld || opinion->isImported)
        return false;
    const Finding& own = *opinion->stated;
    if (own.isSettled())
        return own.result == SideResult::Loss;
    // That search weighed this move too, and found it no better than its best.
    return isFarDeeper(own.depth, move.depth) && move.chance > own.chance;
}

std::optional<Finding> findingBy(const QString& source, const std::vector<Finding>& findings)
{
    const auto found = std::ranges::find_if(findings, [&](const Finding& each) {
        return each.isProof() || (each.engine == source && !each.isSuperseded);
    });
    return found == findings.end() ? std::nullopt : std::optional(*found);
}

} // namespace wuzi
