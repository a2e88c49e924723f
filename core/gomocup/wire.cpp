#include "core/gomocup/wire.h"

#include <QStringList>

namespace wuzi::gomocup {

std::optional<QList<int>> parseNumbers(QStringView text, qsizetype count)
{
    QList<int> numbers;
    for (const QStringView field : text.split(u',')) {
        bool isNumber = false;
        numbers << field.toInt(&isNumber);
        if (!isNumber)
            return std::nullopt;
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

std::optional<Move> moveFromWire(int x, int y, int boardSize)
{
    if (x == -1 && y == -1)
        return Move::pass();
    if (x < 0 || x >= boardSize || y < 0 || y >= boardSize)
        return std::nullopt;
    return Point{x, boardSize - 1 - y};
}

QString toWire(Move move, int boardSize)
{
    if (move.isPass())
        return "-1,-1";
    return QString("%1,%2").arg(move.point().column).arg(boardSize - 1 - move.point().row);
}

QString lineToWire(const std::vector<Move>& moves, int boardSize)
{
    QStringList points;
    for (const Move move : moves)
        points << toWire(move, boardSize);
    return points.join(u' ');
}

QString toSpacedWire(Move move, int boardSize)
{
    return toWire(move, boardSize).replace(u',', u' ');
}

std::optional<Rule> ruleFromWire(qint64 number)
{
    // The number is a set of flags, and Renju's may come with that for exactly five.
    constexpr int renjuAndExactlyFive = 5;
    return number == renjuAndExactlyFive ? Rule::Renju : ruleNumbered(number);
}

} // namespace wuzi::gomocup
