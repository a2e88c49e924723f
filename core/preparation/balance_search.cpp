#include "core/preparation/balance_search.h"

#include "core/database/position_id.h"
#include "core/engine/search.h"
#include "core/rules/mirrors.h"
#include "core/study/win_chance.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>
#include <set>

namespace wuzi {
namespace {

constexpr std::size_t siftingTableBytes = std::size_t{16} << 20;
constexpr int glanceDepth = 4;
/// With two moves, these many first ones are tried, each with every second.
constexpr std::size_t firstMovesTried = 8;
/// How many candidates each round looks at. The last round is the analyst's.
constexpr std::array<std::size_t, 4> roundSizes{40, 20, 10, 5};
constexpr double glanceShare = 0.2;
constexpr std::array roundShares{0.1, 0.15, 0.2, 0.35};

void sortByBalance(std::vector<LevelLine>& lines)
{
    std::ranges::stable_sort(lines, {}, [](const LevelLine& line) { return std::abs(line.chance - 0.5); });
}

class BalanceSearch {
public:
    BalanceSearch(const BalanceQuestion& question, std::stop_token stop)
        : m_question(question), m_stop(std::move(stop))
    {
    }

    /// A first look at every candidate, as far as the time goes.
    std::vector<LevelLine> glanceAtAll()
    {
        const QDeadlineTimer deadline(share(glanceShare));
        std::vector<LevelLine> lines;
        addSequels({}, lines);
        sortByBalance(lines);
        if (m_question.moveCount == 1)
            return lines;
        std::vector<LevelLine> pairs;
        for (std::size_t index = 0; index < std::min(lines.size(), firstMovesTried); ++index) {
            if (pairs.empty() || !deadline.hasExpired())
                addSequels(lines[index].moves, pairs);
        }
        sortByBalance(pairs);
        return pairs;
    }

    /// Returns what was found about the position after the line.
    Discovery look(LevelLine& line, Analyst& analyst, std::chrono::milliseconds time) const
    {
        const AnalystQuestion question{.position = after(line.moves), .time = time};
        const SearchReport report = analyst.search(question, m_stop, {});
        if (!m_stop.stop_requested())
            take(line, report);
        return discoveryOf(question, report, analyst);
    }

    std::chrono::milliseconds share(double part) const
    {
        return std::chrono::ceil<std::chrono::milliseconds>(m_question.time * part);
    }

private:
    Position after(const std::vector<Move>& moves) const
    {
        Position position = m_question.position;
        for (const Move move : moves)
            position.play(move);
        return position;
    }

    void take(LevelLine& line, const SearchReport& report) const
    {
        if (report.lines.empty() || (report.depth == 0 && !report.lines.front().score.isProven()))
            return;
        const double chance = winChance(report.lines.front().score, m_question.position.variant().rule);
        line.chance = line.moves.size() % 2 == 0 ? chance : 1 - chance;
        line.depth = report.depth;
    }

    void addSequels(const std::vector<Move>& start, std::vector<LevelLine>& lines)
    {
        for (const Point point : distinctPoints(after(start))) {
            LevelLine line{start};
            line.moves.emplace_back(point);
            const Position position = after(line.moves);
            const bool isNew = m_seen.insert(PositionId(position).value()).second;
            if (!isNew || position.outcome().isOver() || m_stop.stop_requested())
                continue;
            take(line, m_search.runUntil(m_stop, {.position = position, .limits = {.depth = glanceDepth}}));
            lines.push_back(line);
        }
    }

    const BalanceQuestion& m_question;
    std::stop_token m_stop;
    Search m_search{siftingTableBytes};
    std::set<qint64> m_seen;
};

} // namespace

std::vector<LevelLine> findLevelLines(const BalanceQuestion& question, Analyst& analyst,
                                      const std::stop_token& stop,
                                      const std::function<void(int percent)>& onProgress,
                                      const std::function<void(const Discovery&)>& keep)
{
    BalanceSearch search(question, stop);
    OwnAnalyst sifter({.tableBytes = siftingTableBytes});
    std::vector<LevelLine> lines = search.glanceAtAll();
    double done = glanceShare;
    for (std::size_t round = 0; round < roundSizes.size() && !stop.stop_requested(); ++round) {
        const bool isLast = round + 1 == roundSizes.size();
        lines.resize(std::min(lines.size(), roundSizes[round]));
        for (LevelLine& line : lines) {
            const double part = roundShares[round] / static_cast<double>(lines.size());
            const Discovery found = search.look(line, isLast ? analyst : sifter, search.share(part));
            if (!analyst.failure().isEmpty())
                return {};
            if (isLast)
                keep(found);
            done += part;
            onProgress(static_cast<int>(100 * done));
        }
        sortByBalance(lines);
    }
    lines.resize(std::min(lines.size(), roundSizes.back()));
    return lines;
}

} // namespace wuzi
