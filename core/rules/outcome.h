#pragma once

#include "core/rules/point.h"
#include "core/rules/stone.h"

#include <vector>

namespace wuzi {

/// How a game ended. Resignation and those after it are not visible on the board. Recorded is a result that a
/// file states without a reason, and Forfeit the failure of an engine.
enum class Ending : std::uint8_t {
    None,
    Five,
    Foul,
    FullBoard,
    Passes,
    Resignation,
    Agreement,
    Recorded,
    Time,
    Forfeit
};

/// Who won a game. Lists and dialogs show these in this order.
enum class GameResult : std::uint8_t { BlackWon, WhiteWon, Drawn, None };

/// What a game or a position comes to for one side. The database stores these numbers.
enum class SideResult : std::uint8_t { Unknown, Win, Loss, Draw };

/// Only a draw is known without a `side`.
constexpr SideResult resultFor(Stone side, GameResult result)
{
    if (result == GameResult::Drawn)
        return SideResult::Draw;
    if (result == GameResult::None || side == Stone::None)
        return SideResult::Unknown;
    return (result == GameResult::BlackWon) == (side == Stone::Black) ? SideResult::Win : SideResult::Loss;
}

/// What one side's `result` means for the other side.
constexpr SideResult opposite(SideResult result)
{
    if (result == SideResult::Win)
        return SideResult::Loss;
    return result == SideResult::Loss ? SideResult::Win : result;
}

struct Outcome {
    Ending ending = Ending::None;
    /// Stone::None for a draw, and while the game goes on.
    Stone winner = Stone::None;
    /// The winning line, from end to end, when the ending is a five.
    std::vector<Point> line{};

    bool isOver() const { return ending != Ending::None; }
    GameResult result() const
    {
        if (winner == Stone::None)
            return isOver() ? GameResult::Drawn : GameResult::None;
        return winner == Stone::Black ? GameResult::BlackWon : GameResult::WhiteWon;
    }
    bool operator==(const Outcome&) const = default;
};

} // namespace wuzi
