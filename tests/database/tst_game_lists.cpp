#include "core/database/game_names.h"
#include "core/game/game_info.h"
#include "core/record/formats/sgf.h"
#include "core/text/language.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"

#include <QTest>

#include <random>

using namespace wuzi;
using namespace wuzi::test;

namespace {

QByteArray rifWith(const QByteArray& players)
{
    return R"(<database><rules><rule id="24" name="Soosyrv-8" category="1"/></rules><players>)" + players +
           R"(<player id="3" name="Ann" surname="Other"/></players><games>)"
           R"(<game rule="24" black="1" white="3" bresult="1"><move>h8 h9 h6</move></game>)"
           R"(<game rule="24" black="2" white="3" bresult="0"><move>h8 i9 j10</move></game></games></database>)";
}

QByteArray variedGames(int count)
{
    std::mt19937 random(5);
    const auto oneOf = [&](const QStringList& texts) {
        return texts[static_cast<int>(random() % texts.size())];
    };
    const QStringList names{"ann", "Bob", "Cy", "王丽", ""};
    QString text;
    for (int number = 0; number < count; ++number) {
        text += QString("(;RO[%1]").arg(number);
        for (const auto& [property, values] : {std::pair<const char*, QStringList>{"PB", names},
                                               {"PW", names},
                                               {"RE", {"B+", "W+", "0", ""}},
                                               {"DT", {"2023", "2024-06", "2024-06-15", "2024-11-30", ""}},
                                               {"EV", {"Spring Open", "autumn open", "Cup", ""}},
                                               {"BR", {"1800", "2400", "3d"}},
                                               {"WR", {"2000", ""}}})
            text += property + ('[' + oneOf(values) + ']');
        text += ";B[hh]" + oneOf({")", ";W[hg])", ";W[ig];B[aa])"});
    }
    return text.toUtf8();
}

/// Text that sorts as the column should; empty if the game lacks the fact.
QString plainKeyOf(const GameFacts& game, GameColumn column)
{
    const auto number = [](qint64 value) {
        return value == 0 ? QString() : QString::number(value).rightJustified(9);
    };
    switch (column) {
    case GameColumn::Black: return game.black.name.toLower();
    case GameColumn::White: return game.white.name.toLower();
    case GameColumn::Result: return QStringList{"1", "3", "2", ""}[static_cast<int>(game.result)];
    case GameColumn::Date: return game.date.text();
    case GameColumn::Event: return game.event.toLower();
    case GameColumn::Rating: return number(game.rating);
    case GameColumn::Length: return number(game.length);
    }
    return {};
}

} // namespace

class GameListsTest : public QObject {
    Q_OBJECT

private slots:
    void datesAreFoundInTheUsualForms()
    {
        for (const auto& [text, date] : {std::pair{"2024-11-30", "2024-11-30"},
                                         {"2021.3", "2021-03"},
                                         {"30.11.2024", "2024-11-30"},
                                         {"2024年5月1日", "2024-05-01"},
                                         {"20240501", "2024-05-01"},
                                         {"2024-02-31", "2024-02"},
                                         {"2023-2024", "2023"},
                                         {"May 1999", "1999"},
                                         {"soon", ""}})
            QCOMPARE(GameDate::foundIn(text).text(), date);
        for (const char* text : {"24", "2024-13", "2024-6", "2024-06-15-1", "x"})
            QVERIFY(!GameDate::typed(text).isKnown());
    }

