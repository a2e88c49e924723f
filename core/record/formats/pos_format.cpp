#include "core/record/formats/alternating.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf_values.h"

namespace wuzi {
namespace {

constexpr int posPass = 240;
constexpr qsizetype posMaxMoves = 255;

/// The ZJRenju server names a file table#rule#Black#White#swap#outcome.
enum ZjField : std::uint8_t { ZjRule = 1, ZjBlack, ZjWhite, ZjSwap, ZjOutcome, ZjFieldCount };

/// Empty unless `field` is one of the server's numbers, which are not Gomocup's.
QString zjRuleName(const QString& field)
{
    static const QHash<QString, QString> names{{"0", "Sakata"}, {"1", "RIF"}, {"2", "Two swap"}};
    return names.value(field);
}

QString zjResult(const QString& field)
{
    static const QHash<QString, QString> results{{"1", "W+F"}, {"2", "0"},   {"3", "B+"},  {"4", "W+"},
                                                 {"5", "B+R"}, {"6", "W+R"}, {"7", "B+T"}, {"8", "W+T"}};
    return results.value(field);
}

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

    std::optional<Rule> rule;
    Properties details;
    if (const QStringList fields = reader.baseName().split(u'#'); fields.size() == ZjFieldCount) {
        const QString serversRule = zjRuleName(fields[ZjRule]);
        const bool isFromServer = !serversRule.isEmpty();
        rule = isFromServer ? Rule::Renju : ruleNamedBy(fields[ZjRule]);
        details = {{"RU", {isFromServer ? serversRule : fields[ZjRule]}},
                   {"PB", {fields[ZjBlack]}},
                   {"PW", {fields[ZjWhite]}},
                   {"RE", {isFromServer ? zjResult(fields[ZjOutcome]) : QString()}},
                   {"GN", {reader.baseName()}}};
    }
    reader.addMoves(reader.newGame(renlibBoardSize, rule), moves, 0, details);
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
