#pragma once

#include "core/database/game_date.h"
#include "core/rules/outcome.h"

#include <optional>

namespace wuzi {

/// Which games count. Whatever is left empty lets all pass.
struct GameQuery {
    /// Whole names, in any case or spelling.
    QString player{};
    QString opponent{};
    /// The colour that `player` had.
    Stone colour = Stone::None;
    /// With either, a game passes only if its date surely lies within them.
    GameDate from{};
    GameDate until{};
    /// Any part of its name.
    QString event{};
    std::optional<GameResult> result{};
    /// Of the mean of the players' ratings.
    int leastRating = 0;
    QString openingRule{};
    std::optional<qint64> collection{};

    bool operator==(const GameQuery&) const = default;
};

} // namespace wuzi
