#include "core/document/tabs.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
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
    explicit Run(const QTemporaryDir& folder) : library(folder.path()), tabs(library, folder.path())
    {
        QObject::connect(&tabs, &Tabs::opened,
                         [this](const DocumentData& data) { notices = data.read.notices; });
        tabs.showLastFront();
    }

    void settle()
    {
        QVERIFY(QTest::qWaitFor([this] { return !tabs.isBusy(); }, 60'000));
        tabs.finishWriting();
    }
    void open(const QString& path)
    {
        tabs.openFile({path});
        settle();
    }
    void play(const QString& moves)
    {
        for (const Move move : readMoves(moves).moves)
            tabs.editor().play(move);
    }
    SaveResult save(const SaveRequest& request)
    {
        const QSignalSpy ended(&tabs.front(), &Document::saveEnded);
        tabs.front().save(request);
        settle();
        return ended.value(0).value(0).value<SaveResult>();
    }
    void close() { QVERIFY(tabs.close(tabs.indexOf(&tabs.front()))); }
    DocumentData document() const { return tabs.front().data(); }
    bool hasDraftOf(const QString& path) const { return !Draft::keysOf(tabs.draftFolder(), path).isEmpty(); }

    GameLibrary library;
    Tabs tabs;
    GameModel& model = tabs.model();
    QStringList notices;
};

class TabsTest : public QObject {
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
        QVERIFY(run.hasDraftOf(path));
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
        run.play("a1");
        QVERIFY(run.document().isModified);

        QVERIFY(run.save({path}).isHome);
        QCOMPARE(sgfBody(sgfGame(bytesOf(path))), "XY[kept];B[hh](;W[jg])(;W[ao])");
        QVERIFY(!run.document().isModified);
        QVERIFY(draftFiles(folder, "*.base").isEmpty() && draftFiles(folder).isEmpty());
    }

    void aFileThatWasNeverSavedIsBegunWithItsEdits()
    {
        for (const bool isClosed : {false, true}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("set.sgf");
            {
                Run run(folder);
                run.tabs.beginFile(path);
                run.play("h8");
                if (isClosed)
                    run.close();
                run.open(putFile(folder, "other.sgf", shortGame));
            }
            Run run(folder);
            run.settle();
            bool hasArrived = false;
            run.tabs.beginFile(path, [&] { hasArrived = true; });
            QVERIFY(run.tabs.isReading() && !hasArrived);
            run.settle();
            QVERIFY(hasArrived);
            QCOMPARE(run.tabs.count(), 2);
            QCOMPARE(sgfBody(run.model.record()), ";B[hh]");
            QVERIFY(run.document().isModified);
            QVERIFY(run.save({path}).isHome);
            QVERIFY(!run.hasDraftOf(path));
        }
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
        run.close();
        run.settle();
        QVERIFY(!run.hasDraftOf(path));
    }

    void aFailedOrCancelledOpeningLeavesTheBoard()
    {
        const QTemporaryDir folder;
        Run run(folder);
        run.play("a1");
        const QSignalSpy failed(&run.tabs, &Tabs::openFailed);
        run.open(folder.filePath("missing.sgf"));
        run.open(putFile(folder, "empty.sgf", ""));
        connect(&run.tabs, &Tabs::openingStarted, this, [](AnyTask& task) { task.cancel(); });
        run.tabs.openFile({putFile(folder, "a.sgf", shortGame)});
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
        killed.play("c3");
        killed.tabs.editor().showGame(1);
        killed.play("d4 e5");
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
            first.play("c3");
        }
        Run next(folder);
        next.open(path);
        QCOMPARE(movesOf(next.model), "h8j9c3");
    }

    void aMoveDoesNotRewriteTheLibrary()
    {
        const QTemporaryDir folder;
        const QByteArray large = "(;C[" + QByteArray(500'000, 'x') + "];B[hh];W[jg])";
        Run run(folder);
        run.open(putFile(folder, "large.sgf", large));
        run.play("c3");
        run.settle();
        const QString base = draftFiles(folder, "*.base").value(0).filePath();
        QCOMPARE(bytesOf(base), large);
        QVERIFY(QFile::resize(base, 1));
        run.play("d4");
        run.settle();
        QCOMPARE(QFileInfo(base).size(), 1);
        QVERIFY(draftFiles(folder).first().size() < 2000);
        QVERIFY(QDir(folder.filePath("tabs")).entryInfoList({"*.json"}).first().size() < 2000);
    }

    void leftEditsComeBackUntilDiscarded()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run run(folder);
        run.open(path);
        run.play("c3");
        run.close();
        run.settle();
        QCOMPARE(Draft::allIn(run.tabs.draftFolder()).value(0).path, path);

        putFile(folder, "a.sgf", "(;B[aa])");
        run.open(path);
        QCOMPARE(movesOf(run.model), "h8j9c3");
        QVERIFY(run.notices.value(0).contains("” has changed since"));
        run.tabs.reopen({path}, true);
        run.settle();
        QCOMPARE(movesOf(run.model), "a15");
        QVERIFY(!run.hasDraftOf(path));
    }

    void onlyAWholeFileReplacesItsTab()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run run(folder);
        run.open(path);
        const QSignalSpy failed(&run.tabs, &Tabs::openFailed);
        for (const char* rest : {"(;B[hh];W[j", ""}) {
            putFile(folder, "a.sgf", rest);
            run.open(putFile(folder, "other.sgf", "(;B[cc])"));
            run.open(path);
            QCOMPARE(movesOf(run.model), "h8j9");
            run.tabs.reopen({path, "Big5"}, false);
            run.settle();
            QCOMPARE(movesOf(run.model), "h8j9");
            run.play("c3");
            run.tabs.reopen({path}, true);
            run.settle();
            QCOMPARE(movesOf(run.model), "h8j9c3");
            run.tabs.editor().undo();
            QVERIFY(!run.document().isModified);
        }
        QCOMPARE(failed.size(), 6);

        run.open(putFile(folder, "a.sgf", "(;B[aa])"));
        QCOMPARE(movesOf(run.model), "a15");
        QCOMPARE(run.tabs.count(), 2);
    }

    void theLastWholeCopyOfAFileOutlivesItsTab()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        {
            Run run(folder);
            run.open(path);
            putFile(folder, "a.sgf", "(;B[hh];W[j");
        }
        Run run(folder);
        run.settle();
        QCOMPARE(movesOf(run.model), "h8j9");
        QCOMPARE(run.tabs.front().name(), "Copy of a.sgf");
        QCOMPARE(Draft::allIn(run.tabs.draftFolder()).value(0).name, "Copy of a.sgf");
        run.tabs.reopen({}, true);
        run.settle();
        run.close();

        run.open(path);
        QCOMPARE(movesOf(run.model), "h8");
        run.play("c3");
        run.save({.path = putFile(folder, "b.sgf", ""), .isConfirmed = true});
        QVERIFY(QFile::remove(folder.filePath("b.sgf")));
        const QSignalSpy kept(&run.tabs, &Tabs::lastCopyKept);
        run.close();
        QCOMPARE(kept.size(), 1);
        const QList<Draft::Entry> drafts = Draft::allIn(run.tabs.draftFolder());
        QCOMPARE(drafts.size(), 1);
        run.tabs.openDraft(drafts.first());
        run.settle();
        QCOMPARE(movesOf(run.model), "h8c3");

        run.open(putFile(folder, "c.sgf", shortGame));
        putFile(folder, "c.sgf", "(;B[aa])");
        run.close();
        QCOMPARE(kept.size(), 1);
    }

    void myGameIsWrittenBackBeforeItLeavesMemory()
    {
        const QTemporaryDir folder;
        GameLibrary library(folder.path());
        auto game = std::make_shared<SharedRecord>(readSgf(shortGame).games.first());
        library.add(game);
        library.finish();
        const QString path = library.pathOf(game->id());
        const QByteArray whole = readFileContents(path).bytes;
        QCOMPARE(replaceFile(path, "(;B[aa])"), "");
        library.finish();
        QCOMPARE(readFileContents(path).bytes, whole);
        QCOMPARE(readFileContents(path.chopped(4) + "-2.sgf").bytes, "(;B[aa])");

        const GameId id = game->id();
        game.reset();
        QCOMPARE(replaceFile(path, whole.chopped(5)), "");
        library.releaseUnused();
        QTRY_VERIFY(!library.holds(id));
        QCOMPARE(readFileContents(path).bytes, whole);
        QCOMPARE(QDir(library.folder()).entryList({"*.sgf"}).size(), 2);
    }

    void aCutThatLeavesAValidFileIsStillACut()
    {
        const QTemporaryDir folder;
        Run run(folder);
        const QSignalSpy kept(&run.tabs, &Tabs::lastCopyKept);
        run.open(putFile(folder, "a.txt", "h8j9c3"));
        run.open(putFile(folder, "a.txt", "h8j9"));
        QCOMPARE(movesOf(run.model), "h8j9c3");
        run.close();
        QCOMPARE(kept.size(), 1);

        const QString library = folder.filePath("a.lib");
        run.open(putFile(folder, "b.txt", "h8j9c3d4"));
        QCOMPARE(run.save({.path = library, .accepted = run.save({library}).concerns}).error, "");
        run.open(library);
        QVERIFY(QFile::resize(library, QFileInfo(library).size() - 2));
        QCOMPARE(readRecordFile(library).error, "");
        run.close();
        QCOMPARE(kept.size(), 2);
    }

    void aFileThatWasNeverWholeCanBeReadAnotherWay()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", "(;B[hh];W[j");
        Run run(folder);
        run.open(path);
        run.tabs.openFile({path, {}, {Rule::Renju}, true});
        run.settle();
        QCOMPARE(run.model.record().variant.rule, Rule::Renju);
    }

    void twoCopiesKeepTheirOwnEdits()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run first(folder);
        first.open(path);
        first.play("c3");
        first.settle();
        Run second(folder);
        second.open(path);
        second.play("d4");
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
            first.play("c3");
        }
        QVERIFY(QFile::resize(draftFiles(folder).first().filePath(), 40));
        Run next(folder);
        next.settle();
        QCOMPARE(movesOf(next.model), "h8j9");
        QVERIFY(next.notices.value(0).contains("could not be restored"));
        QCOMPARE(draftFiles(folder, "*.damaged-*").size(), 1);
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
        run.play("c3");
        const QString path = putFile(folder, target, onDisk);

        const SaveResult refused = run.save({path});
        QVERIFY(refused.concerns.value(0).contains(concern));
        QCOMPARE(bytesOf(path), onDisk);
        QVERIFY(
            run.save({.path = path, .accepted = refused.concerns, .isConfirmed = true}).concerns.isEmpty());
        QVERIFY(bytesOf(path) != onDisk);
        // A copy that lacks something does not count as saving the edits.
        QCOMPARE(run.document().isModified, target != "a.sgf");
    }

    void saysThatTheRuleIsDroppedOnlyIfItWouldNotComeBack()
    {
        const QTemporaryDir folder;
        Run run(folder);
        run.tabs.openFile(RecordSource::of(putFile(folder, "a.pos", "\1c")));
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
        SaveResult result;
        {
            const FullDisk full;
            run.play("c3 d4");
            result = run.save({path});
            QVERIFY(!run.tabs.failure().isEmpty());
            QVERIFY(!run.tabs.close(0));
        }
        QVERIFY(!result.error.isEmpty());
        QCOMPARE(bytesOf(path), shortGame);
        QTRY_VERIFY(run.tabs.failure().isEmpty());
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
            first.play("c3");
            first.tabs.front().save({path});
            first.play("d4");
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
        run.tabs.openFile({path, "Big5"});
        run.settle();
        QCOMPARE(run.model.record().tree.value(run.model.currentNode(), "C"), "黑");
        run.play("j9");
        QCOMPARE(run.save({path}).source.encoding, "Big5");
        QVERIFY(bytesOf(path).contains(big5));
    }

    void undoneEditsDoNotHideALaterChangeToTheFile()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        {
            Run first(folder);
            first.open(path);
            first.play("a1");
            first.settle();
            first.tabs.editor().undo();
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
        QVERIFY(next.notices.isEmpty());
    }

    void aSecondSaveDoesNotTakeTheFirstForAnotherProgram()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        Run run(folder);
        run.open(path);
        for (const char* move : {"a1", "a2"}) {
            run.play(move);
            QVERIFY(run.save({path}).isHome);
        }
        run.settle();
        QCOMPARE(toQString(sgfGame(bytesOf(path)).mainLine()), "h8j9a1a2");
        QVERIFY(!run.document().isModified);
    }

    void anotherFileIsReplacedOnlyIfTheUserAgreed()
    {
        const QTemporaryDir folder;
        const QString other = putFile(folder, "b.sgf", "(;B[aa])");
        Run run(folder);
        run.open(putFile(folder, "a.sgf", shortGame));
        QVERIFY(!run.save({other}).error.isEmpty());
        QCOMPARE(bytesOf(other), "(;B[aa])");
        QVERIFY(run.save({.path = other, .isConfirmed = true}).isHome);
    }

    void everyTabComesBackAsItWasLeft()
    {
        const QTemporaryDir folder;
        {
            Run first(folder);
            first.open(putFile(folder, "a.sgf", shortGame));
            first.play("c3");
            first.tabs.front().setShowsTree(false);
            first.tabs.openRecord(sgfGame("(;B[aa];W[bb])"));
            first.open(putFile(folder, "b.sgf", shortGame));
            first.tabs.front().setBrowsing(true);
            first.play("d4 e5");
            first.tabs.show(1);
            Run second(folder);
            second.open(putFile(folder, "c.sgf", "(;B[cc])"));
        }
        Run next(folder);
        next.settle();
        QStringList tabs;
        for (int index = 0; index < next.tabs.count(); ++index) {
            next.tabs.show(index);
            next.settle();
            const Document& front = next.tabs.front();
            tabs << front.name() + (front.isModified() ? "* " : " ") + movesOf(next.model) +
                        (front.isBrowsing() ? " tried" : "") + (front.showsTree() == false ? " no tree" : "");
        }
        tabs.sort();
        QCOMPARE(tabs,
                 (QStringList{"Untitled ", "a.sgf* h8j9c3 no tree", "b.sgf h8j9d4e5 tried", "c.sgf c13"}));
    }

    void movesTriedOnAnEmptyBoardComeBack()
    {
        const QTemporaryDir folder;
        {
            Run first(folder);
            first.tabs.front().setBrowsing(true);
            first.play("h8 h9");
        }
        Run next(folder);
        next.settle();
        QCOMPARE(movesOf(next.model), "h8h9");
        QVERIFY(next.tabs.front().isBrowsing());
    }

    void gamesThatAreAddedAndMovedStayInTheDraft()
    {
        const QTemporaryDir folder;
        {
            Run first(folder);
            first.open(putFile(folder, "a.sgf", "(;B[aa])(;B[bb])"));
            const int slot = first.tabs.front().addGame(sgfGame("(;B[cc])"));
            first.tabs.editor().arrange("adding", {slot, 1}, slot);
            first.play("h8");
        }
        Run next(folder);
        next.settle();
        QVERIFY(next.save({folder.filePath("a.sgf")}).isHome);
        const Games games = readSgf(bytesOf(folder.filePath("a.sgf"))).games;
        QCOMPARE(games.size(), 2);
        QCOMPARE(sgfBody(games[0]) + sgfBody(games[1]), ";B[cc];W[hh];B[bb]");
    }
};

QTEST_GUILESS_MAIN(TabsTest)
#include "tst_tabs.moc"
