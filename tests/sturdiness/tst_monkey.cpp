#include "tests/sturdiness/monkey.h"
#include "tests/sturdiness/witnesses.h"

using namespace wuzi::test;

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// WUZI_MONKEY_RUNS makes it longer. Each run has its own seed, from WUZI_MONKEY_SEED up.
    void nothingIsLostOrOutOfStep()
    {
        constexpr int actionsPerRun = 1000;
        constexpr int remembered = 12;
        const int first = qEnvironmentVariableIntValue("WUZI_MONKEY_SEED");
        const int runs = std::max(1, qEnvironmentVariableIntValue("WUZI_MONKEY_RUNS"));
        for (int seed = first; seed < first + runs; ++seed) {
            Monkey monkey(seed);
            FinishedGames games(monkey.program());
            const OriginalRecord record(monkey.program().tabs());
            QStringList deeds(remembered);
            for (int count = 1; count <= actionsPerRun; ++count) {
                deeds.removeFirst();
                games.watch();
                deeds << monkey.act();
                const QByteArray story =
                    QString("Seed %1, after: %2").arg(seed).arg(deeds.join("; ")).toUtf8();
                QVERIFY2(monkey.boardsAgree(), story);
                QVERIFY2(games.changeInPlay().isEmpty(), story + games.changeInPlay().toUtf8());
                if (count % 10 == 0)
                    QVERIFY2(monkey.libraryAgrees(), story);
                if (count % 50 == 0)
                    QVERIFY2(record.undoAndRedoAll(), story);
            }
            monkey.program().settle();
            const QStringList missing = games.missingFromMyGames();
            QVERIFY2(missing.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(missing.join("; "))));
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "tst_monkey.moc"
