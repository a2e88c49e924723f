#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wuzi {

/// An idea of the game, as players name it. Reviews, hints, lessons and puzzles share these.
enum class Motif : std::uint8_t {
    // What one move makes, from the strongest down.
    Five,
    OpenFour,
    DoubleFour,
    /// A four whose block is forbidden to Black.
    Trap,
    FourThree,
    DoubleThree,
    Four,
    OpenThree,
    /// Neither a four nor a three, yet it threatens a win by fours.
    QuietThreat,
    TwoTwos,

    // Ways to win.
    FourChain,
    ThreatChain,
    /// The opponent has a three or a four, but the attack is faster.
    AttackFirst,
    /// There is a four to make, but making it first spoils the win.
    SavingFours,

    // Ways to defend.
    BlockFour,
    BlockThree,
    SplitThree,
    RightEnd,
    CounterFour,
    /// A block that makes an open three, and so takes over the attack.
    Initiative,
    StopDoubleThree,
    StopFourThree,
    StopChain,

    Foul,
    Opening,
    Swap
};

/// The name of each motif in files and in the output of wuzi-cli.
inline constexpr auto motifNames = std::to_array<std::string_view>({"five",
                                                                    "open_four",
                                                                    "double_four",
                                                                    "trap",
                                                                    "four_three",
                                                                    "double_three",
                                                                    "four",
                                                                    "open_three",
                                                                    "quiet_threat",
                                                                    "two_twos",
                                                                    "four_chain",
                                                                    "threat_chain",
                                                                    "attack_first",
                                                                    "saving_fours",
                                                                    "block_four",
                                                                    "block_three",
                                                                    "split_three",
                                                                    "right_end",
                                                                    "counter_four",
                                                                    "initiative",
                                                                    "stop_double_three",
                                                                    "stop_four_three",
                                                                    "stop_chain",
                                                                    "foul",
                                                                    "opening",
                                                                    "swap"});
static_assert(motifNames.size() == static_cast<std::size_t>(Motif::Swap) + 1);

inline QString motifName(Motif motif)
{
    return QString::fromLatin1(motifNames[static_cast<std::size_t>(motif)].data());
}

inline std::optional<Motif> parseMotif(const QString& name)
{
    const auto index = std::ranges::find(motifNames, name.toStdString()) - motifNames.begin();
    return index < std::ssize(motifNames) ? std::optional(static_cast<Motif>(index)) : std::nullopt;
}

/// Two threats with one stone, or one that may not be blocked.
constexpr bool isFork(Motif motif)
{
    return motif >= Motif::DoubleFour && motif <= Motif::DoubleThree;
}

} // namespace wuzi
