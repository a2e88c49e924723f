#include "core/library/played_games.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
#include "tests/support/records.h"
#include "tests/support/window_fixture.h"
#include "tests/window/hosting_friend.h"
#include "ui/games/games_place.h"
#include "ui/place/widgets/move_list.h"
#include "ui/settings/settings_dialog.h"

#include <QClipboard>
#include <QProgressBar>
#include <QPushButton>

using namespace wuzi;
using namespace wuzi::test;

namespace {

void review(WindowFixture& program)
{
    program.press("F6");
    QTRY_VERIFY_WITH_TIMEOUT(program.messages().remark().startsWith("Accuracy"), 120'000);
}

const GameRows& gameRows(const WindowFixture& program)
{
    return program.window.findChild<GamesPlace*>()->rows();
}

/// Puts finished games into My games, which are listed in the order of their names, from the last.
void fileGames(const QTemporaryDir& folder, const QStringList& names)
{
    QDir(folder.path()).mkdir("games");
    const QDateTime now = QDateTime::currentDateTime();
    for (const QString& name : names) {
        QFile file(putFile(folder, "games/" + name + ".sgf", "(;GM[4]SZ[15]RE[B+R];B[hh];W[hg];B[ig])"));
        QVERIFY(file.open(QIODevice::Append) && file.setFileTime(now, QFile::FileModificationTime));
    }
}

QString filesIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::Files).join(u' ');
}

void showGames(WindowFixture& program, int count)
{
    program.pressAndSettle("Ctrl+G");
    QTRY_VERIFY(gameRows(program).rowCount({}) == count && !program.messages().showsProgress());
}

/// A blank record unless My games holds exactly one.
GameRecord onlyFiledGame(const WindowFixture& program)
{
    const QFileInfoList files = QDir(program.gamesFolder()).entryInfoList(QDir::Files);
    return files.size() == 1 ? sgfGame(bytesOf(files.first().filePath())) : GameRecord();
}

} // namespace

