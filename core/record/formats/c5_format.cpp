#include "core/record/formats/format_functions.h"
#include "core/record/formats/iso_date.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

const QRegularExpression& c5Start()
{
    static const QRegularExpression start(R"(\{\s*\[\s*C5\s*\])", QRegularExpression::CaseInsensitiveOption);
    return start;
}

/// The rest of a header stays as it was typed, since it holds names.
QString withPlainBrackets(QString line)
{
    return line.replace(u'｛', u'{').replace(u'｝', u'}').replace(u'［', u'[').replace(u'］', u']');
}

/// The result is typed freely: who won, or else who lost, by the side or by the team's name.
QString c5Result(QString words, const QString& blackTeam, const QString& whiteTeam)
{
    static const QRegularExpression drawn("^[平和][局棋]?$");
    static const QRegularExpression won("(?:^|[,，(（])(?:(先手|黑)|[后後]手|白)[方棋]?[获獲]?[胜勝]");
    static const QRegularExpression lost(
        "^(?:(先手|黑)|[后後]手|白)[方棋]?(?:[认認][输輸]|超[时時]|禁手|判?[负負])");
    for (const auto& [team, side] : {std::pair{blackTeam, QString("黑")}, {whiteTeam, QString("白")}}) {
        if (blackTeam != whiteTeam && !team.isEmpty() && words.size() == team.size() + 1 &&
            words.startsWith(team))
            words = side + words.back();
    }
    words.remove(u' ');
    if (const QRegularExpressionMatch winner = won.match(words); winner.hasMatch())
        return winner.hasCaptured(1) ? "B+" : "W+";
    if (const QRegularExpressionMatch loser = lost.match(words); loser.hasMatch())
        return loser.hasCaptured(1) ? "W+" : "B+";
    return words.contains(drawn) ? "0" : "";
}

/// The two teams, the result, the date with the place, and the event. Some programs leave out a pair of
/// brackets, and some give the place its own.
Properties c5Details(const QString& header, Reader& reader)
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
    const QString result = c5Result(fields.value(2), fields.value(0), fields.value(1));
    const QString unreadResult = result.isEmpty() ? fields.value(2) : QString();
    if (!unreadResult.isEmpty())
        reader.notice(
            Reader::tr("A result that could not be read was kept as a comment, and is not counted."));
    return {{"PB", {fields.value(0)}},
            {"PW", {fields.value(1)}},
            {"RE", {result}},
            {"C", {unreadResult}},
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
    reader.addMoves(std::move(game), moves, line, c5Details(header.captured(), reader));
}

/// False if no game starts in `text`. Whatever stands before one is reported as unreadable.
bool skipPastC5Start(QString& text, qsizetype line, Reader& reader)
{
    const QRegularExpressionMatch start = c5Start().match(text);
    if (start.capturedStart() != 0)
        reader.failToRead(line, text);
    if (start.hasMatch())
        text = text.sliced(start.capturedEnd());
    return start.hasMatch();
}

/// The closing brace, or the start of the next game if that comes first; -1 if there is neither.
qsizetype endOfC5Game(const QString& text)
{
    const qsizetype brace = text.indexOf(u'}');
    const qsizetype next = (brace < 0 ? text : text.first(brace)).indexOf(c5Start());
    return next < 0 ? brace : next;
}

} // namespace

bool beginsC5(QStringView text)
{
    return headOf(text).indexOf(c5Start()) == 0;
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
                if (!skipPastC5Start(rest, lines.number(), reader))
                    break;
                game.emplace();
                firstLine = lines.number();
            }
            const qsizetype end = endOfC5Game(rest);
            *game += (end < 0 ? rest : rest.first(end)) + u' ';
            if (game->size() > reader.options().limits.lineLength)
                return reader.failToRead(firstLine, *game);
            if (end < 0)
                break;
            rest = rest.sliced(end);
            if (rest.startsWith(u'}'))
                rest = rest.sliced(1).trimmed();
            else
                reader.failAtLine(firstLine, Reader::tr("The game has no ending."));
            readC5Game(*std::exchange(game, std::nullopt), firstLine, reader);
        }
    }
    if (game && !reader.isStopped()) {
        lines.reportMissingEnd();
        readC5Game(*game, firstLine, reader);
    }
}

} // namespace wuzi
