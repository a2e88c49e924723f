#include "core/record/record_merge.h"

#include "core/record/branches.h"
#include "core/record/opening_notes.h"
#include "core/record/review_notes.h"
#include "core/rules/board_key.h"

#include <QVarLengthArray>

#include <algorithm>

namespace wuzi {
namespace {

/// Whether the node holds nothing but notes, as the one that many programs put between the root and move 1.
bool isBare(const GameRecord& record, NodeId node)
{
    return record.tree.mover(node) == Stone::None && !record.hasSetUp(node);
}

/// The last node before the first move or fork.
NodeId startOf(const GameRecord& record)
{
    const GameTree& tree = record.tree;
    NodeId node = NodeId::Root;
    for (NodeId next = tree.firstChild(node);
         next != NodeId::None && !tree.move(next) && tree.nextSibling(next) == NodeId::None;
         next = tree.firstChild(next))
        node = next;
    return node;
}

std::vector<Symmetry> turnsOnto(const Position& from, const Position& onto)
{
    return from.toMove() == onto.toMove() ? symmetriesOnto(from.board(), onto.board())
                                          : std::vector<Symmetry>();
}

/// With the offers in order, so that two can be compared.
OpeningNotes stepsAfter(const GameRecord& record, NodeId stone, Symmetry symmetry = Symmetry::Identity)
{
    OpeningNotes notes;
    for (const NodeId node : stoneAndSteps(record, stone)) {
        for (OpeningAct act : OpeningNotes::on(record, node).acts()) {
            act.point = transformed(act.point, symmetry, record.variant.size);
            notes.add(act);
        }
    }
    std::ranges::sort(notes.offers);
    return notes;
}

/// The swaps and offers of a game are details of that game, and would split a library at every move of the
/// opening. Those of a prepared line are what it is about.
bool branchesAtSteps(const GameRecord& from, const GameRecord& into)
{
    const auto isPrepared = [](const GameRecord& record) {
        return headingOf(record).isEmpty() && !record.result().isOver();
    };
    const auto hasSteps = [](const GameRecord& record) {
        const QList<NodeId> nodes = record.tree.annotatedNodes();
        return std::ranges::any_of(nodes,
                                   [&](NodeId node) { return !OpeningNotes::on(record, node).isEmpty(); });
    };
    return isPrepared(from) && (hasSteps(from) || (isPrepared(into) && hasSteps(into)));
}

/// Finds where each line of one record goes in another.
class Merger {
public:
    Merger(GameRecord& into, GameRecord& from, JoinedComments& comments, MergeTally& tally,
           std::function<bool(int)> progress)
        : m_into(into),
          m_from(from),
          m_notes(into, from, comments, tally),
          m_tally(tally),
          m_progress(std::move(progress)),
          m_targetBoard(from.variant.size),
          m_endOfGame(into.result().isOver() ? into.tree.endOfLine(NodeId::Root) : NodeId::None)
    {
    }

    void run()
    {
        const NodeId source = startOf(m_from);
        const NodeId target = startOf(m_into);
        const Position start = m_into.positionAt(target);
        m_targetBoard = start.board();
        const Position theirs = m_from.positionAt(source);
        std::ranges::copy_if(m_targetBoard.points(), std::back_inserter(m_sourceStones),
                             [&](Point point) { return !theirs.board().isVacant(point); });
        m_sourceBoard = theirs.board();

        // A library can hold both mirror images of a move, so the orientation that fits best is tried first.
        const Symmetry symmetry = std::ranges::max(turnsOnto(theirs, start), {}, [&](Symmetry each) {
            int budget = movesCompared;
            return sharedMoves(source, target, each, budget);
        });
        for (const NodeId node : m_from.tree.pathTo(source))
            m_notes.join(node, node == NodeId::Root ? node : target, symmetry);
        joinChildren(source, target, symmetry);
    }

private:
    /// A node of `m_into`, and how the position of `m_from` is turned into its own.
    struct Match {
        NodeId node;
        Symmetry symmetry;
    };
    using Matches = QVarLengthArray<Match, allSymmetries.size()>;

    /// The most moves that are compared in order to choose between orientations.
    static constexpr int movesCompared = 20'000;

    NodeId counterpart(NodeId child, NodeId target, Symmetry symmetry) const
    {
        const GameTree& tree = m_from.tree;
        const Move move = transformed(*tree.move(child), symmetry, m_targetBoard.size());
        const NodeId first = m_into.tree.findChild(target, tree.mover(child), move);
        const OpeningNotes steps = m_branchesAtSteps ? stepsAfter(m_from, child, symmetry) : OpeningNotes();
        // A line that goes on without steps must not be given those of another.
        if (!m_branchesAtSteps || (steps.isEmpty() && tree.firstChild(child) == NodeId::None))
            return first;
        for (NodeId same = first; same != NodeId::None; same = m_into.tree.nextSibling(same)) {
            if (m_into.tree.move(same) == move && stepsAfter(m_into, same) == steps)
                return same;
        }
        return NodeId::None;
    }

