#include "core/preparation/review_cutting.h"
#include "core/preparation/score_sheet.h"
#include "core/record/branches.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/repertoire_property.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

using Entries = std::vector<ScoreSheet::Entry>;
using Heirs = std::vector<std::optional<std::size_t>>;

/// For each old move, the new one that it has become, if any. The moves that both have in the same order are
/// themselves; between them, an old move is corrected to the new one in its place.
Heirs align(const std::vector<NotedMove>& old, const Entries& now)
{
    std::vector<std::vector<int>> common(old.size() + 1, std::vector<int>(now.size() + 1));
    for (std::size_t from = old.size(); from-- > 0;) {
        for (std::size_t to = now.size(); to-- > 0;)
            common[from][to] = old[from].move == now[to].move
                                   ? common[from + 1][to + 1] + 1
                                   : std::max(common[from + 1][to], common[from][to + 1]);
    }
    // Two moves that have changed places are two corrections, and shift nothing.
    int inPlace = 0;
    for (std::size_t index = 0; index < std::min(old.size(), now.size()); ++index)
        inPlace += old[index].move == now[index].move ? 1 : 0;
    const bool staysInPlace = old.size() == now.size() && inPlace + 1 >= common[0][0];
    Heirs heirs(old.size());
    for (std::size_t from = 0, to = 0; from < old.size() && to < now.size();) {
        if (staysInPlace || old[from].move == now[to].move || common[from][to] == common[from + 1][to + 1])
            heirs[from++] = to++;
        else if (common[from + 1][to] >= common[from][to + 1])
            ++from;
        else
            ++to;
    }
    return heirs;
}

void copyNotes(GameTree& tree, NodeId from, NodeId to)
{
    tree.setProperties(to, tree.properties(from));
    tree.setLabel(to, tree.label(from));
    for (const NodeFlag flag : allNodeFlags)
        tree.setFlag(to, flag, tree.hasFlag(from, flag));
    removeReview(tree, to);
}

void addValues(GameTree& tree, NodeId node, const QByteArray& name, const QStringList& more)
{
    QStringList values = tree.values(node, name) + more;
    values.removeDuplicates();
    tree.setValues(node, name, values);
}

/// Adds the comment of `from` to that of `to`, with the shapes and labels of which it may speak. A point that
/// has a label keeps it.
void joinRemarks(GameTree& tree, NodeId from, NodeId to)
{
    if (const QString comment = tree.value(from, "C"); !comment.isEmpty())
        tree.setValue(to, "C", (tree.value(to, "C") + "\n\n" + comment).trimmed());
    for (const char* shape : {"TR", "SQ", "CR", "MA", "AR", "LN"})
        addValues(tree, to, shape, tree.values(from, shape));
    const QStringList own = tree.values(to, "LB");
    QStringList labels = tree.values(from, "LB");
    labels.removeIf([&](const QString& label) {
        return std::ranges::any_of(own, [&](const QString& each) { return each.left(3) == label.left(3); });
    });
    addValues(tree, to, "LB", labels);
}

/// Changes one line of a record into a sheet's.
class LineEditor {
public:
    /// With `keepsLine`, nothing of the old line is the editor's to change.
    LineEditor(GameRecord& record, NodeId end, const Entries& entries, bool keepsLine)
        : m_record(record),
          m_tree(record.tree),
          m_entries(entries),
          m_path(m_tree.pathTo(end)),
          m_old(notedMovesTo(record, end)),
          m_own(keepsLine ? m_path.size() : 1),
          m_keepsLine(keepsLine)
    {
        for (std::size_t index = m_own; index < m_path.size(); ++index)
            m_own = m_tree.childIndex(m_path[index]) > 0 ? index : m_own;
    }

