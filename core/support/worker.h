#pragma once

#include <QCoreApplication>
#include <QThreadPool>

#include <functional>

namespace wuzi {

/// One thread that does its work in the order given, so that no write overtakes another.
/// The destructor waits for it: declare it after whatever the work uses.
class Worker : public QThreadPool {
public:
    Worker() { setMaxThreadCount(1); }
    ~Worker() override { waitForDone(); }
    Q_DISABLE_COPY_MOVE(Worker)

    /// For use inside the work: calls `then` on the owner's thread, unless the worker is gone by then.
    void post(std::function<void()> then)
    {
        QMetaObject::invokeMethod(this, std::move(then), Qt::QueuedConnection);
    }
    /// Blocks until the work given so far is done, and makes the calls that it has posted.
    void finish()
    {
        waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
};

} // namespace wuzi
