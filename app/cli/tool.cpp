#include "app/cli/tool.h"

#include "core/game/game_setup.h"
#include "core/record/move_text.h"
#include "core/support/console.h"
#include "core/support/line_reader.h"
#include "core/text/typed_position.h"

#include <QJsonDocument>
#include <QTextStream>

#include <cmath>

namespace wuzi {
namespace {

/// Qt escapes only the control characters of ASCII, and a terminal obeys others too.
QString safeJson(const QJsonObject& object)
{
    const QString json = QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
    const QString shown = printable(json);
    QString escaped;
    for (qsizetype place = 0; place < json.size(); ++place) {
        if (json[place] == shown[place])
            escaped += json[place];
        else
            escaped += QString::asprintf("\\u%04x", json[place].unicode());
    }
    return escaped;
}

} // namespace

QString resultKey(const Outcome& outcome)
{
    if (outcome.winner == Stone::None)
        return outcome.isOver() ? "draw" : "none";
    return outcome.winner == Stone::Black ? "black" : "white";
}

Tool::Tool(const QString& description) : CommandLine(description)
{
    allowAnyBoard();
    addOption({"json", tr("Print one JSON object per line.")});
}

void Tool::addForceOption()
{
    addOption({"force", tr("Replace the file that is written, if it exists.")});
}

Replacement Tool::forced(Replacement replacement) const
{
    replacement.isConfirmed = isSet("force");
    return replacement;
}

bool Tool::mayWrite(const QString& path, const Replacement& replacement) const
{
    const QString refusal = refusalToReplace(path, forced(replacement));
    if (refusal.isEmpty())
        return true;
    printNotice(tr("%1 was not written: %2").arg(path, refusal));
    if (refusalToReplace(path, {.isConfirmed = true}).isEmpty())
        printNotice(tr("To replace it all the same, give --force."));
    return false;
}

std::chrono::milliseconds Tool::seconds(const QString& option, std::chrono::milliseconds fallback) const
{
    return isSet(option) ? allSeconds(option).back() : fallback;
}

std::vector<std::chrono::milliseconds> Tool::allSeconds(const QString& option) const
{
    constexpr double most = 1e6;
    std::vector<std::chrono::milliseconds> times;
    for (const QString& text : values(option)) {
        const double count = text.toDouble();
        if (std::isnan(count) || count <= 0 || count > most)
            fail(tr("--%1 takes a number of seconds above 0, such as 2.5.").arg(option));
        times.push_back(std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(count)));
    }
    return times;
}

void Tool::showProgress(qsizetype done, qsizetype total)
{
    constexpr qsizetype width = 30;
    const QString bar =
        QString(done * width / std::max<qsizetype>(total, 1), u'#').leftJustified(width, u'-');
    if (isTerminal(stderr))
        QTextStream(stderr) << QString("\r[%1] %2/%3").arg(bar).arg(done).arg(total);
}

void Tool::clearProgress()
{
    // Spaces, because the console of Windows shows an escape sequence as text.
    constexpr qsizetype widestProgress = 56;
    if (isTerminal(stderr))
        QTextStream(stderr) << '\r' << QString(widestProgress, u' ') << '\r';
}

void Tool::print(const Answer& answer) const
{
    QTextStream out(stdout);
    if (isSet("json"))
        out << safeJson(answer.json) << Qt::endl;
    else
        out << answer.text << Qt::endl;
}

void Tool::parseWithPosition(const QStringList& arguments, const QString& help)
{
    addPositionalArgument(tr("POSITION"), help, u'[' + tr("POSITION") + u']');
    parseOrExit(arguments, 0, arguments.size());
}

void Tool::parseWithPositions(const QStringList& arguments)
{
    parseWithPosition(arguments,
                      tr("Moves such as h8i9j9. Without it, each line of standard input is a position."));
}

std::optional<Protocol> Tool::protocol() const
{
    if (!isSet("opening"))
        return std::nullopt;
    const std::optional<OpeningChoice> choice = OpeningChoice::parse(value("opening"));
    QStringList names;
    for (const Protocol each : allProtocols)
        names << OpeningChoice{each}.toString();
    if (!choice || choice->named)
        fail(tr("--opening takes one of: %1.").arg(names.join(", ")));
    return choice->protocol;
}

ExitStatus Tool::answerPositions(const std::function<Answer(const Position&)>& answer) const
{
    bool allRead = true;
    if (!positionalArguments().isEmpty()) {
        allRead = answerText(positionalArguments().join(u' '), {}, answer);
    } else {
        LineReader input(TypedPosition::maxLength);
        for (int number = 1; const auto line = input.next(); ++number)
            allRead &= answerText(*line, tr("Line %1: ").arg(number), answer);
    }
    return allRead ? ExitStatus::Success : ExitStatus::BadInput;
}

bool Tool::answerText(const QString& text, const QString& place,
                      const std::function<Answer(const Position&)>& answer) const
{
    const TypedPosition typed = TypedPosition::read(text, variant());
    if (typed.error.isEmpty()) {
        print(answer(typed.position));
        return true;
    }
    if (isSet("json"))
        print({{{"error", typed.error}}, {}});
    printNotice(place + typed.error);
    return false;
}

} // namespace wuzi
