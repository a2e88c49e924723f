#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wuzi {

/// What counts as a win. Opening protocols are a separate choice.
enum class Rule : std::uint8_t { Freestyle, Standard, Renju, Caro, Caro5 };

inline constexpr int minBoardSize = 5;
inline constexpr int maxBoardSize = 22;
inline constexpr int defaultBoardSize = 15;

/// All that tells one rule from another.
struct RuleTraits {
    Rule rule;
    /// On command lines and in files.
    std::string_view name;
    /// In the Gomocup protocol, and in other programs' files.
    int gomocupNumber;
    /// Whether six or more in a row win.
    bool overlineWins = false;
    /// Whether enemy stones at both ends spoil a five.
    bool canBeEnclosed = false;
    /// Renju's terms: Black may not make an overline, a double-four or a double-three, and either side may
    /// pass.
    bool restrictsBlack = false;
    /// The only board for a new game; 0 if any will do.
    int onlySize = 0;
};

/// In the order of Rule.
inline constexpr std::array ruleTable{
    RuleTraits{.rule = Rule::Freestyle, .name = "freestyle", .gomocupNumber = 0, .overlineWins = true},
    RuleTraits{.rule = Rule::Standard, .name = "standard", .gomocupNumber = 1},
    RuleTraits{.rule = Rule::Renju,
               .name = "renju",
               .gomocupNumber = 4,
               .overlineWins = true,
               .restrictsBlack = true,
               .onlySize = defaultBoardSize},
    RuleTraits{
        .rule = Rule::Caro, .name = "caro", .gomocupNumber = 8, .overlineWins = true, .canBeEnclosed = true},
    RuleTraits{.rule = Rule::Caro5, .name = "caro5", .gomocupNumber = 9, .canBeEnclosed = true},
};

constexpr const RuleTraits& traitsOf(Rule rule)
{
    return ruleTable[static_cast<std::size_t>(rule)];
}

inline constexpr auto allRules = [] {
    std::array<Rule, ruleTable.size()> rules{};
    std::ranges::transform(ruleTable, rules.begin(), &RuleTraits::rule);
    return rules;
}();
static_assert(std::ranges::is_sorted(allRules));

/// The rule and the board that a game is played with.
struct Variant {
    Rule rule = Rule::Freestyle;
    int size = defaultBoardSize;

    /// Whether a new game may use it. Records from elsewhere can hold Renju on other sizes.
    constexpr bool isPlayable() const
    {
        const int onlySize = traitsOf(rule).onlySize;
        return onlySize > 0 ? size == onlySize : size >= minBoardSize && size <= maxBoardSize;
    }

    constexpr bool operator==(const Variant&) const = default;
};

/// The name used on command lines and in files, such as "renju".
std::string_view ruleName(Rule rule);
std::optional<Rule> parseRule(std::string_view name);
/// By its Gomocup number, or by Yixin-Board's.
std::optional<Rule> ruleNumbered(std::int64_t number);

} // namespace wuzi
