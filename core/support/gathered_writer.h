#pragma once

#include "core/support/worker.h"

#include <QTimer>

#include <atomic>
#include <memory>

namespace wuzi {

/// Keeps one store up to date on a Worker. Changes that come quickly are gathered into one write, and a write
/// that fails is tried again until it succeeds.
class GatheredWriter : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker, and returns the cause of a failure, or an empty string.
    using Write = std::function<QString()>;

    /// `prepare` copies what is to be written. Call finish() before what it reads is destroyed.
    GatheredWriter(Worker& worker, std::function<Write()> prepare);

    /// A write begins within a second, and no sooner than a second after the last one that was gathered.
    void writeSoon();
    /// Begins the write that is due, if one is.
    void flush();
    void writeNow();
    /// Blocks until all is written, or has failed once more.
    void finish();

    /// Whether the store holds every change.
    bool isSettled() const { return !m_delay.isActive() && m_answered == *m_asked; }
    /// Why the last write failed; empty if it did not.
    const QString& error() const { return m_error; }

signals:
    void tried();

private:
    Worker& m_worker;
    std::function<Write()> m_prepare;
    QTimer m_delay;
    QString m_error;
    /// Numbers the writes, so that one which still waits can give way to a later one.
    std::shared_ptr<std::atomic<quint64>> m_asked = std::make_shared<std::atomic<quint64>>();
    quint64 m_answered = 0;
};

} // namespace wuzi
