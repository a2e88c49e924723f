#include "core/record/record_file.h"
#include "core/record/write_preview.h"
#include "tests/support/records.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// A game with just what `format` says that it holds.
GameRecord randomGame(const Format& format, std::mt19937& random)
{
    const auto may = [&](Content content) { return format.holds.testFlag(content) && random() % 4 == 0; };
    const auto below = [&](qsizetype end) { return static_cast<int>(random() % end); };
    GameRecord game;
    GameTree& tree = game.tree;
    if (may(Content::Size))
        game.variant.size = minBoardSize + below(maxBoardSize - minBoardSize + 1);
    if (may(Content::Rule))
        game.variant.rule = allRules[below(allRules.size())];
    if (may(Content::Names))
        game.setPlayerName(Stone::White, "白 1");
    NodeId node = NodeId::Root;
    for (int count = 2 + below(60); count > 0; --count) {
        if (may(Content::Variations))
            node = static_cast<NodeId>(below(tree.storedNodes()));
        const Stone mover = tree.mover(node) == Stone::Black ? Stone::White : Stone::Black;
        const Move move =
            may(Content::Passes) ? Move::pass() : Point{below(game.variant.size), below(game.variant.size)};
        if (tree.findChild(node, mover, move) != NodeId::None)
            continue;
        node = tree.addChild(node, mover, move);
        if (may(Content::Comments))
            tree.setValue(node, "C", randomText(random));
        if (may(Content::Labels) && !move.isPass())
            tree.setLabel(node, randomText(random));
        if (may(Content::Labels))
            tree.setFlag(node, random() % 2 == 0 ? NodeFlag::Marked : NodeFlag::Start);
        if (may(Content::Times))
            tree.setValue(node, "WZMS", QString::number(1 + below(5000)));
        if (may(Content::OtherProperties))
            tree.setValues(node, "XY", {randomText(random), randomText(random)});
    }
    return game;
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void roundTrips_data()
    {
        QTest::addColumn<QString>("fileName");
        for (const Format& format : allFormats()) {
            if (format.write)
                QTest::newRow(format.extension) << QString("game.") + format.extension;
        }
    }

    void roundTrips()
    {
        QFETCH(QString, fileName);
        const Format& format = *formatForWriting(fileName);
        std::mt19937 random(4);
        for (int round = 0; round < 200; ++round) {
            Games games{randomGame(format, random)};
            while (format.holds.testFlag(Content::SeparateGames) && random() % 2 == 0)
                games << randomGame(format, random);
            QCOMPARE(previewWrite(format, games).dropped, QStringList());
            const QByteArray bytes = format.write(games, {});
            const ReadResult result = readRecords(bytes, fileName);
            QCOMPARE(result.error, "");
            // Random moves repeat points.
            QCOMPARE(result.notices.filter("already has a stone"), result.notices);
            QCOMPARE(result.games.size(), games.size());
            for (qsizetype index = 0; index < games.size(); ++index)
                QCOMPARE(writeSgf({result.games[index].variant, result.games[index].tree}),
                         writeSgf(games[index]));

            // A file that is cut off anywhere gives no more than the whole.
            const ReadResult cut =
                readRecords(bytes.first(static_cast<qsizetype>(random() % bytes.size())), fileName);
            QVERIFY(!cut.games.isEmpty() || !cut.error.isEmpty());
            QVERIFY(cut.games.size() <= games.size());
        }
    }

    void orientation()
    {
        const auto written = [](const char* name) {
            return formatForWriting(name)->write({sgfGame("(;B[jg])")}, {});
        };
        QCOMPARE(written("a.PSQ"), "Piskvorky 15x15, 0:0, 0\r\n10,7,0\r\n-1\r\n");
        QCOMPARE(written("a.lib").toHex(), "ff52656e4c6962ff0304ffffffffffffffffffff00006a40");
        QCOMPARE(written("a.pos").toHex(), "0163");
        QCOMPARE(written("a.sav"), "15\n15\n1\n6 9\n");
        QCOMPARE(written("a.txt"), "j9\n");
        QVERIFY(!formatForWriting("a.rif"));
    }

    void dropping_data()
    {
        QTest::addColumn<QByteArray>("sgf");
        QTest::addColumn<QString>("dropped");
        QTest::addColumn<QByteArray>("kept");
        const auto row = [](const char* name, const QByteArray& sgf, const char* dropped,
                            const QByteArray& kept) { QTest::newRow(name) << sgf << dropped << kept; };
        row("tree.psq", "(;RU[renju]RE[B+]DT[x];B[jg]C[a]TR[aa]XY[1](;W[aa])(;W[bb]))(;B[aa])",
            "all games after the first, variations, comments, marks on the board, the rule, the result, game "
            "details, other SGF properties",
            ";B[jg];W[aa]");
        row("pass.sav", "(;PB[a];B[jg];B[aa])",
            "the moves from the first pass or skipped turn on, the players' names", ";B[jg]");
        row("mark.psq", "(;B[jg];W[aa]DO[])", "other SGF properties", ";B[jg];W[aa]");
        row("small.pos", "(;SZ[9];B[ai])", "the board size", ";B[ao]");
        row("set-up.txt", "(;AB[aa][bb]AW[cc];B[dd];AE[aa];W[ee])",
            "the set-up position (its stones become moves), stones set up during the game and the moves "
            "after them",
            ";B[aa];W[cc];B[bb];W[];B[dd]");
        row("games.lib", "(;B[hh];W[jg])(;B[hh];C[x];W[aa])",
            "the division into games (they are merged into one tree)", ";B[hh]C[x](;W[jg])(;W[aa])");
        row("labels.lib", "(;LB[aa:x][jg:y];B[jg])", "", "LB[aa:x][jg:y];B[jg]");
    }

    void dropping()
    {
        QFETCH(QByteArray, sgf);
        const Format& format = *formatForWriting(QTest::currentDataTag());
        const Games games = readSgf(sgf).games;
        QTEST(previewWrite(format, games).droppedText(), "dropped");
        QTEST(sgfBody(readRecords(format.write(games, {}), QTest::currentDataTag()).games.value(0)), "kept");
    }

    void whatDoesNotFit()
    {
        const Format& library = *formatForWriting("a.lib");
        QVERIFY(previewWrite(library, {sgfGame("(;SZ[20](;B[at])(;B[tt]))")})
                    .refusal.contains("t1 lies outside"));
        QCOMPARE(previewWrite(library, {sgfGame("(;C[胜])")}, {.libraryEncoding = "Shift_JIS"}).droppedText(),
                 "characters that Shift_JIS lacks");
        const Games games{sgfGame("(" + QByteArray(";B[aa];W[bb]").repeated(150) + ")")};
        const Format& pos = *formatForWriting("a.pos");
        QCOMPARE(previewWrite(pos, games).droppedText(), "the moves after move 255");
        QCOMPARE(readRecords(pos.write(games, {}), "a.pos").games.value(0).tree.moveCount(), 255);
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "tst_writing.moc"
