#include "tests/support/files.h"
#include "tests/support/records_window.h"
#include "ui/analyse/sets/puzzle_set_dialog.h"
#include "ui/practice/practice_sets.h"
#include "ui/print/export_dialog.h"
#include "ui/print/sheet_preview.h"
#include "ui/window/exports.h"

#include <QClipboard>
#include <QListView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QPushButton>
#include <QScopeGuard>

using namespace wuzi;
using namespace wuzi::test;

namespace {

void click(const QWidget& dialog, const QString& text)
{
    const QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, text, &QAbstractButton::text);
    QVERIFY2(found != buttons.end() && (*found)->isEnabled(), qPrintable(text));
    (*found)->click();
}

} // namespace

class TeachingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void exportsAndCopiesAPictureWithMoveNumbers()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.type("h8 j9 a1 b2");
        program.press("Ctrl+E");
        click(*program.dialog<ExportDialog>(), "&Save as…");
        program.chooseFile(folder.filePath("board"));
        QTRY_COMPARE(program.messages().remark(), "Saved as “board.png”.");
        program.press("Ctrl+Shift+C");
        QTRY_COMPARE(program.messages().remark(), "The board has been copied as a picture.");
        const QImage copied = QApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32);
        QCOMPARE(QImage(folder.filePath("board.png")).convertToFormat(QImage::Format_RGB32), copied);

        // The same stones and the same last move, so only the numbers can differ.
        program.press("Ctrl+R");
        program.type("a1 j9 h8 b2");
        program.press("Ctrl+Shift+C");
        QTRY_COMPARE(program.messages().remark(), "The board has been copied as a picture.");
        QVERIFY(QApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32) != copied);
    }

    void thePreviewFollowsTheChoices()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.type("h8 j9");
        program.press("Ctrl+E");
        const auto* dialog = program.dialog<ExportDialog>();
        const auto* preview = dialog->findChild<SheetPreview*>();
        click(*dialog, "Crop to the sto&nes");
        QTRY_VERIFY(preview->sheet().style.isCropped);
        click(*dialog, "Problem sheet");
        QTRY_COMPARE_WITH_TIMEOUT(preview->sheet().pages.size(), 3U, 60'000);
        click(*dialog, "&Save as…");
        program.chooseFile(folder.filePath("class"));
        QTRY_VERIFY(bytesOf(folder.filePath("class.pdf")).startsWith("%PDF"));
    }

    void aLessonIsExportedAsItsBoardShowsIt()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.shell().run(Command::ContinueCourse);
        QTRY_VERIFY(program.shell().isOn(Command::GoToLearn));
        const BoardWidget* board = program.shell().front()->shownBoard();
        QVERIFY(board != nullptr);
        const Board stones = board->preview() ? board->preview()->first.board : board->scene().board;
        QVERIFY(stones.stoneCount() > 0);
        program.shell().run(Command::ExportPicture);
        SheetRecipe recipe = program.dialog<ExportDialog>()->recipe();
        QVERIFY(recipe.choice.kind == ExportChoice::Kind::OneDiagram);
        QVERIFY(recipe.make().pages.at(0).figures.at(0).diagram.board == stones);
    }

    void aSetThatStatesNoRuleIsPrintedAsItIsSolved()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        GameSetup{.variant = {Rule::Standard, 19}}.remember(program.workspace.settings());
        program.window.findChild<PracticeSets*>()->openCollection(
            putFile(folder, "set.sgf", "(;AB[hh][ih][jh]AW[aa][ca][ea]PL[B];B[gh])"));
        QTRY_VERIFY(program.shell().isOn(Command::GoToPuzzles));
        const Variant expected{Rule::Standard, 15};
        const auto* puzzles = qobject_cast<PracticePlace*>(program.shell().front());
        QVERIFY(puzzles->exercise().puzzle().position.variant() == expected);

        program.shell().run(Command::ExportPicture);
        const auto* dialog = program.dialog<ExportDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog->recipe().problems.has_value(), 60'000);
        QVERIFY(dialog->recipe().problems->at(0).puzzle.position.variant() == expected);
    }

    void whatIsOddAboutASetIsSaidBeforeItIsPrinted()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.window.findChild<Exports*>()->openProblemSheet(
            putFile(folder, "set.sgf", "(;RU[Ours]AB[hh][ih][jh]AW[aa][ca][ea]PL[B];B[gh])"));
        const QList<QLabel*> labels = program.dialog<ExportDialog>()->findChildren<QLabel*>();
        const auto isNotice = [](const QLabel* label) {
            return label->isVisible() && label->text().contains("The rule “Ours” is not known");
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(labels, isNotice), 60'000);
    }

    void printingToAFileNamesThatFile()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.type("h8 j9");
        // Without its plugins, Qt asks no print server for printers.
        const auto restore = qScopeGuard(
            [paths = QCoreApplication::libraryPaths()] { QCoreApplication::setLibraryPaths(paths); });
        QCoreApplication::setLibraryPaths({});
        const auto printTo = [&](const QString& name) {
            const auto printer = std::make_shared<QPrinter>();
            printer->setOutputFileName(folder.filePath(name));
            QTRY_VERIFY(program.shell().isPossible(Command::ExportPicture));
            program.shell().run(Command::ExportPicture);
            auto* dialog = program.dialog<ExportDialog>();
            emit dialog->printWanted(printer);
            dialog->accept();
            program.activate();
        };
        printTo("game.pdf");
        QTRY_COMPARE(program.messages().remark(), "Saved as “game.pdf”.");
        QVERIFY(bytesOf(folder.filePath("game.pdf")).startsWith("%PDF"));
        printTo("missing/lost.pdf");
        QTRY_COMPARE(program.messages().notice(), "“lost.pdf” was not saved. The file could not be written.");
    }

    void quittingAsksAboutAnUnfinishedExport()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.type("h8 j9");
        program.press("Ctrl+E");
        auto* dialog = program.dialog<ExportDialog>();
        emit dialog->saveWanted(folder.filePath("game.png"));
        dialog->accept();
        QVERIFY(!program.window.close());
        QVERIFY(program.dialog<QMessageBox>()->text().startsWith("An export is not finished"));
        program.dialog()->reject();
        program.waitForLoading();
        QVERIFY(bytesOf(folder.filePath("game.png")).startsWith("\x89PNG"));
        QVERIFY(program.window.close());
    }

    void oneUndoTakesAMergeBackAndADraftKeepsIt()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", "(;B[hh];W[hg]C[a])");
        const QByteArray both = ";B[hh](;W[hg]C[ab];B[ig])(;W[ig]C[c])";
        {
            RecordsWindow program(folder);
            program.open(path);
            program.press("Ctrl+Shift+M");
            program.chooseFile(putFile(folder, "b.sgf", "(;B[hh](;W[hg]C[b];B[ig])(;W[ig]C[c]))"));
            QTRY_COMPARE(program.sgf(), both);
            program.press("Ctrl+Z");
            QTRY_COMPARE(program.sgf(), ";B[hh];W[hg]C[a]");
            program.shell().run(Command::Redo);
            QTRY_COMPARE(program.sgf(), both);
            program.settle();
        }
        RecordsWindow next(folder);
        next.open(path);
        QCOMPARE(next.sgf(), both);
    }

    void findsTextAndSavesThatBranch()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh](;W[hg])(;W[ig]C[Diagonal];B[aa]))"));
        program.press("Ctrl+/");
        QTest::keyClicks(program.window.focusWidget(), "diag");
        QVERIFY(QTest::qWaitFor([&] {
            program.press("Return");
            return program.moves() == "h8i9";
        }));
        program.shell().run(Command::SaveBranch);
        program.chooseFile(folder.filePath("branch.sgf"));
        QTRY_COMPARE(sgfBody(sgfGame(bytesOf(folder.filePath("branch.sgf")))),
                     ";B[hh];W[ig]C[Diagonal];B[aa]");
        QCOMPARE(program.analyse().fileName(), "a.sgf");
    }

    void savesABranchThatIsOnlyTried()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        program.tabs().front().setBrowsing(true);
        program.press("End");
        program.type("a1 b2");
        program.shell().run(Command::SaveBranch);
        program.chooseFile(folder.filePath("branch.sgf"));
        QTRY_COMPARE(sgfBody(sgfGame(bytesOf(folder.filePath("branch.sgf")))), ";B[hh];W[ao];B[bn]");
        QVERIFY(!program.window.isWindowModified());
    }

    void refusesToSaveABranchThatHasGoneMeanwhile()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        program.press("End");
        program.type("a1");
        program.shell().run(Command::SaveBranch);
        program.tabs().editor().undo();
        program.chooseFile(folder.filePath("branch.sgf"));
        QTRY_COMPARE(program.messages().remark(), "Not saved: that branch is no longer on the board.");
        QVERIFY(!QFile::exists(folder.filePath("branch.sgf")));
    }

    void aSetIsBuiltReorderedAndSolved()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "set.sgf", "(;AB[aa]AW[bb]PL[B]C[old];B[cc])");
        const auto comments = [&] {
            QStringList all;
            for (const GameRecord& game : readSgf(bytesOf(path)).games)
                all << game.tree.value(NodeId::Root, "C");
            return all.join(u' ');
        };
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;AB[hh][ih][jh]AW[aa][ca][ea]PL[B]C[new];B[gh])"));
        program.press("Home, Ctrl+Shift+E");
        auto* dialog = program.dialog<PuzzleSetDialog>();
        const auto textIn = [dialog](const char* label) { return dialog->findChild<QLabel*>(label)->text(); };
        QTRY_VERIFY_WITH_TIMEOUT(textIn("check").contains("second solution"), 60'000);
        click(*dialog, "&Add to the set");
        program.dialog<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        program.dialog()->accept();
        QTRY_VERIFY(textIn("news").contains("is added"));
        QCOMPARE(comments(), "old new");
        click(*dialog, "Move &up");
        QTRY_COMPARE(dialog->findChild<QListView*>("puzzles")->currentIndex().row(), 0);
        QTRY_COMPARE(comments(), "new old");
        program.settle();
        dialog->findChild<QPlainTextEdit*>()->setPlainText("edited");
        click(*dialog, "Sol&ve the set");
        QTRY_VERIFY(program.shell().isOn(Command::GoToPuzzles));
        QCOMPARE(comments(), "edited old");
    }
};

QTEST_MAIN(TeachingWindowTest)
#include "tst_teaching_window.moc"
