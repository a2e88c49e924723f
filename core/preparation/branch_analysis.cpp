#include "core/preparation/branch_analysis.h"

#include "core/database/finding_store.h"
#include "core/database/move_table.h"
#include "core/database/sources.h"
#include "core/database/waiting_findings.h"
#include "core/preparation/finding_wording.h"
#include "core/record/branches.h"
#include "core/record/formats/sgf_values.h"

#include <QRegularExpression>

#include <deque>
#include <unordered_set>

namespace wuzi {
namespace {

/// An estimate speaks against a label only when it gives the labelled winner less than this.
constexpr double leastChanceOfWinner = 0.4;
/// A search that only makes a program say who it is.
constexpr std::chrono::milliseconds firstGlance{100};

/// Whether `finding`, for the side that makes a move, speaks against what the move's label says.
bool contradicts(const Finding& finding, const QString& label)
{
    // Solved libraries write "a" for a win and "c" for a loss; Rapfi writes W or L and a number.
    static const QRegularExpression winning(R"(^([aA]|W\d+)$)");
    static const QRegularExpression losing(R"(^(c|L\d+)$)");
    if (!label.contains(winning) && !label.contains(losing))
        return false;
    const double winnersChance = label.contains(winning) ? finding.chance : 1 - finding.chance;
    return winnersChance < leastChanceOfWinner || finding.result == SideResult::Draw;
}

/// The positions in which the game goes on.
void walkOpenPositions(const Branch& branch, const std::function<bool(const BranchStep&)>& visit)
{
    walkLeavesFirst(branch,
                    [&](const BranchStep& step) { return step.position.outcome().isOver() || visit(step); });
}

QString commentOnGrown(const QString& engine)
{
    return FindingWording::tr("%1’s move.").arg(FindingWording::source(engine));
}

class BranchRun {
public:
    BranchRun(Database& database, Analyst& analyst, const BranchTask& task, std::stop_token stop,
              BranchResult& result)
        : m_database(database),
          m_store(database),
          m_analyst(analyst),
          m_task(task),
          m_stop(std::move(stop)),
          m_result(result)
    {
    }

    /// A program tells its version only once it runs, and what an older one has searched must not be passed
    /// over.
    void meetEngine()
    {
        const Position top = m_task.branch.record.positionAt(m_task.branch.top);
        if (m_analyst.isAnotherProgram() && goesOn())
            searchKeeping(m_analyst, {top, 1, std::min(firstGlance, m_task.time / 2)}, m_stop, keeper());
        m_result.failure = m_analyst.failure();
        m_source = sourceNameOf(readSources(m_database), m_analyst.name(), m_analyst.identity());
    }

    /// The nearest to the top first, so that a stop leaves the most useful part.
    void grow(const std::function<void()>& onProgress)
    {
        std::deque<Bud> buds;
        walkOpenPositions(m_task.branch, [&](const BranchStep& step) {
            if (step.distance < m_task.growth.depth)
                buds.push_front({step.node, {}, step.position, step.distance});
            return goesOn();
        });
        std::unordered_set<qint64> seen;
        while (!buds.empty() && goesOn() && m_result.grown.size() < Growth::mostMoves) {
            const auto nearest = std::ranges::min_element(buds, {}, &Bud::distance);
            const Bud bud = std::move(*nearest);
            buds.erase(nearest);
            if (!seen.insert(PositionId(bud.position).value()).second)
                continue;
            for (const Finding& reply : newReplies(bud)) {
                Bud next = bud;
                next.moves.push_back(reply.line.front());
                next.position.play(reply.line.front());
                ++next.distance;
                m_result.grown.push_back({next.from, next.moves, bud.position, reply, m_source});
                if (next.distance < m_task.growth.depth && !next.position.outcome().isOver())
                    buds.push_back(next);
            }
            onProgress();
        }
    }

    bool analyse(const BranchStep& step)
    {
        const bool isDue = goesOn() && !m_store.find(step.position).proof && !hasHadItsTime(step.position);
        if (isDue)
            search(step.position, 1);
        if (!goesOn())
            return false;
        ++(isDue ? m_result.searched : m_result.known);
        const GameRecord& record = m_task.branch.record;
        disputeUnplayedLabels(step);
        const std::optional<Move> move = record.tree.move(step.node);
        const QString label = labelOfMove(record, step.node);
        if (!step.before || !move || label.isEmpty())
            return true;
        const std::optional<Finding> found = findingBy(m_source, m_store.findingsOn(*step.before, *move));
        if (found && contradicts(*found, label))
            m_result.disputes.push_back({step.node, label, *found});
        return true;
    }

