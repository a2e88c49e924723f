#include "core/database/game_names.h"
#include "core/database/index_page.h"
#include "core/database/sql.h"
#include "tests/database/scratch_database.h"
#include "tests/support/positions.h"

#include <QTest>

#include <random>
#include <set>

using namespace wuzi;
using namespace wuzi::test;

namespace {

QByteArray gameBy(const QByteArray& black, const QByteArray& result = "B+")
{
    return "(;GM[4]RU[renju]PB[" + black + "]RE[" + result + "];B[hh];W[hg]C[Noted])\n";
}

void remove(const ScratchDatabase& scratch, qint64 collection)
{
    scratch.use([&](Database& database) { QVERIFY(removeCollection(database, collection)); });
}

qint64 rowsIn(const ScratchDatabase& scratch, const QString& table)
{
    qint64 rows = 0;
    scratch.use([&](Database& database) { rows = numberFrom(database, "SELECT count(*) FROM " + table); });
    return rows;
}

/// What the database should hold: each file's games as they were last imported, and each collection's files.
struct PlainModel {
    QString blackPlayers(const std::vector<QStringList>& some) const
    {
        std::set<QString> names;
        for (const QStringList& paths : some) {
            for (const QString& path : paths)
                names.insert(files.at(path).begin(), files.at(path).end());
        }
        return QStringList(names.begin(), names.end()).join(", ");
    }

    std::map<QString, QStringList> files;
    std::vector<QStringList> collections;
};

} // namespace

class CollectionsTest : public QObject {
    Q_OBJECT

private slots:
    void theGamesOfAFileThatHasLeftAreMentioned()
    {
        const ScratchDatabase scratch;
        const QTemporaryDir games;
        const QString first = putFile(games, "a.sgf", gameBy("Ann"));
        QCOMPARE(scratch.import({games.path()}).notices, QStringList());
        QVERIFY(QFile::remove(first));
        putFile(games, "b.sgf", gameBy("Bob", "W+"));
        QVERIFY(scratch.import({games.path()}).notices.value(0).contains("also keeps earlier games"));
    }

    void aRenamedAndCorrectedFileReplacesItsGames()
    {
        const ScratchDatabase scratch;
        const QTemporaryDir games;
        putFile(games, "a.sgf", gameBy("Ann") + gameBy("Bob"));
        putFile(games, "one.sgf", "(;PB[Cy]PW[Di];B[aa])");
        scratch.import({games.path()});
        QVERIFY(QFile::remove(games.filePath("a.sgf")) && QFile::remove(games.filePath("one.sgf")));
        putFile(games, "b.sgf", gameBy("Ann") + gameBy("Rob", "W+]DT[2020"));
        putFile(games, "two.sgf", "(;PB[Di]PW[Cy];B[aa])");
        QCOMPARE(scratch.import({games.path()}).removed, 2);
        QCOMPARE(scratch.blackPlayers(), "Ann, Di, Rob");
    }