/// Looking at a game never changes it, and no work is lost on the way from one place to another.
class PlacesTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveInTheReviewIsAWhatIf()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(blackWins);
        review(program);
        program.press("Home, PgDown, PgDown");
        program.type("o1 a2 o3 a3 o5 a4 o7 a5");
        QCOMPARE(program.shown().outcome().winner, Stone::White);
        program.press("Ctrl+R");
        program.settle();

        const GameRecord filed = onlyFiledGame(program);
        QCOMPARE(toQString(filed.mainLine()), QString(blackWins).remove(u' '));
        QCOMPARE(filed.result().winner, Stone::Black);
        QVERIFY(sgfBody(filed).contains("B[oo]") && sgfBody(filed).contains("WZR"));
        // The winner now has White.
        QCOMPARE(program.table.wins(Stone::White), 1);
        QCOMPARE(program.table.wins(Stone::Black), 0);
    }

    void soIsAMoveWhileLookingBackInPlay()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(blackWins);
        const GameRecord game = program.model.record();
        program.press("PgUp, PgUp, Ctrl+Z, Ctrl+Y");
        program.type("l8");
        QTRY_VERIFY(program.analyse().isInFront());
        QCOMPARE(program.moves(), "h8a1i8a2j8a3k8l8");
        QCOMPARE(program.model.record().mainLine(), game.mainLine());
        QCOMPARE(program.model.record().result(), game.result());
    }

    void notesOnAnEarlierCopyGoIntoTheGameAsItEnded()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 a1 i8 a2");
        program.shell().run(Command::ShowTree);
        QTRY_VERIFY(program.analyse().isInFront());
        program.shell().run(Command::GoToPlay);
        program.type("j8 a3 k8 a4 l8");
        program.shell().run(Command::PlayAgain);
        program.shell().run(Command::GoToAnalyse);
        program.settle();
        QCOMPARE(program.moves(), "h8a1i8a2");
        for (const char* move : {"o1", "o3"}) {
            program.type(move);
            program.settle();
        }

        QCOMPARE(program.messages().notice(), "");
        const GameRecord filed = onlyFiledGame(program);
        QCOMPARE(toQString(filed.mainLine()), "h8a1i8a2j8a3k8a4l8");
        QCOMPARE(filed.result().winner, Stone::Black);
        QVERIFY(sgfBody(filed).contains("B[oo];W[om]"));
    }

    void steppingBackLeavesTheReview()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(blackWins);
        review(program);
        program.press("End");
        const GameRecord reviewed = program.shown().record();
        program.action("Undo")->trigger();
        QCOMPARE(program.shown().record(), reviewed);
        QCOMPARE(program.moves(), "h8a1i8a2j8a3k8a4");
    }

    void aFiledGameIsOnlyRearrangedAsACopy()
    {
        for (const char* keys : {"Ctrl+Del", "Ctrl+]"}) {
            const QTemporaryDir folder;
            WindowFixture program(folder);
            program.type(blackWins);
            program.press(keys);
            QTRY_VERIFY(program.analyse().isModified());
            program.settle();
            QCOMPARE(program.analyse().fileName(), "Untitled");
            QCOMPARE(onlyFiledGame(program).mainLine(), program.model.record().mainLine());
        }
    }

    void aGameAndARecordLiveSideBySideAndOutlastARestart()
    {
        const QTemporaryDir folder;
        {
            WindowFixture first(folder);
            first.type("c3 d4");
            first.open(putFile(folder, "a.sgf", "(;B[hh];W[jg])"));
            first.type("a1");
            first.press("Ctrl+Shift+G");
            first.type("e5");
        }
        WindowFixture next(folder);
        QCOMPARE(next.moves(), "c3d4e5");
        QVERIFY(!next.tabs().isBusy());
        next.press("Ctrl+Shift+A");
        QTRY_COMPARE(next.moves(), "h8j9a1");
        QVERIFY(next.window.isWindowModified());
    }

    void analysingAgainKeepsWhatWasWorkedOut()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 j9");
        program.pressAndSettle("Ctrl+T");
        program.type("a1");
        program.press("Ctrl+Shift+G");
        program.type("b2");
        program.pressAndSettle("Ctrl+T");
        QCOMPARE(program.moves(), "h8j9b2");
        QVERIFY(sgfBody(program.shown().record()).endsWith("(;B[bn])(;B[ao])"));

        program.press("Ctrl+Shift+G");
        program.action("Resign")->trigger();
        program.settle();
        QVERIFY(sgfBody(onlyFiledGame(program)).endsWith("(;B[bn])(;B[ao])"));
        QCOMPARE(onlyFiledGame(program).result().winner, Stone::Black);
    }

    void everyDraftIsListed()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        constexpr int count = 35;
        for (int pasted = 0; pasted < count; ++pasted) {
            QApplication::clipboard()->setText("(;B[hh];W[jg])");
            program.press("Ctrl+V");
            program.settle();
            program.type("a1");
        }
        QMenu* recent = program.shell().menu(Command::RecentMenu);
        emit recent->aboutToShow();
        QTRY_COMPARE(recent->actions().size(), count);
        program.press("Ctrl+G");
        program.settle();
        program.press("Shift+Tab, Shift+Tab");
        program.press("Right, Right, Right, Right");
        QCOMPARE(gameRows(program).rowCount({}), count);
        program.press("Tab, Tab, End, Return");
        QTRY_VERIFY(program.analyse().isInFront());
        QCOMPARE(program.moves(), "h8j9a1");
    }

    void aGameWaitsWhileItIsOutOfSight()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const GameSetup setup{.black = PlayerChoice::computer(3),
                              .white = PlayerChoice::computer(3),
                              .clock = *TimeControl::parse("5m")};
        program.model.start(newGame(setup));
        program.press("Ctrl+M");
        for (const char* keys : {"F9", "F3", "Ctrl+G", "Ctrl+Shift+A"}) {
            QVERIFY(program.table.isThinking() && program.table.clock().isRunning());
            program.press(keys);
            QTRY_VERIFY(!program.table.isThinking());
            QVERIFY(!program.table.clock().isRunning());
            program.press("Ctrl+Shift+G");
        }
    }

    void anAbandonedGameGoesOnWithTheSamePlayers()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.press("Ctrl+P");
        const GameSetup setup = program.table.setup();
        program.type("h8");
        program.press("Ctrl+M");
        program.type("i8");
        program.press("Ctrl+M, Ctrl+R, Ctrl+G");
        QTRY_COMPARE(gameRows(program).rowCount({}), 1);
        program.press("Return");
        QTRY_COMPARE(program.moves(), "h8a1i8a2");
        QCOMPARE(program.table.setup(), setup);
        QCOMPARE(program.table.nameOf(Stone::Black), "You");
        program.type("j9");
        QVERIFY(program.table.isThinking());
        program.press("Ctrl+R");
        program.settle();
        QCOMPARE(toQString(onlyFiledGame(program).mainLine()), "h8a1i8a2j9");
    }

    void removedGamesCanBeBroughtBack()
    {
        const QTemporaryDir folder;
        fileGames(folder, {"a", "b", "c"});
        WindowFixture program(folder);
        const QString removed = program.workspace.library().removedFolder();
        showGames(program, 3);
        program.press("Del");
        QTRY_COMPARE(program.messages().notice(), "Games removed: 1.");
        QCOMPARE(filesIn(removed), "c.sgf");
        program.press("Ctrl+A, Del");
        QTRY_COMPARE(program.messages().notice(), "Games removed: 3.");
        QCOMPARE(gameRows(program).rowCount({}), 0);
        QCOMPARE(filesIn(program.gamesFolder()), "");

        program.press("Alt+B");
        QTRY_COMPARE(gameRows(program).rowCount({}), 3);
        QCOMPARE(filesIn(program.gamesFolder()), "a.sgf b.sgf c.sgf");
        QCOMPARE(filesIn(removed), "");
    }

    void gamesThatWereRemovedEarlierCanBeBroughtBackFromAnywhere()
    {
        const QTemporaryDir folder;
        fileGames(folder, {"a", "b", "c"});
        for (const char* name : {"a", "c"})
            QCOMPARE(GameLibrary(QDir(folder.path())).remove({name}), "");
        const WindowFixture program(folder);
        program.shell().run(Command::BringBackGames);
        QTRY_COMPARE(gameRows(program).rowCount({}), 3);
        QVERIFY(program.window.findChild<GamesPlace*>()->isInFront());
        QTRY_COMPARE(program.messages().remark(), "Games brought back: 2.");
        QVERIFY(!program.shell().isPossible(Command::BringBackGames));
    }

    void aGameThatAnotherWindowHasRemovedIsLeftAlone()
    {
        const QTemporaryDir folder;
        fileGames(folder, {"a", "b"});
        const GameLibrary otherCopy{QDir(folder.path())};
        WindowFixture program(folder);
        showGames(program, 2);
        QCOMPARE(otherCopy.remove({"b"}), "");
        program.press("Del");
        QTRY_VERIFY(program.messages().notice().endsWith("was not removed: It is no longer in My games."));
        QTRY_COMPARE(gameRows(program).rowCount({}), 1);
        QCOMPARE(filesIn(otherCopy.removedFolder()), "b.sgf");
        QCOMPARE(otherCopy.bringBack({"b"}), "");
        QCOMPARE(program.workspace.library().bringBack({"b"}), "");
        QCOMPARE(filesIn(program.gamesFolder()), "a.sgf b.sgf");
    }

    void aGameInUseIsNotRemoved()
    {
        const QTemporaryDir folder;
        fileGames(folder, {"elsewhere", "tab", "unused"});
        GameLibrary otherCopy{QDir(folder.path())};
        const GameLibrary::Opened held = otherCopy.open({"elsewhere"});
        QVERIFY(held.game);
        WindowFixture program(folder);
        program.type("h8 h9 i8");
        program.open(program.workspace.library().pathOf({"tab"}));
        showGames(program, 4);
        program.press("Ctrl+A, Del");
        QTRY_VERIFY(program.messages().notice().startsWith("Games removed: 1."));
        for (const char* reason : {"on the board in Play", "in a tab of Analyse", "in another window"})
            QVERIFY2(program.messages().notice().contains(reason), reason);
        QCOMPARE(gameRows(program).rowCount({}), 3);
        QCOMPARE(filesIn(program.workspace.library().removedFolder()), "unused.sgf");
    }

    void aMergeInWhichSomethingGaveWayDoesNotClaimToHaveEverything()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const QByteArray own = "(;GM[4]SZ[15]RU[freestyle];B[hh];W[ig]TE[1];B[jj])";
        program.open(putFile(folder, "own.sgf", own));
        QApplication::clipboard()->setText(QString(own).replace("TE[1]", "BM[2]"));
        program.shell().run(Command::PasteBranch);
        QTRY_VERIFY(program.messages().notice().contains("marks such as ! and ? differ"));
        QVERIFY(program.messages().remark().endsWith("Nothing was merged."));
        QApplication::clipboard()->setText(own);
        program.shell().run(Command::PasteBranch);
        QTRY_VERIFY(program.messages().remark().startsWith("This record already has everything"));
    }

    void settingsShowThisWindowsChoicesWhateverAnotherHasStored()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const auto chosen = [&] {
            program.shell().run(Command::Settings);
            QCoreApplication::processEvents();
            SettingsDialog* dialog = program.window.findChildren<SettingsDialog*>().last();
            QStringList names;
            for (const QPushButton* button : dialog->findChildren<QPushButton*>()) {
                if (button->isChecked())
                    names << button->text() + button->accessibleName();
            }
            dialog->reject();
            return names;
        };
        const QStringList before = chosen();
        QVERIFY(!before.isEmpty());
        program.settings.setValue("view/colours", "dark");
        program.settings.setValue("view/theme", "picture");
        program.settings.setValue("language", "zh_CN");
        program.shell().refresh();
        QCoreApplication::processEvents();
        QCOMPARE(chosen(), before);
        program.shell().run(Command::DarkColours);
        QVERIFY(program.shell().isOn(Command::DarkColours));
    }

    void aResignationAfterUndoGreysNoPlayedMove()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 h9 i8 i9");
        program.press("Ctrl+Z");
        program.action("Resign")->trigger();
        const MoveList& list = *program.window.findChild<MoveList*>();
        QCOMPARE(list.count(), 3);
        QCOMPARE(list.currentRow(), 2);
        QCOMPARE(list.item(2)->foreground(), QBrush());
    }

    void eachJobHasItsOwnProgressAndCancel()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh];W[jg])"));
        // No event is handled between these, so neither job can have ended.
        program.window.openFile(putFile(folder, "b.sgf", "(;B[aa])"));
        program.shell().run(Command::FindWin);
        QList<QProgressBar*> bars = program.messages().findChildren<QProgressBar*>();
        QCOMPARE(std::ranges::count_if(bars, &QWidget::isVisible), 2);
        bars.first()->parentWidget()->findChild<QPushButton*>()->click();
        QVERIFY(!program.tabs().isBusy() && bars.last()->isVisible());
        QCOMPARE(program.moves(), "h8j9");
    }

    void aNetworkGameCannotBeEditedOrDroppedOn()
    {
        const QTemporaryDir folder;
        HostingFriend host;
        WindowFixture program(folder);
        host.admit(program);

        QMimeData text;
        text.setText("h8");
        program.drop(text);
        QVERIFY(program.messages().notice().contains("until the game with your friend is over"));
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&program.board(), &menu);
        QVERIFY(!QApplication::activePopupWidget() && !program.shell().isPossible(Command::Triangle));
        host.end.play("j9");
        QTRY_COMPARE(program.moves(), "j9");
    }

    void aGuestKeepsItsScoreThroughARestart()
    {
        const QTemporaryDir folder;
        HostingFriend host;
        {
            WindowFixture first(folder);
            host.admit(first);
            host.end.play("h8");
            host.end.table.resign();
            QVERIFY(soon([&] { return first.model.outcome().isOver(); }));
            first.press("Ctrl+R");
            QVERIFY(soon([&] { return host.end.network.request().has_value(); }));
            host.end.network.answer(true);
            QVERIFY(soon([&] { return !first.model.outcome().isOver(); }));
            first.type("j9");
        }
        WindowFixture next(folder);
        next.session.takeSeat({});
        QVERIFY(soon([&] { return next.table.link().isUp; }));
        QCOMPARE(next.table.wins(Stone::Black), 1);
        QCOMPARE(next.table.wins(Stone::White), 0);
    }

    void aReviewedGameThatIsTakenBackStaysOneGame()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(blackWins);
        review(program);
        program.settle();
        program.press("Ctrl+Shift+G, Ctrl+Z");
        program.type("g8");
        program.settle();
        QCOMPARE(toQString(onlyFiledGame(program).mainLine()), "h8a1i8a2j8a3k8a4g8");
        QVERIFY(sgfBody(onlyFiledGame(program)).contains("WZR"));
    }

    void aRecordStaysOpenBesideTheGame()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("c3");
        QApplication::clipboard()->setText("h8 j9");
        program.press("Ctrl+V, Ctrl+Shift+G");
        program.pressAndSettle("Ctrl+T");
        QCOMPARE(program.moves(), "c3");
        program.press("Ctrl+Shift+Tab");
        QCOMPARE(program.moves(), "h8j9");
    }

    void escapeLeadsOutOfAnyNumberOfDetours()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.press("Ctrl+G, F3");
        QTRY_VERIFY(program.shell().isOn(Command::GoToLearn) && !program.messages().showsProgress());
        program.press("Esc");
        QVERIFY(program.shell().isOn(Command::GoToPlay));
    }
};

QTEST_MAIN(PlacesTest)
#include "tst_places.moc"
