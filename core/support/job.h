#pragma once

#include <QThreadPool>

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace wuzi {

/// Work on another thread, of which only the latest counts. Nothing waits for it, so it must own what it
/// uses, or run on a Worker that outlives that.
class Job : public QObject {
public:
    /// The work's side of one start().
    class Run {
    public:
        /// Requested by hurry() and by cancel().
        std::stop_token stop() const { return m_stop.get_token(); }
        bool isWanted() const;
        /// Calls `then` on the job's own thread, unless it has been cancelled by then.
        void post(std::function<void()> then) const;
        /// The same for the result. The job is no longer running when `then` is called.
        void finish(std::function<void()> then) const;

    private:
        friend class Job;

        mutable std::mutex m_mutex;
        /// Null once cancelled.
        Job* m_job = nullptr;
        std::stop_source m_stop;
    };

    explicit Job(QThreadPool* pool = QThreadPool::globalInstance()) : m_pool(pool) {}
    ~Job() override { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Cancels earlier work. `work` ends by calling finish().
    void start(std::function<void(const Run&)> work);
    /// Asks the work for its best result so far.
    void hurry();
    void cancel();
    bool isRunning() const { return m_run != nullptr; }

private:
    QThreadPool* m_pool;
    std::shared_ptr<Run> m_run;
};

} // namespace wuzi
