#pragma once

#include <QProcess>

#include <memory>

namespace wuzi {

/// A process and all that it starts. They end with this object, and with this program however it ends.
class ProcessFamily {
public:
    /// Make it before `process` is started.
    explicit ProcessFamily(QProcess& process);
    ~ProcessFamily();
    Q_DISABLE_COPY_MOVE(ProcessFamily)

    /// Call as soon as the process has started.
    void adopt();
    void killAll();
    /// What they have written so far, to files and to pipes; 0 where the system does not tell.
    qint64 bytesWritten() const;

private:
    struct Hold;

    QProcess& m_process;
    std::unique_ptr<Hold> m_hold;
};

} // namespace wuzi
