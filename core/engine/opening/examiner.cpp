#include "core/engine/opening/examiner.h"

#include "core/engine/win_chance.h"
#include "core/rules/mirrors.h"
#include "core/rules/opening.h"

#include <algorithm>

namespace wuzi {

Examination OpeningExaminer::examine(const Position& position, int count, int depth)
{
    return examinationOf(position, search(position, count, depth));
}

SearchReport OpeningExaminer::search(const Position& position, int count, int depth)
{
    SearchRequest request{.position = position,
                          .limits = {.nodes = m_options.nodes, .depth = depth},
                          .threads = m_options.threads,
                          .lineCount = count};
    if (count > 1) {
        request.excluded = repeatedOffers(position);
        const Mirrors mirrors(position.board());
        for (const Point point : position.board().points()) {
            if (mirrors.representative(point) != Move(point))
                request.excluded.push_back(point);
        }
    }
    // The lines of a depth that was cut short cannot be compared with each other.
    SearchReport whole;
    m_search.start(request, {}, [&whole](const SearchReport& reached) { whole = reached; });
    const std::stop_callback passOnStop(m_stop, [this] { m_search.stop(); });
    const SearchReport report = m_search.wait();
    if (m_options.nodes)
        *m_options.nodes -= std::clamp<std::uint64_t>(report.nodes, 1, *m_options.nodes);
    return isSpent() ? whole : report;
}

Examination OpeningExaminer::examinationOf(const Position& position, const SearchReport& report) const
{
    Examination found{.depth = report.depth};
    for (const ScoredLine& line : report.lines) {
        Score lead = position.toMove() == Stone::Black ? line.score : -line.score;
        if (!lead.isProven())
            lead = Score::estimate(
                std::clamp(lead.points() - m_options.handicap, -Score::maxEstimate, Score::maxEstimate));
        found.moves.push_back({line.moves.front(), winChance(lead, position.variant().rule)});
    }
    return found;
}

} // namespace wuzi
