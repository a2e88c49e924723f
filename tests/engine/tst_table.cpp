#include "core/engine/search/transposition_table.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::engine;
using Table = TranspositionTable;

namespace {

std::vector<int> numbersOf(const Table::Entry& entry)
{
    const auto [value, rise, fall] = entry.judgement;
    return {entry.value, entry.depth, entry.move, entry.bound,
            value,       rise.step,   fall.step,  entry.wasPrincipal};
}

Table::Entry estimateAt(Depth depth)
{
    return {0, depth, noCell, Table::Exact, {}};
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void theLargestAndSmallestNumbersSurvive()
    {
        const Cell corner = cellOf({maxBoardSize - 1, maxBoardSize - 1});
        for (const Table::Entry& entry :
             {Table::Entry{
                  winAt(0), 64 * onePly - 1, corner, Table::Exact, {maxJudgedValue, {31}, {0}}, true},
              Table::Entry{lossAt(0), 0, 0, Table::Upper, {-maxJudgedValue, {0}, {31}}}}) {
            Table table(1 << 10);
            table.store(1, entry);
            QCOMPARE(numbersOf(table.find(1).value()), numbersOf(entry));
            QVERIFY(!table.find(2));
        }
    }

    void anEstimateDoesNotReplaceAProof()
    {
        Table table(1 << 10);
        table.store(1, {winAt(5), 0, noCell, Table::Lower, {}});
        table.store(1, estimateAt(20 * onePly));
        QCOMPARE(table.find(1).value().value, winAt(5));
    }

    void anEarlierSearchGivesWayFirst()
    {
        // It has one bucket, of four entries.
        Table table(1);
        for (int searchesBefore = 0; searchesBefore < 20; ++searchesBefore) {
            table.clear();
            for (int search = 0; search < searchesBefore; ++search)
                table.beginSearch();
            table.store(1, estimateAt(3 * onePly));
            table.beginSearch();
            for (const std::uint64_t key : {2, 3, 4, 5})
                table.store(key, estimateAt(onePly));
            QVERIFY(!table.find(1) && table.find(2) && table.find(5));
        }
    }
};

QTEST_APPLESS_MAIN(TableTest)
#include "tst_table.moc"
