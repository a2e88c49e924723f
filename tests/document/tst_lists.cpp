#include "core/document/game_list_model.h"
#include "core/game/game_setup.h"
#include "core/library/played_games.h"
#include "core/record/move_text.h"
#include "tests/support/files.h"
#include "tests/support/new_game.h"
#include "tests/support/records.h"

#include <QSignalSpy>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

using Result = GameResult;

QString openingOf(const QString& moves)
{
    return GameSummary::openingName(
        GameSummary::of(GameRecord::fromMoves({Rule::Renju}, readMoves(moves).moves)).opening);
}

QList<int> arrangedGames(const GameListModel& list)
{
    QList<int> games;
    if (QTest::qWaitFor([&] { return !list.isArranging(); }, 60'000)) {
        for (int row = 0; row < list.rowCount({}); ++row)
            games << list.gameAt(row);
    }
    return games;
}

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void namesOpeningsInEveryOrientation()
    {
        QCOMPARE(openingOf("h8h9i9"), "D4 Kagetsu");
        QCOMPARE(openingOf("h8g8g7"), "D4 Kagetsu");
        QCOMPARE(openingOf("h8i9i7"), "I7 Hogetsu");
        QCOMPARE(openingOf("h8h9a1"), "");
        QCOMPARE(openingOf("h8h9"), "");

        QSet<QString> names;
        for (const QString second : {"h9", "i9"}) {
            for (int cell = 0; cell < 25; ++cell) {
                if (const QString third = toQString(Point{5 + cell % 5, 5 + cell / 5});
                    third != "h8" && third != second)
                    names << openingOf("h8" + second + third);
            }
        }
        QCOMPARE(names.size(), GameSummary::openingCount);
        QVERIFY(!names.contains(""));
    }

    void filtersAndSorts()
    {
        GameListModel list({{"Li Wei", "Ando", "Cup 10", "2003", Result::BlackWon, 3, 30},
                            {"Ando", "曹冬", "Cup 9", "2001", Result::Drawn, 3, 100},
                            {"曹冬", "Li Wei", "League", "2002", Result::BlackWon, 7, 9}});
        const auto filtered = [&](const GameFilter& filter) {
            list.setFilter(filter);
            return arrangedGames(list);
        };
        QCOMPARE(filtered({.players = "ANDO"}), QList({0, 1}));
        QCOMPARE(filtered({.players = " li  曹"}), QList({2}));
        QCOMPARE(filtered({.event = "cup", .result = Result::BlackWon}), QList({0}));
        QCOMPARE(filtered({.opening = 3}), QList({0, 1}));
        QCOMPARE(filtered({}), QList({0, 1, 2}));

        list.sort(GameListModel::Moves, Qt::AscendingOrder);
        QCOMPARE(arrangedGames(list), QList({2, 0, 1}));
        list.sort(GameListModel::Date, Qt::DescendingOrder);
        QCOMPARE(arrangedGames(list), QList({0, 2, 1}));
        QCOMPARE(list.data(list.index(1, GameListModel::Black), Qt::DisplayRole), "曹冬");
        QCOMPARE(list.data(list.index(1, GameListModel::Number), Qt::DisplayRole), 3);
    }

    void onlyTheLatestFilterCounts()
    {
        GameListModel list({{.black = "a"}, {.black = "ab"}, {.black = "abc"}});
        const QSignalSpy resets(&list, &QAbstractItemModel::modelReset);
        for (const char* typed : {"a", "ab", "abc"})
            list.setFilter({typed});
        QCOMPARE(arrangedGames(list), QList({2}));
        QCOMPARE(resets.size(), 1);
    }

    void listsMyGamesTheNewestFirst()
    {
        const QTemporaryDir folder;
        int number = 0;
        const auto file = [&](const GameSetup& setup, const QString& result) {
            GameRecord game = newGame(setup, QDateTime({2025, 1, ++number}, {9, 30}), readMoves("h8").moves);
            game.tree.setValue(NodeId::Root, "RE", result);
            putFile(folder, QString("%1.sgf").arg(number), writeSgf(game));
        };
        file({.white = PlayerChoice::computer(3)}, "B+");
        file({.black = PlayerChoice::computer(3)}, "B+R");
        file({.black = PlayerChoice::computer(3)}, "W+");
        file({.white = PlayerChoice::computer(1)}, "");
        file({}, "0");
        const QString damaged = putFile(folder, "damaged.sgf", "?");

        const PlayedGames played = PlayedGames().refreshed(folder.path(), [](int) { return true; });
        QStringList rows;
        for (const PlayedGames::Game& game : played.games)
            rows << game.summary.date + u' ' + game.summary.black.left(7) +
                        (game.isContinuable() ? " goes on" : "");
        QCOMPARE(rows, QStringList({"2025-01-05 09:30 Black", "2025-01-04 09:30 You goes on",
                                    "2025-01-03 09:30 Cat", "2025-01-02 09:30 Cat", "2025-01-01 09:30 You"}));
        QCOMPARE(played.unreadable, QStringList{damaged});
    }
};

QTEST_GUILESS_MAIN(ListsTest)
#include "tst_lists.moc"
