#include "core/record/record_file.h"
#include "tests/match/fake_engine.h"
#include "tests/support/cli_run.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace wuzi;
using namespace wuzi::test;

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void whatAnEngineStartedEnds_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<int>("signal");
        // With job control, a shell gives each child a process group of its own.
        QTest::newRow("killed") << QByteArray("#!/bin/sh") << SIGKILL;
        QTest::newRow("own group, killed") << QByteArray("#!/bin/bash\nset -m") << SIGKILL;
        QTest::newRow("own group, interrupted") << QByteArray("#!/bin/bash\nset -m") << SIGINT;
    }
    void whatAnEngineStartedEnds()
    {
        QFETCH(QByteArray, start);
        QFETCH(int, signal);
        const QTemporaryDir folder;
        const QString engine = folder.filePath("engine");
        replaceFile(engine, start + "\nsleep 100 &\necho $! > child\nwait\n");
        QFile::setPermissions(engine, QFile::ReadOwner | QFile::ExeOwner);
        QProcess match;
        match.start(WUZI_CLI, {"match", "--engine", engine, "--engine", "computer:1", "--start-up", "100"});
        const auto child = [&] { return readFileContents(folder.filePath("child")).bytes.trimmed(); };
        const auto isAsleep = [&] {
            QFile status("/proc/" + child() + "/stat");
            return status.open(QFile::ReadOnly) && status.readAll().contains("(sleep) S");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isAsleep(), 60'000);
        // The guard is started once the engine is known to run.
        QTest::qWait(500);
        kill(static_cast<pid_t>(match.processId()), signal);
        match.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isAsleep(), 30'000);
    }

    void anInterruptedMatchLetsItsEngineSave()
    {
        const QTemporaryDir folder;
        QProcess match;
        match.start(WUZI_CLI, {"match", "--engine", fakeEngine(folder, "saves"), "--engine", "computer:1",
                               "--games", "100000", "--tolerance", "30"});
        QVERIFY(match.waitForReadyRead(60'000));
        kill(static_cast<pid_t>(match.processId()), SIGINT);
        QVERIFY(match.waitForFinished(60'000));
        QVERIFY(readFileContents(folder.filePath("database")).bytes.endsWith("whole"));
    }

    void anInterruptedMatchGivesItsScoreSoFar()
    {
        QProcess match;
        match.start(WUZI_CLI, {"match", "--json", "--engine", "computer:1", "--engine", "computer:2",
                               "--games", "100000"});
        QVERIFY(match.waitForReadyRead(60'000));
        kill(static_cast<pid_t>(match.processId()), SIGINT);
        QVERIFY(match.waitForFinished(60'000));
        QCOMPARE(match.exitStatus(), QProcess::CrashExit);
        const auto objects = CliRun{.out = QString::fromUtf8(match.readAll()), .err = {}}.objects();
        const QJsonObject& score = objects.last();
        QCOMPARE(score["wins"].toInt() + score["draws"].toInt() + score["losses"].toInt(),
                 objects.size() - 1);
    }
};

QTEST_GUILESS_MAIN(FamilyTest)
#include "tst_family_unix.moc"
