#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/window_fixture.h"
#include "ui/kit/elision.h"
#include "ui/kit/message_bar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Empty while there is no banner.
QString bannerOf(const WindowFixture& program)
{
    const auto* label = program.window.findChild<QLabel*>("result");
    return label->isVisible() ? label->text() : QString();
}

void switchLanguage(WindowFixture& program, const QString& code)
{
    for (QAction* action : program.window.findChildren<QAction*>()) {
        if (action->data() == code)
            action->trigger();
    }
    QCoreApplication::processEvents();
}

/// The entries, in these menus and below, whose mnemonic is missing or taken.
QStringList badMnemonics(const QList<QAction*>& actions)
{
    QStringList bad;
    QSet<QKeySequence> taken{QKeySequence()};
    for (const QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
        if (taken.contains(mnemonic))
            bad << action->text();
        taken << mnemonic;
        if (action->menu())
            bad << badMnemonics(action->menu()->actions());
    }
    return bad;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void startsReadyForAMove()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        QCOMPARE(QApplication::focusWidget(), &program.board());
        program.press("Return");
        QCOMPARE(program.moves(), "h8");
    }

    void endsWithABannerBesideTheBoard()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(blackWins);
        QCOMPARE(bannerOf(program), "Black wins");
        QCOMPARE(program.board().scene().winningLine.size(), 5);
        QVERIFY(program.board().announcement().contains("Black wins"));
        const auto* banner = program.window.findChild<ResultBanner*>();
        QVERIFY(!program.board().rect().intersects(
            {program.board().mapFromGlobal(banner->mapToGlobal(QPoint())), banner->size()}));

        const QString remark = program.messages().remark();
        program.press("Up, Return");
        QCOMPARE(program.model.position().board().stoneCount(), 9);
        QCOMPARE(program.messages().remark(), remark);

        QTest::mouseClick(banner->findChild<QAbstractButton*>(), Qt::LeftButton);
        QCOMPARE(bannerOf(program), "");
        QCOMPARE(QApplication::focusWidget(), &program.board());
        program.type(whiteWins);
        QCOMPARE(bannerOf(program), "White wins");
        // They changed colours, so the same person has won twice.
        QCOMPARE(program.table.nameOf(Stone::White), "Player 1");
        QCOMPARE(program.table.wins(Stone::White), 2);
    }

    void saysWhyAMoveIsRefused()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.type("h8 h8");
        QCOMPARE(program.board().announcement(), "h8 is already taken.");
        program.type("p3");
        QCOMPARE(program.messages().remark(), "p3 is off the board, which runs from a1 to o15.");
        program.type("xyz");
        QVERIFY(program.messages().remark().startsWith("“xyz” is not a point"));
        QCOMPARE(program.moves(), "h8");
    }

    void marksAndExplainsFouls()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.model.start({{Rule::Renju}});
        program.type(doubleThreeOnH8 + " h8");
        QCOMPARE(program.board().describe(at("h8")), "h8, empty, forbidden");
        QVERIFY(program.messages().remark().contains("double-three, g8–i8 and h7–h9"));
        QCOMPARE(std::ranges::count(program.board().marks(), BoardMark::Shape::Outline, &BoardMark::shape),
                 2);

        program.action("A Renju foul loses the game")->trigger();
        program.press("Return");
        QCOMPARE(bannerOf(program), "White wins");
    }

    void passesResignsAndDraws()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.model.start({{Rule::Renju}});
        QVERIFY(!program.action("Pass")->isEnabled());
        program.type("h8 h9 h10 pass");
        program.action("Pass")->trigger();
        QCOMPARE(bannerOf(program), "Draw");
        program.press("Ctrl+Z");
        program.action("Resign")->trigger();
        QCOMPARE(bannerOf(program), "White wins");
        program.press("Ctrl+Z");
        program.action("Offer a draw")->trigger();
        QCOMPARE(program.model.outcome().ending, Ending::Agreement);
    }

    void undoesRedoesAndWalksByKeys()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.type("h8 j9 a1");
        for (const auto& [keys, moves] : QList<std::pair<QString, QString>>{{"Ctrl+Z, Ctrl+Z", "h8"},
                                                                            {"Ctrl+Y", "h8j9"},
                                                                            {"Ctrl+Shift+Z", "h8j9a1"},
                                                                            {"PgUp", "h8j9"},
                                                                            {"Home", ""},
                                                                            {"PgDown", "h8"},
                                                                            {"End", "h8j9a1"}}) {
            program.press(keys);
            QCOMPARE(program.moves(), moves);
        }
    }

    void copiesAndPastesThePosition()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.type("h8 j9");
        program.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "h8j9");

        for (const char* bad : {"", "hello", "a1 a1", "a1 z9"}) {
            QApplication::clipboard()->setText(bad);
            program.press("Ctrl+V");
            QCOMPARE(program.moves(), "h8j9");
        }
        QApplication::clipboard()->setText("Ａ１，B2\r\nc3");
        program.press("Ctrl+V");
        QTRY_COMPARE(program.moves(), "a1b2c3");
    }

    void choosesANewGame()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8");
        program.press("Ctrl+N");
        // The opponent, the level, the colour, the rules and the clock.
        for (const char* keys : {"Left", "1", "Tab, Tab, Tab", "Right, Right", "Tab", "Right, Tab",
                                 "Right, Right, Right, Return"}) {
            // The arrows go by where the buttons lie.
            QCoreApplication::processEvents();
            program.press(keys);
        }

        const GameSetup chosen{{Rule::Renju},
                               {},
                               PlayerChoice::computer(1),
                               {Protocol::Taraguchi},
                               *TimeControl::parse("10m+5s")};
        QCOMPARE(program.table.setup(), chosen);
        QCOMPARE(GameSetup::remembered(program.settings), chosen);
        QCOMPARE(program.moves(), "");
        program.session.finishWriting();
        QCOMPARE(QDir(program.gamesFolder()).entryList(QDir::Files).size(), 1);
    }

    void playsTheComputerAndTakesAHint()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.press("Ctrl+P, Return");
        QVERIFY(program.table.isThinking());
        program.press("Ctrl+M");
        program.type("i8");
        program.press("Ctrl+M");
        program.type("j8");
        program.press("Ctrl+M");
        program.type("k8");
        program.press("Ctrl+M, F2");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(program, "hint"), "You can make five right now.", 60'000);
        program.press("F2");
        QVERIFY(textOf(program, "hint").endsWith("h8, i8, j8 and k8."));
        program.press("F2, Return");
        QCOMPARE(bannerOf(program), "Black wins");
    }

    void offersAnotherLevelAfterAResult()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        const auto offer = [&]() -> QPushButton* {
            for (QPushButton* button : program.window.findChildren<QPushButton*>()) {
                if (button->isVisible() &&
                    (button->text().startsWith("Try ") || button->text().startsWith("Meet ")))
                    return button;
            }
            return nullptr;
        };
        program.session.people().rememberLevel(1);
        program.press("Ctrl+P, Return");
        QVERIFY(!offer());
        program.action("Resign")->trigger();
        QTRY_VERIFY(offer() && offer()->isEnabled() && offer()->text() == "Try Snail, who is easier");
        offer()->click();
        QCOMPARE(program.table.setup().white, PlayerChoice::computer(0));
        program.press("Return");
        program.action("Resign")->trigger();
        QVERIFY(!offer());

        program.press("Ctrl+R");
        for (const char* move : {"h8", "i8", "j8", "k8", "l8"}) {
            program.type(move);
            program.press("Ctrl+M");
        }
        QVERIFY(offer() && offer()->text() == "Meet Chick");
        QCOMPARE(program.window.findChild<QLabel*>("headline")->text(), "You win!");
        offer()->click();
        QCOMPARE(program.table.setup().white, PlayerChoice::computer(1));
    }

    void undoSaysWhatItWouldTakeBack()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const QAction* undo = program.action("Undo");
        switchLanguage(program, "zh_CN");
        program.type("h8");
        program.pressAndSettle("Ctrl+F");
        QCOMPARE(undo->iconText(), "撤销");
        program.type("i8");
        QCOMPARE(undo->iconText(), "悔棋");
        program.press("Ctrl+Z");
        QCOMPARE(undo->iconText(), "撤销");
        program.press("Ctrl+Shift+G");
        QCOMPARE(undo->iconText(), "悔棋");
        program.type("i8");
        program.press("Ctrl+Z");
        const QListWidget& list = *program.window.findChild<QListWidget*>();
        QCOMPARE(list.item(0)->foreground(), QBrush());
        QCOMPARE(list.item(1)->foreground(), QBrush(Theme::light().betweenSides));
    }

    /// Qt's pixmap cache grows with each new icon that it draws.
    void theMoveListKeepsItsIcons()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.type("h8");
        const QListWidget& list = *program.window.findChild<QListWidget*>();
        const qint64 black = list.item(0)->icon().cacheKey();
        program.type("i8 j8");
        QCOMPARE(list.item(2)->icon().cacheKey(), black);
    }

    void theManualListsEveryShortcut()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        const QString page = QString::fromUtf8(bytesOf(QFINDTESTDATA("../../docs/keys.md")))
                                 .replace("Page Up", "PgUp")
                                 .replace("Page Down", "PgDown")
                                 .replace("Delete", "Del")
                                 .replace("Enter", "Return");
        const QStringList words = page.split(QRegularExpression("([\\s;`]|(?<!\\+),)+"));
        QStringList missing;
        for (const QAction* action : program.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                // Newer versions of Qt add this key, which few keyboards have, to Quit.
                if (!words.contains(keys.toString()) && keys != QKeySequence(Qt::Key_Exit))
                    missing << keys.toString() + ' ' + action->iconText();
            }
        }
        QCOMPARE(missing.join(", "), "");
    }

    void switchesLanguageInMidGame()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type(blackWins);
        switchLanguage(program, "zh_CN");
        QTRY_COMPARE(bannerOf(program), "黑棋赢了");
        QCOMPARE(program.board().describe(at("a1")), "a1，白子，第2手");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        switchLanguage(program, "en");
        QTRY_COMPARE(bannerOf(program), "Black wins");
    }

    void reopeningInAnotherEncodingFirstSaysWhereUnsavedEditsStay()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        program.type("a1");
        program.shell().run(Command::Reopen);
        QVERIFY(program.messages().notice().contains("Files and drafts"));
        QCOMPARE(program.shown().record().tree.moveCount(), 2);
    }

    void anOfferFollowsTheLanguageAndOtherNoticesGo()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.open(putFile(folder, "a.sgf", "(;B[hh])"));
        program.type("a1");
        program.shell().run(Command::Revert);
        const auto words = [&] {
            QStringList texts{program.messages().notice()};
            for (const QLabel* label : program.window.findChildren<QLabel*>()) {
                if (!label->isVisible() || label->text() != texts.first())
                    continue;
                for (const QPushButton* button : label->parentWidget()->findChildren<QPushButton*>())
                    texts << button->text();
            }
            return texts;
        };
        const QStringList english = words();
        switchLanguage(program, "zh_CN");
        const QStringList chinese = words();
        switchLanguage(program, "en");
        QCOMPARE(english, (QStringList{"Discard the unsaved edits to “a.sgf”? This cannot be undone.",
                                       "&Discard", "Close"}));
        QCOMPARE(chinese.size(), english.size());
        for (const QString& text : chinese)
            QVERIFY2(!english.contains(text), qPrintable(text));
        QCOMPARE(words(), english);

        program.messages().showNotice("Games reviewed: 1 of 1.");
        switchLanguage(program, "zh_CN");
        switchLanguage(program, "en");
        QCOMPARE(program.messages().notice(), "");
    }

    void textIsNeverCutInsideANumberOrAPoint()
    {
        const QFontMetricsF metrics(QApplication::font());
        const QString text = "Loses in 17 after h10 in 2,616 games";
        const QStringList figures{"17", "h10", "2,616"};
        for (const Qt::TextElideMode mode : {Qt::ElideLeft, Qt::ElideMiddle, Qt::ElideRight}) {
            for (int width = 0; width < metrics.horizontalAdvance(text); ++width) {
                const QString shown = elided(metrics, text, mode, width);
                QString rest = shown;
                for (const QString& figure : figures)
                    rest.remove(figure);
                QVERIFY2(
                    std::ranges::none_of(rest, [](QChar each) { return each.isDigit() || each == u'h'; }),
                    qPrintable(shown));
            }
        }
        QCOMPARE(elided(metrics, text, Qt::ElideRight, 10'000), text);
        QCOMPARE(elidedAfter(text, 10), "Loses in …");
        QCOMPARE(elidedAfter(text, 11), "Loses in 17…");
        QCOMPARE(firstThatFits(metrics, {text, "Loses in 17", "L17"},
                               metrics.horizontalAdvance("Loses in 17") - 1),
                 "L17");
    }

    void everyMenuEntryHasItsOwnMnemonic()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        for (const char* code : {"zh_CN", "zh_TW", "en"}) {
            switchLanguage(program, code);
            QCoreApplication::processEvents();
            QCOMPARE(badMnemonics(program.window.menuBar()->actions()).join(", "), "");
        }
    }

    void tabReachesEveryButtonAndComesBack()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        for (const char* moves : {"h8", "a1 i8 a2 j8 a3 k8 a4 l8"}) {
            QList<QPushButton*> missed = program.window.findChildren<QPushButton*>();
            missed.removeIf([](const QPushButton* button) {
                return !button->isVisible() || !button->isEnabled() || button->focusPolicy() == Qt::NoFocus;
            });
            int presses = 0;
            do {
                program.press("Tab");
                missed.removeAll(program.window.focusWidget());
            } while (!program.board().hasFocus() && ++presses < 20);
            QVERIFY(missed.isEmpty() && program.board().hasFocus());
            program.type(moves);
        }
        program.press("Tab");
        QVERIFY(!program.board().hasFocus());
    }

    void noShortcutIsPlainOrShared()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        QSet<QKeySequence> taken;
        for (const QAction* action : program.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(keys.toString().remove("Shift+").size() > 1 && !taken.contains(keys),
                         qPrintable(action->text()));
                taken << keys;
            }
        }
    }

    void remembersSettingsAndSize()
    {
        const QTemporaryDir folder;
        {
            WindowFixture first(folder);
            first.press("Ctrl+,");
            for (QPushButton* button : QApplication::activeModalWidget()->findChildren<QPushButton*>()) {
                if (button->accessibleName() == "High contrast")
                    button->click();
            }
            first.action("Move numbers")->trigger();
            first.action("Sound")->trigger();
            first.window.resize(700, 520);
            first.window.close();
        }
        const WindowFixture second(folder);
        QVERIFY(second.board().boardStyle().theme.isHighContrast);
        QVERIFY(second.board().boardStyle().showsMoveNumbers);
        QVERIFY(!second.action("Sound")->isChecked());
        QCOMPARE(second.window.size(), QSize(700, 520));
    }

    void usesTheUsersPictureOrSaysWhyNot()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("木纹.png");
        {
            QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
            settings.setValue("view/theme", "picture");
            settings.setValue("view/picture", path);
            const WindowFixture program(folder);
            QTRY_VERIFY(program.messages().notice().contains("木纹.png"));
            program.press("Esc");
            QCOMPARE(program.messages().notice(), "");
        }
        QImage picture(3000, 40, QImage::Format_RGB32);
        picture.fill(Qt::darkBlue);
        QVERIFY(picture.save(path));
        const WindowFixture program(folder);
        QTRY_COMPARE(program.board().boardStyle().theme.key, "picture");
        QVERIFY(program.board().boardStyle().theme.ink.lightness() > 128);
    }

    void helpListsTheRulesAndTheKeys()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        program.action("Rules")->trigger();
        program.action("Keys")->trigger();
        const auto pages = program.window.findChildren<QTextBrowser*>();
        QVERIFY(std::ranges::any_of(
            pages, [](const QTextBrowser* page) { return page->toHtml().count("<img") == 9; }));
        QVERIFY(pages.last()->toPlainText().contains("Ctrl+Shift+Z; Ctrl+Y"));
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
