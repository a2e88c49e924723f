// Plays two quick matches with wuzi-cli, one ten times as long as the other, and prints what they cost.

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <sys/resource.h>

namespace {

/// Of the programs that have ended so far.
struct Cost {
    double cpuSeconds = 0;
    double bytesWritten = 0;
    long peakKibibytes = 0;
};

Cost costSoFar()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    // Linux adds what a child wrote, to files and to pipes, to its parent's count.
    QFile counts("/proc/self/io");
    const QString text = counts.open(QIODevice::ReadOnly) ? counts.readAll() : QByteArray();
    return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
            text.section("wchar:", 1).section(u'\n', 0, 0).toDouble(), usage.ru_maxrss};
}

Cost costOfMatch(int games, const QString& sgf)
{
    const Cost before = costSoFar();
    QProcess match;
    match.setStandardOutputFile(QProcess::nullDevice());
    match.start(WUZI_CLI, {"match", "--engine", "computer:1", "--engine", "computer:1", "--size", "5",
                           "--tolerance", "60", "--games", QString::number(games), "--sgf", sgf});
    if (!match.waitForFinished(-1) || match.exitCode() != 0)
        qFatal("The match failed: %s", match.readAllStandardError().constData());
    const Cost after = costSoFar();
    return {after.cpuSeconds - before.cpuSeconds, after.bytesWritten - before.bytesWritten,
            after.peakKibibytes};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const int fewer = QCoreApplication::arguments().value(1, "1000").toInt();
    const QTemporaryDir folder;
    QList<Cost> costs;
    for (const int games : {fewer, 10 * fewer}) {
        const QString sgf = folder.filePath(QString("%1.sgf").arg(games));
        costs << costOfMatch(games, sgf);
        std::printf("%d games: %.2f s of CPU, %.0f bytes written for a file of %lld, peak %ld KiB\n", games,
                    costs.last().cpuSeconds, costs.last().bytesWritten, QFileInfo(sgf).size(),
                    costs.last().peakKibibytes);
    }
    std::printf("Ten times the games: %.1f times the CPU, %.1f times the bytes\n",
                costs[1].cpuSeconds / costs[0].cpuSeconds, costs[1].bytesWritten / costs[0].bytesWritten);
}