    int sharedMoves(NodeId source, NodeId target, Symmetry symmetry, int& budget) const
    {
        const GameTree& tree = m_from.tree;
        int shared = 0;
        for (NodeId child = tree.firstChild(source); child != NodeId::None && budget > 0;
             child = tree.nextSibling(child)) {
            --budget;
            const NodeId same = tree.move(child) ? counterpart(child, target, symmetry) : NodeId::None;
            if (same != NodeId::None)
                shared += 1 + sharedMoves(child, same, symmetry, budget);
        }
        return shared;
    }

    /// Whether `symmetry` turns the position in hand from the way `m_from` has it to the way `m_into` has.
    bool fits(Symmetry symmetry) const
    {
        // The latest stones are the furthest from the centre, and so fail first.
        return m_isBoardKnown &&
               std::all_of(m_sourceStones.rbegin(), m_sourceStones.rend(), [&](Point point) {
                   return m_targetBoard.at(transformed(point, symmetry, m_targetBoard.size())) ==
                          m_sourceBoard.at(point);
               });
    }

    /// The children of `target` that have the position of `child`. The orientation in hand comes first.
    Matches matches(NodeId child, NodeId target, Symmetry symmetry) const
    {
        Matches found;
        const auto add = [&](NodeId node, Symmetry turn) {
            if (node != NodeId::None && std::ranges::count(found, node, &Match::node) == 0)
                found.append({node, turn});
        };
        if (m_from.hasSetUp(child)) {
            add(matchSetUp(child, target, symmetry), symmetry);
            return found;
        }
        add(counterpart(child, target, symmetry), symmetry);
        for (const Symmetry other : allSymmetries) {
            if (other != symmetry && fits(other))
                add(counterpart(child, target, other), other);
        }
        return found;
    }

    /// Where a library holds mirror images of a move, the one that already has most of what follows.
    Match bestOf(const Matches& found, NodeId child)
    {
        if (found.size() == 1)
            return found.front();
        return std::ranges::max(found, {}, [&](Match match) {
            int budget = movesCompared;
            return knownMoves(child, match, budget);
        });
    }

    /// How many moves from `source` on `m_into` already has, in any orientation.
    int knownMoves(NodeId source, Match match, int& budget)
    {
        const GameTree& tree = m_from.tree;
        int known = 1;
        afterMoveAt(source, match.symmetry, [&] {
            for (NodeId child = tree.firstChild(source); child != NodeId::None && budget > 0;
                 child = tree.nextSibling(child)) {
                --budget;
                int most = 0;
                for (const Match next :
                     tree.move(child) ? matches(child, match.node, match.symmetry) : Matches())
                    most = std::max(most, knownMoves(child, next, budget));
                known += most;
            }
        });
        return known;
    }

    NodeId matchSetUp(NodeId child, NodeId target, Symmetry symmetry) const
    {
        const Position wanted = m_from.positionAt(child);
        for (const NodeId candidate : m_into.tree.children(target)) {
            if (m_into.hasSetUp(candidate) &&
                std::ranges::count(turnsOnto(wanted, m_into.positionAt(candidate)), symmetry) > 0)
                return candidate;
        }
        return NodeId::None;
    }

    void joinChildren(NodeId source, NodeId target, Symmetry symmetry)
    {
        const GameTree& tree = m_from.tree;
        for (NodeId child = tree.firstChild(source); child != NodeId::None && !m_isStopped;
             child = tree.nextSibling(child)) {
            if (m_branchesAtSteps && child != tree.firstChild(source) && !tree.move(child) &&
                !OpeningNotes::on(m_from, child).isEmpty()) {
                // Another way to take a step, which goes where the steps begin.
                NodeId stone = target;
                while (stone != NodeId::Root && !m_into.tree.move(stone))
                    stone = m_into.tree.parent(stone);
                addBranch(child, stone, symmetry);
            } else if (isBare(m_from, child)) {
                m_notes.join(child, target, symmetry);
                joinChildren(child, target, symmetry);
            } else if (const Matches found = matches(child, target, symmetry); !found.isEmpty()) {
                const auto [same, turn] = bestOf(found, child);
                joinBranch(child, same, turn);
            } else if (!m_notes.showsDroppedReview(child)) {
                addBranch(child, target, symmetry);
            }
        }
    }

    void joinBranch(NodeId source, NodeId target, Symmetry symmetry)
    {
        advance(1);
        if (const OpeningNotes steps = stepsAfter(m_from, source, symmetry); !steps.isEmpty())
            dropOtherSteps(source, steps, stepsAfter(m_into, target));
        m_notes.join(source, target, symmetry);
        afterMoveAt(source, symmetry,
                    [&] { joinChildren(source, stoneAndSteps(m_into, target).back(), symmetry); });
    }

    /// Where the `steps` after `stone` are not those that are `kept`, what a review says of them goes too.
    void dropOtherSteps(NodeId stone, const OpeningNotes& steps, const OpeningNotes& kept)
    {
        if (steps == kept)
            return;
        ++m_tally.droppedValues;
        m_tally.droppedProperties << "WZO";
        // A choice or a number is judged with the stone before it, and offers with the one that was picked.
        if (steps.choice != kept.choice || steps.declared != kept.declared)
            dropRemark(stone);
        if (steps.offers != kept.offers) {
            for (const NodeId next : m_from.tree.children(stoneAndSteps(m_from, stone).back()))
                dropRemark(next);
        }
    }

