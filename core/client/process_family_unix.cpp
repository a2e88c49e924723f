#include "core/client/process_family.h"

#include <QDir>

#include <chrono>
#include <csignal>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds timeForGuard{300};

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

} // namespace

struct ProcessFamily::Hold {
    /// Still to be ended when the process itself is gone.
    pid_t group = 0;
    /// The system ends the process when this program is killed, but not what that has started. The guard
    /// does: it waits on a pipe that closes then, or in killAll().
    QProcess guard;
};

ProcessFamily::ProcessFamily(QProcess& process) : m_process(process), m_hold(std::make_unique<Hold>())
{
    process.setChildProcessModifier([] {
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
}

ProcessFamily::~ProcessFamily()
{
    killAll();
    m_hold->guard.waitForFinished(timeForGuard.count());
}

void ProcessFamily::adopt()
{
    m_hold->group = static_cast<pid_t>(m_process.processId());
    m_hold->guard.setChildProcessModifier([] { setsid(); });
    m_hold->guard.setStandardErrorFile(QProcess::nullDevice());
    m_hold->guard.start("/bin/sh", {"-c", guardScript, QString::number(m_hold->group)});
}

qint64 ProcessFamily::bytesWritten() const
{
    qint64 total = 0;
    for (const QStringList processes = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
         const QString& id : processes) {
        QFile counts("/proc/" + id + "/io");
        if (m_hold->group > 0 && getsid(id.toInt()) == m_hold->group && counts.open(QIODevice::ReadOnly))
            total += QString(counts.readAll()).section("wchar:", 1).section(u'\n', 0, 0).toLongLong();
    }
    return total;
}

void ProcessFamily::killAll()
{
    if (m_hold->group > 0)
        ::kill(-m_hold->group, SIGKILL);
    m_hold->group = 0;
    m_hold->guard.closeWriteChannel();
    m_process.kill();
}

} // namespace wuzi
