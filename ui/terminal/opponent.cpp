#include "ui/terminal/opponent.h"

#include "ui/terminal/command_word.h"

namespace wuzi {

std::optional<Opponent> Opponent::parse(const QString& words, int lastLevel)
{
    // The colon is for those who know "computer:3" from the command line.
    QStringList rest = QString(words).replace(u':', u' ').split(u' ', Qt::SkipEmptyParts);
    if (rest.isEmpty() || !isKind(rest.first()))
        return std::nullopt;
    const QString kind = rest.takeFirst();
    Opponent chosen;
    if (isWord(kind, "human"))
        return rest.isEmpty() ? std::optional(chosen) : std::nullopt;

    if (!rest.isEmpty() && (isWord(rest.last(), "black") || isWord(rest.last(), "white")))
        chosen.userColour = isWord(rest.takeLast(), "black") ? Stone::Black : Stone::White;
    bool isNumber = true;
    const int level = rest.isEmpty() ? lastLevel : rest.first().toInt(&isNumber);
    if (!isNumber || rest.size() > 1 || level < PlayerChoice::minLevel || level > PlayerChoice::maxLevel)
        return std::nullopt;
    chosen.player = PlayerChoice::computer(level);
    return chosen;
}

bool Opponent::isKind(const QString& word)
{
    return isWord(word, QT_TRANSLATE_NOOP("wuzi::Commands", "computer")) ||
           isWord(word, QT_TRANSLATE_NOOP("wuzi::Commands", "human"));
}

QString Opponent::help()
{
    return tr(
        "To choose an opponent: new computer 3 (levels 0 to 8; add white to play White), or new human.");
}

GameSetup Opponent::seatedIn(GameSetup setup) const
{
    setup.black = {};
    setup.white = player;
    return userColour == Stone::Black ? setup : setup.swapped();
}

} // namespace wuzi
