#include "core/gomocup/serve.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace wuzi::gomocup {
namespace {

/// Reading pauses while so many lines wait.
constexpr std::size_t maxWaitingLines = 2048;
/// Lets a script that ends in END get its last move. Piskvork kills an engine 700 ms after END.
constexpr std::chrono::milliseconds graceAtEnd{300};

/// Hands lines to a brain on a thread of its own. Destroying it waits for the lines that are left.
class Inbox {
public:
    explicit Inbox(Brain& brain)
        : m_thread([this, &brain](const std::stop_token& closed) { work(brain, closed); })
    {
    }

    void post(Brain::Input input)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_waiting.size() < maxWaitingLines; });
        m_waiting.push_back(std::move(input));
        m_changed.notify_all();
    }

    void waitUntilIdle(std::chrono::milliseconds patience)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, patience, [this] { return m_waiting.empty(); });
    }

private:
    void work(Brain& brain, const std::stop_token& closed)
    {
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, closed, [this] { return !m_waiting.empty(); })) {
            const Brain::Input input = m_waiting.front();
            lock.unlock();
            brain.handle(input);
            lock.lock();
            m_waiting.pop_front();
            m_changed.notify_all();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    /// The first is being handled.
    std::deque<Brain::Input> m_waiting;
    std::jthread m_thread;
};

} // namespace

void serve(Brain& brain, const std::function<std::optional<QString>()>& nextLine)
{
    Inbox inbox(brain);
    std::stop_source moveNow;
    while (const auto line = nextLine()) {
        const QString word = line->trimmed().toUpper();
        if (word == "END")
            break;
        if (word == "YXSTOP" || word == "STOP")
            std::exchange(moveNow, {}).request_stop();
        else
            inbox.post({.line = *line, .stop = moveNow.get_token()});
    }
    inbox.waitUntilIdle(graceAtEnd);
    moveNow.request_stop();
}

} // namespace wuzi::gomocup
