#pragma once

#include "core/rules/position.h"
#include "core/text/time_control.h"

#include <QCoreApplication>

namespace wuzi {

/// The game's vocabulary in the user's language, so that the window, the terminal and the tools say the same.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Wording)

public:
    static QString colour(Stone colour);
    /// In English, the colour's usual name. Chinese has one character for it in set phrases, such as 黑先.
    static QString shortColour(Stone colour);
    /// The user, where a player is named.
    static QString you();
    static QString toMove(Stone colour);
    /// "Black h8", or "Black passes".
    static QString moveMade(Stone colour, Move move);

    /// The name of the opponent at a level, from 0 to 8.
    static QString level(int level);
    /// "Level 3, Cat".
    static QString numberedLevel(int level);

    static QString rule(Rule rule);
    /// One sentence on what wins.
    static QString ruleSummary(Rule rule);
    /// "Renju, 15×15".
    static QString variant(Variant variant);

    /// "Black wins", "White wins" or "Draw".
    static QString result(const Outcome& outcome);
    /// How it ended: "Five in a row". Empty when that is not known.
    static QString ending(const Outcome& outcome);
    static QString resultWithEnding(const Outcome& outcome);

    static QString friendNotConnected();
    /// Why a program has lost.
    static QString forfeit(const QString& name, const QString& reason);
    /// "40 s", "1 min 30 s" or "2 h".
    static QString duration(std::chrono::milliseconds time);
    /// "10 min + 5 s a move".
    static QString timeControl(const TimeControl& control);

    static QString score(int blackWins, int whiteWins);

    /// "a, b and c".
    static QString list(QStringList items);
    /// "a, b or c".
    static QString choices(QStringList items);
    /// What --rule takes.
    static QString ruleNames();
    /// ".sgf, .lib or .txt": of the formats that are read, and of those that are written.
    static QString readableExtensions();
    static QString writableExtensions();
    /// "h8–j8", for stones in line order.
    static QString span(const std::vector<Point>& line);

    /// For something typed on the board.
    static QString notAPoint(const QString& text);
    static QString foul(const Foul& foul);
    /// Why `move` may not be played in `position`.
    static QString refusal(Refusal refusal, Move move, const Position& position);
};

} // namespace wuzi
