#pragma once

#include "core/rules/position.h"

#include <iosfwd>

namespace wuzi::training {

/// A move of a game, with the search's opinion of the position before it.
struct LabelledMove {
    Point played;
    Point best;
    /// Score::points() for the mover.
    int score = 0;

    bool operator==(const LabelledMove&) const = default;
};

/// One without moves is an opening.
struct LabelledGame {
    Variant variant;
    std::vector<Move> opening;
    std::vector<LabelledMove> moves{};
    /// Known only for a game that both sides played as well as they could.
    std::optional<bool> isDrawn{};

    Position afterOpening() const;
    /// What the side that makes that move went on to get, if that is known: 0, 0.5 or 1.
    std::optional<double> resultFor(std::size_t move) const;
    bool operator==(const LabelledGame&) const = default;
};

/// One line of text, without its end.
std::string lineOf(const LabelledGame& game);
/// Skips lines that are not whole games, such as the last of a run that was killed.
std::vector<LabelledGame> readGames(std::istream& in);

} // namespace wuzi::training
