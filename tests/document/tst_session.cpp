#include "core/document/history.h"
#include "core/game/game_setup.h"
#include "core/play/game_clock.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/records.h"

#include <QSignalSpy>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const QByteArray shortGame = "(;B[hh];W[jg])";

QFileInfoList draftFiles(const QTemporaryDir& folder, const QString& pattern = "*.json")
{
    return QDir(folder.filePath("drafts")).entryInfoList({pattern});
}

} // namespace

/// One run of the program, with its data in `folder`.
struct Run {
    explicit Run(const QTemporaryDir& folder)
        : autosave(model, folder.path()), session(model, autosave, folder.path())
    {
        if (!autosave.resume())
            model.start(GameSetup().newRecord(QDateTime::currentDateTime()));
    }

    void settle()
    {
        QVERIFY(QTest::qWaitFor([this] { return !session.isBusy(); }, 60'000));
        session.waitUntilWritten();
        autosave.waitUntilWritten();
    }
    void open(const QString& path)
    {
        session.open({path});
        settle();
    }
    SaveResult save(const SaveRequest& request)
    {
        const QSignalSpy ended(&session, &DocumentSession::saveEnded);
        session.save(request);
        settle();
        return ended.value(0).value(1).value<SaveResult>();
    }
    const DocumentData& document() const { return session.document(); }

    GameModel model;
    Autosave autosave;
    DocumentSession session;
};

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aCancelledSaveLeavesTheFileAndKeepsTheEdits()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "game.sgf", shortGame);
        Run run(folder);
        run.open(path);
        QVERIFY(run.model.play(at("a1")));
        std::stop_source cancel;
        cancel.request_stop();
        QCOMPARE(run.save({.path = path, .stop = cancel.get_token()}).error, "Saving was cancelled.");
        QCOMPARE(bytesOf(path), shortGame);
        QVERIFY(run.session.hasDraftOf(path));
    }

    void opensEditsAndSaves()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "棋谱.SGF", "(;XY[kept];B[hh];W[jg])");
        Run run(folder);
        run.open(path);
        QCOMPARE(movesOf(run.model), "h8j9");
        run.model.undo();
        QVERIFY(!run.document().isModified);
        playAll(run.model, "a1");
        QVERIFY(run.document().isModified);

        QVERIFY(run.save({path}).isHome);
        QCOMPARE(sgfBody(sgfGame(bytesOf(path))), "XY[kept];B[hh](;W[jg])(;W[ao])");
        QVERIFY(!run.document().isModified);
        QVERIFY(draftFiles(folder, "*.base").isEmpty() && draftFiles(folder).isEmpty());
    }

    void undoneEditsAreNoEdits()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run run(folder);
        run.open(path);
        const auto isModifiedBy = [&](const QString& comment) {
            run.model.edit([&](GameRecord& record) {
                record.tree.setValue(run.model.currentNode(), "C", comment);
                return run.model.currentNode();
            });
            return run.document().isModified;
        };
        QVERIFY(isModifiedBy("x"));
        QVERIFY(!isModifiedBy({}));
        QVERIFY(isModifiedBy("y"));
        QVERIFY(run.save({path}).isHome);
        QVERIFY(isModifiedBy({}));
        QVERIFY(!isModifiedBy("y"));
        run.model.start({});
        run.settle();
        QVERIFY(!run.session.hasDraftOf(path));
    }

    void theWayBackKeepsEditsSafe()
    {
        const QTemporaryDir folder;
        {
            Run run(folder);
            run.open(putFile(folder, "a.sgf", shortGame));
            playAll(run.model, "a1");
            const auto goBack = run.session.wayBack();
            run.session.openRecord({});
            goBack();
            playAll(run.model, "a2");
            run.settle();
        }
        Run run(folder);
        run.settle();
        QCOMPARE(movesOf(run.model), "h8j9a1a2");
        QVERIFY(run.document().isModified);
    }

    void aFailedOrCancelledOpeningLeavesTheBoard()
    {
        const QTemporaryDir folder;
        Run run(folder);
        playAll(run.model, "a1");
        const QSignalSpy failed(&run.session, &DocumentSession::openFailed);
        run.open(folder.filePath("missing.sgf"));
        run.open(putFile(folder, "empty.sgf", ""));
        run.session.open({putFile(folder, "a.sgf", shortGame)});
        run.session.cancelOpening();
        run.settle();
        QCoreApplication::processEvents();
        QCOMPARE(failed.size(), 2);
        QCOMPARE(movesOf(run.model), "a1");
    }

    void editsSurviveAKillAndTheLossOfTheFile()
    {
        const QTemporaryDir files;
        const QTemporaryDir folder;
        const QTemporaryDir left;
        const QString path = putFile(files, "two.sgf", shortGame + "(;B[aa])");
        Run killed(folder);
        killed.open(path);
        playAll(killed.model, "c3");
        killed.session.showGame(1);
        playAll(killed.model, "d4 e5");
        killed.model.undo();
        killed.settle();
        copyAsIfKilled(folder, left);
        QVERIFY(QFile::remove(path));

        Run next(left);
        next.settle();
        QVERIFY(next.document().isModified);
        QCOMPARE(movesOf(next.model), "a15d4");
        QCOMPARE(toQString(next.document().game(0).mainLine()), "h8j9c3");
        QCOMPARE(toQString(next.document().game(1).mainLine()), "a15d4e5");
    }

    void namingTheResumedFileAgainKeepsItsEdits()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        {
            Run first(folder);
            first.open(path);
            playAll(first.model, "c3");
        }
        Run next(folder);
        next.session.waitUntilWritten();
        next.open(path);
        QCOMPARE(movesOf(next.model), "h8j9c3");
    }

    void aMoveDoesNotRewriteTheLibrary()
    {
        const QTemporaryDir folder;
        const QByteArray large = "(;C[" + QByteArray(500'000, 'x') + "];B[hh];W[jg])";
        Run run(folder);
        run.open(putFile(folder, "large.sgf", large));
        playAll(run.model, "c3");
        run.settle();
        const QString base = draftFiles(folder, "*.base").value(0).filePath();
        QCOMPARE(bytesOf(base), large);
        QVERIFY(QFile::resize(base, 1));
        playAll(run.model, "d4");
        run.settle();
        QCOMPARE(QFileInfo(base).size(), 1);
        QVERIFY(draftFiles(folder).first().size() < 2000);
        QVERIFY(QDir(folder.filePath("autosave")).entryInfoList({"*.sgf"}).first().size() < 2000);
    }

    void leftEditsComeBackUntilDiscarded()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run run(folder);
        run.open(path);
        playAll(run.model, "c3");
        run.model.start({});
        run.settle();
        QCOMPARE(run.session.newestDrafts(5).value(0).path, path);

        putFile(folder, "a.sgf", "(;B[aa])");
        run.open(path);
        QCOMPARE(movesOf(run.model), "h8j9c3");
        QVERIFY(run.document().read.notices.value(0).startsWith("Another program has changed"));
        run.session.revert();
        run.settle();
        QCOMPARE(movesOf(run.model), "a15");
        QVERIFY(!run.session.hasDraftOf(path));
    }

    void twoCopiesKeepTheirOwnEdits()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run first(folder);
        first.open(path);
        playAll(first.model, "c3");
        first.settle();
        Run second(folder);
        second.open(path);
        playAll(second.model, "d4");
        QCOMPARE(movesOf(second.model), "h8j9d4");
        QVERIFY(second.save({path}).isHome);
        QCOMPARE(draftFiles(folder).size(), 1);
        QCOMPARE(first.save({path}).concerns.size(), 1);
    }

    void setsADamagedDraftAside()
    {
        const QTemporaryDir folder;
        {
            Run first(folder);
            first.open(putFile(folder, "a.sgf", shortGame));
            playAll(first.model, "c3");
        }
        QVERIFY(QFile::resize(draftFiles(folder).first().filePath(), 40));
        Run next(folder);
        next.settle();
        QCOMPARE(movesOf(next.model), "h8j9");
        QVERIFY(next.document().read.notices.value(0).contains("could not be restored"));
        QCOMPARE(draftFiles(folder, "*.damaged").size(), 1);
    }

    void asksBeforeLosingAnything_data()
    {
        QTest::addColumn<QByteArray>("opened");
        QTest::addColumn<QByteArray>("onDisk");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("concern");
        const QByteArray cut = "(;B[hh];W[j";
        const QByteArray badText = "(;B[hh]C[\xba\xda])";
        const QByteArray rich = "(;B[hh]C[x](;W[jg])(;W[aa]))";
        QTest::newRow("changed on disk") << shortGame << QByteArray("(;B[hh];W[jh])") << "a.sgf"
                                         << "Another program";
        QTest::newRow("cut off") << cut << cut << "a.sgf"
                                 << "could not be read";
        QTest::newRow("wrong encoding") << badText << badText << "a.sgf"
                                        << "could not be read";
        QTest::newRow("poorer format") << rich << rich << "b.psq"
                                       << "variations";
    }

    void asksBeforeLosingAnything()
    {
        QFETCH(QByteArray, opened);
        QFETCH(QByteArray, onDisk);
        QFETCH(QString, target);
        QFETCH(QString, concern);
        const QTemporaryDir folder;
        Run run(folder);
        run.open(putFile(folder, "a.sgf", opened));
        playAll(run.model, "c3");
        const QString path = putFile(folder, target, onDisk);

        const SaveResult refused = run.save({path});
        QVERIFY(refused.concerns.value(0).contains(concern));
        QCOMPARE(bytesOf(path), onDisk);
        QVERIFY(run.save({.path = path, .accepted = refused.concerns}).concerns.isEmpty());
        QVERIFY(bytesOf(path) != onDisk);
        // A copy that lacks something does not count as saving the edits.
        QCOMPARE(run.document().isModified, target != "a.sgf");
    }

    void saysThatTheRuleIsDroppedOnlyIfItWouldNotComeBack()
    {
        const QTemporaryDir folder;
        Run run(folder);
        run.session.open(RecordSource::of(putFile(folder, "a.pos", "\1c")));
        run.settle();
        QCOMPARE(run.model.record().variant.rule, Rule::Renju);
        QVERIFY(run.save({folder.filePath("a.psq")}).concerns.value(0).contains("rule"));
        QVERIFY(run.save({folder.filePath("a.lib")}).isHome);
    }

    void aFullDiskLeavesTheOldFilesWhole()
    {
        if (!FullDisk::isPossible)
            QSKIP("A disk cannot be filled here");
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run run(folder);
        run.open(path);
        const QString autosaved =
            QDir(folder.filePath("autosave")).entryInfoList({"*.sgf"}).first().filePath();
        const QByteArray autosavedBefore = bytesOf(autosaved);
        int problems = 0;
        connect(&run.session, &DocumentSession::problem, this, [&] { ++problems; });
        SaveResult result;
        {
            const FullDisk full;
            playAll(run.model, "c3 d4");
            result = run.save({path});
        }
        QVERIFY(!result.error.isEmpty());
        QCOMPARE(bytesOf(path), shortGame);
        QCOMPARE(bytesOf(autosaved), autosavedBefore);
        QCOMPARE(problems, 1);
        QVERIFY(run.document().isModified);
        QVERIFY(run.save({path}).isHome);
    }

    void anEditDuringASaveStaysUnsaved()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        {
            Run first(folder);
            first.open(path);
            playAll(first.model, "c3");
            first.session.save({path});
            playAll(first.model, "d4");
        }
        QCOMPARE(toQString(sgfGame(bytesOf(path)).mainLine()), "h8j9c3");
        Run next(folder);
        next.settle();
        QCOMPARE(movesOf(next.model), "h8j9c3d4");
        QVERIFY(next.document().isModified);
        QVERIFY(next.save({path}).concerns.isEmpty());
    }

    void aLibraryKeepsItsEncoding()
    {
        const QTemporaryDir folder;
        const QByteArray big5 = "\xb6\xc2";
        const QString path =
            putFile(folder, "a.lib", QByteArray::fromHex("7848") + big5 + QByteArray(2, '\0'));
        Run run(folder);
        run.session.open({path, "Big5"});
        run.settle();
        QCOMPARE(run.model.record().tree.value(run.model.currentNode(), "C"), "黑");
        playAll(run.model, "j9");
        QCOMPARE(run.save({path}).source.encoding, "Big5");
        QVERIFY(bytesOf(path).contains(big5));
    }

    void aFinishedGameIsFiledWithItsLaterComments()
    {
        const QTemporaryDir folder;
        Run run(folder);
        playAll(run.model, blackWins);
        run.model.edit([&](GameRecord& record) {
            record.tree.setValue(NodeId::Root, "C", "easy");
            return run.model.currentNode();
        });
        run.settle();
        const QFileInfoList filed = QDir(run.autosave.gamesFolder()).entryInfoList(QDir::Files);
        QCOMPARE(filed.size(), 1);
        QVERIFY(bytesOf(filed.first().filePath()).contains("C[easy]"));
    }

    void undoneEditsDoNotHideALaterChangeToTheFile()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        {
            Run first(folder);
            History history(first.model);
            first.open(path);
            history.play(at("a1"));
            history.undo();
            QVERIFY(!first.document().isModified);
        }
        putFile(folder, "a.sgf", "(;B[aa])");
        Run next(folder);
        next.settle();
        QCOMPARE(movesOf(next.model), "a15");
    }

    void whatItsOwnFileCannotHoldStaysUnsaved()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n");
        {
            Run first(folder);
            first.open(path);
            first.model.edit([](GameRecord& record) {
                record.tree.setValue(NodeId::Root, "C", "mine");
                return NodeId::Root;
            });
            const QStringList concerns = first.save({path}).concerns;
            QVERIFY(first.save({.path = path, .accepted = concerns}).hasDropped);
            QVERIFY(first.document().isModified);
        }
        Run next(folder);
        next.settle();
        QCOMPARE(next.model.record().tree.value(NodeId::Root, "C"), "mine");
        QVERIFY(next.document().read.notices.isEmpty());
    }

    void aSavedGameHasItsLastClockTimes()
    {
        const QTemporaryDir folder;
        Run run(folder);
        const GameClock clock(run.model);
        run.model.start(GameSetup{.clock = *TimeControl::parse("5m")}.newRecord({}));
        playAll(run.model, "h8 j9 a1");
        QVERIFY(run.save({folder.filePath("a.sgf")}).isHome);
        QCOMPARE(bytesOf(folder.filePath("a.sgf")), writeSgf(run.model.record()));
        QVERIFY(!run.model.record().tree.value(run.model.currentNode(), "BL").isEmpty());
    }

    void aGameKeepsItsSavedNameUntilTheNextOne()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sunday.sgf");
        {
            Run first(folder);
            playAll(first.model, "h8");
            QVERIFY(first.save({path}).isHome);
        }
        Run next(folder);
        QCOMPARE(next.document().source.path, path);
        QVERIFY(!next.document().isModified);
        playAll(next.model, "j9");
        QVERIFY(next.save({path}).isHome);
        next.model.start(GameSetup().newRecord({}));
        QCOMPARE(next.document().source.path, "");
    }

    void aSecondSaveDoesNotTakeTheFirstForAnotherProgram()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run run(folder);
        run.open(path);
        for (const char* move : {"a1", "a2"}) {
            playAll(run.model, move);
            run.session.save({path});
        }
        run.settle();
        QCOMPARE(toQString(sgfGame(bytesOf(path)).mainLine()), "h8j9a1a2");
        QVERIFY(!run.document().isModified);
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "tst_session.moc"
