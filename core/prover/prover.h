#pragma once

#include "core/proof/proof.h"

#include <QCoreApplication>

#include <functional>
#include <memory>
#include <stop_token>

namespace wuzi {

/// How far a proof has got with the loser's first choice.
struct ProofProgress {
    int percent() const
    {
        return replies == 0 ? 0 : 100 * (replies - static_cast<int>(open.size())) / replies;
    }

    /// The legal ones, and those among them that have no answer yet. Both are empty until they are known.
    int replies = 0;
    std::vector<Point> open{};
    /// Proven so far, some of them in vain.
    qint64 positions = 0;
};

/// Makes a whole proof.
struct Prover {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Prover)

public:
    struct Outcome {
        /// Empty after a stop, and if a defence holds out. With an error, it is not in the file.
        std::shared_ptr<const Proof> proof{};
        ProofProgress progress{};
        QString error{};
        /// Where the work is: the prover's path, or beside it if another program has changed that file.
        QString path{};
    };

    /// The side that a short search finds far enough ahead to try; Stone::None if neither is. Blocks.
    static Stone likelyWinner(const Position& position, const std::stop_token& stop = {});
    /// The winner of the proof of that position which `path` holds, finished or not; Stone::None if it holds
    /// anything else.
    static Stone winnerInFile(const QString& path, const Position& position);
    static QString sentence(const ProofProgress& progress);

    /// Blocks, for hours if need be. `onProgress` is called on this thread, about once a second.
    Outcome run(const std::stop_token& stop = {},
                const std::function<void(const ProofProgress&)>& onProgress = {}) const;

    ProofClaim claim{};
    /// A move that is known to win, if the winner begins.
    std::optional<Point> firstMove{};
    /// Where the work is kept as it is done, and then the proof; empty for nowhere. The work that the file
    /// holds on this claim is taken up, and anything else in it is replaced.
    QString path{};
    /// 0 for one on each core.
    int threads = 0;
};

} // namespace wuzi
