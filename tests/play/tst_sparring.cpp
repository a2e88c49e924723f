#include "core/people/people.h"
#include "tests/play/scripted_opponent.h"
#include "tests/support/new_game.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class SparringTest : public QObject {
    Q_OBJECT

private slots:
    void weakAndStrongPlayersBothWinAboutHalf()
    {
        const SparringResult weak = spar({.lapses = 30}, 40, 1);
        const SparringResult strong = spar({.reads = WinBy::Threats}, 40, 1);
        QVERIFY(strong.sparring.strength > weak.sparring.strength + 5);
        for (const SparringResult& result : {weak, strong})
            QVERIFY(std::abs(result.won - result.lost) <= 10);
    }

    void itsStrengthSurvivesARecordAndCountsEachGameOnce()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        People people(settings);
        people.addStars({}, 2, {.win = true});
        GameRecord game = newGame(GameSetup{.white = people.sparring().player()});
        QCOMPARE(game.playerName(Stone::White), "Wuzi 3.0");
        game.setResult({Ending::Resignation, Stone::White});
        people.credit(game);
        people.credit(game);
        QCOMPARE(people.sparring().player().toString(), "computer:2.2");
        QCOMPARE(PlayerChoice::parse("computer:2.2"), people.sparring().player());
        QCOMPARE(PlayerChoice::parse("computer:7.5"), std::nullopt);
        people.select(people.enrol("Bo"));
        QCOMPARE(people.sparring().strength, 20);
    }
};

QTEST_GUILESS_MAIN(SparringTest)
#include "tst_sparring.moc"
