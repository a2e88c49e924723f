#include "core/rules/protocol.h"

namespace wuzi {
namespace {

using StepKind = OpeningStep::Kind;
constexpr Stone asBlack = Stone::Black;
constexpr Stone asWhite = Stone::White;

constexpr OpeningStep place(Stone actor, int farthest = maxBoardSize)
{
    return {.actor = actor, .farthest = farthest};
}

constexpr OpeningStep placeAway(int nearest)
{
    return {.actor = asBlack, .nearest = nearest};
}

constexpr OpeningStep choose(Stone actor, std::span<const OpeningStep> alternative = {})
{
    return {.kind = StepKind::Choose, .actor = actor, .alternative = alternative};
}

constexpr OpeningStep declare(Stone actor, int most)
{
    return {.kind = StepKind::Declare, .actor = actor, .count = most};
}

constexpr OpeningStep offer(int count = 0)
{
    return {.kind = StepKind::Offer, .actor = asBlack, .count = count};
}

constexpr OpeningStep pick{.kind = StepKind::Pick, .actor = asWhite};
constexpr OpeningStep deal = place(Stone::None);
/// Yamaguchi's rule names no limit, and no opening needs nearly so many.
constexpr int mostFifthMoves = 20;

constexpr std::array balancedSteps{deal, deal, deal, deal, deal};
constexpr std::array proSteps{place(asBlack, 0), place(asWhite), placeAway(3)};
constexpr std::array longProSteps{place(asBlack, 0), place(asWhite), placeAway(4)};
constexpr std::array swapSteps{place(asBlack), place(asBlack), place(asBlack), choose(asWhite)};
constexpr std::array twoMoreStones{place(asWhite), place(asWhite), choose(asBlack)};
constexpr std::array swap2Steps{place(asBlack), place(asBlack), place(asBlack),
                                choose(asWhite, twoMoreStones)};
constexpr std::array oneStoneSteps{place(asBlack), choose(asWhite)};
constexpr std::array rifSteps{
    place(asBlack, 0), place(asBlack, 1), place(asBlack, 2), choose(asWhite), place(asWhite), offer(2), pick};
constexpr std::array yamaguchiSteps{
    place(asBlack, 0), place(asBlack, 1), place(asBlack, 2), declare(asBlack, mostFifthMoves),
    choose(asWhite),   place(asWhite),    offer(),           pick};
constexpr std::array soosorvSteps{place(asBlack, 0), place(asBlack, 1), place(asBlack, 2),
                                  choose(asWhite),   place(asWhite),    declare(asWhite, 8),
                                  choose(asBlack),   offer(),           pick};
constexpr std::array tenOffers{offer(10), pick};
constexpr std::array taraguchiSteps{
    place(asBlack, 0), choose(asWhite),   place(asWhite, 1),          choose(asBlack),   place(asBlack, 2),
    choose(asWhite),   place(asWhite, 3), choose(asBlack, tenOffers), place(asBlack, 4), choose(asWhite)};

struct ProtocolRow {
    std::string_view name;
    std::span<const OpeningStep> steps;
};

constexpr std::array<ProtocolRow, allProtocols.size()> protocolRows{{
    {"free", {}},
    {"balanced", balancedSteps},
    {"pro", proSteps},
    {"long-pro", longProSteps},
    {"swap", swapSteps},
    {"swap2", swap2Steps},
    {"swap1", oneStoneSteps},
    {"rif", rifSteps},
    {"yamaguchi", yamaguchiSteps},
    {"soosorv-8", soosorvSteps},
    {"taraguchi-10", taraguchiSteps},
}};

} // namespace

std::span<const OpeningStep> stepsOf(Protocol protocol)
{
    return protocolRows[static_cast<std::size_t>(protocol)].steps;
}

std::string_view protocolName(Protocol protocol)
{
    return protocolRows[static_cast<std::size_t>(protocol)].name;
}

} // namespace wuzi
