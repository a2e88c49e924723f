#include "core/database/collections.h"
#include "core/database/game_names.h"
#include "core/database/index_page.h"
#include "core/database/position_id.h"
#include "core/database/sql.h"
#include "core/record/formats/sgf.h"
#include "core/record/game_stream.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"

#include <QTest>

#include <random>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const QByteArray clubGames = "(;RU[Taraguchi-10]PB[Wang Li]PW[Ann]RE[B+]DT[2019-05-01];B[hh];W[hg];B[ig])"
                             "(;RU[Soosyrv-8]PB[Ann]PW[wang  li]RE[0]DT[2023];B[hh];W[ih];B[ii])"
                             "(;RU[Taraguchi-10]PB[Yi Wang]PW[Hai Liu]RE[W+R]DT[2021.03];B[hh];W[ig])"
                             "(;RU[Renju]PB[x'); DROP TABLE games; --];B[hh];W[gg])";
const Position renjuCentre = played("h8", {Rule::Renju});

/// Short games in the middle of a small board, so that they meet often, in every order and orientation.
Games crowdedGames(int count)
{
    std::mt19937 random(7);
    std::vector<Move> middle(9);
    for (int index = 0; index < 9; ++index)
        middle[index] = Point{2 + index % 3, 2 + index / 3};
    Games games;
    for (int number = 0; number < count; ++number) {
        std::ranges::shuffle(middle, random);
        GameRecord game = GameRecord::fromMoves({.size = 7}, std::span(middle).first(1 + random() % 6));
        game.setPlayerName(Stone::Black, QString("Player %1").arg(random() % 5));
        game.setPlayerName(Stone::White, QString("Player %1").arg(random() % 5));
        game.tree.setValue(NodeId::Root, "DT", QString::number(2000 + random() % 20));
        game.tree.setValue(NodeId::Root, "RE", QStringList{"B+", "W+", "0", ""}[random() % 4]);
        games << game;
    }
    return games;
}

bool passesPlainly(const GameRecord& game, const GameQuery& query)
{
    const int year = game.tree.value(NodeId::Root, "DT").toInt();
    const auto had = [&](Stone colour) {
        return query.colour != opponent(colour) && game.playerName(colour) == query.player;
    };
    return (query.player.isEmpty() || had(Stone::Black) || had(Stone::White)) && year >= query.from.year() &&
           (!query.until.isKnown() || year <= query.until.year());
}

/// The ways to turn `moves` onto `board`, stone by stone and without any hash.
std::vector<Symmetry> turnsOnto(std::span<const Move> moves, const Board& board)
{
    std::vector<Symmetry> turns;
    for (const Symmetry symmetry : allSymmetries) {
        bool fits = true;
        for (std::size_t index = 0; index < moves.size(); ++index)
            fits &= board.at(transformed(moves[index], symmetry, board.size()).point()) ==
                    (index % 2 == 0 ? Stone::Black : Stone::White);
        if (fits)
            turns.push_back(symmetry);
    }
    return turns;
}

/// The games that went on from `board` with `next` or its like; without `next`, all that came there.
Tally scanned(const Games& games, const Board& board, std::optional<Move> next, const GameQuery& query)
{
    Tally tally;
    const std::size_t stones = board.stoneCount();
    for (const GameRecord& game : games) {
        const std::vector<Move> moves = game.mainLine();
        if (moves.size() < stones + (next ? 1 : 0))
            continue;
        const auto goesOn = [&](Symmetry turn) {
            return !next || transformed(moves[stones], turn, board.size()) == *next;
        };
        if (std::ranges::none_of(turnsOnto(std::span(moves).first(stones), board), goesOn) ||
            !passesPlainly(game, query))
            continue;
        const Outcome outcome = game.result();
        tally += {1, outcome.winner == Stone::Black, outcome.ending == Ending::Agreement,
                  outcome.winner == Stone::White};
    }
    return tally;
}

QByteArray sgfOf(const Games& games)
{
    QByteArray bytes;
    for (const GameRecord& game : games)
        bytes += writeSgf(game);
    return bytes;
}

} // namespace

class GameIndexTest : public QObject {
    Q_OBJECT

private slots:
    void countsEqualAPlainScan()
    {
        // More than one part's worth.
        const Games games = crowdedGames(gamesPerPart + 500);
        const ScratchDatabase scratch;
        QCOMPARE(scratch.importBytes("a.sgf", sgfOf(games)).games, games.size());
        const std::array<GameQuery, 3> queries{GameQuery{},
                                               {.player = "Player 2"},
                                               {.player = "Player 1",
                                                .colour = Stone::White,
                                                .from = GameDate::typed("2005"),
                                                .until = GameDate::typed("2011")}};
        for (int sample = 0; sample < 18; ++sample) {
            const GameRecord& game = games[sample * 101];
            const std::vector<NodeId> path = game.tree.pathTo(game.tree.endOfLine(NodeId::Root));
            const Position position = game.positionAt(path[sample % path.size()]);
            const GameQuery& query = queries[sample / 6];
            const GamesAtPosition found = scratch.explore(position, query).games;
            QCOMPARE(found.all, scanned(games, position.board(), {}, query));
            for (const auto& [move, tally] : found.moves)
                QCOMPARE(tally, scanned(games, position.board(), move, query));
        }
    }

