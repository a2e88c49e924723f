#pragma once

#include "core/engine/search.h"
#include "core/engine/search/experience.h"
#include "core/engine/search/value.h"
#include "core/engine/solve/four_lines.h"
#include "core/engine/solve/threat_search.h"
#include "core/prover/proof_team.h"

namespace wuzi::engine {

/// One thread's part in a proof. It copies a win from a like position where it can, then looks for threats,
/// and only then asks the full search for a move.
class ProofSearch {
public:
    /// How hard a position is tried.
    struct Effort {
        /// The usual number of nodes for choosing a move. With none, the full search is not asked.
        std::uint64_t nodes = 0;
        /// Moves on the way here that were chosen without a win in sight.
        int guesses = 0;
    };
    /// Hears how many replies there are at the start, and of those among them that have none yet.
    using Watcher = std::function<void(int replies, const std::vector<Point>& open)>;

    ProofSearch(const Position& start, Stone winner, ProofTeam& team, const std::stop_token& stop);

    /// Tries the whole proof. `first` is the winner's move to begin with, if the winner begins.
    std::optional<Won> run(std::uint64_t effort, std::optional<Point> first, const Watcher& watcher);

private:
    /// The board as the store and the full search need it.
    struct Place {
        Position position;
        BoardKey key;

        Place after(Cell cell) const;
    };
    struct Choice {
        Cell move = noCell;
        Value value = -infinite;
    };
    struct Open {
        Cell reply;
        Value value = 0;
    };
    /// A node that is being filled in.
    struct Draft {
        ProofNode node;
        Zone zone;

        void take(Cell reply, const Won& won);
    };

    // In these, the board stands at `place`, or else at `before` and one reply.

    /// `like` wins a similar position.
    std::optional<Won> attackQuickly(const Place& before, const ProofAnswer* like,
                                     const ProofAnswer* sibling);
    std::optional<Won> attackByThreats(const Place& place, std::uint64_t nodes);
    std::optional<Won> findKnown(const Place& place) const;
    std::optional<Won> attackFully(const Place& place, Effort effort);
    std::optional<Won> proveMove(const Place& place, Cell move, const ProofNode* like, Effort effort);
    bool answerReplies(const Place& place, Draft& draft, const ProofNode* like, Effort effort);
    /// `reply` is on the board. The answer to the reply before it is tried first.
    std::optional<Won> attackAfter(const Place& place, Cell reply, const Draft& draft, Effort effort);
    bool answerHardReplies(const Place& place, std::vector<Open> open, Draft& draft, Effort effort);
    bool isSensible(Cell move) const;
    Choice choose(const Place& place, const std::vector<Point>& failed, Effort effort);
    Choice search(const Position& position, const std::vector<Point>& excluded, std::uint64_t nodes);
    void tell(const std::vector<Open>& open) const;

    Place m_start;
    Side m_winner;
    ProofTeam& m_team;
    ProofStore& m_store = m_team.store();
    std::stop_token m_stop;
    std::unique_ptr<engine::Experience> m_experience = std::make_unique<engine::Experience>();
    Budget m_budget;
    FastBoard m_board;
    FourLines m_fours{m_board, m_budget};
    ThreatSearch m_threats;
    Watcher m_watcher;
    /// The ply at which the loser first has a choice.
    int m_watchedPly = 0;
};

} // namespace wuzi::engine
