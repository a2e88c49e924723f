#pragma once

#include "core/engine/network/judgement.h"
#include "core/engine/network/kernels.h"

#include <optional>

namespace wuzi::engine {

/// Judges positions and moves with the network, without searching. It sees the points of
/// FastBoard::candidates(). Nothing is worked out until it is asked for, and then only for the points that
/// have changed since the last position that was judged on the way here.
class Evaluator {
public:
    /// Follows `board`, which must outlive it.
    explicit Evaluator(const FastBoard& board, const Network& network = Network::builtIn(),
                       const Kernels& kernels = fastestKernels());

    /// To be called after each FastBoard::play() and undo(), except around moves that are not judged.
    void afterPlay() { m_isJudged[++m_top] = false; }
    void afterUndo() { --m_top; }

    /// In score points, for the side to move.
    int value();
    Judgement judgement();
    /// From 0 to 1: how much of the room that the score leaves for a draw it takes. None if the network has
    /// not learned this.
    std::optional<double> drawishness();
    /// Writes the promise of a move on each of `cells`: see promiseScale.
    void promises(std::span<const Cell> cells, int* out);

private:
    /// Has no initialisers, so that the memory of plies that are never reached stays untouched.
    struct Frame {
        Totals totals;
        HeadUnits units;
        /// Where each cell's state is in m_states; 0, which holds zeroes, for those out of sight.
        std::array<std::uint16_t, cellCount> stateSlots;
        int slotsUsed;
    };

    const Frame& judged();
    void refresh(Frame& frame, const CellSet& covered, const CellSet& stale);

    const FastBoard& m_board;
    const Network& m_network;
    Kernels m_kernels;
    /// For each cell, those whose inputs a stone there can change.
    const std::vector<CellSet>& m_affected;
    std::array<Tracks, cellCount> m_tracks{};
    std::vector<std::uint8_t> m_isJudged;
    std::vector<CellSet> m_inSight;
    // NOLINTBEGIN(modernize-avoid-c-arrays): a vector would clear them.
    std::unique_ptr<Frame[]> m_frames;
    std::unique_ptr<PointState[]> m_states;
    // NOLINTEND(modernize-avoid-c-arrays)
    int m_top = 0;
};

} // namespace wuzi::engine
