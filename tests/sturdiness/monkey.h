#pragma once

#include "core/play/computer_player.h"
#include "core/record/formats/sgf.h"
#include "tests/net/ends.h"
#include "tests/support/files.h"
#include "tests/support/records.h"
#include "tests/support/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>

#include <random>

namespace wuzi::test {

/// Uses the whole window at random. It keeps to its own folder, and meets its friend on the loopback address.
class Monkey {
public:
    explicit Monkey(unsigned seed)
        : m_random(seed), m_program(m_folder, [](QSettings& settings) { return localPlayers(settings, {}); })
    {
        putFile(m_folder, "a.sgf",
                "(;GM[4]SZ[15]C[Two lines];B[hh](;W[ii];B[ih]C[Good])(;W[hi]))(;GM[4]SZ[9];B[ee])");
        putFile(m_folder, "b.txt", "h8a1i8a2j8a3k8");
        putFile(m_folder, "c.sgf", "(;GM[4]RU[renju]SZ[15];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[");
        m_program.settings.setValue("network/port", freePort());
        m_program.window.resize(720, 540);
        m_program.action("Sound")->setChecked(false);
        for (const char* text : {"Quit", "Sound"})
            m_program.action(text)->setEnabled(false);
    }

    /// Does one thing, and says what.
    QString act()
    {
        QString deed;
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            deed = useDialog(*dialog);
        else if (QWidget* popup = QApplication::activePopupWidget())
            deed = popup->close() ? "close a popup" : "";
        else
            deed = useWindow();
        // Now and then, work in the background gets the time to finish.
        QTest::qWait(below(25) == 0 ? 15 : 0);
        return deed;
    }

    WindowFixture& program() { return m_program; }

    bool boardsAgree() const
    {
        return std::ranges::all_of(m_program.window.findChildren<BoardPlace*>(), [](BoardPlace* place) {
            return place->board().scene().board == place->model().position().board();
        });
    }

    bool libraryAgrees()
    {
        m_program.session.finishWriting();
        const GameRecord saved =
            sgfGame(bytesOf(m_program.workspace.library().pathOf(m_program.model.shared()->id())));
        const GameRecord record = m_program.model.shared()->kept();
        return saved.mainLine() == record.mainLine() && saved.tree.moveCount() == record.tree.moveCount() &&
               (record.isUnplayed() || saved.result() == record.result());
    }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % count); }

    template <typename Item>
    Item* pickUsable(QList<Item*> items)
    {
        items.removeIf([](const Item* item) { return !item->isEnabled() || !item->isVisible(); });
        return items.isEmpty() ? nullptr : items[below(items.size())];
    }

    static QList<QAction*> entriesOf(const QWidget& menu)
    {
        QList<QAction*> entries;
        for (QAction* action : menu.actions()) {
            if (action->isVisible() && !action->isSeparator())
                entries << (action->menu() ? entriesOf(*action->menu()) : QList{action});
        }
        return entries;
    }

    QString useWindow()
    {
        if (QApplication::activeWindow() != &m_program.window)
            m_program.activate();
        if (below(m_friend.isConnected() ? 4 : 400) == 0)
            return actAsFriend();
        const int choice = below(100);
        if (choice < 40)
            return clickBoard();
        if (choice < 70)
            return pressKey(m_program.window);
        if (choice < 80)
            return clickButton(*m_program.window.centralWidget());
        if (choice < 83)
            return clickAnywhere();
        // Or most of the time would be spent in the other four places.
        if (choice < 86)
            return triggerSoon(
                m_program.shell().action(below(3) == 0 ? Command::GoToAnalyse : Command::GoToPlay));
        // The window itself holds the commands that no menu shows.
        return triggerSoon(pickUsable(entriesOf(*m_program.window.menuBar()) + entriesOf(m_program.window)));
    }

    static QString triggerSoon(QAction* action)
    {
        const QString text = action->text();
        // As an event, so that it is timed like any other.
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        return "trigger " + text;
    }

    QString actAsFriend()
    {
        if (!m_friend.isConnected()) {
            m_friend.network.begin(hostTicket());
            m_program.session.takeSeat(guestTicket(m_friend.port()));
            return soon([this] { return m_program.table.link().isUp; }) ? "join the friend"
                                                                        : "miss the friend";
        }
        const int choice = below(40);
        if (m_friend.network.request())
            m_friend.network.answer(choice % 2 == 0);
        else if (choice == 0)
            m_friend.network.leave();
        else if (choice == 1)
            m_friend.table.resign();
        else if (choice == 2)
            m_friend.table.askForRematch();
        else
            m_friend.table.enter(nearCentre(m_friend.model.position().board()));
        QTest::qWait(1);
        return QString("the friend's choice %1").arg(choice);
    }

    /// So that games come to an end.
    Point nearCentre(const Board& board) { return board.centre() + Direction{below(5) - 2, below(5) - 2}; }

    QString clickBoard()
    {
        BoardWidget* board = pickUsable(m_program.window.findChildren<BoardWidget*>());
        if (!board)
            return {};
        const Point point = nearCentre(board->scene().board);
        QTest::mouseClick(board, Qt::LeftButton, {}, board->cellRect(point).center().toPoint());
        return "click " + toQString(point);
    }

    QString clickAnywhere()
    {
        QWidget* area = m_program.window.centralWidget();
        const QPoint place =
            area->mapTo(&m_program.window, QPoint(below(area->width()), below(area->height())));
        QTest::mouseClick(m_program.window.windowHandle(), Qt::LeftButton, {}, place);
        return "click somewhere";
    }

    QString pressKey(const QWidget& window)
    {
        static const QStringList keys{"Left",      "Right", "Up",   "Down",   "Return", "Space", "Tab",
                                      "Shift+Tab", "Esc",   "PgUp", "PgDown", "Home",   "End",   "Backspace",
                                      "Del",       "H",     "8",    "Ctrl+Z", "Ctrl+Y", "F2"};
        const QString& key = keys[below(keys.size())];
        // QTest presses a modifier by itself first, and a dialog can be gone by the time of the key.
        if (&window == &m_program.window)
            QTest::keySequence(window.windowHandle(), QKeySequence(key));
        else
            QTest::keyClick(window.windowHandle(), QKeySequence(key)[0].key());
        return "press " + key;
    }

    QString clickButton(const QWidget& window)
    {
        QAbstractButton* button = pickUsable(window.findChildren<QAbstractButton*>());
        if (!button)
            return {};
        const QString text = button->text();
        button->click();
        return "push " + text;
    }

    QString useDialog(QDialog& dialog)
    {
        const QString title = dialog.windowTitle();
        if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            static const QStringList names{"a.sgf", "b.txt", "c.sgf", "d.lib", "e.png"};
            const QString path = m_folder.filePath(names[below(names.size())]);
            files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.done(files->fileMode() == QFileDialog::AnyFile || QFile::exists(path) ? QDialog::Accepted
                                                                                         : QDialog::Rejected);
        } else if (dialog.inherits("QPrintDialog")) {
            // It is Qt's own, and leads to real printers.
            dialog.reject();
        } else if (below(3) == 0) {
            dialog.done(below(3) == 0 ? QDialog::Rejected : QDialog::Accepted);
        } else {
            return title + ": " + (below(4) == 0 ? clickButton(dialog) : pressKey(dialog));
        }
        return "end " + title;
    }

    std::mt19937 m_random;
    QTemporaryDir m_folder;
    QTemporaryDir m_friendsFolder;
    End m_friend{m_friendsFolder};
    WindowFixture m_program;
};

} // namespace wuzi::test