    std::vector<NodeId> run()
    {
        while (m_nodes.size() < std::min(m_old.size(), m_entries.size()) && canKeep(m_nodes.size()))
            m_nodes.push_back(m_old[m_nodes.size()].node);
        const std::size_t kept = m_nodes.size();
        if (m_keepsLine && kept == m_entries.size())
            return m_nodes;
        const bool areMovesAlike = kept == m_old.size() && kept == m_entries.size();
        const bool areStepsAlike = hasSameSteps();
        const std::vector<ReviewLine> reviewLines =
            areMovesAlike && areStepsAlike
                ? std::vector<ReviewLine>()
                : cutBackReview(m_record, {m_path.back(), firstOwnMove(), kept, areStepsAlike});
        const NodeId end = areMovesAlike ? m_path.back() : replaceRest();
        const std::vector<NodeId> path = m_tree.pathTo(end);
        const std::vector<NotedMove> line = notedMovesTo(m_record, end);
        for (std::size_t index = 0; index < m_entries.size(); ++index) {
            if ((index >= kept || !m_keepsLine) && ownMark(m_tree, m_nodes[index]) != m_entries[index].mark)
                setOwnMark(m_tree, m_nodes[index], m_entries[index].mark);
            if (line[index].notes != m_entries[index].notes)
                writeSteps(m_record, nodesOfStone(path, m_nodes[index]), m_entries[index].notes);
        }
        for (std::size_t index = kept; index < m_nodes.size(); ++index)
            absorbTwinsOf(m_nodes[index]);
        addReviewLines(m_record, reviewLines);
        return m_nodes;
    }

private:
    std::size_t placeOf(NodeId node) const { return std::ranges::find(m_path, node) - m_path.begin(); }
    /// The nodes before this line branches off are another line's too.
    bool isOwn(NodeId node) const { return placeOf(node) >= m_own; }

    std::size_t firstOwnMove() const
    {
        return std::ranges::count_if(m_old, [this](const NotedMove& each) { return !isOwn(each.node); });
    }

    bool hasSameSteps() const
    {
        for (std::size_t index = 0; index < std::max(m_old.size(), m_entries.size()); ++index) {
            if ((index < m_old.size() ? m_old[index].notes : OpeningNotes()) !=
                (index < m_entries.size() ? m_entries[index].notes : OpeningNotes()))
                return false;
        }
        return true;
    }

    /// The stone's node, and those without a move that follow it on `path`.
    std::span<const NodeId> nodesOfStone(const std::vector<NodeId>& path, NodeId stone) const
    {
        const auto first = std::ranges::find(path, stone);
        return {first, std::find_if(first + 1, path.end(),
                                    [this](NodeId node) { return m_tree.move(node).has_value(); })};
    }

    bool canKeep(std::size_t index) const
    {
        if (m_old[index].move != m_entries[index].move)
            return false;
        if (m_old[index].notes == m_entries[index].notes)
            return true;
        GameRecord changed = m_record;
        const std::span<const NodeId> nodes = nodesOfStone(m_path, m_old[index].node);
        writeSteps(changed, nodes, m_entries[index].notes);
        return std::ranges::all_of(nodes, [&](NodeId node) {
            return isOwn(node) || OpeningNotes::on(changed, node) == OpeningNotes::on(m_record, node);
        });
    }

    /// Each kind of step stays on the node that has it, since other branches may hang between them.
    static void writeSteps(GameRecord& record, std::span<const NodeId> nodes, const OpeningNotes& wanted)
    {
        OpeningNotes present;
        for (const NodeId node : nodes) {
            for (const OpeningAct& act : OpeningNotes::on(record, node).acts())
                present.add(act);
        }
        const auto write = [&]<typename Value>(Value OpeningNotes::*step) {
            if (present.*step == wanted.*step)
                return;
            NodeId holder = nodes.back();
            for (const NodeId node : nodes) {
                OpeningNotes notes = OpeningNotes::on(record, node);
                holder = std::exchange(notes.*step, Value()) != Value() ? node : holder;
                notes.writeTo(record, node);
            }
            OpeningNotes notes = OpeningNotes::on(record, holder);
            notes.*step = wanted.*step;
            notes.writeTo(record, holder);
        };
        write(&OpeningNotes::declared);
        write(&OpeningNotes::choice);
        write(&OpeningNotes::offers);
    }