    void theLatestComeFirstByTheirWholeDates()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;PB[November]DT[2024-11-30];B[hh])(;PB[Undated];B[hh])(;PB[June]DT["
                                     "2024-06-15];B[hh])(;PB[January]DT[2024-01-10];B[hh])");
        QStringList names;
        for (const GameFacts& game : scratch.games({played("h8")}))
            names << game.black.name;
        QCOMPARE(names.join(u' '), "November June January Undated");
    }

    void aGamePlayedHereNamesItsPlayersAsGamesDoes()
    {
        GameInfo info{.start = QDate(2024, 6, 15).startOfDay()};
        info.plan.setup.black = PlayerChoice();
        info.plan.setup.white = PlayerChoice::computer(5);
        const std::array moves{Move(at("h8")), Move(at("h9")), Move(at("j10"))};
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", writeSgf(info.newRecord(moves)));
        const GameFacts game = scratch.games().value(0);
        QCOMPARE(game.black.label(), "You");
        QCOMPARE(game.white.label(), "Fox");
    }

    void everyNameInTheListFindsItsGames()
    {
        const std::array moves{Move(at("h8")), Move(at("h9")), Move(at("j10"))};
        QByteArray sgf = "(;PW[Ann];B[hh])";
        for (int day = 1;
             const GameSetup& setup :
             {GameSetup{.white = PlayerChoice::computer(5)}, GameSetup{.black = PlayerChoice::following(34)},
              GameSetup{.black = PlayerChoice::following(35)},
              GameSetup{.black = PlayerChoice::computer(1), .white = PlayerChoice::computer(2)}, GameSetup()})
            sgf += writeSgf(GameInfo{{setup}, QDate(2024, 6, day++).startOfDay()}.newRecord(moves));
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", sgf);
        Language language;
        for (const auto& [code, fox] : {std::pair{"zh_CN", "狐狸"}, {"en", "Fox"}}) {
            language.select(code);
            const QList<GameFacts> all = scratch.games();
            QCOMPARE(all.size(), 6);
            // The last has no date, and a player who is called nothing.
            for (const GameFacts& game : all.first(5)) {
                for (const QString& name : {game.black.name, game.white.name}) {
                    QList<GameFacts> expected = all;
                    expected.removeIf([&](const GameFacts& each) {
                        return each.black.name != name && each.white.name != name;
                    });
                    QVERIFY2(scratch.games({.query = {.player = name}}) == expected, qPrintable(name));
                }
            }
            QCOMPARE(scratch.games({.query = {.player = "Wuzi 5"}}).value(0).white.name, fox);
        }
        QCOMPARE(scratch.blackPlayers({.player = "you", .opponent = "fox"}), "You");
        QCOMPARE(scratch.ids({.query = {.player = "You", .colour = Stone::White}}).size(), 2U);
        scratch.use([](Database& database) {
            QVERIFY(listNames(database, NameKind::Player).contains("Fox"));
            QCOMPARE(listNamesakes(database, "Sparring partner"), QStringList());
        });
    }

    void everyColumnSortsBothWays()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", variedGames(300));
        for (int order = 0; order < 14; ++order) {
            const auto column = static_cast<GameColumn>(order / 2);
            const bool isDescending = order % 2 == 1;
            const QList<GameFacts> games = scratch.games({.order = {column, isDescending}});
            QCOMPARE(games.size(), 300);
            QVERIFY(std::ranges::is_sorted(games, [&](const GameFacts& one, const GameFacts& other) {
                const QString first = plainKeyOf(one, column);
                const QString second = plainKeyOf(other, column);
                if (first == second)
                    return one.date.number > other.date.number;
                return second.isEmpty() || (!first.isEmpty() && (first > second) == isDescending);
            }));
        }
    }

    void filtersAgreeWithAPlainScan()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", variedGames(300));
        const auto pairing = [](const GameFacts& game) { return game.black.name + u'-' + game.white.name; };
        using Test = std::function<bool(const GameFacts&)>;
        const std::vector<std::pair<GameQuery, Test>> cases{
            {{.player = "Bob", .opponent = "ANN"},
             [&](const auto& game) { return pairing(game) == u"Bob-ann" || pairing(game) == u"ann-Bob"; }},
            {{.player = "Bob", .opponent = "Cy", .colour = Stone::White},
             [&](const auto& game) { return pairing(game) == u"Cy-Bob"; }},
            {{.opponent = "王丽"}, [&](const auto& game) { return pairing(game).contains("王丽"); }},
            {{.from = GameDate::typed("2024-06-01"), .until = GameDate::typed("2024-06-30")},
             [](const auto& game) { return game.date.text().startsWith("2024-06"); }},
            {{.until = GameDate::typed("2024-06-20")},
             [](const auto& game) {
                 return QStringList{"2023", "2024-06-15"}.contains(game.date.text());
             }},
            {{.event = "OPEN"}, [](const auto& game) { return game.event.endsWith("pen"); }},
            {{.result = GameResult::None}, [](const auto& game) { return game.result == GameResult::None; }},
            {{.result = GameResult::Drawn, .leastRating = 2200},
             [](const auto& game) { return game.result == GameResult::Drawn && game.rating >= 2200; }}};
        for (const auto& [query, passes] : cases) {
            QList<GameFacts> expected = scratch.games();
            expected.removeIf(std::not_fn(passes));
            QVERIFY(!expected.isEmpty());
            QVERIFY(scratch.games({.query = query}) == expected);
            expected.removeIf([](const GameFacts& game) { return game.length != 2; });
            QVERIFY(scratch.games({played("h8h9"), query}) == expected);
            QCOMPARE(scratch.explore(played("h8h9"), query).games.all.games, expected.size());
        }
    }

    void playersAreKnownByIdUnderEverySpelling()
    {
        const ScratchDatabase scratch;
        scratch.importBytes(
            "a.rif",
            rifWith(
                R"(<player id="1" name="Li" surname="Wang" native_name="王丽"/><player id="2" name="Li" surname="Wang" native_name="王力"/>)"));
        QCOMPARE(scratch.blackPlayers({.player = "王丽"}), "Li Wang (王丽)");
        QCOMPARE(scratch.blackPlayers({.player = "Li Wang (王力)"}), "Li Wang (王力)");
        for (const char* name : {"Wang Li", "li wang", "Wang, Li", "Other Ann"})
            QCOMPARE(scratch.ids({.query = {.player = name}}).size(), 2U);
        for (const char* rule : {"soosorv-8", "Soosyrv-8", "Soosõrv 8"})
            QCOMPARE(scratch.ids({.query = {.openingRule = rule}}).size(), 2U);

        // One is respelt; the other only shares an id with a stranger.
        scratch.importBytes(
            "b.rif",
            rifWith(
                R"(<player id="1" name="Lily" surname="Wang"/><player id="2" name="Tom" surname="Club"/>)"));
        QCOMPARE(scratch.ids({.query = {.player = "王丽"}}).size(), 2U);
        QCOMPARE(scratch.blackPlayers({.player = "Tom Club"}), "Tom Club");
    }

    void namesakesStayApart()
    {
        const ScratchDatabase scratch;
        scratch.importBytes(
            "a.rif",
            rifWith(R"(<player id="1" name="Li" surname="Wang"/><player id="2" name="Li" surname="Wang"/>)"));
        scratch.use([](Database& database) {
            QCOMPARE(listPlayersCalled(database, "Wang Li"), (QStringList{"Li Wang #1", "Li Wang #2"}));
        });
        QCOMPARE(scratch.counts(played("h8", {Rule::Renju}), {.player = "Li Wang #2"}), "i9:1");

        scratch.importBytes("b.sgf", "(;PB[Yang Li];B[hh])(;PB[Li Yang];B[hh])(;PB[Hai Liu];B[hh])");
        QCOMPARE(scratch.blackPlayers({.player = "Yang Li"}), "Yang Li");
        QCOMPARE(scratch.blackPlayers({.player = "Liu Hai"}), "Hai Liu");
    }

    void onlyTheSameOpeningRuleTakesAProtocolsName()
    {
        QCOMPARE(openingRuleNamed("Gomoku - Swap 2"), "swap2");
        QCOMPARE(openingRuleNamed("RIF"), "rif");
        QCOMPARE(openingRuleNamed("Soosyrv-5"), "Soosyrv-5");
        QCOMPARE(openingRuleNamed("Taraguchi"), "Taraguchi");
    }

    void aListIsSavedWholeOrNotAtAll()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf",
                            "(;PB[Ann]DT[2020];B[hh]C[kept])(;PB[Bob]DT[2021];B[hh])(;PB[Cy];B[aa])");
        const std::vector<qint64> ids = scratch.ids({played("h8")});
        const QString path = putFile(scratch.folder, "out.sgf", "(;B[bb])");
        scratch.use([&](Database& database) {
            const Replacement confirmed{.isConfirmed = true};
            QVERIFY(!saveGames(database, ids, path, {}, goOn).error.isEmpty());
            QVERIFY(!saveGames(database, ids, scratch.path, confirmed, goOn).error.isEmpty());
            QVERIFY(!saveGames(database, ids, path, confirmed, [](int percent) {
                         return percent == 0;
                     }).error.isEmpty());
            if (FullDisk::isPossible) {
                const FullDisk full;
                QVERIFY(!saveGames(database, ids, path, confirmed, goOn).error.isEmpty());
            }
            QCOMPARE(bytesOf(path), "(;B[bb])");
            QCOMPARE(saveGames(database, ids, path, confirmed, goOn).count, 2);
        });
        const Games saved = readSgf(bytesOf(path)).games;
        QCOMPARE(saved.size(), 2);
        QCOMPARE(saved[0].playerName(Stone::Black), "Bob");
        QVERIFY(bytesOf(path).contains("C[kept]"));
    }
};

QTEST_GUILESS_MAIN(GameListsTest)
#include "tst_game_lists.moc"
