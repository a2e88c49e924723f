#include "core/record/move_text.h"

#include "core/rules/notation.h"

namespace wuzi {
namespace {

/// Also the characters that break a line, or that turn around the text after them.
bool isControl(QChar character)
{
    switch (character.direction()) {
    case QChar::DirLRE:
    case QChar::DirRLE:
    case QChar::DirLRO:
    case QChar::DirRLO:
    case QChar::DirPDF:
    case QChar::DirLRI:
    case QChar::DirRLI:
    case QChar::DirFSI:
    case QChar::DirPDI: return true;
    default:
        return character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
               character == QChar::ParagraphSeparator;
    }
}

} // namespace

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
        if (isControl(character))
            character = character.isSpace() ? QChar(QChar::Space) : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

} // namespace wuzi
