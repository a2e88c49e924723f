#include "core/preparation/stored_examiner.h"

#include "core/database/backing_up.h"
#include "core/database/finding_store.h"
#include "core/preparation/analyst.h"
#include "core/rules/opening.h"

namespace wuzi {
namespace {

RatedMove ratedMoveOf(const Finding& finding, Stone mover)
{
    return {finding.line.empty() ? Move::pass() : finding.line.front(),
            mover == Stone::Black ? finding.chance : 1 - finding.chance};
}

/// Wuzi's current findings on the distinct fifth moves, the best first, down to the last that a search of the
/// position has ranked. Below that, a move that was looked at alone says nothing of those between.
std::vector<Finding> rankedFifths(const Survey& survey)
{
    const Position& position = survey.position();
    const std::vector<Point> repeated = repeatedOffers(position);
    std::vector<Finding> moves;
    for (const Move move : survey.knownMoves()) {
        const std::optional<Finding> finding = findingBy({}, survey.findingsOn(move));
        if (finding && finding->isFirm() && !move.isPass() && std::ranges::count(repeated, move.point()) == 0)
            moves.push_back(*finding);
    }
    std::ranges::stable_sort(moves, std::greater(), &Finding::merit);
    while (!moves.empty() && moves.back().result != SideResult::Win &&
           (moves.back().isSearched || moves.back().isSettled()))
        moves.pop_back();
    return moves;
}

} // namespace

Examination StoredExaminer::recall(const Position& position, int count)
{
    const FindingStore store(m_database);
    const std::optional<Finding> own = findingBy({}, store.find(position).findings());
    if (!own)
        return {};
    if (count == 1)
        return own->isFirm() && (own->isProof() || own->depth > 0)
                   ? Examination{{ratedMoveOf(*own, position.toMove())},
                                 std::max(own->depth, leastKeptDepth * int{own->isProof()})}
                   : Examination();
    const std::vector<Finding> fifths = rankedFifths(store.survey(position));
    if (std::ssize(fifths) < count)
        return {};
    Examination known;
    std::optional<int> depth;
    for (const Finding& fifth : std::span(fifths).first(count)) {
        known.moves.push_back(ratedMoveOf(fifth, position.toMove()));
        if (!fifth.isSettled() && !fifth.isSearched)
            depth = std::min(depth.value_or(fifth.depth), fifth.depth);
    }
    known.depth = depth.value_or(leastKeptDepth);
    return known;
}

Examination StoredExaminer::examine(const Position& position, int count, int depth)
{
    const SearchReport report = search(position, count, depth);
    Examination found = examinationOf(position, report);
    if (report.lines.empty() || (report.depth < leastKeptDepth && !report.lines.back().score.isWin()))
        return found;
    const AnalystQuestion question{.position = position,
                                   .excluded = count > 1 ? repeatedOffers(position) : std::vector<Point>()};
    Discovery discovery = discoveryOf(question, report);
    discovery.identity = OwnAnalyst({}).identity();
    keepDiscovery(m_database, discovery);
    // What is stored has the proofs, and the user's deeper looks at single moves.
    const Examination stored = recall(position, count);
    return stored.depth >= found.depth ? stored : found;
}

} // namespace wuzi
