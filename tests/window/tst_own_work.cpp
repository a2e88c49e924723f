#include "core/record/formats.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/records_window.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/analyse/sets/puzzle_set_dialog.h"
#include "ui/play/new_games.h"
#include "ui/play/play_place.h"
#include "ui/practice/practice_sets.h"

#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace wuzi;
using namespace wuzi::test;

struct Program : RecordsWindow {
    using RecordsWindow::RecordsWindow;

    void mark(const QString& point) const
    {
        board().setCursorPoint(at(point.toUtf8().constData()));
        press("Alt+1");
    }
    void comment(const QString& text) const
    {
        press("Ctrl+K");
        press("Ctrl+A");
        press("Backspace");
        QTest::keyClicks(window.focusWidget(), text);
        press("Esc");
    }
    /// The moves and notes in the game's file.
    QByteArray filed(const GameId& id)
    {
        const QByteArray body = sgfBody(sgfGame(bytesOf(workspace.library().pathOf(id))));
        return body.mid(body.indexOf(";B["));
    }
    static void push(const QWidget& parent, const QString& text)
    {
        const QList<QPushButton*> buttons = parent.findChildren<QPushButton*>();
        const auto found = std::ranges::find_if(buttons, [&](const QPushButton* button) {
            return button->isVisible() && button->text().remove(u'&') == text;
        });
        QVERIFY2(found != buttons.end(), qPrintable(text));
        (*found)->click();
    }
};

