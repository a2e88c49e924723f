#include "core/support/task.h"

#include <QThreadPool>

namespace wuzi {
namespace {

/// More than there are tasks, so that a short one never waits behind searches.
constexpr int sharedThreads = 64;

} // namespace

bool TaskRun::operator()(int percent) const
{
    if (percent > 0)
        m_promise->setProgressValue(percent);
    return !m_stop.stop_requested();
}

void TaskRun::deliver(std::function<void()> call, bool isResult) const
{
    m_promise->addResult(std::make_shared<Delivery>(Delivery{std::move(call), isResult}));
}

AnyTask::AnyTask(QThreadPool* pool) : m_pool(pool ? pool : QThreadPool::globalInstance())
{
    if (!pool && m_pool->maxThreadCount() < sharedThreads)
        m_pool->setMaxThreadCount(sharedThreads);
}

void AnyTask::launch(std::function<std::function<void()>(const TaskRun&)> work)
{
    cancel();
    m_stop = {};
    TaskRun run;
    run.m_stop = m_stop.get_token();
    m_watcher = new Watcher(this);
    connect(m_watcher, &Watcher::resultReadyAt, this, &AnyTask::take);
    connect(m_watcher, &Watcher::progressValueChanged, this, [this](int percent) {
        if (percent > 0)
            emit progressed(percent);
    });
    m_watcher->setFuture(run.m_promise->future());
    run.m_promise->start();
    m_pool->start([run, work = std::move(work)] {
        // A key that is held down queues up work that nobody wants any more.
        if (!run.m_promise->isCanceled())
            run.deliver(work(run), true);
        run.m_promise->finish();
    });
}

void AnyTask::cancel()
{
    if (!m_watcher)
        return;
    m_watcher->cancel();
    hurry();
    end();
}

void AnyTask::take(int index)
{
    // Moved out, since the future would keep all that a long search has reported.
    const TaskRun::Delivery delivery = std::move(*m_watcher->resultAt(index));
    if (delivery.isResult)
        end();
    delivery.call();
}

void AnyTask::end()
{
    Watcher* watcher = std::exchange(m_watcher, nullptr);
    watcher->disconnect(this);
    // A result that was never taken may hold something that the next work needs, such as a lock.
    watcher->setFuture({});
    watcher->setParent(nullptr);
    watcher->deleteLater();
    emit ended();
}

} // namespace wuzi
