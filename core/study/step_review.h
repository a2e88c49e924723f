#pragma once

#include "core/engine/opening/examiner.h"
#include "core/game/opening_replay.h"

namespace wuzi {

/// What the valuation makes of one step of an opening. Worths are for the player who took it.
struct StepJudgement {
    double worth = 0;
    double bestWorth = 0;
    /// One act, all the offers, or the stones of a whole turn.
    std::vector<OpeningAct> best{};
    /// The fifth moves that bear on it, the best for Black first.
    std::vector<RatedMove> fifths{};

    bool operator==(const StepJudgement&) const = default;
};

struct ReviewedStep {
    TakenStep taken;
    /// The colour that the player who took it ended with.
    Stone player = Stone::None;
    /// The first step of its turn, if the same player has placed stones just before this one.
    std::optional<TakenStep> turn{};
    std::optional<StepJudgement> judgement{};

    OpeningStep::Kind kind() const { return taken.before.step().kind; }
    /// Needs the judgement.
    double cost() const { return std::max(0.0, judgement->bestWorth - judgement->worth); }
};

/// Whether the record holds enough of the step, and the valuation can reach the end of the protocol from it.
bool canBeJudged(const TakenStep& step);

/// Blocks. `stones` are those of the game, and `nodes` is for all the steps together; a step gets more before
/// it is blamed. After a stop, none has a judgement.
void judgeSteps(const std::vector<ReviewedStep*>& steps, Variant variant, std::span<const Move> stones,
                std::uint64_t nodes, const std::stop_token& stop);

/// The least that a blamed step costs. Chances this early are rough, so it is more than for a move.
inline constexpr double stepInaccuracyCost = 0.15;

} // namespace wuzi
