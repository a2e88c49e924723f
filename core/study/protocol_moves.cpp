#include "core/study/protocol_moves.h"

#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "core/game/opening_record.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

/// The most stones that `steps` can place.
int stonesOf(std::span<const OpeningStep> steps)
{
    if (steps.empty())
        return 0;
    const OpeningStep& step = steps.front();
    const bool places = step.kind == OpeningStep::Kind::Place || step.kind == OpeningStep::Kind::Pick;
    return std::max((places ? 1 : 0) + stonesOf(steps.subspan(1)), stonesOf(step.alternative));
}

/// Other programs only name the protocol, in words of their own, and hold none of its steps.
int stonesOfNamedProtocol(const QString& rule)
{
    static const QRegularExpression five(
        R"(swap.?2|\brif\b|soos|yamaguchi|taraguchi|tarannikov|sakata|山口|索索夫|塔拉|[两兩]打|[五5]手)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression one(R"(swap.?1|一手交[换換])", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression three(R"(swap|\b(long.?)?pro\b|三手交[换換])",
                                          QRegularExpression::CaseInsensitiveOption);
    if (rule.contains(five))
        return stonesOf(stepsOf(Protocol::Swap2));
    if (rule.contains(one))
        return stonesOf(stepsOf(Protocol::OneStone));
    return rule.contains(three) ? stonesOf(stepsOf(Protocol::Swap)) : 0;
}

/// Of a record that states no protocol that Wuzi knows.
int stonesNotToBlame(const GameRecord& record, const std::optional<OpeningChoice>& stated)
{
    if (stated)
        return stated->named ? static_cast<int>(stated->named->moves().size()) : 0;
    const int named = stonesOfNamedProtocol(record.tree.value(NodeId::Root, "RU"));
    // Nearly every game of Renju is played under some opening rule.
    const bool mayHaveRule = traitsOf(record.variant.rule).restrictsBlack && !record.hasSetUp(NodeId::Root);
    return named == 0 && mayHaveRule ? mostOpeningStones : named;
}

} // namespace

void markProtocolMoves(Review& review, const GameRecord& record, NodeId end)
{
    const std::optional<OpeningChoice> stated = GameInfo::statedOpeningOf(record);
    const bool hasOffers = !offersAt(record, end, SIZE_MAX).empty();
    // Whatever the rule was, White has chosen among the offers.
    const OpeningReplay replay = !stated && hasOffers ? OpeningReplay::of(Protocol::Yamaguchi, record.variant,
                                                                          notedMovesTo(record, end))
                                                      : OpeningReplay::to(record, end);
    const int stones =
        std::max(std::min(replay.stones(), stonesOf(stepsOf(stated.value_or(OpeningChoice()).protocol))),
                 stonesNotToBlame(record, stated));
    const auto placed = std::ranges::count_if(replay.steps(), [](const TakenStep& step) {
        return step.acts.front().kind == OpeningAct::Kind::Place;
    });
    for (ReviewedMove& each : review.moves) {
        each.isProtocolMove = each.before.board().stoneCount() < stones;
        if (!stated)
            each.fit = ProtocolFit::Unknown;
        else if (replay.isBroken() && each.before.board().stoneCount() >= placed)
            each.fit = ProtocolFit::Breaks;
    }
    const TakenStep* turn = nullptr;
    for (const TakenStep& step : replay.steps()) {
        if (!step.before.isAt(OpeningStep::Kind::Place))
            turn = nullptr;
        else if (!turn || turn->firstColour != step.firstColour)
            turn = &step;
        const bool leadsToStone =
            !step.before.isAt(OpeningStep::Kind::Choose) && !step.before.isAt(OpeningStep::Kind::Declare);
        const int index = step.stones - (leadsToStone ? 0 : 1);
        if (canBeJudged(step) && index < std::ssize(review.moves) &&
            review.moves[index].fit != ProtocolFit::Breaks &&
            (stated || step.before.isAt(OpeningStep::Kind::Pick)))
            review.moves[index].steps.push_back(
                {step, beforeSwaps(step.firstColour, replay.opening()),
                 turn && turn != &step ? std::optional(*turn) : std::nullopt});
    }
}

} // namespace wuzi
