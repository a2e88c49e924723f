#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <thread>

namespace wuzi {

/// A stop that comes when the time is up, or when an outer one does.
class StopAfter {
public:
    StopAfter(std::optional<std::chrono::milliseconds> time, const std::stop_token& outer);

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_passOn;
    std::jthread m_timer;
};

} // namespace wuzi
