#include "tests/sturdiness/monkey.h"

using namespace wuzi::test;

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// WUZI_MONKEY_RUNS makes it longer. Each run has its own seed, from WUZI_MONKEY_SEED up.
    void modelBoardAndAutosaveAgree()
    {
        constexpr int actionsPerRun = 1000;
        constexpr int remembered = 12;
        const int first = qEnvironmentVariableIntValue("WUZI_MONKEY_SEED");
        const int runs = std::max(1, qEnvironmentVariableIntValue("WUZI_MONKEY_RUNS"));
        for (int seed = first; seed < first + runs; ++seed) {
            Monkey monkey(seed);
            QStringList deeds(remembered);
            for (int count = 1; count <= actionsPerRun; ++count) {
                deeds.removeFirst();
                deeds << monkey.act();
                QVERIFY2(monkey.boardAgrees() && (count % 10 != 0 || monkey.autosaveAgrees()),
                         qPrintable(QString("Seed %1, after: %2").arg(seed).arg(deeds.join("; "))));
            }
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "tst_monkey.moc"
