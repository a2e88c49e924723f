#include "tests/support/cli_run.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void aProofStandsAgainstEveryDefence_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        QTest::newRow("fours") << "freestyle"
                               << "g8a1h8o1i8a15"
                               << "win";
        QTest::newRow("threes") << "freestyle"
                                << "g9g8h8h9i10i12i11j11"
                                << "win";
        QTest::newRow("a loss") << "freestyle"
                                << "f8a1g8o1h6a15h7o15h8"
                                << "loss";
        QTest::newRow("a quiet threat") << "freestyle"
                                        << "g10g6h8g7h9g8h11g9i7h7g5j8i10a1"
                                        << "win";
        QTest::newRow("a trap") << "renju"
                                << "g8d4i8e5h7f6h9k10c3"
                                << "win";
        QTest::newRow("caro") << "caro"
                              << "f8a1g8o1h6a15h7o15"
                              << "win";
    }

    void aProofStandsAgainstEveryDefence()
    {
        QFETCH(QString, rule);
        QFETCH(QString, moves);
        QFETCH(QString, result);
        const QTemporaryDir folder;
        for (const char* name : {"proof.sgf", "proof.wzproof"}) {
            const QString path = folder.filePath(name);
            const CliRun run = runCli({"solve", "--json", "--rule", rule, "--proof", path, moves});
            QCOMPARE(run.status, 0);
            QCOMPARE(run.objects().size(), 1);
            QCOMPARE(run.objects().first()["result"], result);
            const CliRun check = runCli({"check-proof", "--json", path});
            QCOMPARE(check.status, 0);
            const QJsonObject answer = check.objects().value(0);
            QVERIFY(answer["valid"] == true && answer["positions"].toInt() > 0);
            QCOMPARE(answer["start"].toVariant().toStringList().join(QString()), moves);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);
    }

    void aHoleIsNamedByItsLine()
    {
        const QTemporaryDir folder;
        const QString path =
            putFile(folder, "a.sgf", "(;B[hh];W[aa];B[ih];W[oa];B[jh]WZPROOF[B];W[ao];B[kh])");
        const CliRun run = runCli({"check-proof", "--json", path});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.objects().value(0)["line"], QJsonValue(QJsonArray{"g8"}));
    }

    void aProofOfAnotherPositionIsNotReplaced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.wzproof");
        const auto prove = [&](const QStringList& words) {
            return runCli(QStringList{"solve", "--proof", path} + words).status;
        };
        QCOMPARE(prove({"f8a1g8o1h6a15h7o15"}), 0);
        QCOMPARE(prove({"f8a1g8o1h6a15h7o15"}), 0);
        QCOMPARE(prove({"g8a1h8o1i8a15"}), 1);
        QVERIFY(runCli({"check-proof", path}).out.contains("f8a1"));
        QCOMPARE(prove({"g8a1h8o1i8a15", "--force"}), 0);
        QVERIFY(runCli({"info", path}).err.contains("This is a proof"));
    }

    void theBoundComesWithoutAProofToo()
    {
        QCOMPARE(runCli({"solve", "--json", "f8a1g8o1h6a15h7o15"}).objects().value(0)["moves"], 3);
        QVERIFY(!runCli({"solve", "--json", "--vcf", "h8"}).objects().value(0).contains("moves"));
    }

    void saysWhyNoProofIsWritten()
    {
        const QTemporaryDir folder;
        QCOMPARE(runCli({"solve", "--proof", folder.filePath("a.lib"), "h8"}).status, 2);
        QCOMPARE(runCli({"solve", "--proof", folder.filePath("a.sgf")}).status, 2);
        QVERIFY(runCli({"solve", "--vcf", "--proof", folder.filePath("a.sgf"), "h8"})
                    .err.contains("nothing to prove"));
        QCOMPARE(runCli({"solve", "--proof", folder.filePath("missing/a.sgf"), "g8a1h8o1i8a15"}).status, 1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ProofTest)
#include "tst_proof.moc"
