#pragma once

#include <chrono>

namespace wuzi::net {

/// Tests shorten these.
struct Timing {
    /// After so long with nothing else to say.
    std::chrono::milliseconds ping{2'000};
    /// A peer that says nothing for so long is gone.
    std::chrono::milliseconds silence{7'000};
    /// Between a guest's tries, and how long one that has no seat yet goes on trying.
    std::chrono::milliseconds redial{500};
    std::chrono::milliseconds patience{3'000};
    /// Wrong codes count for so long.
    std::chrono::milliseconds codeMemory{60'000};

    /// A server stores every message, and is further away.
    Timing throughServer() const { return {4 * ping, 4 * silence, 2 * redial, 5 * patience, codeMemory}; }
};

} // namespace wuzi::net
