#pragma once

#include "ui/terminal/commands.h"
#include "ui/terminal/screen.h"

#include <QEventLoop>

namespace wuzi {

/// The game on the full terminal screen, with a cursor on the board.
class ScreenGame : public QObject {
    Q_OBJECT

public:
    ScreenGame(Commands& commands, Screen& screen);

    /// Returns when the user quits, or the terminal goes away.
    void run();

private:
    struct Glyph {
        QString text;
        Screen::Ink ink;
    };

    void takeKeys();
    void takeKey(const Screen::Key& key);
    void takeCharacter(char32_t character);
    void moveCursor(Direction step, bool isFast);
    void enter();

    Glyph glyphOf(Stone stone) const;
    void draw();
    void drawBoard();
    /// Returns the row after them.
    int drawPlayers(QPoint place);
    void drawText(QPoint place);

    Commands& m_commands;
    Screen& m_screen;
    QEventLoop m_loop;
    Point m_cursor;
    QString m_typed;
    QString m_remark;
    QString m_reply;
    QStringList m_chat;
};

} // namespace wuzi
