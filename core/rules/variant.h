#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wuzi {

/// What counts as a win. Opening protocols are a separate choice.
enum class Rule : std::uint8_t { Freestyle, Standard, Renju, Caro, Caro5 };

inline constexpr std::array allRules{Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::Caro5};

inline constexpr int minBoardSize = 5;
inline constexpr int maxBoardSize = 22;
inline constexpr int defaultBoardSize = 15;

/// The rule and the board that a game is played with.
struct Variant {
    Rule rule = Rule::Freestyle;
    int size = defaultBoardSize;

    /// Whether a new game may use it. Records from elsewhere can hold Renju on other sizes.
    constexpr bool isPlayable() const
    {
        return rule == Rule::Renju ? size == defaultBoardSize : size >= minBoardSize && size <= maxBoardSize;
    }

    constexpr bool operator==(const Variant&) const = default;
};

/// The name used on command lines and in files: "freestyle", "standard", "renju", "caro" or "caro5".
std::string_view ruleName(Rule rule);
std::optional<Rule> parseRule(std::string_view name);

} // namespace wuzi
