#pragma once

#include "core/proof/proof.h"
#include "core/support/progress.h"

#include <QCoreApplication>

namespace wuzi {

/// Whether a proof holds. It trusts the referee's fives and fouls, and nothing of the engine or the prover.
struct ProofCheck {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ProofCheck)

public:
    enum class Result : std::uint8_t {
        Valid,
        Stopped,
        /// The last move of `line` is not legal, or the game is over before the proof begins.
        IllegalMove,
        /// The proof has no answer to the last move of `line`, and no fours win.
        NoAnswer,
        /// It has no answer there, and the search by fours has run out of tries.
        Unsettled,
        /// Its fours do not win there.
        FoursFail,
        /// The loser makes five next, or the game is drawn.
        LoserEscapes,
        /// It leads to a node that stands for another position.
        WrongPosition,
        /// The win takes longer than the proof says.
        TooShort
    };

    /// Trying every reply is several times slower, and does not rest on the argument about margins.
    enum class Replies : std::uint8_t { Near, Every };

    static ProofCheck of(const Proof& proof, const Progress& progress = {});
    /// A tree in which any reply that is left out loses to fours. It begins at the node that is marked as its
    /// start or else, since nothing is claimed, as early as it holds.
    static ProofCheck of(const GameRecord& record, const Progress& progress = {},
                         Replies replies = Replies::Near);

    bool isValid() const { return result == Result::Valid; }
    QString sentence() const;

    Result result = Result::Valid;
    ProofClaim claim{};
    /// From the claim's position to the hole. In it, a pass also stands for any far-off reply.
    std::vector<Move> line{};
    qint64 positions = 0;
};

} // namespace wuzi
