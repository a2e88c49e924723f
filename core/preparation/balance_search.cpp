#include "core/preparation/balance_search.h"

#include "core/engine/opening/opening_study.h"
#include "core/engine/win_chance.h"
#include "core/support/stop_after.h"

#include <QElapsedTimer>

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::size_t siftingTableBytes = std::size_t{16} << 20;
constexpr std::size_t linesJudged = 5;
constexpr double siftingShare = 0.65;

std::vector<LevelLine> sift(const BalanceQuestion& question, const std::stop_token& stop,
                            const std::function<void()>& onSearch)
{
    const StopAfter deadline(std::chrono::ceil<std::chrono::milliseconds>(question.time * siftingShare),
                             stop);
    Search search(siftingTableBytes);
    OpeningExaminer examiner(search, deadline.token(), {});
    OpeningNode root{question.position};
    if (question.moveCount > 1 && question.only.empty())
        orderFirstStones(root, examiner);
    const Opening levelling = Opening::levelling(question.moveCount);
    const OpeningStudy::Options options{.margin = 0.05,
                                        .excluded = excludedPoints(question.position, {}, question.unwanted),
                                        .only = question.only};
    for (OpeningStudy study(root, levelling, examiner, options); study.advance();)
        onSearch();
    const std::vector<Point> excluded = excludedPoints(question.position, question.only, question.unwanted);
    std::vector<LevelLine> lines;
    for (const RatedAct& first : ratedActs(root, levelling)) {
        if (std::ranges::count(excluded, first.act.point) > 0)
            continue;
        LevelLine line{{first.act.point}};
        const OpeningNode* node = root.find(first.act.point);
        if (question.moveCount > 1) {
            node = node->find(ratedActs(*node, Opening::levelling(1)).front().act.point);
            line.moves.emplace_back(node->point);
        }
        line.chance = question.position.toMove() == Stone::Black ? *node->chance : 1 - *node->chance;
        line.depth = node->depth;
        if (lines.size() < linesJudged)
            lines.push_back(line);
    }
    return lines;
}

} // namespace

std::vector<LevelLine> findLevelLines(const BalanceQuestion& question, Analyst& analyst,
                                      const std::stop_token& stop,
                                      const std::function<void(int percent)>& onProgress,
                                      const std::function<void(const Discovery&)>& keep)
{
    QElapsedTimer timer;
    timer.start();
    const auto report = [&] {
        onProgress(
            static_cast<int>(std::min<qint64>(100, 100 * timer.elapsed() / (question.time.count() + 1))));
    };
    std::vector<LevelLine> lines = sift(question, stop, report);
    for (LevelLine& line : lines) {
        if (stop.stop_requested())
            break;
        AnalystQuestion after{.position = question.position,
                              .time = std::chrono::ceil<std::chrono::milliseconds>(
                                  question.time * (1 - siftingShare) / lines.size())};
        for (const Move move : line.moves)
            after.position.play(move);
        const SearchReport found = analyst.search(after, stop, {});
        if (!analyst.failure().isEmpty())
            return {};
        keep(discoveryOf(after, found, analyst));
        report();
        if (stop.stop_requested() || found.lines.empty() ||
            (found.depth == 0 && !found.lines.front().score.isProven()))
            continue;
        const double chance = winChance(found.lines.front().score, question.position.variant().rule);
        line.chance = line.moves.size() % 2 == 0 ? chance : 1 - chance;
        line.depth = found.depth;
    }
    std::ranges::stable_sort(lines, {}, [](const LevelLine& line) { return std::abs(line.chance - 0.5); });
    return lines;
}

} // namespace wuzi
