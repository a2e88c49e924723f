#include "core/client/engine_process.h"

#include "core/record/move_text.h"
#include "core/support/logs.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimer>

#include <utility>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds timeBetweenLooks{250};
/// Even for a program that never stops writing.
constexpr std::chrono::minutes longestEnding{5};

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
    // Not everything, since a later run of the program may be waiting for destroyed().
    disconnect(this);
    askToEnd(grace);
    while (state() != NotRunning && !waitForFinished(timeBetweenLooks.count()) && deservesMoreTime()) {
    }
    m_family.killAll();
    waitForFinished(timeBetweenLooks.count());
}

QList<EngineProcess*> EngineProcess::all()
{
    return QCoreApplication::instance()->findChildren<EngineProcess*>(Qt::FindDirectChildrenOnly);
}

void EngineProcess::endAll()
{
    qDeleteAll(all());
}

void EngineProcess::startInTurn(const std::function<void()>& then)
{
    if (m_isRetired)
        return;
    for (const QList<EngineProcess*> others = all(); const EngineProcess* other : others) {
        if (other->m_isRetired && other->state() != NotRunning && other->program() == program()) {
            connect(
                other, &QObject::destroyed, this, [this, then] { startInTurn(then); }, Qt::QueuedConnection);
            return;
        }
    }
    start();
    then();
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

void EngineProcess::retire(std::chrono::milliseconds quiet)
{
    disconnect(this, &EngineProcess::heard, nullptr, nullptr);
    disconnect(this, &EngineProcess::failed, nullptr, nullptr);
    askToEnd(quiet);
    if (state() == NotRunning)
        return deleteLater();
    connect(this, &QProcess::finished, this, &QObject::deleteLater);
    auto* looks = new QTimer(this);
    looks->callOnTimeout(this, [this] {
        if (state() == NotRunning || !deservesMoreTime())
            deleteLater();
    });
    looks->start(timeBetweenLooks);
}

void EngineProcess::askToEnd(std::chrono::milliseconds quiet)
{
    if (std::exchange(m_isRetired, true) || state() == NotRunning)
        return;
    m_grace = quiet;
    send("END");
    closeWriteChannel();
}

bool EngineProcess::deservesMoreTime()
{
    m_timeEnding += timeBetweenLooks;
    // Counted before the pipe is emptied, so that mere talk never passes for writing to a file.
    const qint64 written = m_family.bytesWritten();
    drain();
    m_heardBytes += readAll().size();
    if (written - m_heardBytes > m_filedBytes) {
        m_filedBytes = written - m_heardBytes;
        m_lastWrite = m_timeEnding;
    }
    const bool isDeserved = m_timeEnding - m_lastWrite < m_grace && m_timeEnding < longestEnding;
    if (!isDeserved)
        m_family.killAll();
    return isDeserved;
}

void EngineProcess::readLines()
{
    const QByteArray bytes = readAll();
    m_output += bytes.size();
    m_heardBytes += bytes.size();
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
