#include "core/engine/search.h"

#include "core/engine/search/instinct.h"
#include "core/engine/search/pacing.h"
#include "core/engine/search/root_search.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace wuzi {
namespace engine {
namespace {

template <typename Limit>
std::optional<Limit> tighter(std::optional<Limit> first, std::optional<Limit> second)
{
    if (first && second)
        return std::min(first, second);
    return first ? first : second;
}

/// Threads beyond the cores add nothing, and make the answer wait for each of them to get its turn.
int usefulThreads()
{
    int cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return std::clamp(cores, 1, Search::maxThreads);
}

/// Helpers search the same position and share the table. The calling thread reports the progress and decides
/// when to stop, and then all vote.
SearchReport searchOnThreads(const SearchRequest& request, const SearchContext& context,
                             std::span<Experience> experiences, Clock::time_point start,
                             const std::stop_token& stop, const Search::Callback& onProgress)
{
    std::optional<std::uint64_t> nodesEach = request.limits.nodes;
    if (nodesEach)
        *nodesEach /= request.threads;
    std::optional<std::chrono::milliseconds> time = request.limits.time;
    std::optional<Pacing> pacing;
    if (time && request.limits.longestTime) {
        pacing.emplace(*time);
        time = request.limits.longestTime;
    }
    context.table.beginSearch();

    std::stop_source stopHelpers;
    const std::stop_callback passOnStop(stop, [&] { stopHelpers.request_stop(); });
    std::deque<Budget> budgets;
    Budget& ownBudget = budgets.emplace_back(start, time, nodesEach, stop);
    RootSearch search(request, context, experiences.front(), ownBudget);
    std::vector<Ballot> ballots(request.threads);
    std::vector<std::jthread> helpers;
    for (int count = 1; count < request.threads && !stop.stop_requested(); ++count) {
        Budget* budget = &budgets.emplace_back(start, time, nodesEach, stopHelpers.get_token());
        helpers.emplace_back([&, budget, count] {
            RootSearch helper(request, context, experiences[count], *budget);
            helper.run([] {});
            ballots[count] = helper.ballot();
        });
    }

    const auto reportOf = [&](const Ballot& ballot) {
        SearchReport current{ballot.lines, ballot.depth / onePly, 0, ownBudget.elapsed()};
        for (const Budget& budget : budgets)
            current.nodes += budget.nodes();
        return current;
    };
    search.run([&] {
        if (onProgress)
            onProgress(reportOf(search.ballot()));
        if (!pacing)
            return;
        const ScoredLine best = search.ballot().best();
        pacing->noteDepth(best.moves.front(), best.score);
        if (ownBudget.elapsed() >= pacing->timeDeserved())
            ownBudget.giveUpRest();
    });
    stopHelpers.request_stop();
    helpers.clear();
    ballots.front() = search.ballot();
    return reportOf(winnerOf(std::span(ballots).first(budgets.size())));
}

Value noiseOf(const SearchRequest& request, const Tuning& tuning)
{
    // Enough to vary the play, and too little to weaken it.
    constexpr Value slightNoise = 4;
    if (request.level >= maxLevel)
        return request.seed != 0 ? slightNoise : 0;
    return request.level >= firstSearchingLevel ? tuning.levelNoises[request.level - firstSearchingLevel] : 0;
}

SearchReport answer(SearchRequest request, SearchContext context, Experiences& experiences,
                    Clock::time_point start, const std::stop_token& stop, const Search::Callback& onProgress)
{
    if (request.position.outcome().isOver())
        return {};
    const FastBoard board(request.position);
    CellSet allowed = allowedMoves(board, request);
    if (allowed.isEmpty()) {
        const bool mustPass = board.mayPass() && legalAmong(board, board.vacancies()).isEmpty();
        return mustPass ? SearchReport{{{Score(), {Move::pass()}}}} : SearchReport{};
    }

    const Level& level = levels[std::clamp(request.level, gentleLevel, maxLevel)];
    if (level.oversights && !board.candidates().isEmpty())
        return {{playByInstinct(board, allowed, *level.oversights, request.seed)}};

    const bool isWeakened = request.level < maxLevel;
    request.threads = isWeakened ? 1 : std::clamp(request.threads, 1, usefulThreads());
    request.lineCount = isWeakened ? 1 : request.lineCount;
    request.limits.nodes = tighter(request.limits.nodes, level.nodes);
    request.limits.depth = tighter(request.limits.depth, level.oversights ? 1 : level.depth);
    context.noise = {scramble(request.seed), noiseOf(request, context.tuning)};
    return searchOnThreads(request, context, experiences.forThreads(request.threads, request.level), start,
                           stop, onProgress);
}

} // namespace
} // namespace engine

struct Search::State {
    std::size_t tableBytes = 0;
    SearchParts parts{};
    std::optional<engine::TranspositionTable> table{};
    engine::Experiences experiences{};
    SearchReport result{};
    /// Guards the replacing of `stopSource` against a stop() from another thread.
    std::mutex mutex{};
    std::stop_source stopSource{};
    std::jthread thread{};

    engine::TranspositionTable& ensureTable() { return table ? *table : table.emplace(tableBytes); }
    const engine::Network& network() const
    {
        return parts.network ? *parts.network : engine::Network::builtIn();
    }
    engine::SearchContext context()
    {
        static constexpr engine::Tuning builtInTuning;
        return {network(), parts.tuning ? *parts.tuning : builtInTuning, ensureTable()};
    }
    std::stop_token renewStop()
    {
        const std::scoped_lock lock(mutex);
        stopSource = {};
        return stopSource.get_token();
    }
};

std::shared_ptr<const engine::Network> loadNetwork(const std::filesystem::path& file)
{
    return std::make_shared<const engine::Network>(*engine::readWeights(file));
}

Search::Search(std::size_t tableBytes) : Search(tableBytes, {}) {}

Search::Search(std::size_t tableBytes, SearchParts parts) : m_state(std::make_unique<State>())
{
    m_state->tableBytes = tableBytes;
    m_state->parts = std::move(parts);
}

Search::~Search()
{
    stop();
    wait();
}

void Search::start(SearchRequest request, Callback onResult, Callback onProgress)
{
    const auto startTime = engine::Clock::now();
    stop();
    wait();
    m_state->thread = std::jthread([&state = *m_state, request = std::move(request), startTime,
                                    token = m_state->renewStop(), onResult = std::move(onResult),
                                    onProgress = std::move(onProgress)] {
        state.result =
            engine::answer(request, state.context(), state.experiences, startTime, token, onProgress);
        if (onResult)
            onResult(state.result);
    });
}

void Search::stop()
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->stopSource.request_stop();
}

SearchReport Search::wait()
{
    if (m_state->thread.joinable())
        m_state->thread.join();
    return m_state->result;
}

SearchReport Search::run(SearchRequest request)
{
    const auto startTime = engine::Clock::now();
    stop();
    wait();
    m_state->result = engine::answer(std::move(request), m_state->context(), m_state->experiences, startTime,
                                     m_state->renewStop(), {});
    return m_state->result;
}

SearchReport Search::runUntil(const std::stop_token& stop, SearchRequest request)
{
    start(std::move(request));
    const std::stop_callback passOnStop(stop, [this] { this->stop(); });
    return wait();
}

void Search::reset(Rule rule)
{
    stop();
    wait();
    m_state->ensureTable().clear();
    m_state->experiences = {};
    const engine::FastBoard board{Position({.rule = rule})};
    const engine::Evaluator evaluator(board, m_state->network());
}

} // namespace wuzi
