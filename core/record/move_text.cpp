#include "core/record/move_text.h"

#include "core/rules/notation.h"

namespace wuzi {

QString toQString(Move move)
{
    return QString::fromStdString(toString(move));
}

QString toQString(std::span<const Move> moves)
{
    return QString::fromStdString(toString(moves));
}

QString toHalfWidth(const QString& text)
{
    // The enumeration comma has no half-width twin in Unicode.
    return text.normalized(QString::NormalizationForm_KC).replace(u'、', u',');
}

TypedMoves readMoves(const QString& text)
{
    constexpr qsizetype quotedLength = 12;
    const std::string bytes = toHalfWidth(text).toStdString();
    auto [moves, unread] = parseMoves(bytes);
    return {std::move(moves), printable(QString::fromUtf8(unread).left(quotedLength))};
}

std::optional<Move> readMove(const QString& text)
{
    return parseMove(toHalfWidth(text).toStdString());
}

QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = character.isSpace() ? QChar(QChar::Space) : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

} // namespace wuzi
