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
          autosave(model, folder.path()),
          table(model, players ? players(settings) : scriptedPlayers),
          window(model, table, autosave, settings, language)
    {
        const bool isResumed = autosave.resume();
        if (!isResumed)
            model.start(GameSetup().newRecord(QDateTime::currentDateTime()));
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
    /// The board, the model and the moves are those of Analyse while that is in front, and else Play's.
    BoardPlace& place() const { return analyse().isInFront() ? analyse() : *window.findChild<BoardPlace*>(); }
    BoardWidget& board() const { return place().board(); }
    GameModel& shown() const { return place().model(); }
    MessageBar& messages() const { return *window.findChild<MessageBar*>(); }
    QString moves() const { return toQString(shown().record().movesTo(shown().currentNode())); }

    /// Sends keys, such as "Ctrl+Z", to whatever has the focus.
    void press(const QString& keys) const { QTest::keySequence(window.windowHandle(), QKeySequence(keys)); }
    /// The same for a key that takes the game to Analyse, by way of its file.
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
        autosave.waitUntilWritten();
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return !analyse().session().isBusy(); }, 60'000));
        analyse().session().waitUntilWritten();
    }
    /// The menu entry with that text, written without its mnemonic and ellipsis.
    QAction* action(const QString& text) const
    {
        for (QAction* candidate : window.findChildren<QAction*>()) {
            if (candidate->iconText() == text)
                return candidate;
        }
        qFatal("No action is called %s", qPrintable(text));
    }

    QSettings settings;
    Language language;
    GameModel model;
    Autosave autosave;
    Table table;
    MainWindow window;
};

/// Of the label with that name in the place in front; empty while it is out of sight.
inline QString textOf(const WindowFixture& program, const char* label)
{
    const auto* found = program.shell().front()->findChild<QLabel*>(label);
    return found && found->isVisible() ? found->text() : QString();
}

} // namespace wuzi::test
