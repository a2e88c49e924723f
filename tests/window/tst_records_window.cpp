#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/records_window.h"
#include "ui/games/games_place.h"
#include "ui/place/widgets/game_list_dialog.h"
#include "ui/place/widgets/move_list.h"
#include "ui/place/widgets/variation_tree.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressBar>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const QByteArray shortGame = "(;B[hh];W[jg])";
const QByteArray branchedGame = "(;B[hh]LB[jg:a](;W[jg];B[aa])(;W[ih]C[side]))";

} // namespace

class RecordsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainGameShowsOnlyItsMoves()
    {
        const QTemporaryDir folder;
        const RecordsWindow program(folder);
        program.type("h8 j9");
        program.press("PgUp");
        QCOMPARE(program.window.findChild<MoveList*>()->count(), 2);
        QVERIFY(!program.window.findChild<VariationTree*>()->isVisible());
        QCOMPARE(program.board().describe(at("j9")), "j9, empty");
        program.type("a1");
        program.press("Alt+P");
        QTRY_VERIFY(program.sgf().endsWith(";B[hh](;W[ao])(;W[jg])"));
    }

    void opensEditsSavesAndReopens()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "棋谱 & co.SGF", shortGame);
        RecordsWindow program(folder);
        program.press("Ctrl+O");
        program.chooseFile(path);
        QTRY_COMPARE(program.moves(), "h8j9");
        program.type("a1");
        QVERIFY(program.window.isWindowModified());
        program.press("Ctrl+S");
        QTRY_VERIFY(!program.window.isWindowModified());
        QCOMPARE(sgfBody(sgfGame(bytesOf(path))), ";B[hh];W[jg];B[ao]");

        program.press("Ctrl+R");
        QMenu* recent = program.action("Open recent")->menu();
        emit recent->aboutToShow();
        QCOMPARE(recent->actions().first()->text(), "&1  棋谱 && co.SGF");
        recent->actions().first()->trigger();
        QTRY_COMPARE(program.moves(), "h8j9a1");
    }

    void saysWhyAFileDoesNotOpen()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.type("a1");
        program.open(putFile(folder, "a.rif.gz", "\x1f\x8b\x08"));
        QVERIFY(program.messages().notice().contains("Unpack it"));
        QCOMPARE(program.moves(), "a1");

        program.open(putFile(folder, "cut.sgf", "(;B[hh];W[j"));
        QVERIFY(program.messages().notice().contains("Line 1: The file ends in the middle"));
        QCOMPARE(program.moves(), "h8");

        program.open(putFile(folder, "openings.txt", "0,-10"));
        program.pressUntil("Alt+O", [&] { return program.moves() == "k20"; });
    }

    void takesDropsAndPastedRecords()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(putFile(folder, "a.pos", "\1c"))});
        program.drop(data);
        QTRY_COMPARE(program.moves(), "j9");

        for (const auto& [text, moves] : {std::pair{"Hello!\n(;B[hh];W[jg])", "h8j9"},
                                          {"1. H8 K9", "h8k9"},
                                          {"Piskvorky 15x15, 0:0, 0\n1,1,0\n-1\n", "a15"},
                                          {"0,0, 2,1", "h8j7"},
                                          {"https://www.gomocalc.com/#/h8j9i7", "h8j9i7"},
                                          {"https://renjuportal.com/board?mvs=7796", "h8j9"},
                                          {"[Black \"a\"]\n1. b2 *", "b2"},
                                          {"15\n15\n1\n6 9\n", "j9"}}) {
            QApplication::clipboard()->setText(text);
            program.press("Ctrl+V");
            QTRY_COMPARE(program.moves(), moves);
        }
    }

    void reopensWithAnEncodingAfterAPreview()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;CA[UTF-8]PB[\xba\xda];B[jg])"));
        QCOMPARE(program.moves(), "j9");
        program.press("Alt+O");
        const auto preview = [&] { return program.dialog()->findChild<QPlainTextEdit*>()->toPlainText(); };
        QTRY_COMPARE(preview(), "黑");
        QTest::keyClick(program.dialog()->findChild<QComboBox*>(), Qt::Key_Down);
        QTRY_COMPARE(preview(), "窪");
        QTest::keyClick(program.dialog()->findChild<QComboBox*>(), Qt::Key_Up);
        program.acceptDialog();
        QTRY_COMPARE(program.shown().record().playerName(Stone::Black), "黑");
        QCOMPARE(program.messages().notice(), "");
    }

    void walksTheListAndTheTreeByKeys()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", branchedGame));
        program.press("PgDown");
        QCOMPARE(program.board().describe(at("j9")), "j9, empty, next move, a");
        QCOMPARE(program.board().describe(at("i8")), "i8, empty, next move");

        program.analyse().findChild<MoveList*>()->setFocus();
        program.press("Down, Down");
        QCOMPARE(program.moves(), "h8j9a15");
        program.press("Tab, Up, Right");
        QCOMPARE(program.moves(), "h8i8");
        QCOMPARE(program.analyse().findChild<QPlainTextEdit*>()->toPlainText(), "side");
        program.press("Esc, Alt+Left");
        QCOMPARE(program.moves(), "h8j9");
        QVERIFY(!program.window.isWindowModified());
    }

    void showsTranspositions()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", branchedGame));
        program.type("h8 f9");
        QTRY_COMPARE(program.board().describe(at("o15")), "o15, empty, next move by transposition");
        program.press("Ctrl+J");
        QCOMPARE(program.moves(), "h8j9");
    }

    void undoesMovesAndEditsInTheirOrder()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", branchedGame));
        program.type("h8 i8 c3");
        QByteArrayList states{program.sgf()};
        for (const char* keys : {"Ctrl+Up", "Alt+1", "Ctrl+F", "Ctrl+K, x, y, Esc", "Ctrl+]", "Ctrl+Del"}) {
            program.press(keys);
            QVERIFY2(!states.contains(program.sgf()), keys);
            states << program.sgf();
        }
        const QByteArray edited = states.takeLast();
        for (; !states.isEmpty(); states.removeLast()) {
            program.press("Ctrl+Z");
            QCOMPARE(program.sgf(), states.last());
        }
        program.press("Ctrl+Z");
        QCOMPARE(program.moves(), "h8i8");
        QVERIFY(!program.window.isWindowModified());
        for (int count = 0; count < 7; ++count)
            program.press("Ctrl+Y");
        QCOMPARE(program.sgf(), edited);
    }

    void editsDetailsAndKeepsThemPlain()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;EV[<b>Cup</b>\x1b]RE[W+R];B[hh])"));
        const auto* details = program.analyse().findChild<QLabel*>("details");
        QCOMPARE(details->text(), "Freestyle, 15×15 (rule assumed) · <b>Cup</b>\uFFFD · White wins");
        QCOMPARE(details->textFormat(), Qt::PlainText);
        program.press("Ctrl+I");
        program.acceptDialog();
        QVERIFY(!program.window.isWindowModified());
        program.press("Ctrl+I");
        QTest::keyClicks(program.dialog()->focusWidget(), "Li");
        program.acceptDialog();
        QCOMPARE(program.shown().record().playerName(Stone::Black), "Li");
        program.press("Ctrl+Z");
        QCOMPARE(program.shown().record().playerName(Stone::Black), "");
    }

    void asksBeforeOverwritingOrDropping()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", branchedGame);
        RecordsWindow program(folder);
        program.open(path);
        putFile(folder, "a.sgf", shortGame);
        program.press("Ctrl+S");
        QTRY_VERIFY(program.messages().notice().contains("Another program or tab has changed this file"));
        QCOMPARE(bytesOf(path), shortGame);
        program.pressUntil("Alt+Y", [&] { return program.messages().remark().startsWith("Saved"); });
        QVERIFY(bytesOf(path).contains("side"));

        const QString copy = folder.filePath("b.psq");
        program.press("Ctrl+Shift+S");
        program.chooseFile(copy);
        QTRY_VERIFY(program.messages().notice().contains("variations"));
        QVERIFY(!QFile::exists(copy));
        program.pressUntil("Alt+Y", [&] { return bytesOf(copy).contains("10,7"); });
    }

    void saysThatASaveFailed()
    {
        if (!FullDisk::isPossible)
            QSKIP("A disk cannot be filled here");
        const QTemporaryDir folder;
        const QString path = putFile(folder, "a.sgf", shortGame);
        RecordsWindow program(folder);
        program.open(path);
        program.type("a1");
        bool isReported = false;
        {
            const FullDisk full;
            program.press("Ctrl+S");
            isReported = QTest::qWaitFor([&] { return program.messages().remark() == "Not saved."; });
        }
        QVERIFY(isReported);
        QCOMPARE(program.analyse().remark(), "");
        QCOMPARE(bytesOf(path), shortGame);
        QVERIFY(program.window.isWindowModified());
    }

    void recoversEditsAndDiscardsThemOnRequest()
    {
        const QTemporaryDir folder;
        {
            RecordsWindow first(folder);
            first.open(putFile(folder, "a.sgf", shortGame));
            first.type("a1");
        }
        RecordsWindow next(folder);
        QTRY_COMPARE(next.moves(), "h8j9a1");
        QTRY_VERIFY(next.window.isWindowModified());
        next.action("Discard unsaved edits")->trigger();
        next.pressUntil("Alt+D", [&] { return next.moves() == "h8j9"; });
        QTRY_VERIFY(!next.window.isWindowModified());
    }

    void filtersACollectionAndStepsThroughIt()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;PB[Ando];B[aa])(;PB[Li];B[bb])(;B[cc])(;PW[li];B[dd])"));
        auto* list = program.dialog<GameListDialog>();
        QTest::keyClicks(list->findChild<QLineEdit*>(), "li");
        QTRY_COMPARE(list->games().rowCount({}), 2);
        program.acceptDialog();
        QCOMPARE(program.moves(), "b14");
        program.press("Ctrl+PgDown");
        QCOMPARE(program.moves(), "d12");
    }

    void listsFinishedAndAbandonedGames()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.type(blackWins);
        program.press("Ctrl+P");
        program.type("j9");
        program.press("Ctrl+M");
        program.type("k9");
        program.press("Ctrl+R");
        program.session.finishWriting();
        program.press("Ctrl+G");
        const GameRows& rows = program.window.findChild<GamesPlace*>()->rows();
        QTRY_COMPARE(rows.rowCount({}), 2);
        QVERIFY(rows.rowAt(0).title.startsWith("Against Rabbit"));
        QCOMPARE(rows.rowAt(0).action, "Continue");
        QCOMPARE(rows.rowAt(1).verdict, "Black wins");
        program.press("Return");
        QTRY_COMPARE(program.moves(), "j9a1k9");
    }

    void setsUpAPositionAndPlaysFromIt()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.press("Ctrl+U");
        program.type("o15 o14 o14");
        program.pressUntil("Alt+W", [&] { return program.messages().remark().startsWith("White"); });
        program.type("a1 a2 a3 a4");
        program.pressUntil("Alt+T", [&] { return program.shown().position().toMove() == Stone::White; });
        program.press("Alt+P");
        program.acceptDialog();
        QCOMPARE(program.shown().position(), setUp("o15", "a1a2a3a4", Stone::White));
        QCOMPARE(program.messages().notice(), "");
        program.type("a5");
        QCOMPARE(program.shown().record().result().winner, Stone::White);
    }

    void aCancelledSetUpGoesBack()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        const auto setUpAndCancel = [&](const QString& moves) {
            program.press("Ctrl+U");
            program.type("o15");
            program.pressUntil("Alt+O", [&] { return program.moves() == moves; });
        };
        program.type("a1 a2");
        setUpAndCancel("a1a2");
        QCOMPARE(program.shown().mode(), GameModel::Mode::Game);

        program.open(putFile(folder, "a.sgf", branchedGame));
        program.type("h8 c3");
        const QByteArray edited = program.sgf();
        setUpAndCancel("h8c3");
        QCOMPARE(program.sgf(), edited);
        QTRY_VERIFY(program.window.isWindowModified() && program.window.windowTitle().contains("a.sgf"));
    }

    void aRestoredTabDoesNotPushASetUpAside()
    {
        const QTemporaryDir folder;
        {
            RecordsWindow program(folder);
            program.open(putFile(folder, "a.sgf", shortGame));
            program.pressAndSettle("Ctrl+Shift+G");
        }
        RecordsWindow program(folder);
        QVERIFY(!program.analyse().isInFront());
        program.pressAndSettle("Ctrl+U");
        program.type("j9");
        QCOMPARE(program.sgf(), "AB[jg]PL[B]");
    }

    void analysesASetUpPosition()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.press("Ctrl+U");
        program.type("j9");
        program.pressUntil("Alt+N", [&] { return program.shell().isOn(Command::Analyse); });
        program.type("a1");
        QCOMPARE(program.sgf(), "AB[jg]PL[B];B[ao]");
    }

    void theComputerPlaysFromALibraryAndSaysSo()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "book.sgf", branchedGame));
        program.action("The computer plays from this library")->trigger();
        program.waitForLoading();
        program.press("Ctrl+P");
        program.type("h8");
        QTRY_COMPARE(program.moves(), "h8j9");
        QVERIFY(program.messages().remark().endsWith("From the library “book.sgf”."));
        program.type("c3");
        program.press("Ctrl+M");
        QCOMPARE(program.shown().position().board().stoneCount(), 4);
        QVERIFY(!program.messages().remark().contains("library"));
    }

    void aDeadProgramsLockOnTheSettingsIsCleared()
    {
        const QTemporaryDir folder;
        const QString lock = putFile(folder, "settings.ini.lock", "?");
        const RecordsWindow program(folder);
        QVERIFY(!QFile::exists(lock));
    }
};

QTEST_MAIN(RecordsWindowTest)
#include "tst_records_window.moc"
