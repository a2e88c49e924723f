#include "core/preparation/branch_labels.h"

#include "core/database/finding_store.h"
#include "core/preparation/finding_wording.h"

namespace wuzi {
namespace {

/// Empty if the label is to stay as it is.
std::optional<QString> newLabel(const QString& label, const std::vector<Finding>& findings,
                                const QString& source)
{
    if (!isReplaceable(label))
        return std::nullopt;
    if (const std::optional<Finding> found = findingBy(source, findings); found && found->isFirm())
        return FindingWording::label(*found) == label ? std::nullopt
                                                      : std::optional(FindingWording::label(*found));
    // It is left over from an earlier search, or from another source, and could not be told from the new
    // ones.
    return label.isEmpty() || findings.empty() ? std::nullopt : std::optional(QString());
}

} // namespace

FindingLabels labelsOfFindings(Database& database, const Branch& branch, const QString& source,
                               const Progress& progress)
{
    const FindingStore store(database);
    const GameRecord& record = branch.record;
    FindingLabels labels;
    const bool isDone = walkWithProgress(branch, progress, [&](const BranchStep& step) {
        const std::optional<Move> move = record.tree.move(step.node);
        if (step.node != branch.top && step.before && move) {
            if (const auto label =
                    newLabel(labelOfMove(record, step.node), store.findingsOn(*step.before, *move), source))
                labels.ofMoves.emplace_back(step.node, *label);
        }
    });
    if (!isDone)
        return {};

    const Survey top = store.survey(record.positionAt(branch.top));
    const auto isInRecord = [&](Move image) {
        return record.tree.findChild(branch.top, top.position().toMove(), image) != NodeId::None;
    };
    for (const Move move : top.knownMoves()) {
        if (move.isPass() || std::ranges::any_of(top.mirrors().imagesOf(move), isInRecord))
            continue;
        if (const auto label =
                newLabel(labelOnPoint(record, branch.top, move.point()), top.findingsOn(move), source))
            labels.ofPoints.emplace_back(move.point(), *label);
    }
    return labels;
}

} // namespace wuzi
