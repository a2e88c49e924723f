#pragma once

#include "tests/support/loopback.h"

#include <QProcess>
#include <QTemporaryDir>

namespace wuzi::test {

/// Debian's mailbox server, on the loopback address. `./run test` installs it.
class MailboxServer {
public:
    MailboxServer() { start(); }
    ~MailboxServer() { stop(); }
    Q_DISABLE_COPY_MOVE(MailboxServer)

    quint16 port() const { return m_port; }
    QUrl url() const { return serverAt(m_port); }

    void start()
    {
        m_process.setStandardOutputFile(log());
        m_process.start("twistd3", {"-n", "--pidfile=", "wormhole-mailbox", "--port",
                                    QString("tcp:%1:interface=%2").arg(m_port).arg(loopback), "--channel-db",
                                    database()});
        if (!m_process.waitForStarted() || !soon([this] { return isListening(); }))
            qFatal("The mailbox server does not start. Install python3-magic-wormhole-mailbox-server.");
    }
    void stop()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    /// While it is stopped.
    void forgetEverything() { QVERIFY(QFile::remove(database())); }

private:
    QString database() const { return m_folder.filePath("relay.sqlite"); }
    QString log() const { return m_folder.filePath("log"); }
    bool isListening() const
    {
        QFile file(log());
        return file.open(QIODevice::ReadOnly) && file.readAll().contains(" starting on ");
    }

    QTemporaryDir m_folder;
    quint16 m_port = freePort();
    QProcess m_process;
};

} // namespace wuzi::test
