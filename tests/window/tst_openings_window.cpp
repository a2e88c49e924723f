#include "core/play/computer_player.h"
#include "core/study/stored_review.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/records_window.h"
#include "ui/analyse/opening/opening_card.h"
#include "ui/analyse/sheet/score_sheet_dialog.h"
#include "ui/kit/buttons.h"
#include "ui/play/match_mode.h"
#include "ui/play/play_place.h"
#include "ui/print/game_sheet.h"

#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr const char* rifRepertoire =
    "(;RU[renju]WZP[rif]WZREP[B];B[hh];W[hg];B[jf]WZO[swap];W[ig]WZF[gh][gg];B[gg];W[if])";

constexpr int patience = 60'000;
const QByteArray rifGame = "(;RU[RIF]EV[Cup]PB[Ann]PW[Bo]WZALT[g8]WZSWAP[R];B[hh];W[hg];B[jf];W[ig];B[gg](;W["
                           "if]C[Better is the other line.])(;W[ii]C[This one.];B[jj]))";

QString wordsOf(const Sheet& sheet)
{
    QStringList words;
    for (const Sheet::Page& page : sheet.pages) {
        for (const Sheet::Words& each : page.words)
            words << each.text;
    }
    return words.join(u' ').simplified();
}

} // namespace

struct OpeningsWindow : RecordsWindow {
    using RecordsWindow::RecordsWindow;

    void typeSheet(const QString& keys, const QString& text)
    {
        press(keys);
        dialog<ScoreSheetDialog>()->findChild<QPlainTextEdit*>()->setPlainText(text);
        dialog()->accept();
        activate();
    }
    QTreeWidget* rows() const { return window.findChild<QTreeWidget*>("openingRows"); }
};

class OpeningsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void balanceFollowsTheRuleAndAddsItsRowToTheRecord()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;RU[renju];B[hh];W[hg];B[hj])"));
        QVERIFY(!program.rows());
        program.shell().run(Command::SetOpeningRule, "soosorv-8");
        program.press("Ctrl+6");
        QTRY_VERIFY_WITH_TIMEOUT(program.rows() && program.rows()->topLevelItemCount() > 3 &&
                                     !program.rows()->topLevelItem(0)->text(1).startsWith(u'('),
                                 patience);
        const QTreeWidgetItem* best = program.rows()->topLevelItem(0);
        QVERIFY(best->text(1).chopped(1).toInt() <= 50);
        const QString move = best->text(0);
        const int declared = best->text(2).toInt();
        program.window.findChild<QPushButton*>("keepOpening")->click();
        const GameRecord& record = program.shown().record();
        const NodeId fourth = record.tree.firstChild(program.shown().currentNode());
        QCOMPARE(toQString(record.tree.move(fourth).value()), move);
        QCOMPARE(OpeningNotes::on(record, fourth).declared, declared);
        QCOMPARE(std::ssize(record.tree.children(fourth)), declared);

        // The same stone with another number is another line.
        const NodeId third = program.shown().currentNode();
        program.shown().edit([&](GameRecord& changed) {
            OpeningNotes{.declared = 9}.writeTo(changed, fourth);
            return third;
        });
        program.rows()->setCurrentItem(program.rows()->findItems(move, Qt::MatchEndsWith).value(0));
        program.window.findChild<QPushButton*>("keepOpening")->click();
        QCOMPARE(record.tree.children(third).size(), 2);
        QCOMPARE(OpeningNotes::on(record, fourth).declared, 9);

        program.shell().run(Command::SetOpeningRule, "free");
        QVERIFY(!program.rows()->isVisible());
    }

    void theAdviceStaysOffTheRowsOfALowCard()
    {
        QWidget page;
        auto* card = new OpeningCard(&page);
        card->setContent({});
        page.show();
        const auto* rows = card->findChild<QTreeWidget*>("openingRows");
        const auto* advice = card->findChild<QLabel*>("openingAdvice");
        for (const int lines : {20, 6, 4}) {
            card->resize(QSize(20, lines) * card->fontMetrics().height());
            QCoreApplication::processEvents();
            QVERIFY(rows->height() > 0 && advice->height() > 0);
            QVERIFY(rows->geometry().bottom() < advice->y());
        }
        QVERIFY(advice->toolTip().contains("Press Analyse"));
    }

    void offersAndSwapsShowOnTheBoardInTheListAndOnTheSheet()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", rifGame));
        program.shown().goTo(NodeId{5});
        QCOMPARE(std::ranges::count(program.board().marks(), at("g8"), &BoardMark::point), 1);
        QStringList listed;
        for (const QListWidget* list : program.analyse().findChildren<QListWidget*>()) {
            for (int row = 0; row < list->count(); ++row)
                listed << list->item(row)->text();
        }
        QVERIFY(listed.contains("3.  j10 ⇄") && listed.contains("4.  i9 (g8 g9)"));

        const Sheet sheet = GameSheet::of(program.shown().record(), false, QPageSize(QPageSize::A4), {});
        for (const char* text : {"RIF", "The players swap colours.", "Fifth moves offered: g8 and g9.",
                                 "Variation: 6. i7 This one. 7. j6"})
            QVERIFY2(wordsOf(sheet).contains(text), qPrintable(wordsOf(sheet)));
        QCOMPARE(sheet.pages[0].figures[0].diagram.marks.value(0).point, at("g8"));
    }

    void gamesAreTypedIntoAnEventsFileAndPrintAsOneBulletin()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        const QString path = putFile(folder, "cup.sgf", rifGame);
        program.open(path);
        program.typeSheet("Ctrl+D", "h8 i9 j8 swap g7 (h9) h7 i7? a1");
        program.typeSheet("Ctrl+Shift+I", "h8 i9 j8 swap g7 (h9) h7 i6? a1");
        program.press("Alt+9");
        program.pressAndSettle("Ctrl+S");
        const Games games = readRecordFile(path).games;
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[1].tree.value(NodeId::Root, "EV"), "Cup");
        QCOMPARE(ScoreSheet::of(games[1], games[1].tree.endOfLine(NodeId::Root))->text().simplified(),
                 "1.h8! 2.i9 3.j8 swap 4.g7 (h9 h7) 5.h7 6.i6? 7.a1");
        const QString bulletin =
            wordsOf(GameSheet::bulletinOf(games, {}, false, QPageSize(QPageSize::A4), {}));
        QVERIFY2(bulletin.startsWith("Cup 1 · Ann (Black) – Bo (White)") &&
                     bulletin.contains("2 · Black – White"),
                 qPrintable(bulletin));
        program.press("Ctrl+Z");
        program.press("Ctrl+Z");
        QCOMPARE(toQString(program.shown().record().mainLine()), "h8i9j8g7h7i7a1");
    }

    void aForfeitIsNotOverwrittenByTheNextGame()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "cup.sgf", "(;EV[Cup]PB[Ann]PW[Absent]RE[B+])"));
        program.typeSheet("Ctrl+D", "h8 h9");
        const Games games = program.tabs().front().data().games();
        QCOMPARE(games.size(), 2);
        QCOMPARE(sgfBody(games[1]), "EV[Cup];B[hh];W[hg]");
    }

    void theSheetOfMyGameIsCorrectedAfterATakeBack()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.type("h8 a1");
        program.press("Ctrl+Z");
        program.type("i9 j8");
        program.pressAndSettle("Ctrl+T");
        program.typeSheet("Ctrl+Shift+I", "h8 i9 j7");
        QCOMPARE(toQString(program.shown().record().mainLine()), "h8i9j7");
        QCOMPARE(toQString(program.model.record().mainLine()), "h8i9j8");
    }

    void escapeDoesNotThrowATypedSheetAway()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.press("Ctrl+Shift+I");
        auto* sheet = program.dialog<ScoreSheetDialog>();
        sheet->findChild<QPlainTextEdit*>()->setPlainText("h8 h9");
        sheet->reject();
        program.dialog<QMessageBox>()->defaultButton()->click();
        QVERIFY(sheet->isVisible());
        sheet->accept();
        QCOMPARE(toQString(program.shown().record().mainLine()), "h8h9");
    }

    void aRepertoireIsTrainedAndLearnSaysWhatIsDue()
    {
        const QTemporaryDir folder;
        const QString path = putFile(folder, "mine.sgf", "(;RU[renju];B[hh];W[hg]C[Direct.];B[hj];W[if])");
        {
            OpeningsWindow program(folder);
            program.open(path);
            program.press("Ctrl+9");
            QTRY_VERIFY(program.messages().notice().startsWith("Nothing here is marked"));
            program.press("Home");
            program.shell().run(Command::RepertoireAsWhite);
            program.pressAndSettle("Ctrl+S");
            program.press("Ctrl+9");
            QTRY_COMPARE(textOf(program, "drillTask"), "Place White’s move 2.");
            program.type("a1");
            QVERIFY(textOf(program, "drillFeedback").startsWith("That is not in your repertoire"));
            program.type("h7");
            QCOMPARE(textOf(program, "drillComment"), "Direct.");
            QTRY_COMPARE(textOf(program, "drillTask"), "Place White’s move 4.");
        }
        OpeningsWindow program(folder);
        program.press("F3");
        const auto tile = [&]() -> Tile* {
            const QList<Tile*> tiles = program.window.findChildren<Tile*>();
            const auto found = std::ranges::find_if(tiles, [](const Tile* each) {
                return each->isVisible() && each->accessibleName() == u"My repertoire";
            });
            return found == tiles.end() ? nullptr : *found;
        };
        QTRY_VERIFY(tile());
        QCOMPARE(tile()->accessibleDescription(), "Due today: 0 · New: 1");
        tile()->click();
        QTRY_COMPARE(textOf(program, "drillTask"), "Place White’s move 4.");
    }

    void aDrillSaysThatAPointIsOnOfferAlready()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(
            putFile(folder, "a.sgf",
                    "(;RU[renju]WZP[rif]WZREP[B];B[hh];W[hg];B[jf]WZO[stay];W[ig]WZF[gh][gg];B[gg];W[if])"));
        program.press("Ctrl+9");
        QTRY_VERIFY(!textOf(program, "drillTask").isEmpty());
        QTRY_VERIFY(program.shell().isPossible(Command::ShowMe));
        BoardWidget* board = program.shell().front()->shownBoard();
        const auto answer = [&] {
            program.shell().run(Command::ShowMe);
            const Point shown = board->marks().constLast().point;
            board->choose(shown);
            return shown;
        };
        while (!textOf(program, "drillTask").contains("Offer your fifth moves")) {
            answer();
            QVERIFY(textOf(program, "drillFeedback").contains("Right"));
            QTRY_VERIFY(program.shell().isPossible(Command::ShowMe));
        }
        board->choose(answer());
        QVERIFY(textOf(program, "drillFeedback").contains("is on offer already"));
    }

    void aRehearsalFollowsTheRecordThroughTheProtocol()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", rifRepertoire));
        program.shown().goTo(NodeId{3});
        program.press("Ctrl+0");
        QTRY_VERIFY(!program.analyse().isInFront());
        QVERIFY(program.table.setup().white.isHuman());
        program.type("i9");
        QTRY_COMPARE(program.model.opening().offers(), (std::vector{at("g8"), at("g9")}));
    }

    void aRehearsalFromAfterTheOpeningKeepsItsRule()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", rifRepertoire));
        program.shown().goTo(NodeId{5});
        program.press("Ctrl+0");
        QTRY_VERIFY(!program.analyse().isInFront());
        QCOMPARE(program.moves(), "h8h9j10i9g9");
        QVERIFY(program.table.setup().opening.protocol == Protocol::Rif);
        QVERIFY(program.table.setup().white.isHuman());
    }

    void aRehearsalSaysOnceThatItHasLeftTheRecord_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("notice");
        QTest::newRow("another move") << "a2"
                                      << "With a2 the game has left “a.sgf”.";
        QTest::newRow("the last move") << "i8"
                                       << "This line of “a.sgf” ends here.";
        QTest::newRow("its mirror image") << "g8"
                                          << "This line of “a.sgf” ends here.";
    }
    void aRehearsalSaysOnceThatItHasLeftTheRecord()
    {
        QFETCH(QString, move);
        QFETCH(QString, notice);
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;RU[freestyle]WZREP[B];B[hh];W[hg];B[ih])"));
        program.shown().goTo(NodeId::Root);
        program.press("Ctrl+0");
        QTRY_VERIFY(!program.analyse().isInFront());
        program.type("h8");
        QTRY_COMPARE(program.moves(), "h8h9");
        QCOMPARE(program.messages().notice(), "");
        program.type(move);
        QCOMPARE(program.messages().notice(), notice + " The computer now finds its own moves.");
        program.messages().closeNotice();
        program.table.moveNow();
        QTRY_COMPARE(program.model.position().board().stoneCount(), 4);
        QCOMPARE(program.messages().notice(), "");
    }

    void aCheckListsARehearsalFirstAndFollowsTheLanguage()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        const QString path =
            putFile(folder, "a.sgf", "(;RU[freestyle]WZREP[B];B[hh];W[hg];B[ih];W[gg];B[ii])");
        program.open(path);
        program.shown().goTo(NodeId{4});
        program.press("Ctrl+0");
        QTRY_VERIFY(!program.analyse().isInFront());
        program.type("a1");
        program.settle();
        program.open(path);
        program.shell().run(Command::CheckRepertoire);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(program, "repertoireCounts").endsWith("Your games: 1."), patience);
        const QListWidgetItem* first = program.window.findChild<QListWidget*>("repertoireRemarks")->item(0);
        QVERIFY(first->text().startsWith("You left it with 5. a1"));

        program.language.select("zh_CN");
        const bool isTranslated = QTest::qWaitFor([&] {
            return !first->text().contains("You") && !textOf(program, "repertoireCounts").contains("Your");
        });
        program.language.select("en");
        QVERIFY(isTranslated);
    }

    void aTrainedMoveThatLosesIsNotCalledRight()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(
            putFile(folder, "a.sgf", "(;AB[hh][ih][jh][ob]AW[aa][ao][hg][ig][jg]PL[W]WZREP[W];W[oo])"));
        program.shell().run(Command::CheckRepertoire);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(program, "repertoireCounts").startsWith("Refuted moves: 1."),
                                 patience);
        program.press("Ctrl+9");
        QTRY_VERIFY(!textOf(program, "drillTask").isEmpty());
        program.shell().run(Command::ShowMe);
        BoardWidget* board = program.shell().front()->shownBoard();
        board->choose(board->marks().constLast().point);
        QTRY_VERIFY(textOf(program, "drillFeedback").endsWith("proven to lose."));
    }

    void aMatchUsesNoBook()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;RU[freestyle];B[aa])"));
        program.shell().run(Command::UseLibrary);
        program.waitForLoading();
        program.press("Ctrl+Shift+G");
        const GameSetup computers{.black = PlayerChoice::computer(1), .white = PlayerChoice::computer(1)};
        program.window.findChild<PlayPlace*>()->matches().start(computers, 2);
        QTRY_VERIFY(program.table.isThinking());
        QTest::qWait(2 * static_cast<int>(watchablePace.count()));
        QCOMPARE(program.moves(), "");
        program.session.start({computers});
        QTRY_COMPARE(program.moves(), "a15");
    }

    void aReviewOfTheFirstMovesGivesNoVerdictOnTheGame()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;RU[freestyle];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh])"));
        program.shell().run(Command::Review);
        QTRY_VERIFY_WITH_TIMEOUT(readReview(program.tabs().model().record()).isComplete(), patience);
        program.tabs().model().goTo(program.tabs().model().endOfGame());
        program.typeSheet("Ctrl+Shift+I", "h8 a15 i8 a14 j8 a11 k8");
        QTRY_COMPARE(textOf(program, "reviewHeadline"), "Reviewed 3 of 7 moves.");
    }

    void aNameThatTheReviewCutsEndsWithAnEllipsis()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(
            putFile(folder, "a.sgf",
                    "(;RU[freestyle]PB[Alexandra Konstantinovna Rozhdestvenskaya]PW[Bo];B[hh];W[aa];B[ih])"));
        program.shell().run(Command::Review);
        const auto isShown = [&](const QString& name) {
            return std::ranges::any_of(program.window.findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->text().startsWith(name + " · ");
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isShown("Alexandra Konstantinovna Rozhdes…"), patience);
        QVERIFY(isShown("Bo"));
    }

    void aRepertoireFollowsItsFileUnlessItIsEdited()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        const auto answerWith = [&](const QByteArray& point) {
            return putFile(folder, "a.sgf", "(;RU[freestyle]WZREP[W];B[hh];W[" + point + "])");
        };
        const QString path = answerWith("hg");
        program.open(path);
        answerWith("ig");
        program.press("Ctrl+9");
        QTRY_COMPARE(textOf(program, "drillTask"), "Place White’s move 2.");
        QVERIFY(program.messages().notice().contains("read again"));
        program.type("i9");
        QVERIFY(!textOf(program, "drillFeedback").contains("not in your repertoire"));

        program.open(path);
        program.shell().run(Command::RepertoireAsBlack);
        answerWith("jf");
        program.press("Ctrl+0");
        QTRY_VERIFY(program.messages().notice().contains("differs from the file"));
        QCOMPARE(toQString(program.tabs().model().record().mainLine()), "h8i9");
    }

    void aRepertoireOutlivesAFileThatIsCutShort()
    {
        const QTemporaryDir folder;
        OpeningsWindow program(folder);
        program.open(putFile(folder, "a.sgf", "(;RU[freestyle]WZREP[W];B[hh];W[hg];B[ii];W[jj])"));
        putFile(folder, "a.sgf", "(;RU[freestyle]WZREP[W];B[hh];W[hg];B[i");
        const Document* whole = &program.tabs().front();
        program.press("Ctrl+9");
        QTRY_VERIFY(program.messages().notice().contains("used as it was"));
        QCOMPARE(&program.tabs().front(), whole);
        QCOMPARE(toQString(program.tabs().model().record().mainLine()), "h8h9i7j6");
    }
};

QTEST_MAIN(OpeningsWindowTest)
#include "tst_openings_window.moc"
