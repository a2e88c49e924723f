#include "core/progress/puzzle_progress.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
#include "tests/support/positions.h"
#include "tests/support/window_fixture.h"
#include "tests/window/hosting_friend.h"
#include "ui/games/games_place.h"
#include "ui/play/play_place.h"
#include "ui/play/widgets/new_game_panel.h"
#include "ui/play/widgets/welcome_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>

using namespace wuzi;
using namespace wuzi::test;

namespace {

People& peopleOf(const WindowFixture& program)
{
    return program.session.people();
}

void startBetween(const WindowFixture& program, const QString& black, const QString& white)
{
    program.press("Ctrl+N");
    auto* panel = program.window.findChildren<NewGamePanel*>().last();
    panel->chooseOpponent(NewGamePanel::Opponent::SecondPlayer);
    panel->findChildren<QComboBox*>().at(0)->setEditText(black);
    panel->findChildren<QComboBox*>().at(1)->setEditText(white);
    program.press("Return");
}

int gamesListed(WindowFixture& program)
{
    program.press("Ctrl+G");
    program.settle();
    return soon([&] { return !program.messages().showsProgress(); })
               ? program.window.findChild<GamesPlace*>()->rows().rowCount({})
               : -1;
}

} // namespace

/// People, their games and scores, and the help that a child can be given.
class FamilyTest : public QObject {
    Q_OBJECT

private slots:
    void theWelcomeMakesWayAtTheFirstMove()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        QVERIFY(program.window.findChild<WelcomePage*>()->isVisible());
        program.press("Return");
        QVERIFY(!program.window.findChild<WelcomePage*>()->isVisible() && program.place().side().isVisible());
    }

    void theScoreFollowsThePersonAsColoursChange()
    {
        const QTemporaryDir folder;
        {
            const WindowFixture first(folder);
            startBetween(first, "Ann", "Bo");
            first.type(blackWins);
            QCOMPARE(first.window.findChild<QLabel*>("headline")->text(), "Ann wins!");
            first.press("Ctrl+R");
            first.type(whiteWins);
            first.press("Ctrl+R");
        }
        const WindowFixture next(folder);
        QCOMPARE(next.table.nameOf(Stone::Black), "Ann");
        QCOMPARE(next.table.wins(Stone::Black), 2);
        QCOMPARE(next.table.wins(Stone::White), 0);
        startBetween(next, "Cy", "Bo");
        QCOMPARE(next.table.wins(Stone::Black), 0);
        QVERIFY(!peopleOf(next).idNamed("ann").isEmpty());
    }

    void takingTurnsWithTheComputer()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.model.start(
            newGame(GamePlan{.setup = {.white = PlayerChoice::computer(1)}, .takesTurns = true}));
        playAll(program.model, blackWins);
        program.press("Ctrl+R");
        QCOMPARE(program.table.userColour(), Stone::White);
        QCOMPARE(program.table.wins(Stone::White), 1);
        QCOMPARE(peopleOf(program).beatenLevels(), QSet{1});
    }

    void helpFollowsTheChild()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.model.start(newGame(GamePlan{.assistance = {Stone::White, 3, true}}));
        QCOMPARE(program.model.position().board().stoneCount(), 3);
        program.type("a1 o1 a2 o2 a3 o3 a4");
        QCOMPARE(program.board().describe(at("a5")), "a5, empty, Black makes five here");
        program.type("o4");
        QCOMPARE(program.board().describe(at("o5")), "o5, empty");
        program.type("a5");
        program.press("Ctrl+R");
        QCOMPARE(program.board().describe(at("f9")), "f9, black");

        const GamePlan renju{.setup = {{Rule::Renju}}, .assistance = {Stone::Black, 3}};
        QVERIFY(!newGame(renju).hasSetUp(NodeId::Root));
    }

    void whatWasStoredBeforeIsTheFirstPersons()
    {
        const QTemporaryDir folder;
        std::filesystem::copy(QFINDTESTDATA("../stored/samples").toStdU16String(),
                              folder.path().toStdU16String(), std::filesystem::copy_options::recursive);
        putFile(folder, "games/won.sgf", "(;WZB[human]WZW[computer:4]RE[B+R];B[hh])");
        WindowFixture program(folder);
        People& people = peopleOf(program);
        QTRY_COMPARE(people.beatenLevels(), QSet{4});
        QCOMPARE(gamesListed(program), 3);
        QCOMPARE(ProgressFile<PuzzleProgress>(folder.filePath(people.ownFile("puzzles.json")))
                     .read()
                     .progress.rating,
                 473);

        const QString other = people.enrol("Bo");
        people.select(other);
        QCOMPARE(gamesListed(program), 0);
        QVERIFY(people.beatenLevels().isEmpty());
        QCOMPARE(ProgressFile<PuzzleProgress>(folder.filePath(people.ownFile("puzzles.json")))
                     .read()
                     .progress.rating,
                 PuzzleProgress::firstRating);
        program.press("Ctrl+P");
        playAll(program.model, blackWins);
        QCOMPARE(program.table.nameOf(Stone::Black), "Bo");
        QCOMPARE(gamesListed(program), 1);
        QCOMPARE(program.window.findChild<GamesPlace*>()->rows().rowAt(0).verdict, "Won");

        people.remove(other);
        QCOMPARE(gamesListed(program), 4);
    }

    void eachPersonHasTheirOwnLessons()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const auto mainWay = [&] { return program.window.focusWidget()->accessibleName(); };
        program.press("Shift+F3");
        QTRY_VERIFY(program.shell().isOn(Command::GoToLearn));
        program.press("PgDown");
        program.type("j10");
        QTRY_VERIFY(textOf(program, "feedback").startsWith("Five in a row"));
        peopleOf(program).select(peopleOf(program).enrol("Bo"));
        QTRY_COMPARE(mainWay(), "Start: Five in a row");
        peopleOf(program).select(People::firstId);
        QTRY_COMPARE(mainWay(), "Continue: Five in a row");
    }

    void theScoreAndThePairOutlastANewSetUp()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        startBetween(program, "Ann", "Bo");
        program.type("h8 a1 i8 a3 j8 a5 k8 a7 l8");
        program.press("Ctrl+N, Return");
        QCOMPARE(program.table.nameOf(Stone::White), "Ann");
        QCOMPARE(program.table.wins(Stone::White), 1);
        QCOMPARE(gamesListed(program), 1);

        program.press("Ctrl+P, Ctrl+N");
        auto* panel = program.window.findChildren<NewGamePanel*>().last();
        panel->chooseOpponent(NewGamePanel::Opponent::SecondPlayer);
        QCOMPARE(panel->plan().blackName + panel->plan().whiteName, "BoAnn");
    }

    void nobodyInheritsAnothersScore()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.press("Ctrl+P");
        playAll(program.model, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
        peopleOf(program).select(peopleOf(program).enrol("Bo"));
        program.press("Ctrl+R");
        QCOMPARE(program.table.wins(Stone::Black), 0);
    }

    void chatIsMarkedUntilItIsRead()
    {
        const QTemporaryDir folder;
        HostingFriend host;
        WindowFixture program(folder);
        host.admit(program);
        QCOMPARE(program.place().side().card(Stone::White).accessibleName(), "Guest (you)");
        host.end.network.say("Hello");
        const QTabBar* tabs = program.place().findChild<QTabBar*>();
        QTRY_COMPARE(tabs->tabText(1), "Chat ●");
        program.press("Ctrl+Return");
        QCOMPARE(tabs->tabText(1), "Chat");
    }
};

QTEST_MAIN(FamilyTest)
#include "tst_family.moc"

#include <filesystem>
