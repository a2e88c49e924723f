#include "core/support/stop_after.h"

#include <condition_variable>
#include <mutex>

namespace wuzi {

StopAfter::StopAfter(std::optional<std::chrono::milliseconds> time, const std::stop_token& outer)
    : m_passOn(outer, [this] { m_source.request_stop(); })
{
    if (!time)
        return;
    // Any longer would overflow the clock.
    const std::chrono::milliseconds longest = std::chrono::days{365};
    m_timer = std::jthread([this, wait = std::min(*time, longest)](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, wait, [] { return false; });
        m_source.request_stop();
    });
}

} // namespace wuzi