    /// Makes new nodes for the moves that are not kept, and returns the last.
    NodeId replaceRest()
    {
        const std::size_t kept = m_nodes.size();
        const std::size_t firstGone = kept < m_old.size() ? placeOf(m_old[kept].node) : m_path.size();
        const NodeId fork = m_path[firstGone - 1];
        const std::size_t firstMoved = std::max(firstGone, m_own);
        // If the line is cut back to where it left another, that one still goes on from there.
        const bool isForkOwn =
            firstGone > m_own ||
            (firstGone == m_own && (firstGone == m_path.size() || m_tree.childIndex(m_path[firstGone]) == 0));
        m_heirs = align(m_old, m_entries);
        m_copies[fork] = fork;
        NodeId last = fork;
        for (std::size_t index = kept; index < m_entries.size(); ++index)
            last = addEntry(last, index);
        if (m_nodes.size() > kept && !m_keepsLine && firstGone >= m_own) {
            m_tree.detach(m_nodes[kept]);
            m_tree.attach(m_nodes[kept],
                          firstGone < m_path.size() ? m_tree.childIndex(m_path[firstGone]) : 0);
        }
        moveNotesAndVariations(fork, firstMoved, last);
        if (firstMoved < m_path.size())
            m_tree.detach(m_path[firstMoved]);
        for (const NodeId child : m_tree.children(fork)) {
            if (m_tree.isEndMark(child) && m_tree.childIndex(child) > 0)
                m_tree.detach(child);
        }
        if (!m_keepsLine && (last != fork || isForkOwn))
            m_tree.endLineAt(last);
        // A finished game must not grow longer by a variation.
        if (m_keepsLine && m_record.result().isOver() && m_tree.firstChild(m_path.back()) != NodeId::None)
            m_tree.endLineAt(m_path.back());
        return last;
    }

    /// With the notes of the move that it takes over from, and that move's nodes for steps.
    NodeId addEntry(NodeId parent, std::size_t index)
    {
        NodeId last = m_nodes.emplace_back(
            m_tree.addChild(parent, m_record.positionAt(parent).toMove(), m_entries[index].move));
        const auto from = std::ranges::find(m_heirs, std::optional(index)) - m_heirs.begin();
        if (from == std::ssize(m_old))
            return last;
        const NotedMove& old = m_old[from];
        // Another line's notes hold only for the very same stones.
        const bool isSamePosition =
            std::ranges::equal(std::span(m_old).first(from + 1), std::span(m_entries).first(index + 1), {},
                               &NotedMove::move, &ScoreSheet::Entry::move);
        if (isOwn(old.node) || (isSamePosition && !m_keepsLine))
            copyNotes(m_tree, old.node, last);
        for (const NodeId node : nodesOfStone(m_path, old.node)) {
            if (node != old.node && isOwn(node)) {
                last = m_tree.addChild(last, Stone::None);
                copyNotes(m_tree, node, last);
            }
            m_copies[node] = last;
        }
        return last;
    }

    void moveNotesAndVariations(NodeId fork, std::size_t firstMoved, NodeId last)
    {
        NodeId heir = fork;
        for (std::size_t index = placeOf(fork); index < m_path.size(); ++index) {
            const NodeId node = m_path[index];
            heir = m_copies.value(node, heir);
            if (index < firstMoved)
                continue;
            // Its variations make sense only after it, so an end that is cut off stays as one, if it has any.
            const auto movesLeft = std::ssize(m_old) - std::ssize(m_record.movesTo(m_tree.parent(node)));
            if (isCutOff(index) && branchSize(m_tree, node) > movesLeft)
                return moveVariation(heir, node, firstMoved);
            removeReview(m_tree, node);
            if (!m_copies.contains(node)) {
                passOnRemarks(node, heir);
                passOnRepertoireMark(index);
            }
            for (const NodeId child : m_tree.children(node)) {
                if (placeOf(child) < m_path.size() || m_tree.isEndMark(child))
                    continue;
                if (m_copies.contains(node))
                    moveVariation(heir, child, firstMoved);
                else if (changesColoursAfter(index))
                    copyVariation(keepOldLineTo(node, firstMoved), child);
                else
                    moveVariation(placeForOrphan(child, heir, last), child, firstMoved);
            }
        }
    }

    /// Whether the next move that stays has gone to the other side. The new line then has no position like
    /// the one at `place`, even where the same side is to move.
    bool changesColoursAfter(std::size_t place) const
    {
        const NodeId next = firstWithHeirFrom(place);
        return next != NodeId::None && m_tree.mover(next) != m_tree.mover(m_copies.value(next));
    }