    /// Searches further down may have changed what the new moves are worth.
    void revalueGrown()
    {
        for (GrownMove& move : m_result.grown) {
            const std::optional<Finding> found =
                findingBy(move.engine, m_store.findingsOn(move.before, move.moves.back()));
            move.finding = found && found->isFirm() ? found : std::nullopt;
        }
    }

private:
    /// A position from which replies grow.
    struct Bud {
        NodeId from;
        std::vector<Move> moves;
        Position position;
        int distance;
    };

    bool goesOn() const { return !m_stop.stop_requested() && m_result.failure.isEmpty(); }
    bool hasHadItsTime(const Position& position) const
    {
        return m_store.timeSpentOn(position, m_source) >= m_task.time &&
               !supersedesSource(readSources(m_database), m_source, m_analyst.identity());
    }

    std::function<void(const Discovery&)> keeper()
    {
        return [this](const Discovery& found) { keepOrLeaveWaiting(m_database, found); };
    }

    void search(const Position& position, int lineCount)
    {
        searchKeeping(m_analyst, {position, lineCount, m_task.time}, m_stop, keeper());
        m_result.failure = m_analyst.failure();
        m_result.searches += goesOn() ? 1 : 0;
    }

    void disputeUnplayedLabels(const BranchStep& step)
    {
        const GameRecord& record = m_task.branch.record;
        for (const auto& [point, label] :
             fromSgfLabels(record.tree.values(step.node, "LB"), record.variant.size)) {
            if (record.tree.findChild(step.node, step.position.toMove(), point) != NodeId::None)
                continue;
            const std::optional<Finding> found =
                findingBy(m_source, m_store.findingsOn(step.position, point));
            if (found && contradicts(*found, label))
                m_result.disputes.push_back({step.node, label, *found, true});
        }
    }

    std::vector<Finding> newReplies(const Bud& bud)
    {
        const Growth& growth = m_task.growth;
        const auto known = [&] { return MoveTable(m_store.survey(bud.position)).view().movesBy(m_source); };
        std::vector<Finding> replies = known();
        const auto isOpen = [](const Finding& reply) { return reply.result != SideResult::Loss; };
        const bool isWon =
            !replies.empty() && replies.front().isProof() && replies.front().result == SideResult::Win;
        if (!isWon &&
            (!hasHadItsTime(bud.position) || std::ranges::count_if(replies, isOpen) < growth.mostReplies)) {
            search(bud.position, growth.mostReplies);
            replies = known();
        }
        if (replies.empty() || !goesOn())
            return {};
        // One way to win is enough, and one way to lose.
        const Finding best = replies.front();
        const std::size_t most = best.isSettled() ? 1 : growth.mostReplies;
        replies.resize(std::min(replies.size(), most));
        const Mirrors mirrors(bud.position.board());
        const auto isInRecord = [&](Move image) {
            return bud.moves.empty() && m_task.branch.record.tree.findChild(bud.from, bud.position.toMove(),
                                                                            image) != NodeId::None;
        };
        std::erase_if(replies, [&](const Finding& reply) {
            return reply.chance < best.chance - growth.margin || reply.result != best.result ||
                   std::ranges::any_of(mirrors.imagesOf(reply.line.front()), isInRecord);
        });
        // Those of an earlier run count towards the limit.
        const GameTree& tree = m_task.branch.record.tree;
        const auto isGrown = [&](NodeId child) { return tree.value(child, "C") == commentOnGrown(m_source); };
        const std::size_t earlier =
            bud.moves.empty() ? std::ranges::count_if(tree.children(bud.from), isGrown) : 0;
        replies.resize(std::min(replies.size(), most - std::min(most, earlier)));
        return replies;
    }

