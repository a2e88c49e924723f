#include "core/study/stored_review.h"

#include "core/engine/win_chance.h"
#include "core/record/move_text.h"
#include "core/study/position_key.h"
#include "core/study/stored_steps.h"
#include "core/study/study_wording.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::array meansNames{"fours", "threats", "any"};
/// Set where the moves that a review has added carry reviewLineProperty. Versions 0.1 and 0.2 marked none.
constexpr const char* marksLinesKey = "marksLines";
constexpr int longestProof = 2 * maxBoardSize * maxBoardSize;

QJsonObject toJson(const Prospect& prospect)
{
    QJsonObject json{{"line", toQString(prospect.line)}};
    if (!prospect.score.isProven())
        json["points"] = prospect.score.points();
    else
        json[prospect.score.isWin() ? "winIn" : "lossIn"] = prospect.score.plies();
    if (prospect.means != WinBy::AnyMeans)
        json["by"] = meansNames[static_cast<std::size_t>(prospect.means)];
    return json;
}

/// The line is cut at the first move that `position` does not allow.
Prospect prospectFrom(const QJsonObject& json, Position position, Symmetry symmetry)
{
    Prospect prospect{
        Score::estimate(std::clamp(json["points"].toInt(), -Score::maxEstimate, Score::maxEstimate))};
    if (json.contains("winIn"))
        prospect.score = Score::winIn(std::clamp(json["winIn"].toInt(), 0, longestProof));
    if (json.contains("lossIn"))
        prospect.score = Score::lossIn(std::clamp(json["lossIn"].toInt(), 0, longestProof));
    if (const auto name = std::ranges::find(meansNames, json["by"].toString()); name != meansNames.end())
        prospect.means = static_cast<WinBy>(name - meansNames.begin());
    for (const Move stored : readMoves(json["line"].toString()).moves) {
        const Move move = transformed(stored, symmetry, position.board().size());
        if (const auto refusal = position.check(move); refusal && refusal != Refusal::Forbidden)
            break;
        prospect.line.push_back(move);
        position.play(move);
    }
    return prospect;
}

void restore(ReviewedMove& reviewed, const GameTree& tree)
{
    const QJsonObject stored = reviewAt(tree, reviewed.node);
    if (stored.isEmpty())
        return;
    const Position after = afterMove(reviewed.before, reviewed.move);
    for (const Symmetry symmetry : allSymmetries) {
        if (stored["position"] !=
            positionKey(reviewed.before, inverse(symmetry)) + positionKey(after, inverse(symmetry)))
            continue;
        if (!reviewed.assessment)
            reviewed.assessment = {prospectFrom(stored["best"].toObject(), reviewed.before, symmetry),
                                   prospectFrom(stored["reply"].toObject(), after, symmetry),
                                   stored["inDoubt"].toBool(), stored["only"].toBool(),
                                   stored["engine"].toString()};
        std::vector<double> offerChances;
        for (const QJsonValue offer : stored["offers"].toArray())
            offerChances.push_back(
                winChance(-prospectFrom(offer.toObject(), after, symmetry).score, after.variant().rule));
        for (ReviewedStep& step : reviewed.steps) {
            if (!step.judgement)
                step.judgement =
                    storedJudgement(step.taken, stored["steps"].toArray(), symmetry, after.board().size());
            if (!step.judgement)
                step.judgement = judgementOfPick(step.taken, offerChances);
        }
    }
}

Properties standardAnnotations(const GameTree& tree, const ReviewedMove& reviewed, bool isTurningPoint)
{
    // SGF counts a value from Black's side, with 0 for level.
    const double lead = (reviewed.mover() == Stone::Black ? 1 : -1) * (200 * reviewed.chanceAfter() - 100);
    Properties annotations{{"V", {QString::number(qRound(lead))}}};
    if (isTurningPoint && !tree.hasFlag(reviewed.node, NodeFlag::Marked))
        annotations << Property{"HO", {"1"}};
    // A node may hold only one judgement of its move.
    const auto has = [&](const QByteArray& name) { return !tree.values(reviewed.node, name).isEmpty(); };
    const Verdict verdict = reviewed.verdictOfStone();
    if (isError(verdict) && std::ranges::none_of(std::array{"BM", "DO", "IT", "TE"}, has)) {
        annotations << (verdict == Verdict::Inaccuracy
                            ? Property{"DO", {""}}
                            : Property{"BM", {verdict == Verdict::Mistake ? "1" : "2"}});
    }
    annotations.removeIf([&](const Property& property) { return has(property.name); });
    return annotations;
}