    NodeId firstWithHeirFrom(std::size_t place) const
    {
        const auto rest = std::span(m_path).subspan(place);
        const auto next = std::ranges::find_if(rest, [this](NodeId node) { return m_copies.contains(node); });
        return next == rest.end() ? NodeId::None : *next;
    }

    /// To `parent`, unless the other side is to move there. No stone of a variation changes its owner, so it
    /// then stays in the position that it was made for.
    void moveVariation(NodeId parent, NodeId top, std::size_t firstMoved)
    {
        const NodeId former = m_tree.parent(top);
        const bool fits = m_record.positionAt(parent).toMove() == m_record.positionAt(former).toMove();
        copyVariation(fits ? parent : keepOldLineTo(former, firstMoved), top);
    }

    /// Keeps the old line's moves and steps up to `end` as a variation, and returns its node for `end`. Their
    /// other notes have gone to the new line.
    NodeId keepOldLineTo(NodeId end, std::size_t firstMoved)
    {
        NodeId kept = m_path[firstMoved - 1];
        for (std::size_t index = firstMoved; index <= placeOf(end); ++index) {
            const NodeId node = m_path[index];
            if (!m_keptOfOldLine.contains(node)) {
                const NodeId copy =
                    m_tree.addChild(kept, m_tree.mover(node), m_tree.move(node).value_or(Move()));
                OpeningNotes::on(m_record, node).writeTo(m_record, copy);
                m_tree.setValues(copy, repertoireProperty, m_tree.values(node, repertoireProperty));
                m_keptOfOldLine[node] = copy;
            }
            kept = m_keptOfOldLine.value(node);
        }
        return kept;
    }

    /// Where the variation at `top` keeps its colours, now that the move before it has gone: the node nearest
    /// to `heir`, on the line to `last`, at which the same side is to move.
    NodeId placeForOrphan(NodeId top, NodeId heir, NodeId last) const
    {
        const Stone due = m_record.positionAt(m_tree.parent(top)).toMove();
        const auto isDue = [&](NodeId node) { return m_record.positionAt(node).toMove() == due; };
        if (isDue(heir))
            return heir;
        const std::vector<NodeId> line = m_tree.pathTo(last);
        const auto here = std::ranges::find(line, heir);
        const auto later = std::find_if(here, line.end(), isDue);
        const auto earlier = std::find_if(std::make_reverse_iterator(here), line.rend(), isDue);
        if (later != line.end() && (earlier == line.rend() || !playsAt(top, m_tree.move(*later))))
            return nodesOfStone(line, *later).back();
        return earlier == line.rend() ? heir : *earlier;
    }

    /// Whether the branch at `top` has that move, by either side.
    bool playsAt(NodeId top, std::optional<Move> move) const
    {
        NodeId node = top;
        while (node != NodeId::None && m_tree.move(node) != move)
            node = nextInBranch(m_tree, top, node);
        return node != NodeId::None;
    }

    void passOnRemarks(NodeId gone, NodeId heir)
    {
        // "54%" and "W7" would be false in another position.
        static const QRegularExpression engineValue(R"(^..:(\d+%|[WL]\d+\??|[WLD]\?)$)");
        QStringList labels = m_tree.values(gone, "LB");
        labels.removeIf([](const QString& label) { return label.contains(engineValue); });
        // The move's own label is of the position before it, so it stays on its point if that position does.
        if (const std::optional<Move> move = m_tree.move(gone);
            move && !move->isPass() && !m_tree.label(gone).isEmpty() && heir == m_tree.parent(gone)) {
            const QString start = toSgfPoint(move->point(), m_record.variant.size) + u':';
            labels.removeIf([&](const QString& label) { return label.startsWith(start); });
            labels << start + m_tree.label(gone);
        }
        m_tree.setValues(gone, "LB", labels);
        joinRemarks(m_tree, gone, heir);
    }

    /// The mark is of the whole branch, so it outlives the move that carries it.
    void passOnRepertoireMark(std::size_t place)
    {
        if (const NodeId next = firstWithHeirFrom(place); next != NodeId::None)
            addValues(m_tree, m_copies[next], repertoireProperty,
                      m_tree.values(m_path[place], repertoireProperty));
    }