    void aLinkToAFileIsThatFile()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", gameBy("Ann"));
        const QString link = scratch.folder.filePath("link.sgf");
        if (!QFile::link(putFile(scratch.folder, "a.sgf", gameBy("Anne")), link) ||
            !QFileInfo(link).isSymbolicLink())
            QSKIP("This system has no symbolic links");
        scratch.import({link});
        QCOMPARE(scratch.blackPlayers(), "Anne");
    }

    void aCopyWithoutAResultErasesNone()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", "(;PB[Ann]RE[B+];B[hh];W[hg])");
        scratch.importBytes("b.sgf", "(;PB[Ann];B[hh];W[hg])");
        QCOMPARE(scratch.explore(played("h8")).games.all, (Tally{1, 1, 0, 0}));
    }

    void aGameBelongsToEveryCollectionThatBroughtIt()
    {
        const ScratchDatabase scratch;
        const QString a = putFile(scratch.folder, "a.sgf", gameBy("Ann"));
        const QString b = putFile(scratch.folder, "b.sgf", gameBy("Cy"));
        const QString c = putFile(scratch.folder, "c.sgf", gameBy("Ed") + gameBy("Ann"));
        scratch.import({a, b});
        QCOMPARE(scratch.import({a, b, c}).games, 1);
        scratch.import({b, a});
        const QList<Collection> both = scratch.collections();
        QCOMPARE(both.size(), 2);
        QCOMPARE(both[0].games, 2);
        QCOMPARE(both[1].games, 3);
        QCOMPARE(both[1].name(), both[0].name() + " (2)");
        QCOMPARE(rowsIn(scratch, "games"), 3);

        remove(scratch, both[0].id);
        QCOMPARE(scratch.blackPlayers(), "Ann, Cy, Ed");
        remove(scratch, both[1].id);
        for (const char* table :
             {"games", "parts", "pages", "columns", "names", "spellings", "files", "holdings"})
            QCOMPARE(rowsIn(scratch, table), 0);
    }

    void myGameOutlastsACollectionThatHasItToo()
    {
        const ScratchDatabase scratch;
        const QTemporaryDir own;
        const auto follow = [&] {
            scratch.use([&](Database& database) { followOwnGames(database, own.path(), goOn); });
        };
        scratch.importBytes("club.sgf", gameBy("Ann") + gameBy("Me"));
        putFile(own, "1.sgf", gameBy("Me"));
        follow();
        QCOMPARE(scratch.blackPlayers(), "Ann, Me");
        remove(scratch, scratch.collections().last().id);
        QCOMPARE(scratch.blackPlayers(), "Me");
        for (const char* name : {"Me 2", "Me 3"}) {
            putFile(own, name + QString(".sgf"), gameBy(name));
            follow();
        }
        QCOMPARE(scratch.collections().first().games, 3);
        QCOMPARE(rowsIn(scratch, "parts"), 1);
    }

    void aFileImportedAgainReplacesWhatItBrought()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", gameBy("Ann") + gameBy("Bbo") + gameBy("Cy"));
        const ImportResult again =
            scratch.importBytes("a.sgf", gameBy("Ann", "W+") + gameBy("Bob") + gameBy("Cy"));
        QCOMPARE(again.games, 2);
        QCOMPARE(again.skipped, 1);
        QCOMPARE(again.removed, 2);
        QCOMPARE(scratch.explore(played("h8", {Rule::Renju})).games.all, (Tally{3, 2, 0, 1}));
        scratch.use([](Database& database) {
            QCOMPARE(listNames(database, NameKind::Player), (QStringList{"Ann", "Bob", "Cy"}));
        });
    }

    void anotherEncodingOrRuleReplacesToo()
    {
        const ScratchDatabase scratch;
        const QString names = putFile(scratch.folder, "gbk.sgf", "(;RU[renju]PB[\xcd\xf5\xc0\xf6];B[aa])");
        scratch.import({names}, {.encoding = "ISO-8859-1"});
        scratch.import({names}, {.encoding = "GB18030"});
        QCOMPARE(scratch.blackPlayers(), "王丽");

        const QString moves = putFile(scratch.folder, "moves.txt", "h8h9\nh8i9\n");
        QVERIFY(scratch.import({moves}).notices.value(0).contains("taken as freestyle: 2"));
        QCOMPARE(scratch.import({moves}, {.rule = Rule::Renju}).notices, QStringList());
        QCOMPARE(scratch.counts(played("h8")), "");
        QCOMPARE(scratch.counts(played("h8", {Rule::Renju})), "h9:1 i9:1");
    }

    void copiesThatDifferCountOnceAndEachCollectionKeepsItsOwn()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("old.sgf", gameBy("Ann", "B+"));
        scratch.importBytes("new.sgf", gameBy("Ann", "W+"));
        const Position centre = played("h8", {Rule::Renju});
        const QList<Collection> both = scratch.collections();
        QCOMPARE(scratch.explore(centre).games.all, (Tally{1, 0, 0, 1}));
        QCOMPARE(scratch.explore(centre, {.collection = both[0].id}).games.all, (Tally{1, 1, 0, 0}));
        remove(scratch, both[1].id);
        QCOMPARE(scratch.explore(centre).games.all, (Tally{1, 1, 0, 0}));
    }

    void aCopyThatDoesNotCountKeepsItsNames()
    {
        const ScratchDatabase scratch;
        scratch.import({putFile(scratch.folder, "a.sgf", "(;RU[RIF]PB[Ann];B[hh];W[hg])"),
                        putFile(scratch.folder, "b.sgf", gameBy("Ann"))});
        QCOMPARE(scratch.blackPlayers(), "Ann");
        scratch.importBytes("c.sgf", gameBy("Cy"));
        remove(scratch, scratch.collections().last().id);
        scratch.importBytes("b.sgf", gameBy("Bob"));
        scratch.use(
            [](Database& database) { QCOMPARE(listNames(database, NameKind::OpeningRule).size(), 1); });
    }

    void aBrokenOrMissingFileKeepsItsOldGames()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", gameBy("Ann") + gameBy("Bob"));
        const ImportResult broken = scratch.importBytes("a.sgf", gameBy("Anne") + "(;PB[Bo");
        QCOMPARE(broken.problems.size(), 2);
        QCOMPARE(broken.games + broken.removed, 0);
        QCOMPARE(broken.problems.filter("last import stay").size(), 1);
        scratch.importBytes("a.sgf", gameBy("Cy") + gameBy("Bob").replace("W[hg]", "W[hh]"));
        scratch.importBytes("a.sgf", gameBy("Ann") + gameBy("Bob").sliced(1));
        scratch.importBytes("a.sgf", gameBy("Ann") + gameBy("Bob").fill('\0'));
        QFile::remove(scratch.folder.filePath("a.sgf"));
        scratch.import({scratch.folder.filePath("a.sgf")});
        QCOMPARE(scratch.blackPlayers(), "Ann, Bob");
        QCOMPARE(rowsIn(scratch, "games"), 2);
    }

    void aCutInsideAGameNeverCostsTheGamesAfterIt()
    {
        const QByteArrayList texts{"(;B[hh];W[aa])\n(;B[hh];W[ab];B[ac])\n(;B[hh];W[bb])\n",
                                   "h8i9j9j8k7\nh8h9h6i10g6\nh8g9g7f6e5\n"};
        for (const QByteArray& text : texts) {
            const ScratchDatabase scratch;
            scratch.importBytes("a.txt", text);
            const qsizetype second = text.indexOf('\n') + 1;
            for (qsizetype length = second + 1; length < text.indexOf('\n', second); ++length) {
                scratch.importBytes("a.txt", text.first(length));
                QVERIFY2(scratch.collections().first().games == 3, text.first(length));
            }
            scratch.importBytes("a.txt", text.first(second));
            QCOMPARE(scratch.collections().first().games, 1);
        }
    }

    void aMoveCorrectedInARenamedFileLeavesOneGame()
    {
        const ScratchDatabase scratch;
        const QString club = scratch.folder.filePath("club");
        QVERIFY(QDir().mkpath(club));
        const QString path = putFile(scratch.folder, "club/a.sgf", gameBy("Ann") + gameBy("Bob"));
        scratch.import({club});
        QVERIFY(QFile::remove(path));
        putFile(scratch.folder, "club/b.sgf", gameBy("Ann") + gameBy("Bob").replace("W[hg]", "W[aa]"));
        scratch.import({club});
        QCOMPARE(scratch.collections().first().games, 2);
    }

    void anotherCopyOfAGameIsNotCalledAdded()
    {
        const ScratchDatabase scratch;
        scratch.importBytes("a.sgf", gameBy("Ann"));
        const ImportResult copy = scratch.importBytes("b.sgf", gameBy("Ann").replace("Noted", "Studied"));
        QCOMPARE(copy.games, 0);
        QCOMPARE(copy.skipped, 1);
    }

    void aDamagedFileThatHasLostNothingIsCorrected()
    {
        const ScratchDatabase scratch;
        const QByteArray cut = "(;RU[renju]PB[Bob];B[aa];W[a";
        scratch.importBytes("a.sgf", gameBy("Ann") + cut);
        const ImportResult again = scratch.importBytes("a.sgf", gameBy("Anne") + cut);
        QCOMPARE(again.problems.size(), 1);
        QCOMPARE(scratch.blackPlayers(), "Anne, Bob");
        scratch.importBytes("a.sgf", gameBy("Cy") + "(;RU[renju]PB[Cy];B[hh];W[h");
        QCOMPARE(scratch.blackPlayers(), "Anne, Bob");
    }

    void aCancelledImportKeepsTheOldGames()
    {
        const ScratchDatabase scratch;
        const QString path = putFile(scratch.folder, "a.sgf", gameBy("Ann"));
        scratch.import({path});
        // Long enough that a part is written before the cancel.
        putFile(scratch.folder, "a.sgf", gameBy(QByteArray(200, 'x')).repeated(2 * gamesPerPart));
        ImportResult result;
        scratch.use([&](Database& database) {
            importFiles(
                database, {path}, {}, [](int percent) { return percent < 60; }, result);
        });
        QVERIFY(result.isCancelled);
        QCOMPARE(scratch.blackPlayers(), "Ann");
        QCOMPARE(rowsIn(scratch, "parts"), 1);
    }

    void aCancelWhileAFolderIsListedDoesNotCallItEmpty()
    {
        const ScratchDatabase scratch;
        const QTemporaryDir games;
        putFile(games, "a.sgf", gameBy("Ann"));
        ImportResult result;
        scratch.use([&](Database& database) {
            importFiles(
                database, {games.path()}, {}, [](int /*percent*/) { return false; }, result);
        });
        QVERIFY(result.isCancelled);
        QCOMPARE(result.problems, QStringList());
    }

    void anyOrderOfImportsAndRemovalsAgreesWithAPlainModel()
    {
        std::mt19937 random(26);
        const ScratchDatabase scratch;
        PlainModel model;
        for (int step = 0; step < 120; ++step) {
            if (random() % 3 == 0 && !model.collections.empty()) {
                const int index = static_cast<int>(random() % model.collections.size());
                remove(scratch, scratch.collections().at(index).id);
                model.collections.erase(model.collections.begin() + index);
            } else {
                QStringList paths;
                for (unsigned file = 0, chosen = 1 + random() % 15; file < 4; ++file) {
                    if ((chosen >> file & 1U) == 0)
                        continue;
                    QByteArray bytes;
                    QStringList names;
                    for (unsigned player = random() % 8; player < 8; player += 1 + random() % 5) {
                        names << QString("P%1").arg(player);
                        bytes += gameBy(names.last().toUtf8(), random() % 3 == 0 ? "W+" : "B+");
                    }
                    paths << putFile(scratch.folder, QString("%1.sgf").arg(file), bytes);
                    model.files[paths.last()] = names;
                }
                scratch.import(paths);
                if (std::ranges::count(model.collections, paths) == 0)
                    model.collections.push_back(paths);
            }
            QCOMPARE(scratch.blackPlayers(), model.blackPlayers(model.collections));
            QCOMPARE(scratch.explore(played("h8", {Rule::Renju})).games.all.games, std::ssize(scratch.ids()));
            const QList<Collection> listed = scratch.collections();
            QCOMPARE(listed.size(), std::ssize(model.collections));
            for (int index = 0; index < listed.size(); ++index)
                QCOMPARE(scratch.blackPlayers({.collection = listed[index].id}),
                         model.blackPlayers({model.collections[index]}));
        }
    }
};

QTEST_GUILESS_MAIN(CollectionsTest)
#include "tst_collections.moc"
