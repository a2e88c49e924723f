#pragma once

#include <chrono>

class QSettings;

namespace wuzi {

/// How the computer behaves, beyond its level.
struct ComputerSettings {
    static constexpr const char* resignsKey = "computer/resigns";
    static constexpr const char* pondersKey = "computer/ponders";
    static constexpr std::chrono::milliseconds minThinkingTime{100};
    static constexpr std::chrono::milliseconds maxThinkingTime = std::chrono::minutes{10};

    /// For a move at the top level. The other levels count nodes.
    std::chrono::milliseconds thinkingTime = std::chrono::seconds{3};
    /// Whether it gives up a position that it has proven lost.
    bool resigns = false;
    /// Whether the top level thinks on a person's time.
    bool ponders = true;

    void remember(QSettings& settings) const;
    static ComputerSettings remembered(const QSettings& settings);
};

} // namespace wuzi
