#pragma once

#include <QProcess>
#include <QTest>

#include <csignal>
#include <fcntl.h>
#include <pty.h>
#include <unistd.h>

namespace wuzi::test {

/// `wuzi-cli play` on a pseudo-terminal of its own, with its files under `home`.
class TerminalRun {
public:
    explicit TerminalRun(const QString& home, const QString& noColour = {})
    {
        const winsize size{24, 80, 0, 0};
        if (openpty(&m_master, &m_slave, nullptr, nullptr, &size) != 0)
            qFatal("No pseudo-terminal could be opened");
        fcntl(m_master, F_SETFL, O_NONBLOCK);
        QProcessEnvironment environment;
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(variable, home);
        environment.insert("TERM", "xterm");
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("NO_COLOR", noColour);
        m_process.setProcessEnvironment(environment);
        m_process.setChildProcessModifier([this] {
            dup2(m_slave, STDIN_FILENO);
            dup2(m_slave, STDOUT_FILENO);
        });
        m_process.start(WUZI_CLI, {"play"});
    }
    ~TerminalRun()
    {
        m_process.kill();
        m_process.waitForFinished();
        close(m_master);
        close(m_slave);
    }

    void send(const QByteArray& keys) const
    {
        QCOMPARE(write(m_master, keys.data(), keys.size()), keys.size());
    }
    void kill(int signal) const { ::kill(static_cast<pid_t>(m_process.processId()), signal); }
    void resize(unsigned short columns, unsigned short rows) const
    {
        const winsize size{rows, columns, 0, 0};
        ioctl(m_master, TIOCSWINSZ, &size);
        kill(SIGWINCH);
    }

    /// Whether `text` is written after what the last call waited for.
    bool waitFor(const QByteArray& text)
    {
        const bool isWritten = QTest::qWaitFor([&] { return output().contains(text); }, patience);
        m_awaited = m_output.left(m_output.indexOf(text) + text.size());
        m_output.remove(0, m_awaited.size());
        return isWritten;
    }
    /// The whole screen, with its escape codes, once `keys` have been taken. ncurses otherwise writes only
    /// what changes.
    QString screenAfter(const QByteArray& keys)
    {
        send(keys + '#');
        if (!waitFor("#"))
            return {};
        resize(++m_columns, 24);
        // The letters under the board come last.
        const bool isRedrawn = waitFor("\x1b[2J") && waitFor("m n o");
        send("\x7f");
        return isRedrawn ? QString::fromUtf8(m_awaited) : QString();
    }
    /// The exit status, or -1 if it does not end.
    int waitForExit()
    {
        const auto hasEnded = [&] {
            output();
            return m_process.state() == QProcess::NotRunning;
        };
        return QTest::qWaitFor(hasEnded, patience) ? m_process.exitCode() : -1;
    }
    bool echoes() const
    {
        termios modes{};
        tcgetattr(m_slave, &modes);
        return (modes.c_lflag & (ECHO | ICANON)) == (ECHO | ICANON);
    }

private:
    static constexpr int patience = 30'000;

    const QByteArray& output()
    {
        std::array<char, 4096> chunk{};
        if (const ssize_t count = read(m_master, chunk.data(), chunk.size()); count > 0)
            m_output.append(chunk.data(), count);
        return m_output;
    }

    int m_master = -1;
    int m_slave = -1;
    QProcess m_process;
    QByteArray m_output;
    QByteArray m_awaited;
    unsigned short m_columns = 80;
};

} // namespace wuzi::test
