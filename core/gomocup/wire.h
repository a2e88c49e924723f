#pragma once

#include "core/rules/move.h"
#include "core/rules/variant.h"

#include <QList>
#include <QString>

#include <optional>
#include <vector>

/// How the Gomocup protocol writes things.
namespace wuzi::gomocup {

/// The numbers of "7,8,1"; empty unless there are exactly `count`.
std::optional<QList<int>> parseNumbers(QStringView text, qsizetype count);

/// x counts from the left and y from the top. "-1,-1" is a pass. Empty for a point off the board.
std::optional<Move> moveFromWire(int x, int y, int boardSize);
QString toWire(Move move, int boardSize);
/// With spaces between the moves.
QString lineToWire(const std::vector<Move>& moves, int boardSize);
/// "7 8", as the messages of Yixin-Board's openings have it.
QString toSpacedWire(Move move, int boardSize);

/// The rule of "INFO rule"; empty for continuous games and unknown numbers.
std::optional<Rule> ruleFromWire(qint64 number);

} // namespace wuzi::gomocup
