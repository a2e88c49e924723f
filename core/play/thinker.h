#pragma once

#include "core/engine/search.h"
#include "core/support/job.h"
#include "core/support/worker.h"

#include <stop_token>

namespace wuzi {

/// Blocks until `search` meets its limits, or until `stop`.
SearchReport searchUntil(const std::stop_token& stop, Search& search, const SearchRequest& request,
                         const Search::Callback& onProgress = {});

/// Runs the engine's blocking calls off the interface thread, one job after another.
class Thinker : public QObject {
public:
    explicit Thinker(std::size_t tableBytes) : m_search(tableBytes) {}

    /// Cancels any earlier job, and runs `job(stop)` on the worker. Its result then goes to `done` on this
    /// object's thread, unless it has been cancelled by then.
    template <typename Work, typename Done>
    void run(const Work& job, const Done& done)
    {
        run([job](const std::stop_token& stop, const auto& /*report*/) { return job(stop); }, done, done);
    }
    /// The same for `job(stop, report)`, where whatever it passes to `report` on the way goes to `hear`.
    template <typename Work, typename Done, typename Hear>
    void run(const Work& job, const Done& done, const Hear& hear)
    {
        m_job.start([job, done, hear](const Job::Run& thread) {
            const auto result =
                job(thread.stop(), [&](const auto& news) { thread.post([hear, news] { hear(news); }); });
            thread.finish([done, result] { done(result); });
        });
    }
    /// Asks the job for its best result so far.
    void hurry() { m_job.hurry(); }
    void cancel() { m_job.cancel(); }
    bool isRunning() const { return m_job.isRunning(); }

    /// Deletes it once its job has stopped, without waiting for that: the first job builds the engine's
    /// tables, which cannot be interrupted.
    static void retire(std::unique_ptr<Thinker> thinker);

    /// These two are for use inside a job.
    Search& engine() { return m_search; }
    SearchReport search(const SearchRequest& request, const std::stop_token& stop,
                        const Search::Callback& onProgress = {})
    {
        return searchUntil(stop, m_search, request, onProgress);
    }

private:
    Search m_search;
    Worker m_worker;
    Job m_job{&m_worker};
};

} // namespace wuzi
