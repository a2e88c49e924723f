#pragma once

#include "core/proof/proof_graph.h"
#include "core/record/game_record.h"

#include <algorithm>

namespace wuzi {

/// What is to be proven: that `winner` wins at the end of `line`.
struct ProofClaim {
    Position start() const { return line.positionAt(line.tree.endOfLine(NodeId::Root)); }
    bool hasSetUpStones() const
    {
        return start().board().stoneCount() != std::ranges::count(line.mainLine(), false, &Move::isPass);
    }

    GameRecord line{};
    Stone winner = Stone::Black;
};

/// A way to win against every defence.
struct Proof {
    /// No defence lasts longer, the five included.
    int plies() const { return graph.pliesOf(root); }

    ProofClaim claim{};
    ProofGraph graph{};
    ProofAnswer root{};
};

} // namespace wuzi