    void mirrorMovesShareARowInTheOrientationAsked()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.txt", "h8h9j9k9\nh8i8i6i5\nj9h9h8a1\nh8g7\n");
        QCOMPARE(scratch.counts(played("h8")), "h9:2 i9:1");
        QCOMPARE(scratch.counts(played("h8h7f7")), "e7:2 o15:1");
        QCOMPARE(scratch.counts(played("h8", {Rule::Renju})), "");
        QCOMPARE(scratch.counts(played("h8", {.size = 16})), "");
    }

    void filtersByOneExactPlayer()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("club.sgf", clubGames);
        QCOMPARE(scratch.counts(renjuCentre), "h9:2 i9:2");
        const GamesAtPosition wang = scratch.explore(renjuCentre, {.player = "WANG LI"}).games;
        QCOMPARE(wang.playerAsBlack, (Tally{1, 1, 0, 0}));
        QCOMPARE(wang.playerAsWhite, (Tally{1, 0, 1, 0}));
        QCOMPARE(scratch.counts(renjuCentre, {.player = "Wang"}), "");
        QCOMPARE(scratch.counts(renjuCentre, {.player = "x'); DROP TABLE games; --"}), "i9:1");
        QCOMPARE(scratch.counts(renjuCentre, {.until = GameDate::typed("2021")}), "h9:1 i9:1");
        QCOMPARE(scratch.counts(renjuCentre, {.openingRule = "soosyrv-8"}), "h9:1");
        scratch.use([](Database& database) {
            QCOMPARE(listNames(database, NameKind::OpeningRule), (QStringList{"soosorv-8", "taraguchi-10"}));
        });
    }

    void aGameOpensTurnedToMatchTheBoard()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;PB[Ann];B[hh];W[hg]C[kept];B[jg];W[kg])");
        const Position asked = played("f7h7h8");
        const qint64 id = scratch.ids({asked}).at(0);
        scratch.use([&](Database& database) {
            const GameOnBoard game = loadGame(database, id, asked).value();
            QCOMPARE(toQString(game.record.mainLine()), "h8h7f7e7");
            QCOMPARE(toQString(game.record.movesTo(game.node)), "h8h7f7");
            QCOMPARE(game.record.tree.value(game.record.tree.parent(game.node), "C"), "kept");
        });
    }

    void setUpStonesPassesAndIllegalMovesAreIndexedAsTheyStand()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;AB[hh][jg]AW[hg];W[kg])(;B[aa];W[];B[];W[bb];B[aa];W[cc])");
        QCOMPARE(scratch.counts(played("h8h9j9")), "k9:1");
        QCOMPARE(scratch.explore(played("a15")).games.all.games, 1);
        QCOMPARE(scratch.explore(played("a15b14")).games.all.games, 1);
        QCOMPARE(scratch.counts(played("a15b14")), "");
    }

    void aSecondImportAddsOnlyWhatIsNew()
    {
        const ScratchDatabase scratch;
        QCOMPARE(scratch.importBytes("a.txt", "h8h9\nh8h9\nh8i9\n").games, 3);
        const ImportResult again = scratch.importBytes("b.txt", "h8h9\nh8h9\nh8i9\nh8j9\n");
        QCOMPARE(again.games, 1);
        QCOMPARE(again.skipped, 3);
    }

    void aFolderIsOneCollectionThatCanBeRemoved()
    {
        const ScratchDatabase scratch;
        QDir(scratch.folder.path()).mkpath("club/2024");
        putFile(scratch.folder, "club/a.SGF", "(;B[hh];W[hg])");
        putFile(scratch.folder, "club/2024/b.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1\n");
        putFile(scratch.folder, "club/notes.txt", "Dear members");
        putFile(scratch.folder, "club/photo.jpg", "?");
        const ImportResult result = scratch.import({scratch.folder.filePath("club")});
        QCOMPARE(result.games, 2);
        QCOMPARE(result.problems.size(), 1);
        QVERIFY(result.problems.first().startsWith("notes.txt: "));
        scratch.importBytes("other.txt", "h8j9\n");

        qint64 club = 0;
        scratch.use([&](Database& database) { club = collectionNamed(database, "club").id; });
        QCOMPARE(scratch.counts(played("h8"), {.collection = club}), "h9:1 i9:1");
        scratch.use([&](Database& database) { removeCollection(database, club); });
        QCOMPARE(scratch.explore(played("h8")).games.all.games, 1);
        QCOMPARE(scratch.import({scratch.folder.filePath("club")}).games, 2);
    }

    void myGamesFollowTheirFolder()
    {
        const ScratchDatabase scratch;
        const QTemporaryDir games;
        const auto follow = [&] {
            bool hasChanged = false;
            scratch.use(
                [&](Database& database) { hasChanged = followOwnGames(database, games.path(), goOn); });
            return hasChanged;
        };
        putFile(games, "1.sgf", "(;B[hh];W[hg];B[aa])");
        putFile(games, "2.sgf", "(;B[hh];W[ig]C[A note])");
        // Games does not list this one.
        putFile(games, "3.sgf", "(;B[hh];W[ig])");
        QVERIFY(follow());
        QVERIFY(!follow());
        QCOMPARE(scratch.counts(played("h8")), "h9:1 i9:1");
        QFile::remove(games.filePath("1.sgf"));
        QVERIFY(follow());
        QCOMPARE(scratch.counts(played("h8")), "i9:1");
        QFile::remove(games.filePath("2.sgf"));
        QVERIFY(follow());
        QVERIFY(!follow());
        QCOMPARE(scratch.collections().size(), 0);
    }

    void aLargeFileReadsInPiecesAsItDoesWhole_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("game");
        QTest::addColumn<QByteArray>("tail");
        const QByteArray words = QByteArray(" words").repeated(300);
        QTest::newRow("sgf") << QByteArray("(;CA[GB18030];B[aa])")
                             << "(;GM[4]PB[\xd5\xc5#]C[(;GM[4\\]" + words + "];B[hh](;W[hg])\n(;W[ig]))"
                             << QByteArray();
        QTest::newRow("rif")
            << QByteArray(
                   R"(<?xml version="1.0"?><database><players><player id="1" name="Ann"/></players><games>)")
            << R"(<game black="1" round="#"><move>h8 h9</move><info>)" + words + "</info></game>\n"
            << QByteArray("</games></database>");
        QTest::newRow("playok") << QByteArray()
                                << "[Black \"a#\"]\r\n[Event \"" + words + "\"]\r\n\r\n1. h8 i9 1-0\r\n\r\n"
                                << QByteArray();
        QTest::newRow("positions, with a bad line")
            << QByteArray() << "h8 h9 i9" + QByteArray(1800, ' ') + '\n'
            << QByteArray("h8 oops\n");
    }

    void aLargeFileReadsInPiecesAsItDoesWhole()
    {
        QFETCH(QByteArray, head);
        QFETCH(QByteArray, game);
        QFETCH(QByteArray, tail);
        constexpr int count = 3000;
        for (int number = 0; number < count; ++number)
            head += QByteArray(game).replace('#', QByteArray::number(number));
        const QTemporaryDir folder;
        const QString path = putFile(folder, "large", head + tail);

        Games streamed;
        qsizetype atFirstReport = -1;
        const auto progress = [&](int /*percent*/) {
            atFirstReport = atFirstReport < 0 ? streamed.size() : atFirstReport;
            return true;
        };
        const ReadResult read =
            streamRecordFile(path, {.progress = progress}, [&](const GameRecord& each) { streamed << each; });
        const ReadResult whole = readRecordFile(path);
        QVERIFY(whole.games.size() >= count);
        QVERIFY(streamed == whole.games);
        QCOMPARE(read.error, whole.error);
        QVERIFY(atFirstReport > 0 && atFirstReport < count / 2);
    }

    void aFullDiskLeavesItWhole()
    {
        if (!FullDisk::isPossible)
            QSKIP("A disk cannot be filled here");
        const ScratchDatabase scratch;
        scratch.importBytes("a.txt", "h8h9\n");
        const QString more = putFile(scratch.folder, "b.txt", "h8i9\n");
        ImportResult result;
        const Database::Report report =
            Database::use(scratch.path, Database::Access::Write, [&](Database& database) {
                const FullDisk full;
                importFiles(database, {more}, {}, goOn, result);
            });
        QVERIFY2(report.error.contains("disk is full"), qPrintable(report.error));
        QCOMPARE(result.games, 0);
        QCOMPARE(scratch.counts(played("h8")), "h9:1");
        QCOMPARE(scratch.import({more}).games, 1);
    }

    void aNewerOrAForeignFileIsLeftAlone()
    {
        for (const auto& [pragma, cause] : {std::pair{"PRAGMA user_version = 3", "newer version"},
                                            {"PRAGMA application_id = 5", "another program"}}) {
            const ScratchDatabase scratch;
            scratch.use([sql = pragma](Database& database) { execute(database, sql); });
            const QByteArray before = bytesOf(scratch.path);
            const auto report = Database::use(scratch.path, Database::Access::Write,
                                              [](Database& /*database*/) { QFAIL("used"); });
            QVERIFY(report.error.contains(cause));
            QCOMPARE(bytesOf(scratch.path), before);
        }
    }

    void readingMakesNoFile()
    {
        const ScratchDatabase scratch;
        const auto report = Database::use(scratch.path, Database::Access::Read, [](Database& database) {
            QVERIFY(explore(database, Position()).table.rows().empty());
        });
        QCOMPARE(report.error, "");
        QVERIFY(QDir(scratch.folder.path()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(GameIndexTest)
#include "tst_game_index.moc"
