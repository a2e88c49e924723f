#include "core/game/opening_record.h"

#include "core/game/game_info.h"
#include "core/game/game_setup.h"

namespace wuzi {

std::optional<OpeningAct> actAt(const GameRecord& record, NodeId node)
{
    if (const auto move = record.tree.move(node))
        return move->isPass() ? std::nullopt : std::optional(OpeningAct{.point = move->point()});
    const std::vector<OpeningAct> acts = OpeningNotes::on(record, node).acts();
    return acts.empty() ? std::nullopt : std::optional(acts.front());
}

NodeId childWithAct(GameRecord& record, NodeId node, const OpeningAct& act)
{
    for (const NodeId child : record.tree.children(node)) {
        if (actAt(record, child) == act)
            return child;
    }
    const NodeId child = record.tree.addChild(node, Stone::None);
    OpeningNotes notes;
    notes.add(act);
    notes.writeTo(record, child);
    return child;
}

OpeningHistory OpeningHistory::of(const GameRecord& record, NodeId node)
{
    OpeningHistory history{Opening(GameInfo::openingOf(record).protocol), {}};
    Opening& opening = history.opening;
    Position position(record.variant);
    for (const NodeId each : record.tree.pathTo(node)) {
        const Stone mover = record.tree.mover(each);
        const auto act = opening.isOver() ? std::nullopt : actAt(record, each);
        if (act && !opening.check(position, *act)) {
            history.turns.push_back({each, beforeSwaps(opening.step().actor, opening)});
            opening.apply(*act);
            record.applyNode(each, position);
            continue;
        }
        if (!opening.isOver() && (act || mover != Stone::None || record.hasSetUp(each)))
            opening.abandon();
        if (mover != Stone::None)
            history.turns.push_back({each, beforeSwaps(mover, opening)});
    }
    return history;
}

std::optional<RenjuOpening> renjuOpeningAt(const GameRecord& record, NodeId node)
{
    return traitsOf(record.variant.rule).restrictsBlack
               ? RenjuOpening::of(record.movesTo(node), record.variant.size)
               : std::nullopt;
}

Stone beforeSwaps(Stone colour, const Opening& opening)
{
    return opening.isSwapped() && colour != Stone::None ? opponent(colour) : colour;
}

} // namespace wuzi
