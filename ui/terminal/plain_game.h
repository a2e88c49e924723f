#pragma once

#include "ui/terminal/commands.h"

#include <QTextStream>

namespace wuzi {

/// The game in plain lines, for pipes, scripts and screen readers.
class PlainGame : public QObject {
    Q_OBJECT

public:
    /// `echoesInput` is for input that the terminal does not show by itself.
    PlainGame(Commands& commands, bool echoesInput);

    /// Returns when the game ends, the user quits or the input runs out.
    void run();

private:
    void runAlone();
    void runConnected();
    /// Prints what has changed, and returns whether the game is over.
    bool showNetworkGame();
    void showLine(const QString& text);
    void showNotice(const QString& text);
    void showPlayersIfChanged();
    void showPrompt();
    void showBoardIfChanged();

    Commands& m_commands;
    bool m_echoesInput;
    QTextStream m_out{stdout};
    bool m_hasChanged = true;
    bool m_hasQuit = false;
    QString m_shownPlayers;
    // In a network game, where things are printed while the user is at the prompt.
    bool m_isAtPrompt = false;
    bool m_hasShownResult = false;
    QString m_shownStatus;
};

} // namespace wuzi
