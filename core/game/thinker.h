#pragma once

#include "core/engine/search.h"

#include <QThreadPool>

#include <stop_token>

namespace wuzi {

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
        cancel();
        m_stop = {};
        m_worker.start([this, job, done, stop = m_stop.get_token(), number = m_jobNumber] {
            QMetaObject::invokeMethod(this, [this, done, number, result = job(stop)] {
                if (number == m_jobNumber)
                    done(result);
            });
        });
    }
    /// Asks the job for its best result so far.
    void hurry() { m_stop.request_stop(); }
    void cancel();

    /// For use inside a job.
    SearchReport search(const SearchRequest& request, const std::stop_token& stop);

private:
    Search m_search;
    std::stop_source m_stop;
    quint64 m_jobNumber = 0;
    QThreadPool m_worker;
};

} // namespace wuzi