    /// A move that is corrected to one of its own variations takes that over.
    void absorbTwinsOf(NodeId node)
    {
        for (const NodeId twin : m_tree.children(m_tree.parent(node))) {
            if (twin == node || m_tree.move(twin) != m_tree.move(node) || m_keepsLine ||
                m_tree.childIndex(twin) < m_tree.childIndex(node) ||
                OpeningNotes::on(m_record, twin) != OpeningNotes::on(m_record, node))
                continue;
            joinRemarks(m_tree, twin, node);
            addValues(m_tree, node, repertoireProperty, m_tree.values(twin, repertoireProperty));
            for (const Property& property : m_tree.properties(twin)) {
                if (property.name != reviewLineProperty && m_tree.values(node, property.name).isEmpty())
                    m_tree.setValues(node, property.name, property.values);
            }
            // The twin's label was given to this very move.
            if (!m_tree.label(twin).isEmpty())
                m_tree.setLabel(node, m_tree.label(twin));
            for (const NodeFlag flag : {NodeFlag::Marked, NodeFlag::Start})
                m_tree.setFlag(node, flag, m_tree.hasFlag(node, flag) || m_tree.hasFlag(twin, flag));
            const bool endsLine = m_tree.firstChild(node) == NodeId::None;
            for (const NodeId child : m_tree.children(twin))
                copyVariation(node, child);
            if (endsLine)
                m_tree.endLineAt(node);
            m_tree.detach(twin);
        }
    }

    /// Whether no node of the old line from there on has an heir.
    bool isCutOff(std::size_t place) const { return firstWithHeirFrom(place) == NodeId::None; }

    void copyVariation(NodeId parent, NodeId top)
    {
        const GameTree from = m_tree;
        QHash<NodeId, NodeId> copies{{from.parent(top), parent}};
        for (NodeId node = top; node != NodeId::None; node = nextInBranch(from, top, node)) {
            copies[node] = m_tree.addChild(copies.value(from.parent(node)), from.mover(node),
                                           from.move(node).value_or(Move()));
            copyNotes(m_tree, node, copies[node]);
        }
    }

    GameRecord& m_record;
    GameTree& m_tree;
    const Entries& m_entries;
    std::vector<NodeId> m_path;
    std::vector<NotedMove> m_old;
    /// The place in m_path from which the nodes are this line's alone.
    std::size_t m_own;
    bool m_keepsLine;
    Heirs m_heirs;
    /// What has become of the old line's nodes.
    QHash<NodeId, NodeId> m_copies;
    /// What keepOldLineTo() has made of them.
    QHash<NodeId, NodeId> m_keptOfOldLine;
    /// Of each entry so far.
    std::vector<NodeId> m_nodes;
};

/// The last node of the line below `node` that has most of the entries from `index` on, and how close it is:
/// two for each move, and one if the steps after the last agree too.
std::pair<std::size_t, NodeId> closestLine(const GameRecord& record, NodeId node, const Entries& entries,
                                           std::size_t index)
{
    const bool hasSameSteps =
        index > 0 && index <= mostOpeningStones &&
        notedMovesTo(record, stoneAndSteps(record, node).back()).back().notes == entries[index - 1].notes;
    std::pair closest(2 * index + (hasSameSteps ? 1 : 0), record.tree.endOfLine(node));
    for (const NodeId child : record.tree.children(node)) {
        const std::optional<Move> move = record.tree.move(child);
        if (move && (index == entries.size() || *move != entries[index].move))
            continue;
        const bool hasOtherSteps = move && index > 0 && index <= mostOpeningStones &&
                                   notedMovesTo(record, node).back().notes != entries[index - 1].notes;
        if (const auto found = hasOtherSteps || record.hasSetUp(child)
                                   ? closest
                                   : closestLine(record, child, entries, index + (move ? 1 : 0));
            found.first > closest.first)
            closest = found;
    }
    return closest;
}

} // namespace

std::vector<NodeId> ScoreSheet::applyTo(GameRecord& record, NodeId end) const
{
    return LineEditor(record, end, entries, false).run();
}

std::vector<NodeId> ScoreSheet::addTo(GameRecord& record) const
{
    return LineEditor(record, closestLine(record, NodeId::Root, entries, 0).second, entries, true).run();
}

} // namespace wuzi
