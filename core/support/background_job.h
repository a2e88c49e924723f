#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace wuzi {

/// Hears how far some work has got, and returns false once its result is no longer wanted.
using Progress = std::function<bool(int percent)>;

/// Work on another thread, of which only the latest counts. Nothing waits for it, so it must own what it
/// uses.
template <typename Result>
class BackgroundJob {
public:
    explicit BackgroundJob(QThreadPool* pool = QThreadPool::globalInstance()) : m_pool(pool) {}
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Cancels earlier work. `done` and `onProgress` are called on this thread, and never after cancel().
    void start(std::function<Result(const Progress&)> work, std::function<void(Result)> done,
               const std::function<void(int)>& onProgress = {})
    {
        cancel();
        auto promise = std::make_shared<QPromise<Result>>();
        promise->setProgressRange(0, 100);
        promise->start();
        m_watcher = new QFutureWatcher<Result>;
        if (onProgress)
            QObject::connect(m_watcher, &QFutureWatcherBase::progressValueChanged, m_watcher, onProgress);
        QObject::connect(m_watcher, &QFutureWatcherBase::finished, m_watcher, [this, done = std::move(done)] {
            Result result = m_watcher->future().takeResult();
            cancel();
            done(std::move(result));
        });
        m_watcher->setFuture(promise->future());
        m_pool->start([promise, work = std::move(work)] {
            // Or a key that is held down would queue up work that nobody wants.
            if (promise->isCanceled())
                return;
            promise->addResult(work([&](int percent) {
                promise->setProgressValue(percent);
                return !promise->isCanceled();
            }));
            promise->finish();
        });
    }

    void cancel()
    {
        if (QFutureWatcher<Result>* watcher = std::exchange(m_watcher, nullptr)) {
            watcher->disconnect();
            watcher->cancel();
            // A result that is ready may hold something that the next work needs, such as a lock.
            watcher->setFuture({});
            watcher->deleteLater();
        }
    }

    bool isRunning() const { return m_watcher != nullptr; }

private:
    QThreadPool* m_pool;
    QFutureWatcher<Result>* m_watcher = nullptr;
};

} // namespace wuzi