/// Each of these once lost something that the user had made.
class OwnWorkTest : public QObject {
    Q_OBJECT

private slots:
    void editsToAGameThatHasGoneOnAreSaved()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.type("h8 a1 i8 a2");
        const GameId id = program.model.shared()->id();
        program.press("Ctrl+T");
        program.mark("c3");
        program.type("o15");
        program.press("Ctrl+Shift+G");
        program.type("j8 a3 k8 a4 l8");
        program.press("Ctrl+R");
        program.press("Ctrl+Shift+A");
        program.press("Ctrl+Del");
        program.mark("d4");
        program.press("Ctrl+S");
        QTRY_COMPARE(program.messages().remark(), "Saved in My games.");
        QCOMPARE(program.filed(id), ";B[hh];W[ao];B[ih];W[an]TR[cm][dl];B[jh];W[am];B[kh];W[al];B[lh]");
    }

    void saveWritesAGameWhoseFileHasGone()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.type("h8 a1");
        program.pressAndSettle("Ctrl+T");
        const GameId id = program.model.shared()->id();
        QVERIFY(QFile::remove(program.workspace.library().pathOf(id)));
        program.pressAndSettle("Ctrl+S");
        QCOMPARE(program.filed(id), ";B[hh];W[ao]");
    }

    void saveAsLeavesAloneWhatHasAnotherOwner()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.type("h8 a1");
        const QString other = putFile(folder, "b.sgf", "(;B[bb])");
        program.open(other);
        program.open(putFile(folder, "a.sgf", "(;B[aa])"));
        for (const QString& path :
             {other, program.workspace.library().pathOf(program.model.shared()->id())}) {
            const QByteArray before = bytesOf(path);
            program.shell().run(Command::SaveAs);
            program.dialog<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
            program.chooseFile(path);
            program.settle();
            QCOMPARE(program.messages().remark(), "Not saved.");
            QCOMPARE(bytesOf(path), before);
        }
    }

    void aContinuedGameKeepsItsNotesAsTheyWereLeft()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.type("h8 a1");
        const GameId id = program.model.shared()->id();
        program.comment("old");
        program.press("Ctrl+W");
        program.press("Ctrl+R");
        program.settle();
        program.window.findChild<PlayPlace*>()->newGames().continueGame(id);
        program.comment({});
        program.mark("c3");
        program.press("Ctrl+Shift+G");
        program.type("i8 a2 j8 a3 k8 a4 l8");
        program.settle();
        QCOMPARE(program.filed(id), ";B[hh];W[ao]TR[cm];B[ih];W[an];B[jh];W[am];B[kh];W[al];B[lh]");
    }

    void movesAddedToALibraryAreSaved()
    {
        const QTemporaryDir folder;
        const QString path =
            putFile(folder, "a.lib", formatForWriting("a.lib")->write({sgfGame("(;RU[renju];B[hh])")}, {}));
        Program program(folder);
        program.open(path);
        program.type("h9 i9 j9");
        program.pressAndSettle("Ctrl+S");
        QCOMPARE(toQString(readRecordFile(path).games.value(0).mainLine()), "h8h9i9j9");

        // What is on the board is what Save writes, also while browsing.
        program.press("Ctrl+Shift+B");
        program.type("a1");
        QVERIFY(!program.tabs().front().isModified());
        program.pressAndSettle("Ctrl+S");
        QCOMPARE(toQString(readRecordFile(path).games.value(0).mainLine()), "h8h9i9j9a1");
    }

    void leavingBrowseOffersToKeepTheTriedMoves()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh](;W[aa])(;W[bb]))"));
        program.press("Ctrl+Shift+B");
        program.type("h8 c3");
        program.press("Ctrl+Shift+B");
        program.shown().goTo(program.shown().record().tree.endOfLine(NodeId::Root));
        QVERIFY(!program.tabs().front().isModified());
        Program::push(program.window, "Keep");
        QCOMPARE(sgfBody(program.tabs().front().data().game(0)), ";B[hh](;W[aa])(;W[bb])(;W[cm])");
    }

    void aCommentOnATriedMoveIsKeptAsTyped()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        program.press("Ctrl+Shift+B");
        program.type("a1");
        program.comment("slow");
        QCOMPARE(sgfBody(program.tabs().front().data().game(0)), ";B[hh];W[ao]C[slow]");
    }

    void anotherRecordPushesNothingOut()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        program.press("Ctrl+Shift+M");
        program.chooseFile(putFile(folder, "b.sgf", "(;B[hh];W[aa])"));
        program.waitForLoading();
        program.press("Ctrl+Shift+B");
        program.type("c3 d4");
        program.analyse().opener().openRecord(sgfGame("(;B[bb])"), NodeId::Root);
        program.press("Ctrl+Tab");
        QCOMPARE(program.moves(), "h8c3d4");
        for (int count = 0; count < 3; ++count)
            program.press("Ctrl+Z");
        QCOMPARE(program.sgf(), ";B[hh]");
    }

    void aPastedVariationIsNotCreditedToThePlayers()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.open(putFile(folder, "a.sgf", "(;PB[Ann]PW[Bob];B[hh](;W[dd])(;W[jg];B[aa]C[x]))"));
        program.type("h8 j9");
        program.press("Ctrl+Shift+X");
        program.open(putFile(folder, "b.sgf", "(;B[hh])"));
        program.press("Ctrl+Shift+V");
        program.waitForLoading();
        QCOMPARE(program.sgf(), ";B[hh];W[jg];B[aa]C[x]");
    }

    void aBranchIsCopiedIntoAnotherTab()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.type("h8 j9");
        program.open(putFile(folder, "a.sgf", "(;B[hh](;W[jg];B[aa]C[x](;W[bb])(;W[cc]))(;W[dd]))"));
        program.type("h8 j9");
        program.press("Ctrl+Shift+X");
        program.press("Ctrl+Shift+G");
        program.press("Ctrl+T");
        program.press("Ctrl+Shift+V");
        program.waitForLoading();
        program.settle();
        QCOMPARE(program.filed(program.model.shared()->id()), ";B[hh];W[jg](;)(;B[aa]C[x](;W[bb])(;W[cc]))");
        QCOMPARE(program.tabs().count(), 2);
    }

    void aCommentInASetChangesNothingElse()
    {
        const QTemporaryDir folder;
        const QString path =
            putFile(folder, "set.sgf", "(;RU[renju]RE[B+R];B[hh];W[hg]C[Here];B[ig])(;AB[aa])");
        Program program(folder);
        program.settings.setValue("study/puzzleSet", path);
        program.pressAndSettle("Ctrl+Shift+E");
        auto* dialog = program.dialog<PuzzleSetDialog>();
        auto* list = dialog->findChild<QListView*>("puzzles");
        list->setCurrentIndex(list->model()->index(0, 0));
        QTest::keyClicks(dialog->findChild<QPlainTextEdit*>(), "x");
        dialog->reject();
        program.settle();
        const Games games = readRecordFile(path).games;
        QCOMPARE(games.value(0).variant.rule, Rule::Renju);
        QCOMPARE(sgfBody(games.value(0)), "RE[B+R]C[x];B[hh];W[hg]C[Here];B[ig]");
        QCOMPARE(sgfBody(games.value(1)), "AB[aa]");
    }

    void aSetIsNotSavedOverAnotherProgramsChange()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("习题.sgf");
        Program program(folder);
        OpenSet set(program.tabs());
        const QSignalSpy problems(&set, &OpenSet::problem);
        const auto save = [&] {
            set.save([] {});
            program.settle();
        };
        set.open(path);
        set.add(sgfGame("(;AB[hh])"));
        set.add(sgfGame("(;AB[ii])"));
        save();
        QCOMPARE(readSgf(bytesOf(path)).games.size(), 2);
        set.undo();
        save();
        QCOMPARE(readSgf(bytesOf(path)).games.size(), 1);
        putFile(folder, path, "(;AB[aa])");
        set.remove(0);
        save();
        QCOMPARE(bytesOf(path), "(;AB[aa])");
        QCOMPARE(problems.size(), 1);
        set.open(putFile(folder, "cut.sgf", "(;AB[aa])(;AB[b"));
        program.settle();
        QVERIFY(set.path().isEmpty() && problems.size() == 2);
    }

    void aSetsOtherEditsAreNotSavedUnasked()
    {
        const QTemporaryDir folder;
        Program program(folder);
        const QString path = putFile(folder, "set.sgf", "(;AB[aa];B[hh])");
        program.open(path);
        program.press("End, Ctrl+Del, Ctrl+W");
        OpenSet set(program.tabs());
        const QSignalSpy problems(&set, &OpenSet::problem);
        set.open(path);
        program.settle();
        QVERIFY(set.path().isEmpty() && problems.size() == 1);
    }

    void aListedDraftOpensThoughItsFileHasATab()
    {
        const QTemporaryDir folder;
        Program program(folder);
        const QString path = putFile(folder, "a.sgf", "(;B[hh])");
        program.open(path);
        program.type("a1");
        program.tabs().reopen({path, "Big5"}, false);
        program.settle();
        RecentWork recent(program.tabs(), program.settings);
        recent.refresh();
        QTRY_COMPARE(recent.entries().value(0).text, "a.sgf (unsaved edits)");
        program.analyse().opener().openEntry(recent.entries().first());
        program.settle();
        QCOMPARE(program.moves(), "h8a1");
    }

    void lookingBackChangesNothing()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.type("h8 j9 a1");
        program.press("Home");
        program.type("c3");
        QCOMPARE(toQString(program.model.record().mainLine()), "h8j9a1");
        program.press("Ctrl+G");
        QCOMPARE(program.messages().notice(), "");
        program.press("Ctrl+Shift+G");
        program.type("c3");
        Program::push(program.window, "Play from here");
        QCOMPARE(toQString(program.model.record().mainLine()), "c3");
        program.type("d4 e5");
        program.press("Home");
        program.press("PgDown");
        QVERIFY(!program.shell().isPossible(Command::Resign));
        program.press("Ctrl+Y, Ctrl+Z");
        QCOMPARE(toQString(program.model.record().mainLine()), "c3d4e5");
    }

    void playersWithoutNamesNeverBecomePeople()
    {
        const QTemporaryDir folder;
        Program program(folder);
        for (const char* language : {"zh_CN", "en"}) {
            playAll(program.model, blackWins);
            program.press("Ctrl+R");
            program.language.select(language);
            QCoreApplication::processEvents();
        }
        program.press("Ctrl+N");
        program.press("Return");
        QCOMPARE(program.workspace.people().ids().size(), 1);
    }

    void aRemovedPersonCanBeBroughtBack()
    {
        const QTemporaryDir folder;
        Program program(folder);
        People& people = program.workspace.people();
        const QString mei = people.enrol("Mei");
        people.addStars({mei}, 3, {.win = true});
        program.shell().run(Command::People);
        QDialog* dialog = program.dialog();
        dialog->findChild<QListWidget*>()->setCurrentRow(1);
        Program::push(*dialog, "Remove…");
        QTest::keyClick(program.dialog<QMessageBox>(), Qt::Key_Return);
        QCOMPARE(people.ids().size(), 2);
        Program::push(*dialog, "Remove…");
        Program::push(*program.dialog<QMessageBox>(), "Remove");
        QCOMPARE(people.ids().size(), 1);
        Program::push(*dialog, "Bring back…");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        Program::push(*dialog, "That’s me");
        QCOMPARE(people.currentId(), mei);
        QCOMPARE(people.beatenLevels(), QSet{3});
    }

    void typingIsGatheredIntoOneWrite()
    {
        const QTemporaryDir folder;
        Program program(folder);
        program.type("h8 j9");
        program.pressAndSettle("Ctrl+K");
        const GameId id = program.model.shared()->id();
        // No event is handled here, so no timer can fire, however slow the machine.
        for (int count = 0; count < 20; ++count)
            qobject_cast<QPlainTextEdit*>(program.window.focusWidget())->insertPlainText("a");
        QVERIFY(!program.filed(id).contains("C["));
        QTRY_VERIFY(program.filed(id).contains("C[" + QByteArray(20, 'a') + ']'));
    }

    void theWarningStaysWhileSavingFails()
    {
        const QTemporaryDir folder;
        putFile(folder, "games", "in the way");
        Program program(folder);
        program.type("h8");
        program.settle();
        program.messages().showNotice("Something else");
        program.press("Esc");
        QVERIFY(program.messages().warning().startsWith("Your game cannot be saved"));
        QVERIFY(!program.window.close());
        program.dialog()->reject();
        QFile::remove(folder.filePath("games"));
        QTRY_COMPARE(program.messages().warning(), "");
        QVERIFY(program.window.close());
    }

    void quittingAsksAboutProgressThatIsNotWritten()
    {
        const QTemporaryDir folder;
        const QString diary = folder.filePath("learning.json");
        QVERIFY(QDir().mkdir(diary));
        Program program(folder);
        program.window.findChild<PracticeSets*>()->noteSolved();
        QTRY_VERIFY(program.messages().notice().startsWith("Your puzzle progress"));
        QVERIFY(!program.window.close());
        program.dialog()->reject();
        QVERIFY(QDir().rmdir(diary));
        QVERIFY(program.window.close());
        QVERIFY(QFileInfo(diary).isFile());
    }

    void aReviewOfAGameThatFailedToOpenNeverStarts()
    {
        const QTemporaryDir folder;
        Program program(folder);
        bool hasStarted = false;
        program.analyse().opener().openGame({"gone"}, [&] { hasStarted = true; });
        program.settle();
        QVERIFY(program.messages().notice().contains("cannot be opened"));
        program.open(putFile(folder, "a.sgf", "(;B[hh];W[jg])"));
        QCOMPARE(program.moves(), "h8j9");
        QVERIFY(!hasStarted);
    }

    void aReviewFollowsAGameThatHasGoneOn()
    {
        const QTemporaryDir folder;
        Program program(folder);
        for (const char* moves : {"h8 h9", "i8"}) {
            program.press("Ctrl+Shift+G");
            program.type(moves);
            program.press("F6");
            QTRY_VERIFY_WITH_TIMEOUT(!program.messages().showsProgress(), 120'000);
        }
        QVERIFY(!program.model.record().tree.value(program.model.currentNode(), "WZR").isEmpty());
    }

    void aMoveRefreshesTheCommandsOnce()
    {
        const QTemporaryDir folder;
        Program program(folder);
        int asked = 0;
        program.shell().bind(Command::About, {.isPossible = [&asked] { return ++asked > 0; }}, nullptr,
                             program.shell().front());
        program.settle();
        asked = 0;
        program.table.enter(at("h8"));
        program.settle();
        QCOMPARE(asked, 1);
    }
};

QTEST_MAIN(OwnWorkTest)
#include "tst_own_work.moc"
