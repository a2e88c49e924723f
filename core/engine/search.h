#pragma once

#include "core/engine/score.h"
#include "core/rules/position.h"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace wuzi {
namespace engine {
struct Network;
struct Tuning;
} // namespace engine

/// Levels below the highest bring their own node limit, use one thread, and give one line.
inline constexpr int minLevel = 1;
inline constexpr int maxLevel = 8;
/// Below the ranked levels, for a small child.
inline constexpr int gentleLevel = 0;

/// A search ends at the first limit that it meets, or once the result is proven. With a time or node limit it
/// also ends early when there is only one move to make.
struct SearchLimits {
    /// Counted from the call that starts the search.
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
    std::optional<int> depth{};
    /// For a clock on which saved time is kept. `time` is then only the usual time: the search ends sooner
    /// while its best move stays the same, and goes on up to this while it does not.
    std::optional<std::chrono::milliseconds> longestTime{};
};

/// Thinking on the opponent's time ends after this, so that a game left open does not keep a core busy.
inline constexpr std::chrono::seconds longestPonder{60};

struct SearchRequest {
    Position position{};
    SearchLimits limits{};
    int level = maxLevel;
    /// Varies the play. With one thread, no time limit and a cleared Search, a request always gets the same
    /// answer. At the highest level, 0 adds no chance at all, which suits analysis.
    std::uint64_t seed = 0;
    /// No more are started than there are cores.
    int threads = 1;
    /// How many of the best moves to report. There are fewer when all other moves lose to a standing threat.
    int lineCount = 1;
    /// Points not to play. Scores then speak only of the other moves.
    std::vector<Point> excluded{};
};

struct ScoredLine {
    Score score;
    /// Legal, and never empty. It can stop short of the end of a proven win.
    std::vector<Move> moves;
    /// Set if this line may have gone deeper than the rest of its report.
    std::optional<int> depth{};
};

struct SearchReport {
    /// Best first. Empty only if the game is over or every legal point is excluded.
    std::vector<ScoredLine> lines{};
    int depth = 0;
    /// Moves made on the engine's board, by all threads.
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};

    /// A pass in Renju when no point is legal, or when it alone avoids a loss.
    std::optional<Move> bestMove() const
    {
        return lines.empty() ? std::nullopt : std::optional(lines.front().moves.front());
    }
};

/// What a Search plays with. An empty part stands for the built-in one.
struct SearchParts {
    std::shared_ptr<const engine::Network> network{};
    std::shared_ptr<const engine::Tuning> tuning{};
};

/// Throws std::exception, with the cause, unless `file` holds weights that this build can use.
std::shared_ptr<const engine::Network> loadNetwork(const std::filesystem::path& file);

/// Finds moves, and remembers what it learns from one search to the next. Making one costs next to nothing.
/// stop() may be called from any thread, callbacks included; the rest from one thread, and not from a
/// callback.
class Search {
public:
    /// Called on the searching thread.
    using Callback = std::function<void(const SearchReport&)>;
    static constexpr std::size_t defaultTableBytes = std::size_t{32} << 20;
    static constexpr int maxThreads = 256;

    /// The table is made smaller if that much memory cannot be had.
    explicit Search(std::size_t tableBytes = defaultTableBytes);
    Search(std::size_t tableBytes, SearchParts parts);
    /// Stops and waits, so a running search still calls `onResult`.
    ~Search();
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    /// Returns at once, having ended any earlier search. `onResult` is called exactly once, also after
    /// stop(); `onProgress` after each depth.
    void start(SearchRequest request, Callback onResult = {}, Callback onProgress = {});
    /// Returns at once. The search ends within 20 ms, with the best move so far.
    void stop();
    /// Blocks until the search has ended and `onResult` has returned, and gives the same report.
    SearchReport wait();
    /// start() and wait().
    SearchReport run(SearchRequest request);
    /// Blocks until the search meets its limits, or until `stop` is requested.
    SearchReport runUntil(const std::stop_token& stop, SearchRequest request);

    /// Ends any search and forgets all that was learned. It also builds the tables of `rule` and touches the
    /// memory, which otherwise takes some milliseconds out of the next search.
    void reset(Rule rule);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace wuzi
