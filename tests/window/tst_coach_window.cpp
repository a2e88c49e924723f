#include "core/course/course.h"
#include "core/game/game_plan.h"
#include "core/game/opening_record.h"
#include "core/record/formats/sgf.h"
#include "tests/puzzles/set_up_puzzles.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
#include "tests/support/positions.h"
#include "tests/support/window_fixture.h"
#include "ui/practice/learn_home.h"
#include "ui/practice/practice_page.h"
#include "ui/practice/practice_sets.h"

#include <QComboBox>
#include <QLabel>
#include <QThreadPool>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int patience = 120'000;
const QString doubleThree = "h8 g10 h9 g9 h10 h11 h6 h7 g8 i8 i10 f7 j11 k12 g7 g6 j9 e8";

void playComputer(WindowFixture& program, const QString& moves)
{
    program.model.start(newGame(GameSetup{.white = PlayerChoice::computer(5)}, QDateTime::currentDateTime()));
    playAll(program.model, moves);
}

std::ptrdiff_t countOf(const BoardMarks& marks, BoardMark::Shape shape)
{
    return std::ranges::count(marks, shape, &BoardMark::shape);
}

QPushButton& buttonCalled(const WindowFixture& program, const QString& text)
{
    QCoreApplication::processEvents();
    for (QPushButton* button : program.shell().front()->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text() == text)
            return *button;
    }
    qFatal("No button is called %s", qPrintable(text));
}

Tile& tileCalled(const WindowFixture& program, const QString& title)
{
    for (Tile* tile : program.shell().front()->findChildren<Tile*>()) {
        if (tile->isVisible() && tile->accessibleName() == title)
            return *tile;
    }
    qFatal("No tile is called %s", qPrintable(title));
}

bool hasPractised(const QTemporaryDir& folder)
{
    return !ProgressFile<Diary>(folder.filePath("learning.json")).read().progress.days.isEmpty();
}

} // namespace

class CoachWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aLostGameIsExplainedShownAndPractised()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        playComputer(program, "h8 g10 h9 g9 h10 h11 h6 h7 g8 i8 i10 f7 g7 g6 j9 e8 f9 h5 i4 d9");
        program.session.people().chooseReach(Reach::Improver);
        program.pressAndSettle("F6");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(program, "momentHeading"), "Move 13: where is the danger?",
                                  patience);
        buttonCalled(program, "Every move").click();
        QCOMPARE(textOf(program, "reviewHeadline"), "You lost at move 13");
        QVERIFY(program.moves().endsWith("g7"));
        QCOMPARE(countOf(program.board().marks(), BoardMark::Shape::Outline), 2);
        QCOMPARE(countOf(program.board().marks(), BoardMark::Shape::Ghost), 2);

        const auto offersBetterMove = [&] {
            return std::ranges::any_of(
                program.window.findChildren<QPushButton*>(), [](const QPushButton* button) {
                    return button->isVisible() && button->text() == "Find a better move";
                });
        };
        QTRY_VERIFY(offersBetterMove());
        const QByteArray game = writeSgf(program.shown().record());
        program.press("Shift+F2");
        QCOMPARE(textOf(program, "explanation"), "White makes an open three.");
        QCOMPARE(program.board().preview()->first.board.stoneCount(), 14);
        program.press("Return, Return");
        QCOMPARE(textOf(program, "explanation"), "White makes a double-three.");
        program.press("PgUp, PgDown");
        QVERIFY(!program.board().preview());
        QCOMPARE(writeSgf(program.shown().record()), game);

        program.press("Ctrl+F6");
        QCOMPARE(textOf(program, "task"), "Black to play: find a better move than g7.");
        program.press("Esc");
        program.analyse().findChild<QPushButton*>("lessonLink")->click();
        QTRY_VERIFY(program.shell().isOn(Command::GoToLearn));
        QVERIFY(program.shell().front()->findChild<QComboBox*>()->currentText().endsWith(
            "Stopping a double-three"));

        program.press("Esc");
        tileCalled(program, "Practise my mistakes").click();
        QVERIFY(textOf(program, "task").startsWith("Black to play"));
        program.press("Esc");
        program.press("Ctrl+F3");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(program, "advice"), "Stopping a double-three", patience);
    }

    // T6
    void aMomentAsksBeforeItTellsAndCanBePlayedOn()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        playComputer(program, "h8 h9 i7 g9 j6 k5 g7 i9 a1 j9 a3 k9");
        program.pressAndSettle("F6");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(program, "momentQuestion"),
                                  "After your move, White could win with an open four. Can you stop that?",
                                  patience);
        const QByteArray game = writeSgf(program.shown().record());
        QVERIFY(program.board().preview()->second.isEmpty());
        program.type("o1");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(program, "momentFeedback").startsWith("Not this one"), patience);
        QVERIFY(!hasPractised(folder));
        program.type("f9");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(program, "momentFeedback").startsWith("Yes, that stops it!"),
                                 patience);
        QCOMPARE(writeSgf(program.shown().record()), game);
        QTRY_VERIFY(hasPractised(folder));
        buttonCalled(program, "Play on from here").click();
        QCOMPARE(program.moves(), "h8h9i7g9j6k5g7i9");
        QCOMPARE(program.table.setup().white, PlayerChoice::computer(5));
        QVERIFY(program.table.setup().black.isHuman() && program.shell().isOn(Command::GoToPlay));
    }

    void aBetterMoveThatIsFoundCountsForItsDay()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        emit program.analyse().practiceWanted({puzzleOf("(;AB[hh][ih][jh][kh]AW[aa][ca][ea][ga]PL[B])")});
        QTRY_VERIFY_WITH_TIMEOUT(program.shell().isPossible(Command::Hint), patience);
        program.type("g8");
        QTRY_VERIFY_WITH_TIMEOUT(hasPractised(folder), patience);
    }

    // T8
    void aPlaceThatIsStillBeingReadDoesNotFollowMe()
    {
        for (const Command slow : {Command::GoToPuzzles, Command::GoToLearn, Command::ContinueCourse}) {
            const QTemporaryDir folder;
            const WindowFixture program(folder);
            program.shell().run(slow);
            program.shell().run(Command::GoToAnalyse);
            QThreadPool::globalInstance()->waitForDone();
            QCoreApplication::processEvents();
            bool isRead = false;
            program.window.findChild<PracticeSets*>()->withProgress([&](const Learner&) { isRead = true; });
            QTRY_VERIFY(isRead);
            QVERIFY(program.analyse().isInFront());
        }
    }

    void theNextStartIsWhereILeftOff()
    {
        const QTemporaryDir folder;
        {
            const WindowFixture first(folder);
            first.window.findChild<PracticeSets*>()->openLesson(6);
            QTRY_VERIFY(first.shell().isOn(Command::GoToLearn));
            first.press("PgDown, PgDown");
        }
        {
            const WindowFixture second(folder);
            QTRY_VERIFY(second.shell().isOn(Command::GoToLearn));
            QVERIFY(second.window.findChild<PracticePlace*>()->exercise().position() ==
                    Course::get().lessons[6].exercises[1].position);
            second.press("Esc");
            QVERIFY(tileCalled(second, "Start: Five in a row").hasFocus());
            second.press("F9");
            QTRY_VERIFY_WITH_TIMEOUT(second.shell().isOn(Command::GoToPuzzles), patience);
        }
        const WindowFixture third(folder);
        QTRY_VERIFY_WITH_TIMEOUT(third.shell().isOn(Command::GoToPuzzles), patience);
    }

    void aHintInALostGameLeadsBack()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        playComputer(program, doubleThree);
        program.press("F2");
        QTRY_VERIFY_WITH_TIMEOUT(
            textOf(program, "hint").endsWith("can’t stop both. The game could still be saved at move 15."),
            patience);
        program.window.findChild<QPushButton*>("hintOffer")->click();
        QVERIFY(program.moves().endsWith("k12"));
        program.type("i12");
        QCOMPARE(program.model.record().mainLine().size(), 15U);
    }

    void nobodyThinksInTheOpeningOfAFinishedGame()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        GameRecord game =
            newGame(GameSetup{{Rule::Renju}, {}, PlayerChoice::computer(3), {Protocol::Taraguchi}},
                    QDateTime::currentDateTime());
        NodeId node = NodeId::Root;
        for (Stone mover = Stone::Black; const char* stone : {"h8", "h9", "j10", "i9", "g9"}) {
            node = childWithAct(game, game.tree.addChild(node, mover, at(stone)), {OpeningAct::Kind::Stay});
            mover = opponent(mover);
        }
        game.setResult({Ending::Resignation, Stone::White});
        program.model.startAtEnd(game);
        while (program.model.currentNode() != NodeId::Root) {
            program.press("PgUp");
            QVERIFY(!program.table.isThinking());
            QCOMPARE(textOf(program, "openingTask"), "");
            const QString shown = program.messages().remark() +
                                  program.place().side().card(Stone::White).accessibleDescription();
            QVERIFY2(!shown.contains("think", Qt::CaseInsensitive), qPrintable(shown));
        }
    }

    void aLessonIsWatchedAndSolvedByKeyboardAndKeepsItsTicks()
    {
        const QTemporaryDir folder;
        {
            const WindowFixture program(folder);
            program.press("F3");
            QTRY_VERIFY(program.window.findChild<LearnHome*>());
            program.press("Return");
            for (std::size_t stone = 0; stone < Course::get().lessons.front().demonstration.moves.size();
                 ++stone)
                program.press("Return");
            QCOMPARE(textOf(program, "feedback"), "Black makes five in a row, and wins!");
            program.press("Return");
            program.type("j10");
            QTRY_COMPARE_WITH_TIMEOUT(textOf(program, "feedback"), "Five in a row. Well done!", patience);
            program.press("Return");
            QCOMPARE(textOf(program, "feedback"), "");
            program.press("Shift+F2");
            QTRY_COMPARE_WITH_TIMEOUT(textOf(program, "feedback"), "Black makes five in a row, and wins!",
                                      patience);
            program.press("Esc, Esc");
            QVERIFY(program.shell().isOn(Command::GoToPlay));
        }
        const WindowFixture again(folder);
        again.press("F3");
        QTRY_VERIFY(again.window.findChild<LearnHome*>());
        QCOMPARE(tileCalled(again, "Continue: Five in a row").accessibleDescription(),
                 "1 of 4 exercises solved");
    }

    void thePlaceInTheFirstReleasesCourseIsKept()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.settings.setValue("study/lesson", 6);
        program.press("Shift+F3");
        QTRY_VERIFY(program.shell().isOn(Command::GoToLearn));
        QVERIFY(program.shell().front()->findChild<QComboBox*>()->currentText().endsWith("The four-three"));
    }

    void theSparringPartnerIsStrongerAfterAWin()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.press("Ctrl+P, Ctrl+N");
        for (QAbstractButton* box : program.window.findChildren<QAbstractButton*>()) {
            if (box->accessibleName() == u"Match my strength")
                box->click();
        }
        program.press("Return");
        QCOMPARE(program.table.setup().white, PlayerChoice::following(20));
        playAll(program.model, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
        QVERIFY(textOf(program, "story").endsWith("Your partner steps up to level 2.8."));
        program.press("Ctrl+R");
        QCOMPARE(program.table.setup().white, PlayerChoice::following(28));
        QCOMPARE(program.table.wins(Stone::Black), 1);
    }
};

QTEST_MAIN(CoachWindowTest)
#include "tst_coach_window.moc"
