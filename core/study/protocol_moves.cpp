#include "core/study/protocol_moves.h"

#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "core/game/opening_record.h"
#include "core/record/move_text.h"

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

/// Follows the steps that a record of Wuzi's own holds. False if the line breaks the protocol.
bool followSteps(Review& review, const GameRecord& record, NodeId end, Protocol protocol)
{
    Opening opening(protocol);
    Position position(record.variant);
    ReviewedMove* lastStone = nullptr;
    Stone taken = Stone::None;
    for (const NodeId node : record.tree.pathTo(end)) {
        const std::optional<OpeningAct> act = opening.isOver() ? std::nullopt : actAt(record, node);
        if (!act)
            continue;
        if (opening.check(position, *act))
            return false;
        if (const auto index = review.indexOf(node)) {
            lastStone = &review.moves[*index];
            lastStone->isProtocolMove = true;
            if (opening.step().kind == OpeningStep::Kind::Pick)
                lastStone->offers = opening.offers();
        }
        if (act->kind == OpeningAct::Kind::Stay || act->kind == OpeningAct::Kind::Swap)
            taken =
                act->kind == OpeningAct::Kind::Stay ? opening.step().actor : opponent(opening.step().actor);
        opening.apply(*act);
        record.applyNode(node, position);
    }
    if (lastStone && opening.isOver())
        lastStone->colourTaken = taken;
    return true;
}

/// RenjuNet lists the fifth moves that were not kept.
void addRejectedOffers(ReviewedMove& fifth, const GameRecord& record)
{
    for (const Move move : readMoves(record.tree.value(NodeId::Root, "WZALT")).moves) {
        if (!move.isPass() && move != fifth.move && !fifth.before.check(move))
            fifth.offers.push_back(move.point());
    }
    if (!fifth.offers.empty() && !fifth.move.isPass())
        fifth.offers.push_back(fifth.move.point());
}

} // namespace

void markProtocolMoves(Review& review, const GameRecord& record, NodeId end)
{
    constexpr int stonesBeforeFifth = 4;
    const OpeningChoice choice = GameInfo::openingOf(record);
    if (choice.protocol != Protocol::Free && followSteps(review, record, end, choice.protocol))
        return;
    const int stones = std::max({stonesOf(stepsOf(choice.protocol)),
                                 choice.named ? static_cast<int>(choice.named->moves().size()) : 0,
                                 stonesOfNamedProtocol(record.tree.value(NodeId::Root, "RU"))});
    for (ReviewedMove& each : review.moves) {
        each.isProtocolMove = each.before.board().stoneCount() < stones;
        if (each.isProtocolMove && each.before.board().stoneCount() == stonesBeforeFifth &&
            each.offers.empty())
            addRejectedOffers(each, record);
    }
}

} // namespace wuzi
