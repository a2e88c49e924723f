#pragma once

#include "core/engine/network/weights.h"
#include "core/training/labelled_game.h"

namespace wuzi::training {

/// The inputs of one point, as the side to move sees it: its own stones are the black ones.
struct PointInputs {
    std::array<std::uint16_t, engine::directionCount> lines;
    engine::Tracks tracks;
    std::uint16_t ownPattern;
    std::uint16_t enemyPattern;
    std::uint8_t nearLastMove;
    std::uint8_t nearOwnMove;
    /// Whether the search would consider a move here.
    bool isOption;
};

/// A position and what is to be learned from it.
struct Sample {
    /// Those of FastBoard::candidates(), in its order.
    std::vector<PointInputs> points;
    engine::Facts facts{};
    engine::Situation situation = engine::Calm;
    /// The mover's, from 0 to 1.
    std::optional<float> winChance{};
    /// What a search found, in points.
    std::optional<int> score{};
    /// How the game ended.
    std::optional<bool> isDrawn{};
    /// Among `points`.
    std::optional<std::size_t> bestMove{};
};

/// Without labels.
Sample sampleOf(const engine::FastBoard& board);
/// Of every `stride`th position of `game` from the `first` on, adds those in which the search would ask the
/// network something.
void addSamples(const LabelledGame& game, std::vector<Sample>& samples, std::size_t first = 0,
                std::size_t stride = 1);

} // namespace wuzi::training
