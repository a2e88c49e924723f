#pragma once

#include "core/record/move_text.h"
#include "tests/support/scripted_player.h"
#include "ui/analyse/analyse_place.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>

namespace wuzi::test {

/// The whole window as the program wires it, shown and active, with its files in `folder`.
struct WindowFixture {
    explicit WindowFixture(const QTemporaryDir& folder, PlayerFactory (*players)(QSettings&) = nullptr)
        : WindowFixture(QDir(folder.path()), players)
    {
    }

    explicit WindowFixture(const QDir& folder, PlayerFactory (*players)(QSettings&) = nullptr)
        : settings(folder.filePath("settings.ini"), QSettings::IniFormat),
          workspace(settings, folder),
          session(workspace, players ? players(settings) : scriptedPlayers),
          window(workspace, session, language)
    {
        session.resume();
        window.returnToLastPlace();
        window.show();
        activate();
    }

    void activate()
    {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    Shell& shell() const { return *window.findChild<Shell*>(); }
    AnalysePlace& analyse() const { return *window.findChild<AnalysePlace*>(); }
    Tabs& tabs() const { return analyse().tabs(); }
    QString gamesFolder() const { return workspace.dataFolder().filePath("games"); }
    /// The board, the model and the moves are those of Analyse while that is in front, and else Play's.
    BoardPlace& place() const { return analyse().isInFront() ? analyse() : *window.findChild<BoardPlace*>(); }
    BoardWidget& board() const { return place().board(); }
    GameModel& shown() const { return place().model(); }
    MessageBar& messages() const { return *window.findChild<MessageBar*>(); }
    QString moves() const { return toQString(shown().record().movesTo(shown().currentNode())); }

    /// Sends keys, such as "Ctrl+Z", to whatever has the focus.
    void press(const QString& keys) const { QTest::keySequence(window.windowHandle(), QKeySequence(keys)); }
    /// For a key that reads or writes a file.
    void pressAndSettle(const QString& keys)
    {
        press(keys);
        settle();
    }
    /// Types each of the space-separated moves, and Enter.
    void type(const QString& typedMoves) const
    {
        for (const QString& move : typedMoves.split(u' ')) {
            QTest::keyClicks(window.focusWidget(), move);
            press("Return");
        }
    }
    void drop(const QMimeData& data) const
    {
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(shell().front(), &enter);
        QApplication::sendEvent(shell().front(), &release);
    }
    void open(const QString& path)
    {
        window.openFile(path);
        settle();
    }
    /// Until all that is due has been read and written.
    void settle()
    {
        window.finishWriting();
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return !tabs().isBusy(); }, 60'000));
        window.finishWriting();
        QCoreApplication::processEvents();
    }
    /// The menu entry with that text, written without its mnemonic and ellipsis.
    QAction* action(const QString& text) const
    {
        QCoreApplication::sendPostedEvents(&shell(), QEvent::MetaCall);
        for (QAction* candidate : window.findChildren<QAction*>()) {
            if (candidate->iconText() == text)
                return candidate;
        }
        qFatal("No action is called %s", qPrintable(text));
    }

    QSettings settings;
    Language language;
    Workspace workspace;
    PlaySession session;
    GameModel& model = session.model();
    Table& table = session.table();
    MainWindow window;
};

/// Of the label with that name in the place in front; empty while it is out of sight.
inline QString textOf(const WindowFixture& program, const char* label)
{
    const auto* found = program.shell().front()->findChild<QLabel*>(label);
    return found && found->isVisible() ? found->text() : QString();
}

} // namespace wuzi::test