/// Adds `moves` below `node` as far as they are legal, and never makes the game longer. Their nodes, new or
/// not, go into `shown`.
void addVariation(GameRecord& record, NodeId node, std::span<const Move> moves, QSet<NodeId>& shown)
{
    const NodeId endOfGame = record.tree.endOfLine(NodeId::Root);
    Position position = record.positionAt(node);
    for (const Move move : moves) {
        if (position.check(move) || node == endOfGame)
            return;
        const NodeId parent = node;
        node = record.tree.findChild(parent, position.toMove(), move);
        if (node == NodeId::None) {
            node = record.tree.addChild(parent, position.toMove(), move);
            record.tree.setValue(node, reviewLineProperty, "1");
        }
        shown << node;
        position.play(move);
    }
}

/// The nodes that addVariation() has left below `node`; none unless they are all there.
QSet<NodeId> nodesOfVariation(const GameRecord& record, NodeId node, std::span<const Move> moves)
{
    QSet<NodeId> nodes;
    Position position = record.positionAt(node);
    for (const Move move : moves) {
        if (position.check(move))
            break;
        node = record.tree.findChild(node, position.toMove(), move);
        if (node == NodeId::None)
            return {};
        nodes << node;
        position.play(move);
    }
    return nodes;
}

QSet<NodeId> nodesShownByReview(const GameRecord& record, NodeId node)
{
    QSet<NodeId> nodes;
    for (const ReviewLine& line : reviewLinesAt(record, node))
        nodes += nodesOfVariation(record, line.from, line.moves);
    return nodes;
}

void storeMove(GameRecord& record, ReviewedMove reviewed, bool isTurningPoint, QSet<NodeId>& shown)
{
    GameTree& tree = record.tree;
    // A review that was stopped before the opening leaves an earlier one's judgement of its steps.
    restore(reviewed, tree);
    const NodeId node = reviewed.node;
    removeReview(tree, node);
    const Assessment& assessment = *reviewed.assessment;
    QJsonObject stored{
        {"position", positionKey(reviewed.before) + positionKey(afterMove(reviewed.before, reviewed.move))},
        {"best", toJson(assessment.best)},
        {"reply", toJson(assessment.reply)}};
    if (assessment.isInDoubt)
        stored["inDoubt"] = true;
    if (assessment.isOnlyMove)
        stored["only"] = true;
    if (!assessment.engine.isEmpty())
        stored["engine"] = assessment.engine;
    if (const QJsonArray steps = toJson(reviewed.steps); !steps.isEmpty())
        stored["steps"] = steps;
    if (isError(reviewed.verdict()))
        stored[marksLinesKey] = true;

    addReview(tree, node, stored, standardAnnotations(tree, reviewed, isTurningPoint),
              isError(reviewed.verdictWithSteps()) ? StudyWording::judgement(reviewed) : QString());
    if (isError(reviewed.verdict())) {
        if (record.positionAt(tree.parent(node)) == reviewed.before)
            addVariation(record, tree.parent(node), assessment.best.line, shown);
        addVariation(record, node, assessment.reply.line, shown);
    }
}

/// Where an earlier review of the moves that `review` assesses may have added lines.
QSet<NodeId> forksOfEarlierLines(const GameRecord& record, const Review& review)
{
    QSet<NodeId> forks;
    for (const ReviewedMove& each : review.moves) {
        if (!each.assessment)
            continue;
        forks << each.node << record.tree.parent(each.node);
        // A line may begin with moves that the user had made.
        for (const QSet<NodeId> shown = nodesShownByReview(record, each.node); const NodeId node : shown) {
            if (!isAddedByReview(record.tree, node))
                forks << node;
        }
    }
    return forks;
}

