#pragma once

#include "core/record/formats/sgf.h"

#include <random>

namespace wuzi::test {

inline GameRecord sgfGame(const QByteArray& sgf)
{
    return readSgf(sgf).games.value(0);
}

/// The moves and properties of a record as SGF, without its header and line breaks.
inline QByteArray sgfBody(const GameRecord& game)
{
    const QByteArray sgf = writeSgf({game.variant, game.tree}).replace('\n', "");
    return sgf.sliced(sgf.indexOf(']', sgf.indexOf("RU[")) + 1).chopped(1);
}

/// Text with what formats find hard: their own punctuation, line breaks, and Chinese.
inline QString randomText(std::mt19937& random)
{
    const QString letters = "ab ]\\[:;()\n黑濤許";
    QString text;
    for (auto length = 1 + random() % 8; length > 0; --length)
        text += letters[static_cast<qsizetype>(random() % letters.size())];
    return text;
}

} // namespace wuzi::test
