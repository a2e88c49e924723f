#pragma once

#include "core/support/progress.h"

#include <QFutureWatcher>
#include <QPromise>

#include <memory>
#include <stop_token>

class QThreadPool;

namespace wuzi {

/// What the work of a Task sees of it. Work that needs only a Progress or a stop token can take that instead.
class TaskRun {
public:
    /// Reports progress. False once the work has been hurried or cancelled.
    bool operator()(int percent) const;
    std::stop_token stop() const { return m_stop; }
    operator std::stop_token() const { return m_stop; }
    /// Calls `then` on the task's own thread, unless the task has been cancelled by then.
    void post(std::function<void()> then) const { deliver(std::move(then), false); }

private:
    friend class AnyTask;
    struct Delivery {
        std::function<void()> call;
        bool isResult;
    };
    using Promise = QPromise<std::shared_ptr<Delivery>>;

    void deliver(std::function<void()> call, bool isResult) const;

    std::shared_ptr<Promise> m_promise = std::make_shared<Promise>();
    std::stop_token m_stop;
};

/// The part of a Task that does not depend on its result.
class AnyTask : public QObject {
    Q_OBJECT

public:
    /// Nothing waits for the work, so it must own what it uses, or run on a `pool` that goes before that
    /// does.
    explicit AnyTask(QThreadPool* pool = nullptr);
    ~AnyTask() override { cancel(); }
    Q_DISABLE_COPY_MOVE(AnyTask)

    /// Asks the work for its best result so far.
    void hurry() { m_stop.request_stop(); }
    /// Stops the work, and drops whatever it has not yet delivered.
    void cancel();
    bool isRunning() const { return m_watcher != nullptr; }

signals:
    void progressed(int percent);
    /// On cancelling, and just before the result is delivered.
    void ended();

protected:
    /// `work` returns the call that delivers its result.
    void launch(std::function<std::function<void()>(const TaskRun&)> work);

private:
    using Watcher = QFutureWatcher<std::shared_ptr<TaskRun::Delivery>>;

    void take(int index);
    void end();

    QThreadPool* m_pool;
    Watcher* m_watcher = nullptr;
    std::stop_source m_stop;
};

/// Work on another thread, with progress and Cancel. Only the latest start() counts.
template <typename Result>
class Task : public AnyTask {
public:
    using AnyTask::AnyTask;

    /// `done` is called on this thread, and never after cancel().
    void start(std::function<Result(const TaskRun&)> work, std::function<void(Result)> done)
    {
        launch([work = std::move(work), done = std::move(done)](const TaskRun& run) {
            return [done, result = std::make_shared<Result>(work(run))] { done(std::move(*result)); };
        });
    }
};

} // namespace wuzi
