#pragma once

#include "core/database/finding.h"
#include "core/engine/search.h"
#include "core/engine/version.h"
#include "core/preparation/analysis_settings.h"

#include <stop_token>

namespace wuzi {

/// In a Score from another engine: it claims a five, and does not say when.
inline constexpr int unstatedPlies = 999;

struct AnalystQuestion {
    Position position{};
    /// No two of the lines are mirror images.
    int lineCount = 1;
    /// Without it, the search goes on until it is stopped, or has proven the result.
    std::optional<std::chrono::milliseconds> time{};
    std::vector<Point> excluded{};

    bool operator==(const AnalystQuestion&) const = default;
};

/// An engine that analysis can use: Wuzi's own, or another.
class Analyst {
public:
    Analyst() = default;
    virtual ~Analyst() = default;
    Q_DISABLE_COPY_MOVE(Analyst)

    /// Empty for Wuzi's own.
    virtual QString name() const = 0;
    virtual bool isAnotherProgram() const { return false; }
    /// As far as the engine has said. Any thread may ask.
    virtual EngineIdentity identity() const { return {}; }
    /// Blocks, so it is not for the application's thread. One search at a time. `onProgress` may be called on
    /// any thread. A report of depth 0 names a move, but gives it no value unless that is a win or a loss.
    virtual SearchReport search(const AnalystQuestion& question, const std::stop_token& stop,
                                const Search::Callback& onProgress) = 0;
    /// Why the last search came to nothing; empty if it did not.
    virtual QString failure() const { return {}; }
};

class OwnAnalyst : public Analyst {
public:
    explicit OwnAnalyst(const AnalysisSettings& settings)
        : m_threads(settings.threadCount), m_search(settings.tableBytes)
    {
    }

    QString name() const override { return {}; }
    EngineIdentity identity() const override { return {ownEngineVersion}; }
    SearchReport search(const AnalystQuestion& question, const std::stop_token& stop,
                        const Search::Callback& onProgress) override;

private:
    int m_threads;
    Search m_search;
};

/// Analyst::search(), which hands `keep` what it has found every few seconds, and at the end.
SearchReport searchKeeping(Analyst& analyst, const AnalystQuestion& question, const std::stop_token& stop,
                           const std::function<void(const Discovery&)>& keep);

/// The points that "only these moves" and "not these" leave out. A point stands for its mirror images too.
std::vector<Point> excludedPoints(const Position& position, const std::vector<Point>& only,
                                  const std::vector<Point>& unwanted);

/// A line of a report by `engine`, which is empty for Wuzi's own. Another engine's results are claims.
Finding findingOf(const ScoredLine& line, int depth, Rule rule, const QString& engine = {});
/// How often Wuzi would draw against itself after the move of `finding`, whose chance counts half of that.
/// None for a result, or for another engine's estimate.
std::optional<double> drawChanceOf(const Finding& finding, const Position& position);
/// What is worth keeping of a report.
Discovery discoveryOf(const AnalystQuestion& question, const SearchReport& report,
                      const QString& engine = {});
Discovery discoveryOf(const AnalystQuestion& question, const SearchReport& report, const Analyst& analyst);
/// What is worth keeping of one line of Wuzi's own, such as the solver's: a proof, but no estimate, whose
/// depth is not known.
Discovery discoveryOf(const Position& position, const ScoredLine& best);

} // namespace wuzi
