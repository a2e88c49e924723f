#include "core/client/engine_process.h"

#include "core/record/move_text.h"
#include "core/support/logs.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimer>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds timeToEnd{300};

} // namespace

EngineProcess::EngineProcess(const QString& path) : QProcess(QCoreApplication::instance())
{
    const QFileInfo file(path);
    setProgram(file.absoluteFilePath());
    setWorkingDirectory(file.absolutePath());
    setProcessChannelMode(MergedChannels);
    connect(this, &QProcess::started, this, [this] { m_family.adopt(); });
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
        m_family.killAll();
        emit failed(status == CrashExit ? tr("It crashed.") : tr("It quit, with exit status %1.").arg(code));
    });
}

EngineProcess::~EngineProcess()
{
    disconnect();
    m_family.killAll();
    waitForFinished(timeToEnd.count());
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

void EngineProcess::readLines()
{
    const QByteArray bytes = readAll();
    m_output += bytes.size();
    if (m_output > maxOutput) {
        m_family.killAll();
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

} // namespace wuzi
