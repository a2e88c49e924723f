#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace wuzi::test {

struct CliRun {
    /// -1 after a crash or a hang.
    int status = -1;
    QString out;
    QString err;

    /// Standard output, as one JSON object per line.
    QList<QJsonObject> objects() const
    {
        QList<QJsonObject> all;
        for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts))
            all << QJsonDocument::fromJson(line.toUtf8()).object();
        return all;
    }
};

/// Runs wuzi-cli to its end. Its settings and games go under `home`, or else in a folder that is thrown away.
inline CliRun runCli(const QStringList& arguments, const QByteArray& input = {}, const QString& home = {})
{
    const QTemporaryDir scratch;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, home.isEmpty() ? scratch.path() : home);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(WUZI_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace wuzi::test