/// Takes out what earlier reviews have added below `node`, but for the `shown` nodes and what the user has
/// worked on.
void removeOutdatedLines(GameTree& tree, NodeId node, const QSet<NodeId>& shown)
{
    for (const NodeId child : tree.children(node)) {
        if (shown.contains(child) && isAddedByReview(tree, child))
            removeOutdatedLines(tree, child, shown);
        else if (isUntouchedReviewLine(tree, child))
            tree.detach(child);
    }
}

} // namespace

void storeReview(GameRecord& record, const Review& review)
{
    // Part of a review cannot tell where the game turned, but an earlier whole one still can.
    const Review whole =
        review.isComplete() || review.moves.empty() ? review : readReview(record, review.moves.back().node);
    const std::optional<int> turningPoint = whole.isComplete() ? whole.turningPoint() : std::nullopt;
    GameTree& tree = record.tree;
    const QSet<NodeId> forks = forksOfEarlierLines(record, review);
    QSet<NodeId> shown;
    QSet<NodeId> renewed;
    QSet<NodeId> others;
    for (int index = 0; index < std::ssize(review.moves); ++index) {
        const ReviewedMove& each = review.moves[index];
        shown << each.node;
        (each.assessment ? renewed : others) << each.node;
        if (each.assessment)
            storeMove(record, each, index == turningPoint, shown);
    }
    // The reviews of other moves still hold, and their lines may branch off at the same places.
    for (const NodeId fork : forks) {
        others << fork;
        for (const NodeId child : tree.children(fork))
            others << child;
    }
    others -= renewed;
    for (const NodeId node : std::as_const(others))
        shown += nodesShownByReview(record, node);
    for (const NodeId fork : forks)
        removeOutdatedLines(tree, fork, shown);
}

std::vector<ReviewLine> reviewLinesAt(const GameRecord& record, NodeId node)
{
    const GameTree& tree = record.tree;
    // Only an error has a remark.
    if (!reviewAt(tree, node).contains("comment") || tree.nearestInTree(node) != node)
        return {};
    Review review = Review::of(record, node);
    if (review.moves.empty() || review.moves.back().node != node || review.moves.back().isProtocolMove)
        return {};
    restore(review.moves.back(), tree);
    const std::optional<Assessment>& assessment = review.moves.back().assessment;
    if (!assessment)
        return {};
    std::vector<ReviewLine> lines{{tree.parent(node), assessment->best.line}, {node, assessment->reply.line}};
    std::erase_if(lines, [&](const ReviewLine& line) {
        return nodesOfVariation(record, line.from, line.moves).isEmpty();
    });
    return lines;
}

void addReviewLines(GameRecord& record, const std::vector<ReviewLine>& lines)
{
    QSet<NodeId> shown;
    for (const ReviewLine& line : lines)
        addVariation(record, line.from, line.moves, shown);
}

void removeReviewLines(GameRecord& record, const QList<NodeId>& nodes, NodeId spared)
{
    GameTree& tree = record.tree;
    QSet<NodeId> shown;
    for (const NodeId node : nodes) {
        for (const QSet<NodeId> inLines = nodesShownByReview(record, node); const NodeId each : inLines) {
            if (isAddedByReview(tree, each) || !reviewAt(tree, node).contains(marksLinesKey))
                shown << each;
        }
    }
    for (const NodeId node : tree.pathTo(spared))
        shown.remove(node);
    const auto isReviewsOwn = [&](NodeId top) {
        const NodeId parent = tree.parent(top);
        const bool beginsLine = tree.children(parent).size() > 1 || !reviewAt(tree, parent).isEmpty() ||
                                (isAddedByReview(tree, top) && !isAddedByReview(tree, parent));
        return beginsLine &&
               isUntouchedReviewLine(tree, top, [&](NodeId node) { return shown.contains(node); });
    };
    std::vector<NodeId> tops;
    std::ranges::copy_if(std::as_const(shown), std::back_inserter(tops), isReviewsOwn);
    for (const NodeId top : tops)
        tree.detach(top);
}

Review readReview(const GameRecord& record, NodeId end)
{
    Review review = Review::of(record, end);
    for (ReviewedMove& each : review.moves)
        restore(each, record.tree);
    review.followSteps();
    return review;
}

Review readReview(const GameRecord& record)
{
    return readReview(record, record.tree.endOfLine(NodeId::Root));
}

} // namespace wuzi
