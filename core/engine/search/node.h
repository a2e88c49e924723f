#pragma once

#include "core/engine/board/tactics.h"
#include "core/engine/search/experience.h"
#include "core/engine/search/transposition_table.h"

namespace wuzi::engine {

/// What the search knows of the position that it is working on.
struct Node {
    Value alpha;
    Value beta;
    Depth depth;
    bool expectsCut;
    bool isPrincipal = beta - alpha > 1;
    Pressure pressure = Pressure::None;
    std::optional<TranspositionTable::Entry> stored{};
    /// Left out, to learn whether any other move is nearly as good.
    Cell skipped = noCell;
    Judgement judgement{};
    /// What its errors in like positions add to the static value.
    Value correction = 0;
    /// That sum, moved towards what a shallower search has found.
    Value estimate = 0;
    /// How far that lies below the window, in percent of both swings together.
    int deficit = 0;
    bool isImproving = false;
    Value best = -infinite;
    Cell bestMove = noCell;
    int movesTried = 0;
    MoveHistory::Keys historyKeys{};

    /// Whether it is on a main line, or has been in an earlier search.
    bool wasPrincipal() const { return isPrincipal || (stored && stored->wasPrincipal); }
    /// Whether a good guess at its side of the window will do.
    bool asksForEstimate() const { return !isPrincipal && std::abs(alpha) < maxStaticValue; }
};

} // namespace wuzi::engine
