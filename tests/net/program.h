#pragma once

#include "tests/support/cli_run.h"
#include "tests/support/loopback.h"

#include <QTemporaryDir>

namespace wuzi::test {

/// `wuzi-cli play` through pipes, with files that outlast a kill.
class Program {
public:
    explicit Program(const QStringList& arguments,
                     QProcessEnvironment environment = QProcessEnvironment::systemEnvironment())
    {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(variable, m_home.path());
        m_process.setProcessEnvironment(environment);
        m_process.start(WUZI_CLI, QStringList{"play"} + arguments);
    }
    ~Program() { kill(); }

    void type(const QString& line) { m_process.write(line.toUtf8() + '\n'); }
    /// Waits for `text`, after whatever was waited for before.
    bool prints(const QString& text)
    {
        const bool isFound =
            soon([&] { return (m_out += m_process.readAllStandardOutput()).contains(text.toUtf8()); });
        m_out.remove(0, m_out.indexOf(text.toUtf8()) + text.size());
        return isFound;
    }
    void restart()
    {
        kill();
        m_out.clear();
        m_process.start();
    }
    bool endsWell()
    {
        return soon([&] { return m_process.state() == QProcess::NotRunning; }) && m_process.exitCode() == 0;
    }
    /// The rest of the line on which `text` is printed.
    QString after(const QString& text)
    {
        return prints(text) &&
                       soon([&] { return (m_out += m_process.readAllStandardOutput()).contains('\n'); })
                   ? m_out.left(m_out.indexOf('\n'))
                   : QString();
    }
    /// What it says on standard error, if it ends with status 1.
    QString failure()
    {
        const bool hasFailed =
            soon([&] { return m_process.state() == QProcess::NotRunning; }) && m_process.exitCode() == 1;
        return hasFailed ? m_process.readAllStandardError() : QString();
    }
    QString keptGame() const
    {
        const QString file = QDir(m_home.filePath("wuzi/games")).entryInfoList({"*.sgf"}).value(0).filePath();
        return runCli({"info", "--json", file}).objects().value(0).value("main_line").toString();
    }

private:
    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    QTemporaryDir m_home;
    QProcess m_process;
    QByteArray m_out;
};

} // namespace wuzi::test
