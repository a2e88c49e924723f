#include "core/client/engine_player.h"
#include "core/document/game_list_model.h"
#include "core/record/branches.h"
#include "core/record/formats.h"
#include "core/study/stored_review.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"
#include "tests/support/window_fixture.h"
#include "ui/analyse/games/game_filter_dialog.h"
#include "ui/analyse/games/games_card.h"
#include "ui/analyse/table/analysis_panel.h"
#include "ui/analyse/table/move_table_view.h"
#include "ui/games/database_actions.h"
#include "ui/kit/line_label.h"
#include "ui/place/widgets/variation_tree.h"
#include "ui/play/widgets/match_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int patience = 60'000;
const QByteArray clubGames = "(;PB[Wang Li]PW[Ann]RE[B+]DT[2019];B[hh];W[hg];B[jg];W[kg])"
                             "(;PB[Yi Wang]PW[Hai Liu]RE[W+]DT[2021];B[hh];W[gh])(;PB[Ann]RE[0];B[hh];W[ig])";

} // namespace

struct PreparationWindow : WindowFixture {
    using WindowFixture::WindowFixture;

    MoveTableView& rows() const { return window.findChild<AnalysisPanel*>()->lines(); }
    QString textOf(const char* label) const
    {
        const auto* line = window.findChild<LineLabel*>(label);
        return line ? line->text() : window.findChild<QLabel*>(label)->text();
    }
    QString markTexts() const
    {
        QStringList texts;
        for (const BoardMark& mark : board().marks())
            texts << mark.text;
        texts.removeAll(QString());
        return texts.join(u' ');
    }
    /// Without the size of its branch, which is counted a moment later.
    QString rowText(int row) const
    {
        return row < rows().count() ? rows().item(row)->text().section(" · moves in", 0, 0) : QString();
    }

    void import(const QString& path) const
    {
        window.findChild<DatabaseActions*>()->import({path}, {});
        QTRY_VERIFY_WITH_TIMEOUT(messages().notice().startsWith("Games added"), patience);
    }

    void pressNotice(const QString& text) const
    {
        for (QPushButton* button : window.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text().remove(u'&') == text)
                return button->click();
        }
        QFAIL(qPrintable(text));
    }
    void paste(const QString& moves) const
    {
        QApplication::clipboard()->setText(moves);
        press("Ctrl+V");
    }

    template <typename Dialog = QDialog>
    Dialog* dialog() const
    {
        const auto shown = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        if (!QTest::qWaitFor([&] { return shown() != nullptr; }, patience))
            qFatal("No dialog opened");
        return shown();
    }

    void acceptDialog()
    {
        dialog()->accept();
        activate();
    }
};

namespace {

/// h8, then h9 j9 or i9; the last two are labelled.
QString putLibrary(const QTemporaryDir& folder)
{
    GameRecord library = sgfGame("(;B[hh](;W[hg];B[jg])(;W[ig]))");
    library.tree.setLabel(library.tree.endOfLine(NodeId::Root), "a");
    library.tree.setLabel(library.tree.children(library.tree.firstChild(NodeId::Root)).back(), "c");
    return putFile(folder, "a.lib", formatForWriting(".lib")->write({library}, {}));
}

} // namespace

class PreparationWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallTableKeepsItsVerdictsAndItsOrder()
    {
        MoveTable::View view{.sources = {QString()}};
        for (const char* point : {"a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1", "j1"}) {
            const Move move = at(point);
            view.rows.push_back({.move = move,
                                 .findings = {{.chance = 0.7, .depth = 9, .line = {move}}},
                                 .games = {.games = 3}});
        }
        view.rows.back().isInRecord = view.rows.back().isMainMove = true;
        QWidget page;
        auto* table = new MoveTableView(&page);
        table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        page.resize(600, 600);
        page.show();
        QVERIFY(QTest::qWaitForWindowExposed(&page));
        // Room for the move and the verdict, but not for the games and the record as well.
        const int width = 19 * table->fontMetrics().horizontalAdvance(u'0');
        for (const int lines : {30, 5}) {
            table->resize(width, lines * table->fontMetrics().height());
            table->showTable(view, Stone::Black, NodeId::Root);
            QCOMPARE(toQString(table->rows().at(7).move), "j1");
        }
        const QImage before = page.grab().toImage();
        view.rows.front().findings.front().chance = 0.9;
        table->showTable(view, Stone::Black, NodeId::Root);
        QVERIFY(page.grab().toImage() != before);
    }

    void aPlainGameNeverOpensTheDatabase()
    {
        const QTemporaryDir folder;
        {
            PreparationWindow program(folder);
            program.type("h8 a1 i8 a3 j8 a5 k8 a7 l8");
            program.pressAndSettle("Ctrl+G");
        }
        QVERIFY(!QFile::exists(Database::pathIn(folder.path())));
    }

    void aClickCountsThoughTheRowsAreRenewedDuringIt()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.import(putFile(folder, "club.sgf", clubGames));
        program.paste("h8");
        QTRY_COMPARE(program.rowText(0).left(2), "h9");
        MoveTableView& rows = program.rows();
        const QPoint spot = rows.visualItemRect(rows.item(0)).center();
        QTest::mousePress(rows.viewport(), Qt::LeftButton, {}, spot);
        program.workspace.database().announceChange();
        QTest::mouseRelease(rows.viewport(), Qt::LeftButton, {}, spot);
        QCOMPARE(program.moves(), "h8h9");
    }

    void theTableCountsFiltersAndOpensGames()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.import(putFile(folder, "club.sgf", clubGames));
        program.paste("h8");
        QTRY_COMPARE(program.rowText(0), "h9   Games: 2 (Black won 1, drawn 0, White won 1)");
        program.press("Ctrl+4");
        QVERIFY(program.board().describe(at("i9")).contains("Games: 1"));

        program.press("Ctrl+Shift+F");
        program.dialog<GameFilterDialog>()->findChild<QLineEdit*>()->setText("wang li");
        program.acceptDialog();
        QTRY_COMPARE(program.textOf("gamesFilter"), "wang li\nAs Black: won 1, drew 0, lost 0");
        QCOMPARE(program.rows().count(), 1);

        program.type("h7");
        QAbstractItemView& games = program.window.findChild<GamesCard*>()->list();
        QTRY_COMPARE(program.rowText(0).left(2), "j7");
        QTRY_COMPARE(games.model()->rowCount(), 1);
        games.setFocus();
        program.press("Return");
        QTRY_COMPARE(toQString(program.shown().record().mainLine()), "h8h7j7k7");
        QCOMPARE(program.moves(), "h8h7");
        QCOMPARE(program.shown().record().playerName(Stone::Black), "Wang Li");
    }

    void myGamesAreCounted()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.type("h8 a1 i8 a3 j8 a5 k8 a7 l8");
        program.pressAndSettle("Ctrl+T");
        program.press("Home");
        QTRY_COMPARE(program.rowText(0), "h8   Games: 1 (Black won 1, drawn 0, White won 0)");
    }

    void findingsOutlastARestartAndBecomeLabels()
    {
        const QTemporaryDir folder;
        {
            PreparationWindow program(folder);
            program.paste("h8a1i8o2j8o4");
            program.press("F5");
            QTRY_COMPARE_WITH_TIMEOUT(program.textOf("evaluation"), "Black wins within 2", patience);
        }
        PreparationWindow program(folder);
        program.paste("j8a1i8o2h8o4");
        program.press("PgUp");
        QTRY_COMPARE(program.rowText(0), "o4   Black wins within 2");

        program.shell().run(Command::WriteLabels);
        const auto label = [&] {
            return labelAt(program.shown().record(), program.shown().currentNode(), at("o4"));
        };
        QTRY_COMPARE(label(), "L2");
        program.press("Ctrl+Z");
        QCOMPARE(label(), "");
    }

    void theSolversWinsAreKeptToo()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.paste("h8a1i8o2j8o4");
        program.press("F7");
        QTRY_VERIFY_WITH_TIMEOUT(program.rowText(0).endsWith("Black wins within 2"), patience);
    }

    void lookingUpLeavesALibraryUnchanged()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        const QString path = putLibrary(folder);
        const QByteArray before = bytesOf(path);
        program.open(path);
        program.press("Ctrl+Shift+B");
        program.press("Home");
        // A mirror image of the library's line.
        program.type("h8 h7");
        QTRY_VERIFY(program.rowText(0).endsWith("labelled “a”"));
        QTRY_VERIFY(program.rows().item(0)->text().endsWith("moves in its branch: 1"));
        program.type("j7 a1");
        QVERIFY(!program.window.isWindowModified());
        program.settle();
        QCOMPARE(bytesOf(path), before);

        program.press("Home, End");
        QCOMPARE(program.moves(), "h8h7j7a1");
        program.press("Home");
        program.type("h8 i9");
        QCOMPARE(program.shown().record().tree.moveCount(), 4);

        program.type("b2 c3");
        program.press("Ctrl+Shift+K");
        QVERIFY(program.window.isWindowModified());
        program.press("Ctrl+Z");
        QCOMPARE(program.moves(), "h8i9");
        QVERIFY(!program.window.isWindowModified());
        program.pressAndSettle("Ctrl+Y, Ctrl+S");
        QCOMPARE(readRecordFile(path).games.first().tree.moveCount(), 6);
    }

    void aProofSaysThatItKeepsTheTriedMoves()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.open(putLibrary(folder));
        program.press("Ctrl+Shift+B");
        program.press("Home");
        program.type("h8 a1 h9 a3 h10 a5");
        QVERIFY(!program.window.isWindowModified());
        // D15
        program.press("Ctrl+F7");
        QTRY_COMPARE(program.messages().remark().left(19), "Black wins within 2");
        QTRY_VERIFY(program.window.findChild<QPushButton*>("addProof")->isVisible());
        QVERIFY(!program.window.isWindowModified());
        program.press("Ctrl+F7");
        QTRY_VERIFY(program.messages().remark().endsWith("were added too."));
        QTRY_VERIFY(program.window.isWindowModified());
    }

    void aPastedPositionIsFoundInTheLibrary()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.open(putLibrary(folder));
        program.press("Ctrl+Shift+B");
        QTRY_COMPARE((program.paste("f7h7h8"), program.moves()), "h8h9j9");
        program.paste("h8a1");
        QCOMPARE(program.moves(), "h8a1");
        QCOMPARE(program.messages().remark(), "This position is not in the record.");
        QCOMPARE(program.analyse().fileName(), "a.lib");
        QVERIFY(!program.window.isWindowModified());
    }

    void ghostsGoOnFromTheMoveNumber()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.paste("h8h9j9");
        program.press("PgUp, Ctrl+1, Ctrl+T");
        program.rows().setFocus();
        QCOMPARE(program.board().preview()->second.first().text, "3");
        program.press("Return");
        QCOMPARE(program.moves(), "h8h9j9");
    }

    void fifthMovesAreCountedAndMovesLeftOut()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.paste("h8h9h7h6");
        program.press("Ctrl+5");
        QTRY_VERIFY_WITH_TIMEOUT(program.textOf("analysisRemark").contains("with a value: 10."), patience);

        program.type("g8");
        program.board().setCursorPoint(at("i8"));
        program.press("Alt+6");
        QCOMPARE(program.textOf("analysisRemark"), "Searching only: i8");
        QTRY_VERIFY_WITH_TIMEOUT(program.board().describe(at("i8")).contains("depth"), patience);
        program.press("PgUp");
        QCOMPARE(program.textOf("analysisRemark"), "");
    }

    void aBranchShowsWhereItsLabelsAreWrong()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.settings.setValue(AnalysisSettings::secondsEach.key, 1);
        program.open(putFile(folder, "a.sgf", "(;AB[hh][ih][jh]AW[aa][oo][oa]PL[B]LB[kh:c];B[kh])"));
        program.press("Home, Ctrl+F5");
        program.acceptDialog();
        QTRY_COMPARE_WITH_TIMEOUT(program.messages().notice(),
                                  "Positions analysed: 2. Labels that the engine disagrees with: 1.",
                                  patience);
    }

    void anotherEngineFillsTheSameTable()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        KnownEngines(program.settings).add("Other", WUZI_PBRAIN);
        program.paste("h8a1i8o2j8o4");
        QMenu& menu = *program.shell().menu(Command::AnalystMenu);
        emit menu.aboutToShow();
        menu.actions().first()->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(program.rowText(1).endsWith("Other says: Black wins within 2"), patience);
    }

    void twoEnginesAnalyseSideBySide()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        KnownEngines(program.settings).add("Other", WUZI_PBRAIN);
        program.paste("h8h9j9");
        auto& menu = *program.window.findChild<QPushButton*>("engines")->findChild<QMenu*>();
        emit menu.aboutToShow();
        menu.actions().at(1)->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(program.textOf("evaluation").startsWith("Wuzi: Black") &&
                                     program.textOf("secondEvaluation").startsWith("Other: Black"),
                                 patience);
        program.press("F5");
        QVERIFY(!program.shell().isOn(Command::Analyse));

        program.shell().run(Command::Sources);
        auto* list = program.dialog()->findChild<QListWidget*>();
        list->setCurrentRow(list->count() - 1);
        QVERIFY(list->count() > 0 && list->currentItem()->text().startsWith("Other"));
        program.pressNotice("Remove");
        program.activate();
        program.pressNotice("Remove");
        QTRY_VERIFY(!program.textOf("secondEvaluation").startsWith("Other"));
        QTRY_VERIFY(program.shell().isPossible(Command::ForgetFindings));
        program.shell().run(Command::ForgetFindings);
        program.pressNotice("Forget");
        QTRY_COMPARE(program.rows().count(), 0);
    }

    void theBoardShowsOneOverlayAtATime()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.workspace.database().keep({played("h8"), {{.chance = 0.4, .depth = 9, .line = {at("j9")}}}});
        program.import(putFile(folder, "club.sgf", clubGames));
        program.open(putFile(folder, "a.sgf", "(;B[hh]LB[ig:c](;W[hg])(;W[ig]))"));
        program.press("Home, PgDown");
        QTRY_COMPARE(program.rows().count(), 3);
        QCOMPARE(program.markTexts(), "c");
        program.press("Ctrl+3");
        QCOMPARE(program.markTexts(), "40");
        program.press("Ctrl+4");
        QTRY_COMPARE(program.markTexts(), "2× 1×");
        // A mark that has just been made must be seen.
        program.press("Alt+1");
        QCOMPARE(program.markTexts(), "c");
    }

    void aNewcomerFirstSeesOnlyTheBarTheBestMovesAndTheList()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.paste("h8h9j9");
        program.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(program.rows().count() >= 3, patience);
        const auto shows = [&](const char* name) {
            return program.analyse().findChild<QWidget*>(name)->isVisible();
        };
        const auto showsTree = [&] { return program.analyse().findChild<VariationTree*>()->isVisible(); };
        QVERIFY(!showsTree() && !shows("overlay") && !shows("gamesList"));
        program.press("Ctrl+T");
        QTRY_VERIFY(showsTree() && shows("overlay") && shows("gamesList"));
        // The solver leaves them in view.
        program.press("Shift+F7");
        QTRY_VERIFY_WITH_TIMEOUT(!shows("gamesList"), patience);
        QVERIFY(showsTree() && program.rows().isVisible());
    }

    void aGrownBranchIsOneStepOfUndo()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.settings.setValue(AnalysisSettings::secondsEach.key, 1);
        program.paste("h8a1i8o2j8o4");
        const QByteArray before = sgfBody(program.shown().record());
        program.press("Ctrl+F5");
        program.dialog()->findChild<QCheckBox*>()->click();
        QVERIFY(program.textOf("outlook").startsWith(
            "Positions in the branch: 1. Searches to make: at most 13."));
        program.acceptDialog();
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().notice().startsWith("Positions analysed"), patience);
        QCOMPARE(program.messages().notice().section(". ", 1), "Moves that the engine adds: 3.");
        QCOMPARE(program.shown().record().finalOutcome().result(), GameResult::BlackWon);
        program.press("Ctrl+Z");
        QCOMPARE(sgfBody(program.shown().record()), before);
    }

    void aNewLabelReplacesTheOneThatAFileGave()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.workspace.database().keep({played("h8"), {{.chance = 0.4, .depth = 9, .line = {at("h9")}}}});
        program.workspace.database().waitUntilWritten();
        program.open(putFile(folder, "a.sgf", "(;B[hh]LB[hg:54%];W[hg])"));
        program.press("Home");
        program.shell().run(Command::WriteLabels);
        QTRY_COMPARE(sgfBody(program.shown().record()), "LB[hh:60%];B[hh]LB[hg:40%];W[hg]");
    }

    void aSmallRecordFollowsAnIndexedLibrary()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        // The same position by two orders of moves, far into the nodes.
        GameRecord library = sgfGame("(;B[hh];W[hg];B[jg])");
        const NodeId first = library.tree.firstChild(NodeId::Root);
        for (int spare = 0; spare < 20'000; ++spare)
            library.tree.detach(library.tree.addChild(first, Stone::White, at("a1")));
        const GameRecord other = sgfGame("(;B[jg];W[hg];B[hh];W[kg])");
        copyBranch(library, NodeId::Root, other, other.tree.firstChild(NodeId::Root));
        program.shell().run(Command::GoToAnalyse);
        program.tabs().openRecord(library, library.tree.endOfLine(NodeId::Root));
        QTRY_VERIFY(program.shell().isPossible(Command::Transposition));
        const GameRecord game = sgfGame("(;B[hh];W[hg];B[jg];W[aa])");
        program.tabs().openRecord(game, game.tree.parent(game.tree.endOfLine(NodeId::Root)));
        QCOMPARE(program.moves(), "h8h9j9");
        QVERIFY(!program.shell().isPossible(Command::Transposition));
    }

    void aGameStepsThroughByItself()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.settings.setValue("study/stepMilliseconds", 250);
        program.paste("h8h9j9");
        program.press("F12");
        QCOMPARE(program.moves(), "");
        QTRY_VERIFY(!program.shell().isOn(Command::AutoPlay));
        QCOMPARE(program.moves(), "h8h9j9");
        program.press("F12, PgDown");
        QVERIFY(!program.shell().isOn(Command::AutoPlay));
    }

    void enginesPlayOutThePosition()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;SZ[9]AB[cc]AW[dd]PL[B];B[ee])"));
        program.press("End");
        program.shell().run(Command::PlayOut);
        program.dialog<MatchDialog>()->accept();
        QTRY_COMPARE(program.model.record().variant.size, 9);
        QCOMPARE(program.model.position().board().stoneCount(), 3);
        QVERIFY(!GameInfo::of(program.model.record()).setup().black.isHuman());
    }

    void aWholeNamePicksOnePlayerInAFilesList()
    {
        GameListModel list({{"Wang Li", "Ann"}, {"Yi Wang", "Hai Liu"}});
        list.setFilter({"wang li"});
        QTRY_COMPARE(list.rowCount({}), 1);
        QCOMPARE(list.gameAt(0), 0);
    }

    void anotherEngineReviews()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        KnownEngines(program.settings).add("Other", WUZI_PBRAIN);
        program.open(putFile(folder, "a.sgf", "(;B[hh];W[hg])"));
        QMenu& menu = *program.shell().menu(Command::ReviewerMenu);
        emit menu.aboutToShow();
        menu.actions().first()->trigger();
        const auto stored = [&] {
            const GameRecord& game = program.shown().record();
            return readReview(game, game.tree.endOfLine(NodeId::Root));
        };
        QTRY_VERIFY_WITH_TIMEOUT(stored().isComplete(), patience);
        QCOMPARE(stored().engine(), "Other");
        QCOMPARE(program.textOf("reviewCredit"), "Estimates by Other, proofs by Wuzi.");
    }

    void myGameIsListedUnderTheNameItHasNow()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.type("h8 j9 a1");
        program.press("Ctrl+K");
        const auto listed = [&] {
            const auto* card = program.window.findChild<GamesCard*>();
            return card ? card->list().model()->index(0, 0).data().toString() : QString();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!listed().isEmpty(), patience);
        program.shown().edit([&](GameRecord& record) {
            record.tree.setValue(NodeId::Root, "PB", "Alice");
            return program.shown().currentNode();
        });
        QTRY_VERIFY_WITH_TIMEOUT(listed().contains("Alice"), patience);
    }

    void gamesUnderAnotherRuleAreOffered()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.import(putFile(folder, "renju.sgf", "(;RU[renju]PB[Ann];B[hh];W[hg];B[jg])"));
        program.paste("h8h9");
        const auto offer = [&] { return program.window.findChild<QPushButton*>("otherRule"); };
        QTRY_VERIFY_WITH_TIMEOUT(offer() && offer()->isVisible(), patience);
        offer()->click();
        QTRY_COMPARE_WITH_TIMEOUT(program.window.findChild<GamesCard*>()->list().model()->rowCount(), 1,
                                  patience);
        QCOMPARE(program.shown().record().variant.rule, Rule::Renju);
    }

    void thereIsAWayBackFromTheEmptyBoardOfAnotherRule()
    {
        const QTemporaryDir folder;
        PreparationWindow program(folder);
        program.import(putFile(folder, "renju.sgf", "(;RU[renju]PB[Ann];B[hh];W[hg];B[jg])"));
        program.open(putFile(folder, "a.sgf", "(;RU[freestyle];B[aa];W[ig])"));
        program.shown().goTo(NodeId::Root);
        const auto offer = [&] { return program.window.findChild<QPushButton*>("otherRule"); };
        QTRY_VERIFY_WITH_TIMEOUT(offer() && offer()->isVisible(), patience);
        offer()->click();
        program.pressNotice("Go back");
        QTRY_COMPARE(program.tabs().count(), 1);
        QCOMPARE(toQString(program.shown().record().mainLine()), "a15i9");
    }
};

QTEST_MAIN(PreparationWindowTest)
#include "tst_preparation_window.moc"
