#include "core/match/engine_process.h"

#include "core/record/move_text.h"
#include "core/support/logs.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds timeToEnd{300};

#ifdef Q_OS_UNIX
/// Waits for the end of its input, then ends the process group $0 and, where /proc shows them, the other
/// groups of the session that $0 leads. After the name, a stat line has the state, parent, group and session.
constexpr const char* guardScript = R"sh(
read -r _
kill -s KILL -- "-$0"
for stat in /proc/[0-9]*/stat; do
    read -r line < "$stat" || continue
    set -- ${line##*) }
    if [ "$4" = "$0" ]; then kill -s KILL -- "-$3"; fi
done)sh";
#endif

} // namespace

EngineProcess::EngineProcess(const QString& path) : QProcess(QCoreApplication::instance())
{
    const QFileInfo file(path);
    setProgram(file.absoluteFilePath());
    setWorkingDirectory(file.absolutePath());
    setProcessChannelMode(MergedChannels);
#ifdef Q_OS_UNIX
    setChildProcessModifier([] {
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
    connect(this, &QProcess::started, this, &EngineProcess::guardGroup);
    connect(this, &QProcess::readyRead, this, &EngineProcess::readLines);
    // Queued, because a start can fail inside start() itself.
    connect(
        this, &QProcess::errorOccurred, this,
        [this](ProcessError error) {
            if (error == FailedToStart)
                emit failed(tr("It cannot be started: %1").arg(errorString()));
        },
        Qt::QueuedConnection);
    connect(this, &QProcess::finished, this, [this](int code, ExitStatus status) {
        qCDebug(enginesLog) << program() << "ended:" << status << code;
        killAll();
        emit failed(status == CrashExit ? tr("It crashed.") : tr("It quit, with exit status %1.").arg(code));
    });
}

EngineProcess::~EngineProcess()
{
    disconnect();
    killAll();
    waitForFinished(timeToEnd.count());
    m_guard.waitForFinished(timeToEnd.count());
}

void EngineProcess::send(const QString& line)
{
    qCDebug(enginesLog) << program() << "is told" << line;
    m_output = 0;
    write(line.toUtf8() + '\n');
}

void EngineProcess::drain()
{
    waitForReadyRead(0);
}

void EngineProcess::retire()
{
    m_isRetired = true;
    disconnect(this, &EngineProcess::heard, nullptr, nullptr);
    disconnect(this, &EngineProcess::failed, nullptr, nullptr);
    if (state() != NotRunning) {
        send("END");
        closeWriteChannel();
    }
    QTimer::singleShot(timeToEnd, this, &QObject::deleteLater);
}

/// The system ends the engine when this program is killed, but not what the engine has started. The guard
/// does: it waits on a pipe that closes then, or in killAll().
void EngineProcess::guardGroup()
{
    m_group = processId();
#ifdef Q_OS_UNIX
    m_guard.setChildProcessModifier([] { setsid(); });
    m_guard.setStandardErrorFile(nullDevice());
    m_guard.start("/bin/sh", {"-c", guardScript, QString::number(m_group)});
#endif
}

void EngineProcess::readLines()
{
    const QByteArray bytes = readAll();
    m_output += bytes.size();
    if (m_output > maxOutput) {
        killAll();
        emit failed(tr("It floods its output."));
        return;
    }
    m_lines.feed(bytes);
    while (!m_isRetired && m_lines.hasLine()) {
        const QString line = printable(QString::fromUtf8(m_lines.take())).trimmed();
        qCDebug(enginesLog) << program() << "says" << line;
        if (!line.isEmpty())
            emit heard(line);
    }
}

void EngineProcess::killAll()
{
#ifdef Q_OS_UNIX
    if (m_group > 0)
        ::kill(static_cast<pid_t>(-m_group), SIGKILL);
    m_group = 0;
#endif
    m_guard.closeWriteChannel();
    kill();
}

} // namespace wuzi
