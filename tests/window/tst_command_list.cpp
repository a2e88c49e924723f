#include "tests/support/window_fixture.h"
#include "ui/help/command_list.h"

#include <QLineEdit>
#include <QTreeWidget>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// The list, opened by its key, with `words` typed.
struct OpenList {
    OpenList(WindowFixture& program, const QString& words)
    {
        program.activate();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        program.press("Alt+/");
        dialog = program.window.findChild<CommandList*>();
        QVERIFY(dialog && QTest::qWaitForWindowActive(dialog));
        dialog->findChild<QLineEdit*>()->setText(words);
    }

    QStringList names() const
    {
        const auto* list = dialog->findChild<QTreeWidget*>();
        QStringList all;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            all << list->topLevelItem(row)->text(0);
        return all;
    }
    QString remark() const { return dialog->findChild<QLabel*>()->text(); }
    void press(Qt::Key key) const { QTest::keyClick(dialog->focusWidget(), key); }

    CommandList* dialog = nullptr;
};

} // namespace

class CommandListTest : public QObject {
    Q_OBJECT

private slots:
    void runsACommandThatNoMenuShows()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.type("h8 i9");
        const OpenList search(program, "CALL move");
        QCOMPARE(search.names(), (QStringList{"Call it a good move (!)", "Call it a bad move (?)"}));
        search.press(Qt::Key_Down);
        search.press(Qt::Key_Return);
        program.settle();
        QVERIFY(program.analyse().isInFront());
        QCOMPARE(program.shown().record().tree.value(program.shown().currentNode(), "BM"), "1");
    }

    void switchesASetting()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const OpenList search(program, "coordinates");
        QCOMPARE(search.names(), {"Coordinates (on)"});
        search.press(Qt::Key_Return);
        QVERIFY(!program.shell().isOn(Command::Coordinates));
        QCOMPARE(program.shell().front()->remark(), "Switched off: Coordinates");
    }

    void putsWhatWasMeantFirst_data()
    {
        QTest::addColumn<QString>("first");
        QTest::newRow("renju") << "New game";
        QTest::newRow("clock") << "New game";
        QTest::newRow("take back") << "Undo";
        QTest::newRow("language") << "Settings";
        QTest::newRow("play") << "Play";
        QTest::newRow("show me") << "Show me";
        QTest::newRow("f7") << "Find a forced win";
    }

    void putsWhatWasMeantFirst()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        QTEST(OpenList(program, QTest::currentDataTag()).names().value(0), "first");
    }

    void opensAMenuThatIsFilledWhenShown()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        OpenList(program, "recent").press(Qt::Key_Return);
        QCOMPARE(QApplication::activePopupWidget(), program.shell().menu(Command::RecentMenu));
    }

    void saysWhyNot_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("remark");
        QTest::newRow("another place") << "merge"
                                       << "This is done in “Analyse”.";
        QTest::newRow("no stones") << "ＶＣＦ"
                                   << "This is not possible at the moment.";
        QTest::newRow("no such command") << "teleport"
                                         << "No command has those words.";
    }

    void saysWhyNot()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        QFETCH(QString, words);
        const OpenList search(program, words);
        search.press(Qt::Key_Return);
        QVERIFY(search.dialog->isVisible());
        QTEST(search.remark(), "remark");
    }

    void findsByKeyAndByTheEnglishName()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.language.select("zh_CN");
        QCoreApplication::processEvents();
        for (const char* words : {"ctrl+q", "quit", "退出"}) {
            const OpenList search(program, words);
            QCOMPARE(search.names().value(0), "退出");
            search.press(Qt::Key_Escape);
        }
        program.language.select("en");
    }

    void moreShowsTheRestOfItsMenu()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.shell().run(Command::MoreOfStudy);
        const auto* list = program.window.findChild<CommandList*>()->findChild<QTreeWidget*>();
        QCOMPARE(list->findItems("Fifth moves", Qt::MatchExactly).size(), 1);
        QCOMPARE(list->findItems("Play a match", Qt::MatchExactly).size(), 1);
        QVERIFY(list->indexOfTopLevelItem(list->findItems("Fifth moves", Qt::MatchExactly).value(0)) <
                list->indexOfTopLevelItem(list->findItems("Set up a position", Qt::MatchExactly).value(0)));
        QCOMPARE(list->findItems("Quit", Qt::MatchExactly).size(), 0);
    }
};

QTEST_MAIN(CommandListTest)
#include "tst_command_list.moc"
