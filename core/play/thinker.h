#pragma once

#include "core/engine/search.h"

#include <QThreadPool>

#include <stop_token>

namespace wuzi {

/// Blocks until `search` meets its limits, or until `stop`.
SearchReport searchUntil(const std::stop_token& stop, Search& search, const SearchRequest& request,
                         const Search::Callback& onProgress = {});

/// Runs the engine's blocking calls off the interface thread, one job after another.
class Thinker : public QObject {
public:
    explicit Thinker(std::size_t tableBytes);
    ~Thinker() override;

    /// Cancels any earlier job, and runs `job(stop)` on the worker. Its result then goes to `done` on this
    /// object's thread, unless it has been cancelled by then.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        run([job](const std::stop_token& stop, const auto& /*report*/) { return job(stop); }, done, done);
    }
    /// The same for `job(stop, report)`, where whatever it passes to `report` on the way goes to `hear`.
    template <typename Job, typename Done, typename Hear>
    void run(Job job, Done done, Hear hear)
    {
        cancel();
        m_stop = {};
        m_worker.start([this, job, done, hear, stop = m_stop.get_token(), number = m_jobNumber] {
            deliver(number, done, job(stop, [&](const auto& news) { deliver(number, hear, news); }));
        });
    }
    /// Asks the job for its best result so far.
    void hurry() { m_stop.request_stop(); }
    void cancel();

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
    template <typename Listener, typename News>
    void deliver(quint64 number, const Listener& listener, const News& news)
    {
        QMetaObject::invokeMethod(this, [this, number, listener, news] {
            if (number == m_jobNumber)
                listener(news);
        });
    }

    Search m_search;
    std::stop_source m_stop;
    quint64 m_jobNumber = 0;
    QThreadPool m_worker;
};

} // namespace wuzi
