#include "core/progress/puzzle_progress.h"
#include "core/prover/prover.h"
#include "core/record/formats/sgf.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/records_window.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/analyse/review/review_graph.h"
#include "ui/analyse/review/review_panel.h"
#include "ui/analyse/table/analysis_panel.h"
#include "ui/kit/line_label.h"
#include "ui/practice/practice_page.h"

#include <QLabel>
#include <QTabBar>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int patience = 120'000;
const QString ignoredThree = "h8 h9 i8 g7 j8 b2 k8 l8 g8";

void tabTo(const WindowFixture& program, const QWidget* target)
{
    for (int presses = 0; presses < 12 && !target->hasFocus(); ++presses)
        program.press("Tab");
    QVERIFY(target->hasFocus());
}

QString verdictIn(const WindowFixture& program)
{
    return program.analyse().findChild<LineLabel*>("evaluation")->text();
}

void review(WindowFixture& program)
{
    program.press("F6");
    QTRY_VERIFY_WITH_TIMEOUT(program.messages().remark().startsWith("Accuracy"), patience);
}

} // namespace

class StudyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void linesDoNotOutliveTheirRecord()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 a1 i8 a3 j8 a5");
        program.pressAndSettle("F5");
        const LineList& lines = program.window.findChild<AnalysisPanel*>()->lines();
        QTRY_VERIFY_WITH_TIMEOUT(lines.count() > 0, patience);
        // Its tab bar then hides, and Qt passes the focus on to the list, which previews its line.
        program.analyse().findChild<QTabBar*>()->setFocus();
        program.tabs().openRecord({{Rule::Standard, 9}});
        QCOMPARE(lines.count(), 0);
        QVERIFY(!program.board().preview());
    }

    void theResultLeavesTheReviewItsRoom()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(ignoredThree);
        QCOMPARE(textOf(program, "result"), "Black wins");
        review(program);
        program.press("End");
        QVERIFY(program.shown().outcome().isOver());
        QCOMPARE(textOf(program, "result"), "");

        auto* tabs = program.analyse().findChild<QTabBar*>();
        const int reviewTab = tabs->currentIndex();
        tabs->setCurrentIndex(0);
        QCOMPARE(textOf(program, "result"), "Black wins");
        tabs->setCurrentIndex(reviewTab);
        program.press("F6");
        QCOMPARE(textOf(program, "result"), "Black wins");
    }

    void analysisIsPreviewedAndAddedByKeyboard()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 a1 i8 a3 j8 a5");
        program.pressAndSettle("F5");
        QTRY_COMPARE_WITH_TIMEOUT(verdictIn(program), "Black wins within 2", patience);
        QVERIFY(program.board().describe(at("k8")).contains("Black wins within 2"));

        tabTo(program, &program.window.findChild<AnalysisPanel*>()->lines());
        QCOMPARE(program.board().preview()->second.first().text, "1");
        program.press("Return");
        QVERIFY(program.shown().record().tree.moveCount() > 6);
        program.press("Esc");
        QVERIFY(program.board().hasFocus() && !program.board().preview());
        program.press("Ctrl+Z");
        QCOMPARE(program.shown().record().tree.moveCount(), 6);

        program.press("Home");
        QVERIFY(verdictIn(program) != "Black wins within 2");
        QTRY_VERIFY_WITH_TIMEOUT(verdictIn(program).contains("% · draw "), patience);
        program.pressAndSettle("F5");
        QVERIFY(!program.shell().isOn(Command::Analyse));
    }

    void aVariationLeavesAResignationStanding()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 a1 i8 a3 j8 a5");
        program.action("Resign")->trigger();
        program.pressAndSettle("F7");
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().remark().startsWith("Black wins by fours in 2"),
                                 patience);
        const QList<LineList*> lists = program.window.findChildren<LineList*>();
        tabTo(program, *std::ranges::find_if(lists, [](const LineList* list) {
                  return !qobject_cast<const MoveTableView*>(list);
              }));
        program.press("Return");
        QCOMPARE(program.shown().record().tree.moveCount(), 9);
        QCOMPARE(program.shown().record().mainLine().size(), 6U);
        QCOMPARE(program.shown().record().result().ending, Ending::Resignation);
    }

    void answersQuestionsUntilThePositionChanges()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 g9 f8 h9 f7 i8 f6");
        program.pressAndSettle("F8");
        QTRY_VERIFY_WITH_TIMEOUT(
            program.messages().remark().startsWith("Black threatens to win by fours in 2"), patience);
        program.press("Shift+F8");
        QTRY_COMPARE_WITH_TIMEOUT(program.messages().remark(), "After f9, the full search finds no loss.",
                                  patience);
        QCOMPARE(program.board().describe(at("f9")), "f9, empty, f9 holds");
        program.type("f5");
        QCOMPARE(program.board().describe(at("f9")), "f9, empty");
    }

    void theStatusLineFollowsAProofThatIsShorterThanTheFirstVerdict()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("j7 h7 f7 g9 g10 i8 g6 e8 i6 f6 h5 g4 i4");
        program.pressAndSettle("Ctrl+F7");
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().remark().contains("whole proof"), patience);
        const auto* add = program.analyse().findChild<QPushButton*>("addProof");
        QCOMPARE(program.messages().remark(), add->parentWidget()->findChild<QLabel*>()->text());
        QVERIFY(program.messages().remark().startsWith("Black wins within 6."));
    }

    void leavingAGameSaysThatItsReviewHasStopped()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        program.open(putFile(folder, "b.sgf", "(;B[hh];W[hg];B[ig];W[gi])"));
        program.shell().run(Command::Review);
        program.shell().run(Command::NextTab);
        QTRY_COMPARE(program.messages().remark(), "The review was stopped, since you left its game.");
    }

    void aProofIsOfTheShortestWin()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.open(putFile(folder, "a.sgf",
                             "(;RU[Renju];B[hh];W[ji];B[gg];W[he];B[gi];W[fg];B[ke];W[ao];B[kk];W[oo];B[ge];"
                             "W[aa];B[fk];W[oa])"));
        program.press("End");
        program.pressAndSettle("Ctrl+F7");
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().remark().contains("whole proof"), patience);
        QVERIFY(program.messages().remark().startsWith("Black wins within 4."));
        program.press("Ctrl+F7");
        QCOMPARE(program.shown().record().mainLine().size(), 14 + 7);
    }

    void aProofIsAddedAndUndoneAsOne()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("f8 a1 g8 o1 h6 a15 h7 o15");
        program.pressAndSettle("Ctrl+F7");
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().remark().startsWith("Black wins within 3."), patience);
        const auto* add = program.analyse().findChild<QPushButton*>("addProof");
        QTRY_VERIFY_WITH_TIMEOUT(add->isVisible(), patience);
        QVERIFY(add->parentWidget()->findChild<QLabel*>()->text().endsWith("Moves in its whole proof: 5."));
        QCOMPARE(program.shown().record().tree.moveCount(), 8);
        program.press("Ctrl+F7");
        QCOMPARE(program.shown().record().tree.moveCount(), 13);
        program.press("Ctrl+Z");
        QCOMPARE(program.shown().record().tree.moveCount(), 8);
        QCOMPARE(program.model.record().tree.moveCount(), 8);
        QVERIFY(!add->parentWidget()->isVisible());
    }

    void aProofFileIsWalkedCopiedAndPlayed()
    {
        const QTemporaryDir folder;
        const QString moves = "f8a1g8o1h6a15h7o15h8";
        const Prover prover{.claim = {GameRecord::fromMoves({}, readMoves(moves).moves)},
                            .path = folder.filePath("a.wzproof")};
        QVERIFY(prover.run().proof);
        WindowFixture program(folder);
        program.analyse().opener().openFile(prover.path);
        QTRY_VERIFY_WITH_TIMEOUT(program.shell().isPossible(Command::PlayProof), patience);
        const auto* sentence = program.analyse().findChild<QLabel*>("proofSentence");
        QVERIFY(sentence->text().endsWith("Black wins within 2."));
        program.shell().run(Command::CopyProofBranch);
        QTRY_COMPARE(program.shown().record().tree.moveCount(), 13);
        const NodeId start = program.shown().currentNode();
        program.shown().goTo(NodeId::Root);
        QVERIFY(sentence->text().contains("not part of the proof"));
        program.shown().goTo(start);
        program.shell().run(Command::PlayProof);
        program.type("i8");
        QTRY_COMPARE_WITH_TIMEOUT(program.model.record().tree.moveCount(), 11, patience);
        QVERIFY(
            program.model.record().tree.value(program.model.currentNode(), "C").contains("From the proof"));
    }

    void aProofThatFailsToOpenLeavesTheOpenOneItsCheck()
    {
        const QTemporaryDir folder;
        const Prover prover{.claim = {GameRecord::fromMoves({}, readMoves("f8a1g8o1h6a15h7o15h8").moves)},
                            .path = folder.filePath("a.wzproof")};
        QVERIFY(prover.run().proof);
        WindowFixture program(folder);
        OpenActions& opener = program.analyse().opener();
        connect(&program.messages(), &MessageBar::spoken, this, [&](const QString& text) {
            if (text.startsWith("Checking"))
                opener.openFile(folder.filePath("gone.wzproof"));
        });
        opener.openFile(prover.path);
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().notice().startsWith("gone.wzproof"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(program.shell().isPossible(Command::PlayProof), patience);
    }

    void aProofThatIsCancelledAtOnceGivesNoVerdict()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.type("h8 h9");
        bool wasCancelled = false;
        connect(&program.messages(), &MessageBar::spoken, this, [&](const QString& text) {
            if (text.startsWith("Proving") && !std::exchange(wasCancelled, true))
                program.messages().dismiss();
        });
        program.shell().run(Command::ShowTree);
        QTRY_VERIFY(program.analyse().isInFront());
        program.shell().run(Command::ProveToFile);
        program.chooseFile(folder.filePath("a.wzproof"));
        QTRY_VERIFY_WITH_TIMEOUT(wasCancelled && !program.messages().showsProgress(), patience);
        QCOMPARE(program.messages().notice(), "");
        QVERIFY(!QFile::exists(folder.filePath("a.wzproof")));
    }

    void marksThreatsForLearners()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 a1 i8 o1 j8 g8 k8");
        program.press("F4");
        QCOMPARE(program.board().describe(at("l8")), "l8, empty, Black makes five here");
    }

    void aReviewExplainsIsWalkedAndIsThereAfterARestart()
    {
        const QTemporaryDir folder;
        {
            WindowFixture program(folder);
            program.type(ignoredThree);
            review(program);
            QVERIFY(program.moves().size() < 18);
            tabTo(program, program.window.findChild<ReviewGraph*>());
            program.press("End");
            program.press("Left, Left, Left");
            QCOMPARE(program.moves(), "h8h9i8g7j8b2");
            QVERIFY(textOf(program, "explanation")
                        .startsWith("This leaves Black’s open three at h8–j8 unanswered."));
            QVERIFY(!program.action("Resign")->isEnabled());
            const BoardMarks marks = program.board().marks();
            const Point better = std::ranges::find(marks, "better", &BoardMark::description)->point;
            program.board().choose(better);
            QCOMPARE(program.moves(), "h8h9i8g7j8" + toQString(better));
            QCOMPARE(program.shown().record().result().winner, Stone::Black);
        }
        WindowFixture again(folder);
        again.settle();
        auto* graph = again.window.findChild<ReviewGraph*>();
        QVERIFY(graph);
        graph->setValue(6);
        QVERIFY(again.window.findChild<ReviewPanel*>()->spokenText().contains("open three"));
    }

    void mistakesAreTriedAgainWithoutTouchingTheGame()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(ignoredThree);
        review(program);
        const QByteArray game = writeSgf(program.shown().record());
        program.press("Ctrl+F6");
        QTRY_VERIFY(textOf(program, "task").contains("to play"));
        program.type("a15");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(program, "feedback").contains(QRegularExpression("^(Not|That is)")),
                                 patience);
        program.press("Ctrl+Z");
        QCOMPARE(textOf(program, "feedback"), "");
        program.press("Esc");
        QVERIFY(program.board().hasFocus() && program.board().isVisible());
        QCOMPARE(writeSgf(program.shown().record()), game);
    }

    void aPuzzleIsWorkedByKeyboardAndRemembered()
    {
        const QTemporaryDir folder;
        {
            const WindowFixture program(folder);
            program.press("F9");
            QTRY_VERIFY_WITH_TIMEOUT(textOf(program, "task").contains("to play"), patience);
            const auto isGivenAway = [&] {
                program.press("F2");
                return textOf(program, "feedback").startsWith("Play ");
            };
            QVERIFY(QTest::qWaitFor(isGivenAway, patience));
            program.press("Return");
            QTRY_VERIFY_WITH_TIMEOUT(
                textOf(program, "feedback")
                    .contains(QRegularExpression("^(Five in a row|Well defended|That’s a good move|Right)")),
                patience);
        }
        const PuzzleProgress progress =
            ProgressFile<PuzzleProgress>(folder.filePath("puzzles.json")).read().progress;
        QCOMPARE(progress.count(Attempt::Failed), 1);
        QVERIFY(progress.rating < PuzzleProgress::firstRating);
    }
};

QTEST_MAIN(StudyWindowTest)
#include "tst_study_window.moc"