    void dropRemark(NodeId node)
    {
        Properties properties = m_from.tree.properties(node);
        rewordReview(properties, [](const QString& /*remark*/) { return QString(); });
        m_from.tree.setProperties(node, properties);
    }

    /// Runs `work` with the position of `source` in hand.
    template <typename Work>
    void afterMoveAt(NodeId source, Symmetry symmetry, Work work)
    {
        const Move move = m_from.tree.move(source).value_or(Move::pass());
        const bool placesStone = !move.isPass() && m_sourceBoard.isVacant(move.point());
        const auto place = [&](Stone stone) {
            m_sourceBoard.set(move.point(), stone);
            m_targetBoard.set(transformed(move.point(), symmetry, m_targetBoard.size()), stone);
        };
        if (placesStone) {
            place(m_from.tree.mover(source));
            m_sourceStones.push_back(move.point());
        }
        const bool wasKnown = std::exchange(m_isBoardKnown, m_isBoardKnown && !m_from.hasSetUp(source));
        work();
        m_isBoardKnown = wasKnown;
        if (placesStone) {
            place(Stone::None);
            m_sourceStones.pop_back();
        }
    }

    void addBranch(NodeId source, NodeId parent, Symmetry symmetry)
    {
        // An empty node marks where a finished game ends, so that it does not grow longer.
        if (parent == m_endOfGame && m_into.tree.firstChild(parent) == NodeId::None)
            m_into.tree.addChild(parent, Stone::None);
        const qsizetype moves = copyBranch(m_into, parent, m_from, source, symmetry);
        m_tally.movesAdded += moves;
        advance(moves);
    }

    void advance(qsizetype nodes)
    {
        const qsizetype total = m_from.tree.storedNodes();
        const qsizetype before = 100 * m_nodesDone / total;
        m_nodesDone += nodes;
        if (const qsizetype percent = 100 * m_nodesDone / total; percent > before && m_progress)
            m_isStopped = !m_progress(static_cast<int>(percent));
    }

    GameRecord& m_into;
    /// A copy, which loses the remarks that are not to be merged.
    GameRecord& m_from;
    NoteMerger m_notes;
    MergeTally& m_tally;
    std::function<bool(int)> m_progress;
    /// The position in hand, as `m_into` has it.
    Board m_targetBoard;
    /// The position in hand as `m_from` has it, and its stones in order.
    Board m_sourceBoard;
    std::vector<Point> m_sourceStones;
    /// False below set-up stones in the middle of a line, where only the orientation in hand is tried.
    bool m_isBoardKnown = true;
    NodeId m_endOfGame;
    bool m_branchesAtSteps = branchesAtSteps(m_from, m_into);
    qsizetype m_nodesDone = 0;
    bool m_isStopped = false;
};

} // namespace

bool startAlike(const GameRecord& one, const GameRecord& other)
{
    return !turnsOnto(one.positionAt(startOf(one)), other.positionAt(startOf(other))).empty();
}

qsizetype mergeRecords(GameRecord& into, const Games& games, MergeTally& tally,
                       const std::function<bool(int percent)>& progress)
{
    JoinedComments comments(into.tree);
    qsizetype mergedCount = 0;
    for (qsizetype index = 0; index < games.size(); ++index) {
        const auto report = [&](int percent) {
            return !progress || progress(static_cast<int>((100 * index + percent) / games.size()));
        };
        if (!report(0))
            break;
        GameRecord from = games[index];
        if (!startAlike(into, from))
            continue;
        if (const QString heading = headingOf(from); !heading.isEmpty() && heading != headingOf(into)) {
            const NodeId end = from.tree.endOfLine(NodeId::Root);
            from.tree.setValue(end, "C", QString(from.tree.value(end, "C") + "\n\n" + heading).trimmed());
        }
        tally.ofOtherRule += from.variant.rule == into.variant.rule ? 0 : 1;
        Merger(into, from, comments, tally, report).run();
        ++mergedCount;
    }
    comments.writeToTree();
    return mergedCount;
}

Games mergeGames(const Games& games, MergeTally& tally)
{
    Games firsts;
    QList<Games> others;
    QMultiHash<std::uint64_t, qsizetype> byStart;
    for (const GameRecord& game : games) {
        const std::uint64_t key = BoardKey(game.positionAt(startOf(game)).board()).value();
        const QList<qsizetype> likely = byStart.values(key);
        const auto home =
            std::ranges::find_if(likely, [&](qsizetype index) { return startAlike(firsts[index], game); });
        if (home != likely.end()) {
            others[*home] << game;
        } else {
            byStart.insert(key, firsts.size());
            firsts << game;
            others.emplaceBack();
        }
    }
    for (qsizetype index = 0; index < firsts.size(); ++index)
        mergeRecords(firsts[index], others[index], tally);
    return firsts;
}

} // namespace wuzi
