#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace wuzi {

/// What a player's clock shows.
struct ClockFace {
    std::chrono::milliseconds main{};
    /// Byo-yomi: the periods left, the present one included, and what is left of that.
    int periods = 0;
    std::chrono::milliseconds period{};

    bool isOut() const { return main.count() == 0 && periods == 0; }
    /// "4:59", "0:08.3" or "0:30 ×3".
    QString toString() const;
    bool operator==(const ClockFace&) const = default;
};

/// The time that a program has for one turn.
struct TurnTime {
    std::chrono::milliseconds aim{};
    /// It loses after so long.
    std::chrono::milliseconds limit{};
    /// What a hard move can be given. Empty where time that is saved is not kept.
    std::optional<std::chrono::milliseconds> longest{};
};

/// Sudden death has only `main`, and Fischer `increment` too. Time per move is one period and no main time.
struct TimeControl {
    static constexpr std::chrono::hours longest{24};
    static constexpr int mostPeriods = 99;

    /// "none", "5m", "3m+2s", "30s/move" or "10m+3x30s".
    static std::optional<TimeControl> parse(const QString& text);
    QString toString() const;

    bool isNone() const { return main.count() == 0 && periods == 0; }
    ClockFace start() const { return {main, periods, period}; }
    ClockFace afterThinking(ClockFace face, std::chrono::milliseconds time) const;
    /// Adds the increment, and fills the period again.
    ClockFace afterTurn(ClockFace face) const;
    TurnTime turnTime(const ClockFace& face) const;

    bool operator==(const TimeControl&) const = default;

    std::chrono::milliseconds main{};
    std::chrono::milliseconds increment{};
    int periods = 0;
    std::chrono::milliseconds period{};
};

} // namespace wuzi
