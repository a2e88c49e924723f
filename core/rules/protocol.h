#pragma once

#include "core/rules/stone.h"
#include "core/rules/variant.h"

#include <span>

namespace wuzi {

/// How the first stones get onto the board. Balanced is no tournament rule: the program deals a level
/// position.
enum class Protocol : std::uint8_t {
    Free,
    Balanced,
    Pro,
    LongPro,
    Swap,
    Swap2,
    OneStone,
    Rif,
    Yamaguchi,
    Soosorv,
    Taraguchi
};

inline constexpr std::array allProtocols{Protocol::Free,     Protocol::Balanced, Protocol::Pro,
                                         Protocol::LongPro,  Protocol::Swap,     Protocol::Swap2,
                                         Protocol::OneStone, Protocol::Rif,      Protocol::Yamaguchi,
                                         Protocol::Soosorv,  Protocol::Taraguchi};

/// One turn of a protocol.
struct OpeningStep {
    enum class Kind : std::uint8_t {
        Place,   ///< A stone of the colour that is due.
        Choose,  ///< Keep the colour or swap.
        Declare, ///< How many fifth moves are to be offered, up to `count`.
        Offer,   ///< `count` fifth moves or, if that is 0, as many as were declared.
        Pick     ///< Keep one of them.
    };

    Kind kind = Kind::Place;
    /// The step is for whoever holds this colour by then; Stone::None for the program.
    Stone actor = Stone::None;
    /// A stone must lie at least and at most so many lines from the centre.
    int nearest = 0;
    int farthest = maxBoardSize;
    int count = 0;
    /// A choice's third way: these steps, in place of the remaining ones.
    std::span<const OpeningStep> alternative{};
};

std::span<const OpeningStep> stepsOf(Protocol protocol);

constexpr bool isForRenju(Protocol protocol)
{
    return protocol >= Protocol::Rif;
}

/// The most stones that a protocol places.
inline constexpr int mostOpeningStones = 5;

/// Any protocol but Free needs a board of this size.
inline constexpr int minProtocolBoardSize = 9;

constexpr bool fits(Protocol protocol, Variant variant)
{
    return protocol == Protocol::Free || (isForRenju(protocol) ? traitsOf(variant.rule).restrictsBlack
                                                               : variant.size >= minProtocolBoardSize);
}

/// The name used on command lines and in files, such as "swap2".
std::string_view protocolName(Protocol protocol);

} // namespace wuzi
