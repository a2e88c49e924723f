#include "core/support/job.h"

#include <QCoreApplication>

namespace wuzi {

bool Job::Run::isWanted() const
{
    const std::scoped_lock lock(m_mutex);
    return m_job != nullptr;
}

void Job::Run::post(std::function<void()> then) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_job)
        QMetaObject::invokeMethod(m_job, std::move(then), Qt::QueuedConnection);
}

void Job::Run::finish(std::function<void()> then) const
{
    const std::scoped_lock lock(m_mutex);
    if (!m_job)
        return;
    const auto end = [job = m_job, then = std::move(then)] {
        job->m_run.reset();
        then();
    };
    QMetaObject::invokeMethod(m_job, end, Qt::QueuedConnection);
}

void Job::start(std::function<void(const Run&)> work)
{
    cancel();
    m_run = std::make_shared<Run>();
    m_run->m_job = this;
    m_pool->start([run = m_run, work = std::move(work)] {
        // Or a key that is held down would queue up work that nobody wants.
        if (run->isWanted())
            work(*run);
    });
}

void Job::hurry()
{
    if (m_run)
        m_run->m_stop.request_stop();
}

void Job::cancel()
{
    if (!m_run)
        return;
    {
        const std::scoped_lock lock(m_run->m_mutex);
        m_run->m_job = nullptr;
    }
    hurry();
    m_run.reset();
    // A result that is ready may hold something that the next work needs, such as a lock.
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
}

} // namespace wuzi
