#include "core/database/finding.h"

#include <algorithm>

namespace wuzi {
namespace {

/// More than any game has.
constexpr int endlessPlies = 1000;

Finding forOtherSide(Finding finding, int pliesMore)
{
    finding.result = opposite(finding.result);
    if (finding.plies)
        finding.plies = std::max(0, *finding.plies + pliesMore);
    finding.chance = 1 - finding.chance;
    if (finding.bound != Finding::Bound::Exact)
        finding.bound =
            finding.bound == Finding::Bound::AtLeast ? Finding::Bound::AtMost : Finding::Bound::AtLeast;
    finding.depth = std::max(0, finding.depth + pliesMore);
    return finding;
}

} // namespace

Finding Finding::settled(SideResult result, std::optional<int> plies)
{
    const double decided = result == SideResult::Win ? 1 : 0;
    return {.result = result, .plies = plies, .chance = result == SideResult::Draw ? 0.5 : decided};
}

Finding Finding::before(Move move) const
{
    Finding earlier = forOtherSide(*this, 1);
    earlier.line.insert(earlier.line.begin(), move);
    return earlier;
}

Finding Finding::afterFirstMove() const
{
    Finding later = forOtherSide(*this, -1);
    later.line.erase(later.line.begin());
    return later;
}

int Finding::rank() const
{
    // Above any depth.
    constexpr int claimRank = 1'000'000;
    constexpr int proofRank = 2'000'000;
    // The length is a bound, so the shorter says more.
    return isSettled() ? (isClaim ? claimRank : proofRank) - plies.value_or(endlessPlies) : depth;
}

Position Placement::position() const
{
    Position made({rule, board.size()});
    for (const Point point : board.points()) {
        if (board.at(point) != Stone::None)
            made.setStone(point, board.at(point));
    }
    made.setToMove(toMove);
    return made;
}

std::pair<double, int> Finding::merit() const
{
    switch (result) {
    case SideResult::Win: return {2, rank()};
    case SideResult::Loss: return {-1, -rank()};
    default: return {chance, depth};
    }
}

} // namespace wuzi
