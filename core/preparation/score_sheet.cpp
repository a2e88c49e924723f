#include "core/preparation/score_sheet.h"

#include "core/game/game_info.h"
#include "core/record/move_text.h"
#include "core/study/stored_review.h"
#include "core/study/stored_steps.h"

namespace wuzi {

std::optional<ScoreSheet> ScoreSheet::of(const GameRecord& record, NodeId end)
{
    for (const NodeId node : record.tree.pathTo(end)) {
        if (node != NodeId::Root && record.hasSetUp(node))
            return std::nullopt;
    }
    ScoreSheet sheet;
    Stone due = record.positionAt(NodeId::Root).toMove();
    for (const NotedMove& each : notedMovesTo(record, end)) {
        if (record.tree.mover(each.node) != std::exchange(due, opponent(due)))
            return std::nullopt;
        // A what-if for the fifth move is outside the offers that the game had.
        if (!sheet.entries.empty() && record.tree.childIndex(each.node) > 0 &&
            std::ranges::none_of(sheet.entries.back().notes.offers,
                                 [&](Point offer) { return each.move == offer; }))
            sheet.entries.back().notes.offers.clear();
        sheet.entries.push_back({each.move, ownMark(record.tree, each.node), each.notes});
    }
    return sheet;
}

QString ScoreSheet::text() const
{
    constexpr std::size_t movesInLine = 6;
    QString text;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = entries[index];
        text += QString("%1.%2%3").arg(index + 1).arg(toQString(entry.move), entry.mark);
        if (entry.notes.declared > 0)
            text += QString(" =%1").arg(entry.notes.declared);
        if (entry.notes.choice)
            text += u' ' + nameOf({*entry.notes.choice});
        QStringList offers;
        for (const Point offer : entry.notes.offers)
            offers << toQString(offer);
        if (!offers.isEmpty())
            text += " (" + offers.join(u' ') + u')';
        text += (index + 1) % movesInLine == 0 ? "\n" : "  ";
    }
    return text;
}

void changeProtocol(GameRecord& record, std::optional<Protocol> protocol, NodeId spared)
{
    GameRecord stated = record;
    GameInfo::stateProtocol(stated, protocol);
    QList<NodeId> outdated;
    if (stated.variant != record.variant) {
        outdated = record.tree.annotatedNodes();
    } else if (GameInfo::statedOpeningOf(stated) != GameInfo::statedOpeningOf(record)) {
        outdated = record.tree.annotatedNodes();
        outdated.removeIf([&](NodeId node) { return std::ssize(record.movesTo(node)) > mostOpeningStones; });
    }
    // First, since a review can be read only under its own rule.
    removeReviewLines(record, outdated, spared);
    GameInfo::stateProtocol(record, protocol);
    for (const NodeId node : std::as_const(outdated))
        removeReview(record.tree, node);
}

GameRecord nextGameOfEvent(const GameRecord& game)
{
    GameRecord next{.variant = game.variant, .isRuleAssumed = game.isRuleAssumed};
    for (const char* name : {"EV", "RO", "DT", "PC", "RU", "TM", "OT"})
        next.tree.setValues(NodeId::Root, name, game.tree.values(NodeId::Root, name));
    if (const std::optional<OpeningChoice> opening = GameInfo::statedOpeningOf(game))
        GameInfo::stateProtocol(next, opening->protocol);
    return next;
}

} // namespace wuzi
