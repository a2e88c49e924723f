#include "core/record/formats/format_functions.h"
#include "core/record/formats/iso_date.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

const QRegularExpression& c5Start()
{
    static const QRegularExpression start(R"(^\{\s*\[\s*C5\s*\])", QRegularExpression::CaseInsensitiveOption);
    return start;
}

/// The rest of a header stays as it was typed, since it holds names.
QString withPlainBrackets(QString line)
{
    return line.replace(u'｛', u'{').replace(u'｝', u'}').replace(u'［', u'[').replace(u'］', u']');
}

QString c5Result(const QString& words)
{
    static const QRegularExpression black("^(先手|黑[方棋]?)[胜勝]");
    static const QRegularExpression white("^([后後]手|白[方棋]?)[胜勝]");
    static const QRegularExpression drawn("^[平和][局棋]?$");
    if (words.contains(black) || words.contains(white))
        return words.contains(black) ? "B+" : "W+";
    return words.contains(drawn) ? "0" : "";
}

/// The two teams, the result, the date with the place, and the event. Some programs leave out a pair of
/// brackets, and some give the place its own.
Properties c5Details(const QString& header)
{
    static const QRegularExpression field(R"(\[([^\]]*)\]|([^\[\]\s;][^\[\];]*))");
    static const QRegularExpression dated(
        R"(^(\d{4}(?:[-./]\d\d?){0,2})(?:\s+\d\d?(?::\d\d?)+)?(?:\s+|$)(.*))");
    QStringList fields;
    for (const auto& match : field.globalMatch(header))
        fields << match.captured(match.lastCapturedIndex()).trimmed();
    constexpr qsizetype usualFields = 5;
    const QRegularExpressionMatch when = dated.match(fields.value(3));
    QStringList places{when.hasMatch() ? when.captured(2) : fields.value(3)};
    if (fields.size() > usualFields)
        places += fields.mid(usualFields - 1, fields.size() - usualFields);
    return {{"PB", {fields.value(0)}},
            {"PW", {fields.value(1)}},
            {"RE", {c5Result(fields.value(2))}},
            {"DT", {isoDate(when.captured(1))}},
            {"PC", {places.join(u' ').trimmed()}},
            {"EV", {fields.size() < usualFields ? QString() : fields.last()}}};
}

/// `text` is what stands between the tag and the closing brace, and began on `line`.
void readC5Game(const QString& text, qsizetype line, Reader& reader)
{
    // Fields in brackets, and anything else that is not a move.
    static const QRegularExpression beforeMoves(R"(^(?:\[[^\]]*+\]|(?![BWbw]\s*[(（]).)*+)");
    static const QRegularExpression stone(
        R"(\G([BW])\s*\(\s*([A-Z])\s*,\s*(\d+)\s*\)\s*(MARK\s*\[[^\]]*\])?[\s;]*)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch header = beforeMoves.match(text);
    const QString body = toHalfWidth(text.sliced(header.capturedEnd()));
    std::vector<Move> moves;
    qsizetype end = 0;
    for (const auto& match : stone.globalMatch(body)) {
        const std::optional<Move> move = readMove(match.captured(2) + match.captured(3));
        if (!move || std::ssize(moves) > reader.options().limits.depth)
            break;
        if ((match.captured(1).toUpper() == u"B") != (moves.size() % 2 == 0)) {
            reader.failAtLine(line, Reader::tr("Move %1 is out of turn.").arg(moves.size() + 1));
            break;
        }
        if (match.capturedLength(4) > 0)
            reader.notice(Reader::tr("The marks on moves were passed over."));
        moves.push_back(*move);
        end = match.capturedEnd();
    }
    if (end < body.size())
        reader.failToRead(line, QStringView(body).sliced(end));
    GameRecord game = reader.newGame(defaultBoardSize);
    // The competitions forbid fouls, and the file's name says nothing of its format.
    if (game.isRuleAssumed)
        game.variant.rule = Rule::Renju;
    reader.addMoves(std::move(game), moves, line, c5Details(header.captured()));
}

} // namespace

bool beginsC5(QStringView text)
{
    return headOf(text).contains(c5Start());
}

void readC5(const QString& text, Reader& reader)
{
    TextLines lines(text, reader);
    std::optional<QString> game;
    qsizetype firstLine = 0;
    while (lines.next() && (game || !lines.pausesHere())) {
        for (QString rest = withPlainBrackets(lines.line().toString());
             !rest.isEmpty() && !reader.isStopped();) {
            if (!game) {
                const QRegularExpressionMatch start = c5Start().match(rest);
                if (!start.hasMatch())
                    return reader.failToRead(lines.number(), rest);
                rest = rest.sliced(start.capturedEnd());
                game.emplace();
                firstLine = lines.number();
            }
            const qsizetype brace = rest.indexOf(u'}');
            *game += (brace < 0 ? rest : rest.first(brace)) + u' ';
            if (game->size() > reader.options().limits.lineLength)
                return reader.failToRead(firstLine, *game);
            if (brace < 0)
                break;
            readC5Game(*std::exchange(game, std::nullopt), firstLine, reader);
            rest = rest.sliced(brace + 1).trimmed();
        }
    }
    if (game && !reader.isStopped()) {
        lines.reportMissingEnd();
        readC5Game(*game, firstLine, reader);
    }
}

} // namespace wuzi
