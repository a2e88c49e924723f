#include "core/record/formats/alternating.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

/// Two names, the status and the result.
constexpr qsizetype psqMaxClosingLines = 4;

/// A time-out or an engine's error. It does not say whose.
constexpr const char* psqStatusProperty = "WZSTATUS";

bool isPsqMove(const QList<int>& numbers)
{
    return numbers.size() == 2 || numbers.size() == 3;
}

/// Takes the status, and the referee's "result,league" after it, off the end of `closing`.
bool takePsqEnding(QStringList& closing, GameRecord& game, const QString& baseName)
{
    static const QRegularExpression resultLine(R"(^([012])\s*,\s*(\D.*)$)");
    static const QRegularExpression statusLine(R"(^(-\d+|0|15)$)");
    // The number in the result line names a player, whose colour is unknown. The one in the referee's file
    // name is a colour.
    static const QRegularExpression refereeName(R"(^\d{1,3}_[^_]+_[^_]+_([012])$)");
    if (const auto match = resultLine.match(closing.value(closing.size() - 1)); match.hasMatch()) {
        if (const auto rule = ruleNamedBy(match.captured(2))) {
            game.variant.rule = *rule;
            game.isRuleAssumed = false;
        }
        game.tree.setValue(NodeId::Root, "EV", match.captured(2));
        if (match.captured(1) == u"0")
            game.setResult({Ending::Agreement});
        closing.removeLast();
    }
    if (closing.isEmpty() || !closing.last().contains(statusLine))
        return false;
    const QString status = closing.takeLast();
    if (status != u"-1" && status != u"0")
        game.tree.setValue(NodeId::Root, psqStatusProperty, status);
    const bool isFromReferee = status == u"-1" && closing.size() == 2;
    if (const auto match = refereeName.match(baseName); isFromReferee && match.hasMatch())
        game.tree.setValue(NodeId::Root, "RE", QStringList{"0", "B+", "W+"}[match.captured(1).toInt()]);
    return true;
}

void takeUnknownPsqEnding(QStringList& closing, TextLines& lines, const Reader& reader)
{
    // A status that is not one of the known ones can only be told from a cut-off move by what ends it.
    if (closing.size() % 2 == 1 && numbersOn(closing.last()).size() == 1 && !lines.endsAbruptly())
        closing.removeLast();
    else if (!reader.hasFailed())
        lines.reportMissingEnd();
}

/// Piskvork takes any name without this for an engine's file, and tries to run it.
constexpr QStringView personMark = u"homo-";

bool isEngineFile(const QString& name)
{
    static const QRegularExpression engineFile(R"(^(?!homo-)(pbrain-.*|.*\.(exe|zip))$)",
                                               QRegularExpression::CaseInsensitiveOption);
    return name.contains(engineFile);
}

/// Piskvork gives people numbers in place of names.
bool isSeatNumber(QStringView name)
{
    return name == u"1" || name == u"2";
}

QString nameInPsq(const QString& line)
{
    if (!line.startsWith(personMark, Qt::CaseInsensitive))
        return line == u"?" ? QString() : line;
    const QString name = line.sliced(personMark.size());
    return isSeatNumber(name) ? QString() : name.trimmed();
}

QByteArray psqName(const GameRecord& game, Stone colour)
{
    QString name = printable(game.playerName(colour)).trimmed();
    if (name.isEmpty())
        name = colour == Stone::Black ? "1" : "2";
    else if (isSeatNumber(name))
        name.prepend(u' ');
    return (isEngineFile(name) ? name : personMark.toString() + name).toUtf8() + "\r\n";
}

} // namespace

bool fitsPsq(const QString& name)
{
    return printable(name) == name;
}

bool beginsPsq(QStringView text)
{
    return headOf(text).startsWith(u"Piskvorky", Qt::CaseInsensitive);
}

void readPsq(const QString& text, Reader& reader)
{
    static const QRegularExpression headerLine(R"((\d+)\s*[xX×]\s*(\d+)(?:\s*,[^,]*,\s*(\d))?)");
    TextLines lines(text, reader);
    if (!lines.next())
        return;
    const auto header = headerLine.match(toHalfWidth(lines.line().toString()));
    if (!header.hasMatch())
        return lines.failToRead();
    const int size = header.captured(1).toInt();
    if (!reader.acceptsSize(size, header.captured(2).toInt()))
        return;

    GameRecord game = reader.newGame(size);
    NodeId node = NodeId::Root;
    QStringList closing;
    qsizetype closingStart = 0;
    for (int count = 0; lines.next();) {
        const QList<int> numbers = numbersOn(lines.line());
        if (closing.isEmpty() && isPsqMove(numbers)) {
            if (std::min(numbers[0], numbers[1]) < 1 || std::max(numbers[0], numbers[1]) > size) {
                reader.failOffBoard(lines.number(), count + 1, size);
                break;
            }
            ++count;
            if (!reader.countNode(count))
                break;
            node = game.tree.addChild(node, count % 2 == 1 ? Stone::Black : Stone::White,
                                      Point{numbers[0] - 1, size - numbers[1]});
            if (numbers.value(2) != 0)
                game.tree.setValue(node, moveTimeProperty, QString::number(numbers[2]));
            continue;
        }
        if (closing.isEmpty())
            closingStart = lines.number();
        if (isPsqMove(numbers) || closing.size() == psqMaxClosingLines) {
            reader.failToRead(closingStart, closing.first());
            closing.clear();
            break;
        }
        closing << lines.line().toString();
    }

    if (!takePsqEnding(closing, game, reader.baseName()))
        takeUnknownPsqEnding(closing, lines, reader);
    if (closing.size() == 2) {
        const Stone firstNamed = header.captured(3) == u"1" ? Stone::White : Stone::Black;
        game.setPlayerName(firstNamed, nameInPsq(closing[0]));
        game.setPlayerName(opponent(firstNamed), nameInPsq(closing[1]));
    } else if (!closing.isEmpty()) {
        reader.failToRead(closingStart, closing.first());
    }
    reader.addGame(std::move(game));
}

QByteArray writePsq(const Games& games, const WriteOptions& /*options*/)
{
    const GameRecord& game = games.first();
    const int size = game.variant.size;
    // A person is 0. Gomocup's referee writes 11 for every engine.
    const auto code = [&](Stone colour) { return isEngineFile(game.playerName(colour)) ? "11" : "0"; };
    QByteArray out = QString("Piskvorky %1x%1, %2:%3, 0\r\n")
                         .arg(size)
                         .arg(code(Stone::Black), code(Stone::White))
                         .toLatin1();
    const AlternatingLine line = alternatingLine(game);
    for (qsizetype index = 0, length = line.lengthWithoutPasses(); index < length; ++index) {
        const auto [column, row] = line.moves[index].point();
        const int milliseconds = game.tree.value(line.nodes[index], moveTimeProperty).toInt();
        out += QString("%1,%2,%3\r\n").arg(column + 1).arg(size - row).arg(milliseconds).toLatin1();
    }
    if (!game.playerName(Stone::Black).isEmpty() || !game.playerName(Stone::White).isEmpty())
        out += psqName(game, Stone::Black) + psqName(game, Stone::White);
    return out + "-1\r\n";
}

} // namespace wuzi
