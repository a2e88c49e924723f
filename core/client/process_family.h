#pragma once

#include <QProcess>

#include <memory>

namespace wuzi {

/// A process and all that it starts. They end with this object, and with this program however it ends.
class ProcessFamily {
public:
    /// Before `process` is started.
    explicit ProcessFamily(QProcess& process);
    ~ProcessFamily();
    Q_DISABLE_COPY_MOVE(ProcessFamily)

    /// As soon as it has started.
    void adopt();
    void killAll();

private:
    struct Hold;

    QProcess& m_process;
    std::unique_ptr<Hold> m_hold;
};

} // namespace wuzi
