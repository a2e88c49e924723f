#include "core/study/position_key.h"

#include <QCryptographicHash>

#include <algorithm>

namespace wuzi {

QString positionKey(const Position& position, Symmetry symmetry)
{
    const Board& board = position.board();
    QByteArray text = QByteArrayView(ruleName(position.variant().rule)).toByteArray();
    text += static_cast<char>(position.toMove());
    for (const Point point : board.points())
        text += static_cast<char>(board.at(transformed(point, inverse(symmetry), board.size())));
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(8).toHex();
}

QString symmetricKey(const Position& position)
{
    QString least = positionKey(position);
    for (const Symmetry symmetry : allSymmetries)
        least = std::min(least, positionKey(position, symmetry));
    return least;
}

} // namespace wuzi
