#include "core/record/formats/alternating.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/text_lines.h"

#include <QRegularExpression>

namespace wuzi {

bool beginsSav(QStringView text)
{
    static const QRegularExpression twoSizes(R"(^\d+[ \t]*[\r\n]\s*\d+[ \t]*([\r\n]|$))");
    return headOf(text).contains(twoSizes);
}

void readSav(const QString& text, Reader& reader)
{
    TextLines lines(text, reader);
    QList<int> header;
    while (header.size() < 3) {
        if (!lines.next())
            return reader.failAtLine(lines.number(), Reader::tr("The file ends in the middle of a game."));
        const QList<int> numbers = numbersOn(lines.line());
        if (numbers.size() != 1 || numbers[0] < 0)
            return lines.failToRead();
        header += numbers;
    }
    const int size = header[0];
    const int count = header[2];
    if (!reader.acceptsSize(header[1], size))
        return;

    std::vector<Move> moves;
    while (std::ssize(moves) <= reader.options().limits.depth && lines.next()) {
        const QList<int> numbers = numbersOn(lines.line());
        if (numbers.size() != 2 || numbers[0] < 0 || std::ssize(moves) == count) {
            lines.failToRead();
            break;
        }
        moves.emplace_back(Point{numbers[1], size - 1 - numbers[0]});
    }
    if (std::ssize(moves) < count)
        reader.failAtLine(lines.number(), Reader::tr("The file ends in the middle of a game."));
    reader.addMoves(reader.newGame(size), moves, 0);
}

QByteArray writeSav(const Games& games, const WriteOptions& /*options*/)
{
    const int size = games.first().variant.size;
    const AlternatingLine line = alternatingLine(games.first());
    const qsizetype count = line.lengthWithoutPasses();
    QString out = QString("%1\n%1\n%2\n").arg(size).arg(count);
    for (const Move move : std::span(line.moves).first(count))
        out += QString("%1 %2\n").arg(size - 1 - move.point().row).arg(move.point().column);
    return out.toLatin1();
}

} // namespace wuzi
