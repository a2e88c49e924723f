#include "core/record/record_file.h"
#include "tests/support/files.h"
#include "tests/support/window_fixture.h"
#include "ui/analyse/games/games_card.h"
#include "ui/analyse/games/games_dialog.h"
#include "ui/analyse/games/listed_game_tools.h"
#include "ui/games/collections_dialog.h"
#include "ui/games/database_actions.h"
#include "ui/games/import_report_dialog.h"
#include "ui/place/widgets/encoding_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int patience = 20'000;

/// P0 played first, and each of the others a day later. All begin h8 h9 j9.
QByteArray dailyGames(int count)
{
    QString text;
    for (int number = 0; number < count; ++number)
        text += QString("(;GM[4]PB[P%1]PW[Guest]RE[B+]DT[%2];B[hh];W[hg];B[jg])")
                    .arg(number)
                    .arg(QDate(2001, 1, 1).addDays(number).toString(Qt::ISODate));
    return text.toUtf8();
}

template <typename Dialog>
Dialog* awaitDialog()
{
    const auto shown = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
    if (!QTest::qWaitFor([&] { return shown() != nullptr; }, patience))
        qFatal("No %s has opened", Dialog::staticMetaObject.className());
    return shown();
}

QString blackIn(const QAbstractItemView& list, int row)
{
    return list.model()->index(row, 0).data().toString();
}

/// Presses the button, and chooses the entry of its menu that begins with `text`.
void choose(const QWidget& card, const char* button, const QString& text)
{
    card.findChild<QPushButton*>(button)->click();
    auto* menu = card.findChild<QPushButton*>(button)->findChild<QMenu*>();
    menu->close();
    for (const QList<QAction*> entries = menu->actions(); QAction * entry : entries) {
        if (entry->iconText().startsWith(text))
            return entry->trigger();
    }
    QFAIL(qPrintable(text));
}

} // namespace

struct GamesWindow : WindowFixture {
    GamesWindow(const QTemporaryDir& folder, int games) : WindowFixture(folder)
    {
        window.findChild<DatabaseActions*>()->import({putFile(folder, "club.sgf", dailyGames(games))}, {});
        QTRY_VERIFY_WITH_TIMEOUT(messages().notice().startsWith("Games added"), patience);
    }

    GamesCard& study(const QString& line) const
    {
        QApplication::clipboard()->setText(line);
        press("Ctrl+V");
        const auto isPasted = [&] { return moves() == line; };
        if (QTest::qWaitFor(isPasted, patience))
            shell().runUnlessOn(Command::ShowTree);
        const auto card = [this] { return window.findChild<GamesCard*>(); };
        if (!QTest::qWaitFor([&] { return card() && card()->list().model()->rowCount() > 0; }, patience))
            qFatal("No games are listed");
        return *card();
    }
};

class GamesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFilesWithBadTextAreImportedAgainInAnotherEncoding()
    {
        const QTemporaryDir folder;
        GamesWindow program(folder, 1);
        const QStringList files{
            putFile(folder, "a.txt", "{[C5][甲][x][][2020.08.01][];B(A,1);W(A,2)}"),
            putFile(folder, "b.txt", "{[C5][\xd2\xd2][x][][2020.08.02][];B(A,1);W(A,2)}")};
        const auto import = [&] {
            program.window.findChild<DatabaseActions*>()->import(files, {.rule = Rule::Freestyle});
        };
        import();
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().notice().endsWith("may be misread: 1."), patience);
        for (const auto buttons = program.window.findChildren<QPushButton*>();
             QPushButton * button : buttons) {
            if (button->text().endsWith("those with encoding…"))
                button->click();
        }
        auto* dialog = awaitDialog<EncodingDialog>();
        QCOMPARE(dialog->encoding().toUpper(), "GB18030");
        dialog->accept();
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().notice().startsWith("Games added"), patience);
        import();
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().notice().startsWith("Games added: 0"), patience);
        QVERIFY(program.messages().notice().endsWith("that you chose: 1."));
        const ListedGamesView& list = program.study("a1a2").list();
        QCOMPARE(list.model()->rowCount(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(blackIn(list, 0) + blackIn(list, 1), "乙甲", patience);
    }

    void aTypedFolderIsChosenWithoutOneThatWasPassedOnTheWay()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("c") && QDir(folder.path()).mkdir("cup"));
        QStringList chosen;
        askForFiles(nullptr, {"Import", folder.path(), {}, FileQuestion::Wanted::Folder},
                    [&](const QStringList& paths) { chosen = paths; });
        auto* question = awaitDialog<QFileDialog>();
        auto* name = question->findChild<QLineEdit*>("fileNameEdit");
        // Qt drops the earlier selection only while the field has the focus.
        name->clearFocus();
        QTest::keyClicks(name, folder.filePath("c"));
        name->setText(folder.filePath("cu"));
        QTest::keyClicks(name, "p");
        static_cast<QDialog*>(question)->accept();
        QCOMPARE(chosen, QStringList{folder.filePath("cup")});
    }

    void theWholeReportNamesEveryFileThatFailed()
    {
        const QTemporaryDir folder;
        GamesWindow program(folder, 1);
        const QStringList files{putFile(folder, "a.txt", "no"), putFile(folder, "b.txt", "game"),
                                putFile(folder, "c.txt", "{[C5][x][y][][2020][];B(A,1);W(A,1)}")};
        program.messages().showNotice("An earlier notice");
        program.window.findChild<DatabaseActions*>()->import(files, {.rule = Rule::Freestyle});
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().notice().endsWith("Further remarks: 1."), patience);
        for (const auto buttons = program.window.findChildren<QPushButton*>();
             QPushButton * button : buttons) {
            if (button->text().endsWith("whole report…"))
                button->click();
        }
        const QString report = awaitDialog<ImportReportDialog>()->findChild<QPlainTextEdit*>()->toPlainText();
        QCOMPARE(report.split(u'\n').size(), 4);
        QVERIFY(report.endsWith("c.txt: A move is on a point that already has a stone."));
    }

    void everyGameIsListedAndTheListKeepsItsPlace()
    {
        const QTemporaryDir folder;
        GamesWindow program(folder, 500);
        const GamesCard& card = program.study("h8h7");
        ListedGamesView& list = card.list();
        QCOMPARE(list.model()->rowCount(), 500);
        QCOMPARE(blackIn(list, 0), "P499");
        QTest::keyClick(&list, Qt::Key_End);
        QTRY_COMPARE_WITH_TIMEOUT(blackIn(list, 499), "P0", patience);

        const QSignalSpy resets(list.model(), &QAbstractItemModel::modelReset);
        DatabaseService& database = program.workspace.database();
        database.announceChange();
        for (int step = 0; step < 3; ++step) {
            database.threads()->waitForDone();
            QCoreApplication::processEvents();
        }
        QCOMPARE(resets.size(), 0);
        QCOMPARE(list.currentIndex().row(), 499);

        choose(card, "sortGames", "Reverse");
        QTRY_COMPARE_WITH_TIMEOUT(blackIn(list, 0), "P0", patience);
        QCOMPARE(list.verticalScrollBar()->value(), 0);
    }

    void oneGameOrASelectionOpensTurnedToMatch()
    {
        const QTemporaryDir folder;
        GamesWindow program(folder, 5);
        ListedGamesView& list = program.study("h8h7").list();
        QTest::keyClick(&list, Qt::Key_Home);
        QTest::keyClick(&list, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(toQString(program.shown().record().mainLine()), "h8h7j7", patience);
        QCOMPARE(program.moves(), "h8h7");

        const int tabs = program.tabs().count();
        QTest::keyClick(&list, Qt::Key_Down);
        QTest::keyClick(&list, Qt::Key_End, Qt::ShiftModifier);
        QTest::keyClick(&list, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(program.tabs().count(), tabs + 1, patience);
        QCOMPARE(program.tabs().front().gameCount(), 4);
        QCOMPARE(program.shown().record().playerName(Stone::Black), "P3");
        QCOMPARE(toQString(program.shown().record().mainLine()), "h8h7j7");
    }

    void aCollectionIsListedFilteredAndSavedFromPlay()
    {
        const QTemporaryDir folder;
        GamesWindow program(folder, 40);
        program.shell().run(Command::Collections);
        QTest::keyClick(awaitDialog<CollectionsDialog>(), Qt::Key_Return);
        const GamesCard& card = awaitDialog<GamesDialog>()->card();
        QTRY_COMPARE_WITH_TIMEOUT(card.list().model()->rowCount(), 40, patience);

        card.findChild<QPushButton*>("filterGames")->click();
        auto* filter = awaitDialog<GameFilterDialog>();
        for (const QList<QLabel*> labels = filter->findChildren<QLabel*>(); const QLabel* label : labels) {
            if (label->text() == u"From the &date:")
                QTest::keyClicks(label->buddy(), "2001-02");
        }
        QTest::keyClick(filter, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(card.list().model()->rowCount(), 9, patience);

        choose(card, "useGames", "Save all");
        auto* question = awaitDialog<QFileDialog>();
        question->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("february.sgf"));
        static_cast<QDialog*>(question)->accept();
        QTRY_COMPARE_WITH_TIMEOUT(program.messages().remark(), "Games saved: 9.", patience);
        QCOMPARE(readRecordFile(folder.filePath("february.sgf")).games.size(), 9);
    }

    void theWideListOpensAGameAndComesBackAsItWas()
    {
        const QTemporaryDir folder;
        GamesWindow program(folder, ListedGameTools::mostGamesInOneTab + 1);
        program.press("Ctrl+Shift+L");
        const GamesCard& card = awaitDialog<GamesDialog>()->card();
        QTRY_COMPARE_WITH_TIMEOUT(blackIn(card.list(), 0), "P5000", patience);
        choose(card, "useGames", "Open all");
        QVERIFY(program.messages().remark().startsWith("At most"));

        QTest::keyClick(&card.list(), Qt::Key_Down);
        QTest::keyClick(&card.list(), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(program.analyse().isInFront(), patience);
        QCOMPARE(program.shown().record().playerName(Stone::Black), "P4999");
        program.shell().run(Command::BrowseGames);
        QTRY_COMPARE_WITH_TIMEOUT(awaitDialog<GamesDialog>()->card().list().currentIndex().row(), 1,
                                  patience);
    }

    void aMigrationHasARowAndWaitsAfterCancel()
    {
        const QTemporaryDir folder;
        putFile(folder, "positions.sqlite", bytesOf(QFINDTESTDATA("../stored/samples/positions.sqlite")));
        WindowFixture program(folder);
        DatabaseService& database = program.workspace.database();
        database.cancelMigration();
        Task<DatabaseAnswer<bool>> lookUp(database.threads());
        database.run(
            lookUp, DatabaseService::Use::Read, [](auto&... /*unused*/) { QFAIL("It was migrated"); },
            [](auto... /*unused*/) {});
        QTRY_VERIFY_WITH_TIMEOUT(program.messages().notice().contains("update was cancelled"), patience);

        bool hadRow = false;
        connect(&database, &DatabaseService::migrationBegan, &program.window,
                [&] { hadRow = program.messages().showsProgress(); });
        program.shell().run(Command::BrowseGames);
        QTRY_COMPARE_WITH_TIMEOUT(awaitDialog<GamesDialog>()->card().list().model()->rowCount(), 2, patience);
        QVERIFY(hadRow);
        QTRY_VERIFY_WITH_TIMEOUT(!program.messages().showsProgress(), patience);
    }
};

QTEST_MAIN(GamesWindowTest)
#include "tst_games_window.moc"
