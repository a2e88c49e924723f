#include "core/engine/network/network.h"
#include "core/engine/search/doublings.h"
#include "core/engine/search/experience.h"
#include "tests/support/positions.h"

#include <QTest>

#include <cmath>
#include <memory>

using namespace wuzi;
using namespace wuzi::engine;
using namespace wuzi::test;

namespace {

constexpr Tuning tuning;

/// The board after `moves`, which it remembers as its recent ones.
FastBoard after(std::initializer_list<const char*> moves)
{
    FastBoard board(played(""));
    for (const char* move : moves)
        board.play(cellOf(at(move)));
    return board;
}

} // namespace

class ExperienceTest : public QObject {
    Q_OBJECT

private slots:
    void doublingsStayCloseToTheTrueCurves()
    {
        for (int number = 1; number < 5000; ++number)
            QVERIFY(std::abs(log2Times16(number) - 16 * std::log2(number)) < 2.5);
        for (int sixteenths = 0; sixteenths < 160; ++sixteenths)
            QVERIFY(std::abs(halved(1 << 20, sixteenths) / std::exp2(20 - sixteenths / 16.0) - 1) < 0.07);
        QCOMPARE(halved(1 << 20, 100'000), 0);
    }

    void aLikenessThatTakesAnothersSlotStartsFromNothing()
    {
        LikenessTable<1, 16> table;
        constexpr std::uint32_t first = 0x10003;
        constexpr std::uint32_t second = 0x20003;
        table.set(0, first, 7);
        QCOMPARE(table.at(0, first), 7);
        QCOMPARE(table.at(0, second), 0);
        table.set(0, second, -5);
        QCOMPARE(table.at(0, second), -5);
        QCOMPARE(table.at(0, first), 0);
    }

    void aBonusFollowsSurprisesOnly()
    {
        const FastBoard board = after({"h8", "h9", "i8", "i9"});
        const MoveHistory::Keys keys = MoveHistory::keysOf(board);
        const Cell cell = cellOf(at("j8"));
        const auto bonusAfter = [&](int expected, bool succeeded, int times) {
            const auto history = std::make_unique<MoveHistory>();
            for (int time = 0; time < times; ++time)
                history->learn(board, keys, cell, expected, succeeded, tuning);
            return history->bonus(board, keys, cell);
        };
        constexpr int sure = 10 * promiseScale;
        QCOMPARE(bonusAfter(sure, true, 1), 0);
        QCOMPARE(bonusAfter(-sure, false, 1), 0);
        QCOMPARE(bonusAfter(-sure, true, 1), MoveHistory::kinds * tuning.historyPace);
        QCOMPARE(bonusAfter(sure, false, 1), -MoveHistory::kinds * tuning.historyPace);
        QCOMPARE(bonusAfter(-sure, true, 10'000), bonusAfter(-sure, true, 100));
    }

    void anErrorCarriesOverToLikePositionsOfTheSameMover()
    {
        const auto history = std::make_unique<CorrectionHistory>();
        const auto correctionOf = [&](const FastBoard& board) {
            return history->correction(CorrectionHistory::keysOf(board), tuning);
        };
        const FastBoard taught = after({"h8", "a1", "i8", "a15"});
        for (int time = 0; time < 100; ++time)
            history->learn(CorrectionHistory::keysOf(taught), 100, 4 * onePly, tuning);
        const Value withSameThreats = correctionOf(after({"i8", "o1", "h8", "o15"}));
        QVERIFY(withSameThreats > 0);
        QVERIFY(withSameThreats < correctionOf(taught));
        QCOMPARE(correctionOf(after({"h8", "a1", "i8"})), 0);
    }
};

QTEST_APPLESS_MAIN(ExperienceTest)
#include "tst_experience.moc"
