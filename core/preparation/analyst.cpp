#include "core/preparation/analyst.h"

#include "core/engine/advice.h"
#include "core/engine/win_chance.h"
#include "core/rules/mirrors.h"
#include "core/rules/opening.h"

#include <QScopeGuard>

#include <algorithm>
#include <future>
#include <mutex>

namespace wuzi {
namespace {

/// The excluded points, and all but one of each set of mirror images among the rest.
std::vector<Point> excludedWithMirrors(const AnalystQuestion& question)
{
    const Mirrors mirrors(question.position.board());
    std::vector<Point> excluded = question.excluded;
    const auto isExcluded = [&](Move move) {
        return std::ranges::find(excluded, move.point()) != excluded.end();
    };
    for (const Point point : question.position.board().points()) {
        const Move kept = mirrors.representative(point);
        if (kept != Move(point) && !isExcluded(kept))
            excluded.push_back(point);
    }
    return excluded;
}

/// Repeated offers are as good as their twins, which is enough for anything but the proof of a loss.
bool coversAllMoves(const AnalystQuestion& question, const SearchReport& report)
{
    const bool isLost = !report.lines.empty() && report.lines.front().score.isLoss();
    return question.excluded.empty() || (!isLost && awaitsFifthMove(question.position) &&
                                         question.excluded == repeatedOffers(question.position));
}

} // namespace

SearchReport OwnAnalyst::search(const AnalystQuestion& question, const std::stop_token& stop,
                                const Search::Callback& onProgress)
{
    std::promise<void> ended;
    // The time is not a limit of the search, which would then leave a forced move without a value.
    m_search.start(
        {.position = question.position,
         .threads = m_threads,
         .lineCount = question.lineCount,
         .excluded = excludedWithMirrors(question)},
        [&](const SearchReport& /*report*/) { ended.set_value(); }, onProgress);
    const std::stop_callback passOnStop(stop, [this] { m_search.stop(); });
    if (question.time) {
        ended.get_future().wait_for(*question.time);
        m_search.stop();
    }
    return m_search.wait();
}

SearchReport searchKeeping(Analyst& analyst, const AnalystQuestion& question, const std::stop_token& stop,
                           const std::function<void(const Discovery&)>& keep)
{
    constexpr std::chrono::seconds longestUnkept{2};
    std::mutex mutex;
    SearchReport unkept;
    std::stop_source ending;
    const std::stop_callback passOnStop(stop, [&] { ending.request_stop(); });
    // On a thread of its own, since `keep` belongs on this one.
    auto searching = std::async(std::launch::async, [&] {
        return analyst.search(question, ending.get_token(), [&](const SearchReport& report) {
            const std::scoped_lock lock(mutex);
            unkept = report;
        });
    });
    // Should `keep` throw, nothing waits for the rest of the time.
    const auto stopSearch = qScopeGuard([&] { ending.request_stop(); });
    while (searching.wait_for(longestUnkept) == std::future_status::timeout) {
        std::unique_lock lock(mutex);
        const SearchReport report = std::exchange(unkept, {});
        lock.unlock();
        if (!report.lines.empty())
            keep(discoveryOf(question, report, analyst));
    }

    SearchReport report = searching.get();
    Discovery last = discoveryOf(question, report, analyst);
    if (question.time && !stop.stop_requested() && analyst.failure().isEmpty())
        last.time = *question.time;
    keep(last);
    return report;
}

std::vector<Point> excludedPoints(const Position& position, const std::vector<Point>& only,
                                  const std::vector<Point>& unwanted)
{
    const Mirrors mirrors(position.board());
    const auto isAmong = [&](Point point, const std::vector<Point>& points) {
        return std::ranges::any_of(points, [&](Point each) {
            return mirrors.representative(each) == mirrors.representative(point);
        });
    };
    std::vector<Point> excluded = position.board().points();
    std::erase_if(excluded, [&](Point point) {
        return !position.board().isVacant(point) ||
               ((only.empty() || isAmong(point, only)) && !isAmong(point, unwanted));
    });
    return excluded;
}

Finding findingOf(const ScoredLine& line, int depth, Rule rule, const QString& engine)
{
    const Score score = line.score;
    Finding finding{.chance = winChance(score, rule), .depth = depth, .engine = engine, .line = line.moves};
    if (score.isProven()) {
        finding.result = score.isWin() ? SideResult::Win : SideResult::Loss;
        if (score.plies() < unstatedPlies)
            finding.plies = score.plies();
        finding.isClaim = !engine.isEmpty();
    }
    return finding;
}

std::optional<double> drawChanceOf(const Finding& finding, const Position& position)
{
    if (finding.isSettled() || finding.depth == 0 || !finding.engine.isEmpty() || !finding.isFirm())
        return std::nullopt;
    const std::optional<double> drawishness = drawishnessAfter(position, finding.line);
    if (!drawishness)
        return std::nullopt;
    // Of a side that expects 80%, at most 40% can be draws.
    return *drawishness * 2 * std::min(finding.chance, 1 - finding.chance);
}

Discovery discoveryOf(const AnalystQuestion& question, const SearchReport& report, const QString& engine)
{
    Discovery discovery{.position = question.position, .coversAllMoves = coversAllMoves(question, report)};
    for (const ScoredLine& line : report.lines) {
        if (!line.moves.empty() && (report.depth > 0 || line.score.isProven()))
            discovery.moves.push_back(findingOf(line,
                                                report.depth > 0 ? line.depth.value_or(report.depth) : 0,
                                                question.position.variant().rule, engine));
        else if (discovery.moves.empty())
            discovery.coversAllMoves = false;
    }
    return discovery;
}

Discovery discoveryOf(const AnalystQuestion& question, const SearchReport& report, const Analyst& analyst)
{
    Discovery discovery = discoveryOf(question, report, analyst.name());
    discovery.identity = analyst.identity();
    return discovery;
}

Discovery discoveryOf(const Position& position, const ScoredLine& best)
{
    return discoveryOf(AnalystQuestion{position}, SearchReport{{best}, 0});
}

} // namespace wuzi
