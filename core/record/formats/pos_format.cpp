#include "core/record/formats/alternating.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf_values.h"

namespace wuzi {
namespace {

constexpr int posPass = 240;
constexpr qsizetype posMaxMoves = 255;

} // namespace

void readPos(const QByteArray& bytes, Reader& reader)
{
    const qsizetype count = static_cast<std::uint8_t>(bytes.front());
    if (bytes.size() > count + 1) {
        reader.fail(Reader::tr("This is not a .pos file: it is longer than its count of moves allows."));
        return;
    }
    if (bytes.size() <= count)
        reader.fail(Reader::tr("The file is cut off at byte %L1.").arg(bytes.size()));
    std::vector<Move> moves;
    for (const char byte : bytes.sliced(1)) {
        const int code = static_cast<std::uint8_t>(byte);
        moves.push_back(code == posPass
                            ? Move::pass()
                            : Point{code % renlibBoardSize, renlibBoardSize - 1 - code / renlibBoardSize});
    }

    Variant variant{reader.options().variant.rule, renlibBoardSize};
    Properties details;
    // The ZJRenju server names a file table#rule#Black#White#swap#outcome.
    if (const QStringList fields = reader.baseName().split(u'#'); fields.size() == 6) {
        variant.rule = ruleNamedBy(fields[1]).value_or(variant.rule);
        details = {
            {"RU", {fields[1]}}, {"PB", {fields[2]}}, {"PW", {fields[3]}}, {"GN", {reader.baseName()}}};
    }
    reader.addLine(variant, moves, 0, details);
}

QByteArray writePos(const Games& games, const WriteOptions& /*options*/)
{
    QByteArray out;
    for (const Move move : alternatingLine(games.first()).moves) {
        const auto [column, row] = move.point();
        out += static_cast<char>(move.isPass() ? posPass
                                               : renlibBoardSize * (renlibBoardSize - 1 - row) + column);
    }
    out.truncate(posMaxMoves);
    return static_cast<char>(out.size()) + out;
}

} // namespace wuzi
