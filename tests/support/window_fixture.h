#pragma once

#include "core/record/move_text.h"
#include "tests/support/scripted_player.h"
#include "ui/window/main_window.h"

#include <QMenuBar>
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
        if (!autosave.resume())
            model.start(GameSetup().newRecord(QDateTime::currentDateTime()));
        window.show();
        activate();
    }

    void activate()
    {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    BoardWidget& board() const { return *window.findChild<BoardWidget*>(); }
    MessageBar& messages() const { return *window.findChild<MessageBar*>(); }
    QString moves() const { return toQString(model.record().movesTo(model.currentNode())); }

    /// Sends keys, such as "Ctrl+Z", to whatever has the focus.
    void press(const QString& keys) const { QTest::keySequence(window.windowHandle(), QKeySequence(keys)); }
    /// Types each of the space-separated moves, and Enter.
    void type(const QString& typedMoves) const
    {
        for (const QString& move : typedMoves.split(u' ')) {
            QTest::keyClicks(window.focusWidget(), move);
            press("Return");
        }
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

} // namespace wuzi::test
