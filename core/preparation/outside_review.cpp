#include "core/preparation/outside_review.h"

#include "core/preparation/finding_wording.h"

namespace wuzi {

OutsideReview reviewWith(Analyst& analyst, const Review& review, std::chrono::milliseconds time,
                         const std::stop_token& stop, const std::function<void(const Review&)>& onProgress,
                         const std::function<void(const Discovery&)>& keep)
{
    // Forced moves get no value from any engine, but they do not come this often in a row.
    constexpr int mostAnswersWithoutValue = 12;
    OutsideReview result;
    std::stop_source ending;
    const std::stop_callback passOnStop(stop, [&] { ending.request_stop(); });
    int answersWithoutValue = 0;
    bool hasGivenValue = false;

    const auto bestLine = [&](const Position& position,
                              std::chrono::milliseconds look) -> std::optional<ScoredLine> {
        const AnalystQuestion question{.position = position, .time = look};
        const SearchReport report = analyst.search(question, ending.get_token(), {});
        if (!analyst.failure().isEmpty()) {
            result.failure = analyst.failure();
            ending.request_stop();
        }
        const Discovery found = discoveryOf(question, report, analyst);
        if (found.moves.empty()) {
            ++answersWithoutValue;
            if (!hasGivenValue && answersWithoutValue >= mostAnswersWithoutValue)
                ending.request_stop();
            return std::nullopt;
        }
        hasGivenValue = true;
        if (keep)
            keep(found);
        return report.lines.front();
    };

    const SecondOpinion opinion{analyst.name(), time, bestLine};
    const ReviewEffort effort{.nodes = ReviewEffort::usualNodes, .secondOpinion = &opinion};
    result.review = reviewGame(review, effort, ending.get_token(), onProgress);
    if (answersWithoutValue > 0 && !hasGivenValue) {
        result.review = review;
        if (result.failure.isEmpty() && !stop.stop_requested())
            result.failure =
                FindingWording::tr("It names moves but gives them no value, so it cannot review.");
    }
    return result;
}

std::vector<Discovery> discoveriesOf(const Review& review)
{
    std::vector<Discovery> discoveries;
    for (const ReviewedMove& each : review.moves) {
        if (each.assessment && each.assessment->best.score.isProven())
            discoveries.push_back(
                discoveryOf(each.before, {each.assessment->best.score, each.assessment->best.line}));
    }
    return discoveries;
}

} // namespace wuzi
