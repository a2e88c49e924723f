#pragma once

#include "core/engine/search.h"

namespace wuzi {

/// A move, and Black's chance after it with free play.
struct RatedMove {
    Move move;
    double chance = 0;

    bool operator==(const RatedMove&) const = default;
};

/// The best moves of a position, for the side to move. No two are the same offer.
struct Examination {
    std::vector<RatedMove> moves{};
    int depth = 0;
};

/// Gives a study of an opening the engine's chances, until its nodes are spent or it is stopped.
class OpeningExaminer {
public:
    struct Options {
        std::optional<std::uint64_t> nodes{};
        int threads = 1;
        /// So many points of Black's lead count as level.
        int handicap = 0;
    };

    OpeningExaminer(Search& search, std::stop_token stop, const Options& options)
        : m_search(search), m_stop(std::move(stop)), m_options(options)
    {
    }
    virtual ~OpeningExaminer() = default;
    OpeningExaminer(const OpeningExaminer&) = delete;
    OpeningExaminer& operator=(const OpeningExaminer&) = delete;

    bool isSpent() const { return m_stop.stop_requested() || m_options.nodes == 0; }
    void setNodes(std::uint64_t nodes) { m_options.nodes = nodes; }

    /// What an earlier study has left of the position; no moves if that is fewer than `count`.
    virtual Examination recall(const Position& /*position*/, int /*count*/) { return {}; }
    /// Blocks. It is less deep than asked if the examiner is spent by then.
    virtual Examination examine(const Position& position, int count, int depth);

protected:
    SearchReport search(const Position& position, int count, int depth);
    Examination examinationOf(const Position& position, const SearchReport& report) const;

private:
    Search& m_search;
    std::stop_token m_stop;
    Options m_options;
};

} // namespace wuzi
