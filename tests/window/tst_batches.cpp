#include "core/client/engine_player.h"
#include "core/study/stored_review.h"
#include "tests/match/fake_engine.h"
#include "tests/support/files.h"
#include "tests/support/records_window.h"
#include "ui/place/widgets/game_list_dialog.h"
#include "ui/settings/engine_dialog.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int patience = 120'000;
constexpr const char* threeGames = "(;PB[Ann];B[hh];W[aa])(;B[hh];W[hg];B[ao])(;B[hh];W[ig])";

QString reviewsIn(const Games& games)
{
    QString marks;
    for (const GameRecord& game : games)
        marks += readReview(game).isComplete() ? u'y' : u'n';
    return marks;
}

void openCollection(RecordsWindow& program, const QString& path)
{
    program.open(path);
    program.dialog<GameListDialog>()->reject();
    program.activate();
}

void awaitEnd(const RecordsWindow& program, const QString& notice)
{
    QTRY_VERIFY_WITH_TIMEOUT(!program.messages().showsProgress(), patience);
    QCOMPARE(program.messages().notice(), notice);
}

} // namespace

class BatchesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsReviewedWhileAnotherTabIsInFront()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        openCollection(program, putFile(folder, "a.sgf", threeGames));
        const Document& document = program.tabs().front();
        program.shell().run(Command::ReviewAll);
        program.tabs().openRecord(sgfGame("(;B[cc])"));
        awaitEnd(program, "Games reviewed: 3 of 3.");
        QCOMPARE(reviewsIn(document.data().games()), "yyy");
        QVERIFY(document.isModified());
        QCOMPARE(program.sgf(), ";B[cc]");

        program.pressUntil("Alt+U", [] { return QApplication::activeModalWidget() != nullptr; });
        QTest::keyClick(program.dialog()->focusWidget(), Qt::Key_Down);
        program.acceptDialog();
        QCOMPARE(&program.tabs().front(), &document);
        QCOMPARE(document.shownGame(), 1);
        QVERIFY(program.shell().isOn(Command::Review));

        program.shell().run(Command::ReviewAll);
        awaitEnd(program, "Games reviewed: 0 of 3. Reviewed earlier: 3.");
    }

    void editsMeanwhileMisplaceNothing()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        openCollection(program, putFile(folder, "a.sgf", threeGames));
        program.shell().run(Command::ReviewAll);
        // No result arrives until events are handled again.
        Editor& editor = program.tabs().editor();
        editor.play(Point{3, 3});
        editor.perform(RecordEdit::transform(Symmetry::RotateClockwise));
        editor.arrange("order", {2, 0}, 0);
        awaitEnd(program, "Games reviewed: 2 of 3.");
        const Games games = program.tabs().front().data().games();
        QCOMPARE(reviewsIn(games), "yy");
        QCOMPARE(games[1].mainLine().size(), 3U);
    }

    void triedMovesStayTried()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        openCollection(program, putFile(folder, "a.sgf", threeGames));
        program.tabs().front().setBrowsing(true);
        program.type("d4");
        program.shell().run(Command::ReviewAll);
        awaitEnd(program, "Games reviewed: 3 of 3.");
        QVERIFY(program.tabs().editor().hasTriedMoves());
        QCOMPARE(program.moves(), "h8a15d4");
        QCOMPARE(toQString(program.tabs().front().data().game(0).mainLine()), "h8a15");
    }

    void closingTheTabKeepsWhatIsDone()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        const QString path = putFile(folder, "a.sgf", threeGames);
        openCollection(program, path);
        const auto close = [&] { program.tabs().close(program.tabs().indexOfFile(path)); };
        connect(&program.analyse(), &AnalysePlace::gameReviewed, this, close, Qt::SingleShotConnection);
        program.shell().run(Command::ReviewAll);
        awaitEnd(program, "Games reviewed: 1 of 3.");
        program.open(path);
        QCOMPARE(reviewsIn(program.tabs().front().data().games()), "ynn");
    }

    void aSelectionInTheListIsReviewedAndCancelStops()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", threeGames));
        auto* list = program.dialog<GameListDialog>();
        QTest::keyClick(list->focusWidget(), Qt::Key_Down);
        QTest::keyClick(list->focusWidget(), Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(QTest::qWaitForWindowActive(list));
        QTest::keySequence(list->windowHandle(), QKeySequence("Alt+V"));
        QTRY_VERIFY(!list->isVisible());
        awaitEnd(program, "Games reviewed: 2 of 2.");
        program.shell().run(Command::ReviewAll);
        program.messages().dismiss();
        awaitEnd(program, "Games reviewed: 0 of 3.");
        // There is no summary to offer, so the notice has only its Close.
        const QList<QLabel*> labels = program.window.findChildren<QLabel*>();
        const auto notice = std::ranges::find_if(labels, [](const QLabel* label) {
            return label->isVisible() && label->text() == u"Games reviewed: 0 of 3.";
        });
        QVERIFY(notice != labels.end());
        const QList<QPushButton*> buttons = (*notice)->parentWidget()->findChildren<QPushButton*>();
        QCOMPARE(std::ranges::count_if(buttons, &QWidget::isVisible), 1);
        QCOMPARE(reviewsIn(program.tabs().front().data().games()), "nyy");
    }

    void aSelectionOfMyGamesIsReviewedIntoTheirFiles()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("games");
        QStringList paths;
        for (const char* name : {"1", "2", "3"})
            paths << putFile(folder, QString("games/%1.sgf").arg(name),
                             "(;RU[freestyle]RE[B+R];B[hh];W[aa];B[ii])");
        RecordsWindow program(folder);
        program.shell().run(Command::GoToGames);
        const auto* list = program.shell().front()->findChild<QListView*>();
        QTRY_COMPARE_WITH_TIMEOUT(list->model()->rowCount(), 3, patience);
        program.settle();
        program.press("Shift+Down");
        program.action("Review the selected games")->trigger();
        awaitEnd(program, "Games reviewed: 2 of 2.");
        program.settle();
        Games games;
        for (const QString& path : paths)
            games += readRecordFile(path).games;
        QCOMPARE(reviewsIn(games).count(u'y'), 2);
    }

    void anAssumedRuleIsShownAndStatedInOneStep()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        const auto* button = program.analyse().findChild<QPushButton*>("assumedRule");
        QVERIFY(button && button->isVisible());
        QCOMPARE(button->text(), "Rule assumed: Freestyle");
        auto* menu = button->findChild<QMenu*>();
        emit menu->aboutToShow();
        menu->actions().at(static_cast<int>(Rule::Renju))->trigger();
        QVERIFY(!button->isVisible() && writeSgf(program.shown().record()).contains("RU[renju]"));
        program.press("Ctrl+Z");
        QVERIFY(button->isVisible() && !writeSgf(program.shown().record()).contains("RU["));
    }

    void anEnginesSettingsAreCheckedAndKept()
    {
        const QTemporaryDir folder;
        RecordsWindow program(folder);
        KnownEngines engines(program.settings);
        engines.add("Fake", fakeEngine(folder, "plain"));
        QMenu* menu = program.shell().menu(Command::EngineSettingsMenu);
        emit menu->aboutToShow();
        menu->actions().first()->trigger();
        auto* dialog = program.dialog<EngineDialog>();
        QTest::keyClicks(dialog->focusWidget(), R"(-c "a b")");
        dialog->findChild<QPlainTextEdit*>()->setPlainText("max_depth");
        dialog->accept();
        QVERIFY(dialog->isVisible());
        dialog->findChild<QPlainTextEdit*>()->setPlainText("INFO max_depth 4\n\n");
        dialog->accept();
        const EngineOptions typed{{"-c", "a b"}, {{"max_depth", "4"}}};
        QTRY_VERIFY_WITH_TIMEOUT(engines.options("Fake") == typed, patience);
        QCOMPARE(engines.names(), QStringList("Fake"));
    }
};

QTEST_MAIN(BatchesTest)
#include "tst_batches.moc"
