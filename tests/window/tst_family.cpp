#include "core/progress/puzzle_progress.h"
#include "core/record/formats/sgf.h"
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
#include "ui/practice/practice_sets.h"
#include "ui/settings/people_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTabBar>
#include <QWheelEvent>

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

    // T1, T12
    void aWarnedChildIsShownTheirOwnFiveInGreen()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.model.start(newGame(GamePlan{.assistance = {Stone::Black, 0, true}}));
        program.type("h8 c3 i8 d3 j8 e3");
        QVERIFY(textOf(program, "warning").endsWith("Make an open four!"));
        program.type("k8 f3");
        QCOMPARE(textOf(program, "warning"), "You can make five!");
        QCOMPARE(program.board().describe(at("l8")), "l8, empty, Black makes five here");
        QCOMPARE(program.board().describe(at("g3")), "g3, empty");
        QVERIFY(std::ranges::all_of(program.board().marks(), &BoardMark::isChance));
    }

    void eachStarIsEarnedByWhatItSays()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.session.start({{.white = PlayerChoice::computer(0)}});
        playAll(program.model, "h8 h9");
        program.press("Ctrl+Z");
        playAll(program.model, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
        QCOMPARE(textOf(program, "story"), "You made an open four. Your first win against Snail!");
        QCOMPARE(peopleOf(program).starsAgainst(0), Stars{.win = true});
        program.session.start({{.black = PlayerChoice::computer(0)}});
        playAll(program.model, whiteWins);
        QVERIFY(textOf(program, "story").endsWith("Two new stars!"));
        program.press("Ctrl+R");
        playAll(program.model, "h8 h9");
        QCOMPARE(gamesListed(program), 2);
        QVERIFY(GameInfo::of(readSgf("(;WZB[human]WZW[computer:2])").games.first()).hadHelp);
    }

    // T12
    void aRefusedDrawIsSaidBesideTheBoard()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.press("Ctrl+P");
        playAll(program.model, "h8 h9");
        program.shell().run(Command::OfferDraw);
        QCOMPARE(program.messages().notice(), "Rabbit wants to play on.");
    }

    // T9
    void theWheelChangesNoSetting()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.press("Ctrl+N");
        const auto* panel = program.window.findChild<NewGamePanel*>();
        const GamePlan plan = panel->plan();
        for (QWidget* part : panel->findChildren<QWidget*>()) {
            part->ensurePolished();
            QWheelEvent wheel({2, 2}, {2, 2}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(part, &wheel);
        }
        QVERIFY(panel->plan() == plan);
    }

    void eachOfTwoPlayersGetsTheirOwnMomentsAndMistakes()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        startBetween(program, "Ann", "Bo");
        program.type("h8 h9 i8 g7 j8 b2 k8 l8 g8");
        program.pressAndSettle("F6");
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().remark().startsWith("Accuracy"), 120'000);
        program.press("End");
        peopleOf(program).select(peopleOf(program).idNamed("Bo"));
        QTRY_COMPARE_WITH_TIMEOUT(textOf(program, "momentHeading"), "Move 6: where is the danger?", 60'000);
        Diary diary;
        program.window.findChild<PracticeSets*>()->withProgress(
            [&](const Learner& learner) { diary = learner.diary(); });
        QTRY_COMPARE(diary.games.size(), 1);
        QVERIFY(!diary.repeats.isEmpty());
    }

    void aRemovedGameIsLeftOutOfTheAccuracyUntilItComesBack()
    {
        const QTemporaryDir folder;
        const QString start = "2026-05-01T10:00:00.000Z";
        QDir(folder.path()).mkdir("games");
        putFile(folder, "games/won.sgf",
                "(;WZB[human]WZW[computer:4]WZT[2026-05-01T18:00:00.000+08:00]RE[B+R];B[hh];W[aa];B[ii])");
        const auto addReviews = [&](Diary& diary) {
            const QDate day(2026, 5, 1);
            diary.games[start] = {day, 10};
            // One outside My games, and one of version 0.2.
            diary.games["2026-05-01T11:00:00.000Z"] = {day, 60};
            diary.games["0123456789abcdef"] = {day, 80};
        };
        QCOMPARE(ProgressFile<Diary>(folder.filePath("learning.json")).add(addReviews), "");
        WindowFixture program(folder);
        const auto meShows = [&](const QString& text) {
            program.shell().run(Command::GoToPlay);
            program.shell().run(Command::GoToMe);
            return soon([&] {
                return std::ranges::any_of(program.shell().front()->findChildren<QLabel*>(),
                                           [&](const QLabel* label) { return label->text() == text; });
            });
        };
        QCOMPARE(program.workspace.library().remove({"won"}), "");
        QVERIFY(meShows("70% over 2 reviewed games"));
        QCOMPARE(program.workspace.library().bringBack({"won"}), "");
        QVERIFY(meShows("50% over 3 reviewed games"));
    }

    // T11
    void twoNamesOfOnePersonAreJoinedWithAllTheyHave()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        People& people = peopleOf(program);
        startBetween(program, "Ann", "Bo");
        program.type(blackWins);
        const QString ann = people.idNamed("Ann");
        people.addStars({ann}, 3, {.win = true});
        const auto addTries = [&] {
            ProgressFile<Diary> file(folder.filePath(People::fileOf(ann, "learning.json")));
            QCOMPARE(file.add([](Diary& diary) { diary.motifs[Motif::Five] += {2, 1}; }), "");
        };
        addTries();
        people.join(People::firstId, ann);
        QCOMPARE(people.idNamed("Ann"), People::firstId);
        QCOMPARE(people.ids().size(), 2);
        QCOMPARE(people.beatenLevels(), QSet{3});
        QCOMPARE(gamesListed(program), 1);
        QCOMPARE(program.window.findChild<GamesPlace*>()->rows().rowAt(0).verdict, "Won");
        // The second time, a window that still has Ann apart has added to her progress.
        for (const int expected : {2, 4, 4}) {
            int tried = 0;
            program.window.findChild<PracticeSets*>()->withProgress(
                [&](const Learner& learner) { tried = learner.diary().motifs[Motif::Five].tried; });
            QTRY_COMPARE(tried, expected);
            if (expected == 2) {
                addTries();
                program.settings.setValue("people/" + ann + "/computer/beaten", QStringList{"3", "5"});
                QCOMPARE(people.beatenLevels(), (QSet{3, 5}));
            }
            people.select(people.idNamed("Bo"));
            people.select(People::firstId);
        }
    }

    void whatWasStoredBeforeIsTheFirstPersons()
    {
        const QTemporaryDir folder;
        std::filesystem::copy(QFINDTESTDATA("../stored/samples").toStdU16String(),
                              folder.path().toStdU16String(), std::filesystem::copy_options::recursive);
        putFile(folder, "games/won.sgf", "(;WZB[human]WZW[computer:4]RE[B+R];B[hh];W[aa];B[ii])");
        WindowFixture program(folder);
        People& people = peopleOf(program);
        QTRY_COMPARE(people.beatenLevels(), QSet{4});
        QCOMPARE(gamesListed(program), 3);
        QCOMPARE(
            ProgressFile<PuzzleProgress>(folder.filePath(People::fileOf(people.currentId(), "puzzles.json")))
                .read()
                .progress.rating,
            473);

        const QString other = people.enrol("Bo");
        people.select(other);
        QCOMPARE(gamesListed(program), 0);
        QVERIFY(people.beatenLevels().isEmpty());
        QCOMPARE(
            ProgressFile<PuzzleProgress>(folder.filePath(People::fileOf(people.currentId(), "puzzles.json")))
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

    void thePersonStaysWhileAFriendIsThere()
    {
        const QTemporaryDir folder;
        HostingFriend host;
        WindowFixture program(folder);
        host.admit(program);
        QVERIFY(!program.shell().isPossible(Command::People));
        host.end.play("h8");
        QTRY_COMPARE(program.moves(), "h8");
        host.end.table.resign();
        QTRY_VERIFY(!program.table.isNetworkGameOn());
        program.shell().run(Command::People);
        QVERIFY(program.messages().notice().contains("Leave the network game"));
        QVERIFY(!program.window.findChild<PeopleDialog*>());
        program.session.leaveFriend();
        program.shell().run(Command::People);
        QVERIFY(program.window.findChild<PeopleDialog*>());
    }

    void aWindowHearsWhatAnotherDoesToThePeople()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const QString mei = peopleOf(program).enrol("Mei");
        peopleOf(program).select(mei);
        QSettings settings(program.settings.fileName(), QSettings::IniFormat);
        People elsewhere(settings);
        elsewhere.remove(mei);
        program.shell().run(Command::People);
        QVERIFY(program.messages().notice().startsWith("Mei has been taken off the list"));

        elsewhere.enrol("Bo");
        peopleOf(program).reread();
        QCOMPARE(program.window.findChild<PeopleDialog*>()->findChild<QListWidget*>()->count(), 3);

        peopleOf(program).addStars({mei}, 3, {.win = true});
        QVERIFY(peopleOf(program).bringBack(mei));
        QCOMPARE(program.messages().notice(), "");
        elsewhere.select(mei);
        QCOMPARE(elsewhere.beatenLevels(), QSet{3});
    }
};

QTEST_MAIN(FamilyTest)
#include "tst_family.moc"

#include <filesystem>
