#include "core/record/formats/format_functions.h"
#include "core/record/formats/text_lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {

bool beginsOpenings(QStringView text)
{
    static const QRegularExpression firstOffset(R"(^[-+−]?\d+[ \t]*[,;\t][ \t]*[-+−]?\d)");
    return headOf(text).contains(firstOffset);
}

void readOpenings(const QString& text, Reader& reader)
{
    const Variant variant = reader.options().variant;
    const Point centre{variant.size / 2, variant.size - 1 - variant.size / 2};
    reader.noteAssumedSize();
    for (TextLines lines(text, reader); lines.next() && !lines.pausesHere();) {
        const QList<int> numbers = numbersOn(lines.line());
        if (numbers.isEmpty() || numbers.size() % 2 != 0)
            lines.failToRead();
        const auto offset = [&](qsizetype index) {
            return std::clamp(numbers[index], -maxBoardSize, maxBoardSize);
        };
        std::vector<Move> moves;
        for (qsizetype index = 0; index + 1 < numbers.size(); index += 2)
            moves.emplace_back(centre + Direction{offset(index), -offset(index + 1)});
        if (!moves.empty())
            reader.addMoves(reader.newGame(variant.size), moves, lines.number());
    }
}

} // namespace wuzi
