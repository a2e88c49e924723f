#include "core/preparation/branch_analysis.h"

#include "core/database/finding_store.h"
#include "core/database/waiting_findings.h"
#include "core/preparation/finding_wording.h"
#include "core/record/formats/sgf_values.h"
#include "core/rules/mirrors.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

/// An estimate speaks against a label only when it gives the labelled winner less than this.
constexpr double leastChanceOfWinner = 0.4;

/// Visits each node after all that follow it, until `visit` returns false. A move onto a stone ends its line.
void walkLeavesFirst(const Branch& branch, const std::function<bool(NodeId, const Position&)>& visit)
{
    struct Step {
        NodeId node;
        Position position;
        NodeId nextChild;
    };
    const GameTree& tree = branch.record.tree;
    std::vector<Step> path{{branch.top, branch.record.positionAt(branch.top), tree.firstChild(branch.top)}};
    for (bool goesOn = true; goesOn && !path.empty();) {
        const NodeId child = path.back().nextChild;
        Position position = path.back().position;
        if (child == NodeId::None) {
            goesOn = position.outcome().isOver() || visit(path.back().node, position);
            path.pop_back();
            continue;
        }
        path.back().nextChild = tree.nextSibling(child);
        if (const auto move = tree.move(child);
            move && !move->isPass() && !position.board().isVacant(move->point()))
            continue;
        branch.record.applyNode(child, position);
        path.push_back({child, position, tree.firstChild(child)});
    }
}

QString labelOnPoint(const GameRecord& record, NodeId node, Point point)
{
    const auto labels = fromSgfLabels(record.tree.values(node, "LB"), record.variant.size);
    const auto found = std::ranges::find(labels, point, &std::pair<Point, QString>::first);
    return found == labels.end() ? QString() : found->second;
}

/// The move's own, or else the one that the position before has on its point.
QString labelOfMove(const GameRecord& record, NodeId node)
{
    const std::optional<Move> move = record.tree.move(node);
    if (!move || move->isPass() || !record.tree.label(node).isEmpty())
        return record.tree.label(node);
    return labelOnPoint(record, record.tree.parent(node), move->point());
}

/// An earlier estimate or claim gives way; what an author wrote does not.
bool isReplaceable(const QString& label)
{
    static const QRegularExpression provisional(R"(^(\d+%|[WLD]\d*\?)?$)");
    return label.contains(provisional);
}

bool needsSearch(const FindingStore& store, const Position& position, const QString& engine,
                 std::chrono::milliseconds time)
{
    const std::optional<Finding> known = store.find(position);
    return !(known && known->isProof()) && store.timeSpentOn(position, engine) < time;
}

} // namespace

void analyseBranch(Database& database, Analyst& analyst, const Branch& branch, std::chrono::milliseconds time,
                   const std::stop_token& stop, const std::function<void()>& onProgress, BranchResult& result)
{
    result = {};
    walkLeavesFirst(branch, [&](NodeId /*node*/, const Position& /*position*/) {
        ++result.positions;
        return !stop.stop_requested();
    });
    const FindingStore store(database);
    const auto keep = [&](const Discovery& found) { keepOrLeaveWaiting(database, found); };
    walkLeavesFirst(branch, [&](NodeId node, const Position& position) {
        const bool isDue = needsSearch(store, position, analyst.name(), time);
        if (isDue)
            searchKeeping(analyst, {.position = position, .time = time}, stop, keep);
        result.failure = analyst.failure();
        if (stop.stop_requested() || !result.failure.isEmpty())
            return false;
        ++(isDue ? result.searched : result.known);

        const std::optional<Move> move = branch.record.tree.move(node);
        const QString label = move ? labelOfMove(branch.record, node) : QString();
        const std::optional<Finding> found = label.isEmpty() ? std::nullopt : store.find(position);
        if (found && contradicts(found->before(*move), label))
            result.disputes.push_back({node, label, found->before(*move)});
        onProgress();
        return true;
    });
}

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

FindingLabels labelsOfFindings(Database& database, const Branch& branch, const std::stop_token& stop)
{
    const FindingStore store(database);
    const GameRecord& record = branch.record;
    FindingLabels labels;
    walkLeavesFirst(branch, [&](NodeId node, const Position& position) {
        const std::optional<Move> move = record.tree.move(node);
        const QString before = labelOfMove(record, node);
        const bool isWanted = node != branch.top && move && !move->isPass() && isReplaceable(before);
        const std::optional<Finding> found = isWanted ? store.find(position) : std::nullopt;
        if (found && FindingWording::label(found->before(*move)) != before)
            labels.ofMoves.emplace_back(node, FindingWording::label(found->before(*move)));
        return !stop.stop_requested();
    });

    const Position top = record.positionAt(branch.top);
    const Mirrors mirrors(top.board());
    for (const Finding& known : store.movesOf(top)) {
        const Move move = known.line.front();
        const auto isInRecord = [&](Move image) {
            return record.tree.findChild(branch.top, top.toMove(), image) != NodeId::None;
        };
        const QString before = labelOnPoint(record, branch.top, move.point());
        if (!move.isPass() && std::ranges::none_of(mirrors.imagesOf(move), isInRecord) &&
            isReplaceable(before) && FindingWording::label(known) != before)
            labels.ofPoints.emplace_back(move.point(), FindingWording::label(known));
    }
    return stop.stop_requested() ? FindingLabels() : labels;
}

} // namespace wuzi
