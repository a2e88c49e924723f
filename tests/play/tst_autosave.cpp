#include "core/game/game_setup.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"
#include "tests/support/model_moves.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// One running copy of the program.
struct Copy {
    explicit Copy(const QTemporaryDir& folder)
        : autosave(model, folder.path()),
          problems(&autosave, &Autosave::problem),
          isResumed(autosave.resume())
    {
    }

    void startAt(int minute, const GameSetup& setup = {})
    {
        model.start(setup.newRecord(QDateTime({2020, 1, 1}, {12, minute})));
    }

    void play(const QString& moves)
    {
        playAll(model, moves);
        autosave.waitUntilWritten();
        QCoreApplication::processEvents();
    }

    GameModel model;
    Autosave autosave;
    QSignalSpy problems;
    bool isResumed;
};

QByteArrayList contentsOf(const QString& folder, const QString& pattern)
{
    QByteArrayList contents;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        contents << (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    }
    return contents;
}

QStringList filedGames(const QTemporaryDir& folder)
{
    QStringList lines;
    for (const QByteArray& bytes : contentsOf(folder.filePath("games"), "*.sgf"))
        lines << toQString(readSgf(bytes).games.value(0).mainLine());
    return lines;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void resumesWithUndoneMovesAndPlayers()
    {
        const QTemporaryDir folder;
        const GameSetup setup{{Rule::Caro5, 19}, {}, PlayerChoice::computer(4)};
        {
            Copy first(folder);
            QVERIFY(!first.isResumed);
            first.startAt(0, setup);
            first.play("h8 j9 s19");
            first.model.undo();
        }
        Copy second(folder);
        QCOMPARE(movesOf(second.model), "h8j9");
        QCOMPARE(GameSetup::of(second.model.record()), setup);
        second.model.redo();
        QCOMPARE(movesOf(second.model), "h8j9s19");
    }

    void resumesAResignedGameAsOver()
    {
        const QTemporaryDir folder;
        {
            Copy first(folder);
            first.play("h8 j9");
            first.model.undo();
            first.model.resign(Stone::White);
        }
        QCOMPARE(Copy(folder).model.outcome(), (Outcome{Ending::Resignation, Stone::Black}));
    }

    void filesEachGameOnce()
    {
        const QTemporaryDir folder;
        Copy copy(folder);
        copy.startAt(0);
        copy.startAt(1);
        copy.play("h8 j9");
        copy.startAt(2);
        copy.play(blackWins);
        const QStringList both{"h8j9", QString(blackWins).remove(u' ')};
        QCOMPARE(filedGames(folder), both);
        copy.startAt(3);
        copy.play("a1");
        QCOMPARE(filedGames(folder), both);
    }

    void twoCopiesKeepTheirOwnGames()
    {
        const QTemporaryDir folder;
        {
            Copy first(folder);
            first.play("h8");
            Copy second(folder);
            QVERIFY(!second.isResumed);
            second.play("a1 b2");
            first.play("j9");
        }
        const Copy one(folder);
        const Copy other(folder);
        QCOMPARE((QSet{movesOf(one.model), movesOf(other.model)}), (QSet<QString>{"h8j9", "a1b2"}));
    }

    void setsADamagedFileAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("resumed");
        QTest::newRow("empty") << QByteArray() << "";
        QTest::newRow("zeros") << QByteArray(100, '\0') << "";
        QTest::newRow("cut off") << QByteArray("(;GM[4]SZ[15];B[hh];W[jg];B[a") << "h8j9";
    }

    void setsADamagedFileAside()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("autosave");
        writeFile(folder.filePath("autosave/game-1.sgf"), bytes);
        Copy copy(folder);
        QTEST(movesOf(copy.model), "resumed");
        copy.play("c3");
        QCOMPARE(copy.problems.size(), 1);
        QCOMPARE(contentsOf(folder.filePath("autosave"), "damaged-*"), QByteArrayList{bytes});
    }

    void playsOnWhenNothingCanBeWritten()
    {
        const QTemporaryDir folder;
        // Unlike missing permissions, a file in the folder's place stops root too.
        writeFile(folder.filePath("autosave"), "in the way");
        {
            Copy copy(folder);
            copy.play("h8");
            copy.play("j9");
            QCOMPARE(copy.problems.size(), 1);
            QFile::remove(folder.filePath("autosave"));
            copy.play("a1");
        }
        QCOMPARE(movesOf(Copy(folder).model), "h8j9a1");
    }

    void keepsAReplacedGameThatCannotBeFiled()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("games"), "in the way");
        {
            Copy copy(folder);
            copy.play("h8 j9");
            copy.startAt(1);
            copy.play("a1");
            QCOMPARE(copy.problems.size(), 1);
        }
        QCOMPARE(movesOf(Copy(folder).model), "h8j9");
    }

    void aFiledGameIsNotWrittenAgainUnlessItChanged()
    {
        for (const bool isDeleted : {false, true}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("games/2020-01-01_12-00-00-000.sgf");
            {
                Copy first(folder);
                first.startAt(0);
                first.play(blackWins);
            }
            const QByteArray commented =
                contentsOf(folder.filePath("games"), "*.sgf").value(0).replace(";B[hh]", ";B[hh]C[mine]");
            writeFile(path, commented);
            if (isDeleted)
                QFile::remove(path);
            Copy next(folder);
            next.startAt(1);
            next.play("a1");
            QCOMPARE(contentsOf(folder.filePath("games"), "*.sgf"),
                     isDeleted ? QByteArrayList() : QByteArrayList{commented});
        }
    }

    void aGameKeepsItsFileThoughTheNewsOfItsNotesIsStillOnTheWay()
    {
        const QTemporaryDir folder;
        Copy copy(folder);
        copy.startAt(0);
        copy.play(blackWins);
        const QString path = folder.filePath("games/2020-01-01_12-00-00-000.sgf");
        GameRecord annotated = copy.model.record();
        annotated.tree.setValue(NodeId::Root, "C", "A note");
        writeFile(path, writeSgf(annotated));
        FilingLock().rememberNotes(path, fingerprintOf(writeSgf(annotated)));

        copy.model.undo();
        copy.play("g8");
        QCOMPARE(filedGames(folder), QStringList{"h8a1i8a2j8a3k8a4g8"});
        QCOMPARE(readRecordFile(path).games.first().tree.value(NodeId::Root, "C"), "A note");
    }

    void aChangedGameTakesItsOwnFileButNotAnothersWork()
    {
        const QTemporaryDir folder;
        {
            Copy first(folder);
            first.startAt(0);
            first.play(blackWins);
            first.model.undo();
        }
        Copy next(folder);
        next.play("g8");
        QCOMPARE(filedGames(folder), QStringList{"h8a1i8a2j8a3k8a4g8"});

        writeFile(folder.filePath("games/2020-01-01_12-00-00-000.sgf"), "(;B[aa])");
        next.model.undo();
        next.play("l8");
        QCOMPARE(filedGames(folder), (QStringList{"h8a1i8a2j8a3k8a4l8", "a15"}));
    }
};

QTEST_GUILESS_MAIN(AutosaveTest)
#include "tst_autosave.moc"
