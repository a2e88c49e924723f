#include "core/record/record_file.h"
#include "tests/match/fake_engine.h"
#include "tests/match/processes.h"

#include <QProcess>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void whatAnEngineStartedEnds()
    {
        const QTemporaryDir folder;
        QProcess match;
        match.start(WUZI_CLI, {"match", "--engine", fakeEngine(folder, "mute parent"), "--engine",
                               "computer:1", "--start-up", "100"});
        const auto idOf = [&](const char* file) {
            return readFileContents(folder.filePath(file)).bytes.toInt();
        };
        QTRY_VERIFY_WITH_TIMEOUT(isAlive(idOf("child")), 60'000);
        match.kill();
        match.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(idOf("child")) && !isAlive(idOf("pid")), 30'000);
    }
};

QTEST_GUILESS_MAIN(FamilyTest)
#include "tst_family_windows.moc"
