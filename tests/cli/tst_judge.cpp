#include "tests/support/cli_run.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

using namespace wuzi::test;

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    void results_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("result");
        QTest::newRow("empty") << QStringList{""} << "none";
        QTest::newRow("five") << QStringList{"a1a2b1b2c1c2d1d2e1"} << "black";
        QTest::newRow("unquoted") << QString("o1 a2 b1 b2 c1 c2 d1 d2 e1 e2").split(u' ') << "white";
        QTest::newRow("full width") << QStringList{"Ａ１，ａ２、b1　b2c1c2d1d2ｅ１"} << "black";
        QTest::newRow("foul") << QStringList{"--rule", "renju", "g8a1i8a3h7a5h9a7h8"} << "white";
        QTest::newRow("unclaimed foul") << QStringList{"--rule", "renju", "g8a1i8a3h7a5h9a7h8a9"} << "none";
        QTest::newRow("passes") << QStringList{"--rule", "renju", "h8i9j9passpass"} << "draw";
    }

    void results()
    {
        QFETCH(QStringList, arguments);
        const CliRun run = runCli(QStringList{"judge", "--json"} + arguments);
        QCOMPARE(run.status, 0);
        QTEST(run.objects().value(0)["result"].toString(), "result");
    }

    void badLinesDoNotStopTheRest()
    {
        const QByteArray input = "h8h8\n" + QByteArray(200'000, 'x') + "\nh8g6f6g5f7g4h7g3g2a1\nh8 \x1b[2J";
        const CliRun run = runCli({"judge", "--json", "--rule", "renju"}, input);
        const QList<QJsonObject> lines = run.objects();
        QCOMPARE(run.status, 1);
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0]["error"].toString(), "Move 2: h8 is already taken.");
        QVERIFY(lines[1]["error"].toString().contains("too long"));
        QCOMPARE(lines[2]["forbidden"].toArray(), QJsonArray{"g7"});
        QVERIFY(run.err.contains("Line 4"));
        QVERIFY(!run.err.contains(u'\x1b'));
    }

    void readsTextAsWindowsSavesIt()
    {
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            QCOMPARE(runCli({"judge"}, encode(u"h8\r\nh8i9\r\n")).out, "White to move\nBlack to move\n");
        }
    }

    void badCommandLines()
    {
        for (const char* line :
             {"nonsense", "judge --nonsense", "judge --size 4", "judge --size x", "judge --rule go"}) {
            const CliRun run = runCli(QString(line).split(u' '));
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
            QVERIFY(run.err.contains("--help"));
        }
    }

    void outputThatIsLostIsAFailure()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full");
        for (const QStringList& arguments :
             {QStringList{"judge", "h8"}, {"judge", "--help"}, {"--version"}}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            process.start(WUZI_CLI, arguments);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 1);
            QVERIFY(process.readAllStandardError().contains("No space left"));
        }
    }
};

QTEST_GUILESS_MAIN(JudgeTest)
#include "tst_judge.moc"