    Database& m_database;
    FindingStore m_store;
    Analyst& m_analyst;
    /// What the database calls the analyst; known after meetEngine().
    QString m_source;
    const BranchTask& m_task;
    std::stop_token m_stop;
    BranchResult& m_result;
};

void addGrownMove(GameRecord& record, const GrownMove& grown)
{
    GameTree& tree = record.tree;
    const auto& [from, moves, before, finding, engine] = grown;
    NodeId node = from;
    Stone mover = record.positionAt(from).toMove();
    for (const Move move : std::span(moves).first(moves.size() - 1))
        node =
            node == NodeId::None ? node : tree.findChild(node, std::exchange(mover, opponent(mover)), move);
    if (node == NodeId::None || tree.findChild(node, mover, moves.back()) != NodeId::None)
        return;
    const bool takesLabel = finding && isReplaceable(labelOnPoint(record, node, moves.back().point()));
    node = tree.addChild(node, mover, moves.back());
    if (takesLabel)
        tree.setLabel(node, FindingWording::label(*finding));
    tree.setValue(node, "C", commentOnGrown(engine));
}

} // namespace

qint64 BranchOutlook::searches(std::chrono::milliseconds time, const Growth& growth) const
{
    // Below each position near the top, as many new ones as can grow and are searched in their turn.
    qint64 near = 0;
    qint64 grown = 0;
    for (int distance = 0; distance < std::min<qint64>(growth.depth, std::ssize(byDistance)); ++distance) {
        near += byDistance[distance];
        qint64 level = byDistance[distance];
        for (int further = distance + 1; further < growth.depth && grown < qint64{Growth::mostMoves};
             ++further) {
            level *= growth.mostReplies;
            grown += level;
        }
    }
    const qint64 due = std::ranges::count_if(timesSpent, [&](auto spent) { return spent < time; });
    return std::min(positions, due + near) + std::min<qint64>(grown, Growth::mostMoves);
}

BranchOutlook lookOverBranch(Database& database, const Branch& branch, Analyst& analyst,
                             const std::stop_token& stop, const Progress& progress)
{
    if (analyst.isAnotherProgram())
        analyst.search({branch.record.positionAt(branch.top), 1, firstGlance}, stop,
                       [](const SearchReport& /*report*/) {});
    const SourcesById sources = readSources(database);
    const QString source = sourceNameOf(sources, analyst.name(), analyst.identity());
    const bool startsAnew = supersedesSource(sources, source, analyst.identity());
    const FindingStore store(database);
    BranchOutlook outlook;
    std::unordered_set<qint64> seen;
    walkWithProgress(branch, progress, [&](const BranchStep& step) {
        if (step.position.outcome().isOver())
            return;
        ++outlook.positions;
        outlook.byDistance.resize(std::max<std::size_t>(outlook.byDistance.size(), step.distance + 1));
        ++outlook.byDistance[step.distance];
        if (seen.insert(PositionId(step.position).value()).second && !store.find(step.position).proof)
            outlook.timesSpent.push_back(startsAnew ? std::chrono::milliseconds(0)
                                                    : store.timeSpentOn(step.position, source));
    });
    return outlook;
}

void analyseBranch(Database& database, Analyst& analyst, const BranchTask& task, const std::stop_token& stop,
                   const std::function<void()>& onProgress, BranchResult& result)
{
    result = {};
    walkOpenPositions(task.branch, [&](const BranchStep& /*step*/) {
        ++result.positions;
        return !stop.stop_requested();
    });
    BranchRun run(database, analyst, task, stop, result);
    run.meetEngine();
    if (task.growth.depth > 0)
        run.grow(onProgress);
    walkOpenPositions(task.branch, [&](const BranchStep& step) {
        const bool goesOn = run.analyse(step);
        onProgress();
        return goesOn;
    });
    run.revalueGrown();
}

std::vector<Move> LabelDispute::moves(const GameRecord& record) const
{
    std::vector<Move> line = record.movesTo(node);
    if (isUnplayed)
        line.push_back(finding.line.front());
    return line;
}

bool GrownMove::fits(const GameRecord& record) const
{
    if (record.tree.nearestInTree(from) != from)
        return false;
    Position position = record.positionAt(from);
    for (const Move move : std::span(moves).first(moves.size() - 1))
        position.play(move);
    return position == before;
}

void addGrownMoves(GameRecord& record, const std::vector<GrownMove>& grown)
{
    addUnplayed(record, [&] {
        for (const GrownMove& move : grown)
            addGrownMove(record, move);
    });
}

} // namespace wuzi
