#include "core/preparation/score_sheet.h"

#include "core/game/game_info.h"
#include "core/record/branches.h"
#include "core/record/move_text.h"
#include "core/study/stored_review.h"
#include "core/study/stored_steps.h"

namespace wuzi {
namespace {

/// For each old move, the new one that it has become, if any. The moves that both have in the same order are
/// themselves; between them, an old move is corrected to the new one in its place.
std::vector<std::optional<std::size_t>> align(const std::vector<NotedMove>& old,
                                              const std::vector<ScoreSheet::Entry>& now)
{
    std::vector<std::vector<int>> common(old.size() + 1, std::vector<int>(now.size() + 1));
    for (std::size_t from = old.size(); from-- > 0;) {
        for (std::size_t to = now.size(); to-- > 0;)
            common[from][to] = old[from].move == now[to].move
                                   ? common[from + 1][to + 1] + 1
                                   : std::max(common[from + 1][to], common[from][to + 1]);
    }
    std::vector<std::optional<std::size_t>> became(old.size());
    for (std::size_t from = 0, to = 0; from < old.size() && to < now.size();) {
        if (old[from].move == now[to].move || common[from][to] == common[from + 1][to + 1])
            became[from++] = to++;
        else if (common[from + 1][to] >= common[from][to + 1])
            ++from;
        else
            ++to;
    }
    return became;
}

void appendComment(GameTree& tree, NodeId node, const QString& comment)
{
    if (!comment.isEmpty())
        tree.setValue(node, "C", (tree.value(node, "C") + "\n\n" + comment).trimmed());
}

/// With the colours that now follow from `mover`, who makes the move at `top`.
void copyVariation(GameTree& tree, NodeId parent, NodeId top, Stone mover)
{
    const GameTree from = tree;
    const bool flips = from.mover(top) == opponent(mover);
    QHash<NodeId, NodeId> copies{{from.parent(top), parent}};
    for (NodeId node = top; node != NodeId::None; node = nextInBranch(from, top, node)) {
        const Stone colour = from.mover(node);
        const NodeId copy = tree.addChild(copies.value(from.parent(node)),
                                          flips && colour != Stone::None ? opponent(colour) : colour,
                                          from.move(node).value_or(Move()));
        copies[node] = copy;
        tree.setProperties(copy, from.properties(node));
        tree.setLabel(copy, from.label(node));
        for (const NodeFlag flag : allNodeFlags)
            tree.setFlag(copy, flag, from.hasFlag(node, flag));
    }
}

/// Adds the rest of the sheet after `nodes`, in place of the rest of the old line, whose notes and variations
/// it gets.
void replaceRest(GameRecord& record, const std::vector<NotedMove>& old, const ScoreSheet& sheet,
                 std::vector<NodeId>& nodes, NodeId end)
{
    GameTree& tree = record.tree;
    const NodeId fork = nodes.empty() ? NodeId::Root : nodes.back();
    const std::vector<NodeId> path = tree.pathTo(end);
    const std::span<const NodeId> oldRest(std::ranges::find(path, fork) + 1, path.end());
    const std::size_t kept = nodes.size();
    Stone mover = record.positionAt(fork).toMove();
    for (const ScoreSheet::Entry& entry : std::span(sheet.entries).subspan(kept)) {
        nodes.push_back(tree.addChild(nodes.empty() ? NodeId::Root : nodes.back(), mover, entry.move));
        mover = opponent(mover);
    }
    const NodeId newEnd = nodes.empty() ? NodeId::Root : nodes.back();
    if (nodes.size() > kept) {
        tree.detach(nodes[kept]);
        tree.attach(nodes[kept], oldRest.empty() ? 0 : tree.childIndex(oldRest.front()));
    }
    const auto became = align(old, sheet.entries);
    NodeId heir = fork;
    for (const NodeId node : oldRest) {
        removeReview(tree, node);
        const auto index = std::ranges::find(old, node, &NotedMove::node) - old.begin();
        if (index < std::ssize(old) && became[index]) {
            heir = nodes[*became[index]];
            tree.setProperties(heir, tree.properties(node));
            tree.setLabel(heir, tree.label(node));
            for (const NodeFlag flag : allNodeFlags)
                tree.setFlag(heir, flag, tree.hasFlag(node, flag));
        } else {
            appendComment(tree, heir, tree.value(node, "C"));
        }
        for (const NodeId child : tree.children(node)) {
            if (std::ranges::count(oldRest, child) == 0 && !tree.isEndMark(child))
                copyVariation(tree, heir, child, record.positionAt(heir).toMove());
        }
    }
    if (!oldRest.empty())
        tree.detach(oldRest.front());
    tree.endLineAt(newEnd);
}

} // namespace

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

std::vector<NodeId> ScoreSheet::applyTo(GameRecord& record, NodeId end) const
{
    GameTree& tree = record.tree;
    const std::vector<NotedMove> old = notedMovesTo(record, end);
    std::vector<NodeId> nodes;
    for (std::size_t index = 0;
         index < std::min(old.size(), entries.size()) && old[index].move == entries[index].move; ++index) {
        nodes.push_back(old[index].node);
        // Steps that have nodes of their own go with the rest of the line.
        if (old[index].notes != entries[index].notes &&
            old[index].notes != OpeningNotes::on(record, old[index].node))
            break;
    }
    const bool areMovesAlike = nodes.size() == old.size() && nodes.size() == entries.size();
    const bool areStepsAlike = std::ranges::equal(old, entries, {}, &NotedMove::notes, &Entry::notes);
    const std::size_t kept = nodes.size();
    const bool isReplaced = !areMovesAlike || (!areStepsAlike && end != old.back().node);
    if (isReplaced)
        replaceRest(record, old, *this, nodes, end);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        // A review has judged each move by how the game went on.
        if (!areMovesAlike || !areStepsAlike)
            removeReview(tree, nodes[index]);
        if (ownMark(tree, nodes[index]) != entries[index].mark)
            setOwnMark(tree, nodes[index], entries[index].mark);
        if (index >= kept || old[index].notes != entries[index].notes || (index + 1 == kept && isReplaced))
            entries[index].notes.writeTo(record, nodes[index]);
    }
    return nodes;
}

void changeProtocol(GameRecord& record, std::optional<Protocol> protocol)
{
    const GameRecord before = record;
    GameInfo::stateProtocol(record, protocol);
    if (GameInfo::statedOpeningOf(record) == GameInfo::statedOpeningOf(before) &&
        record.variant == before.variant)
        return;
    for (const NodeId node : record.tree.annotatedNodes()) {
        if (record.variant != before.variant || std::ssize(record.movesTo(node)) <= mostOpeningStones)
            removeReview(record.tree, node);
    }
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
