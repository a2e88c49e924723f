#include "core/text/time_control.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

using std::chrono::milliseconds;
using namespace std::chrono_literals;

/// A game is taken to last so many more moves, whenever one asks.
constexpr int movesToPlanFor = 20;
constexpr int hardMovesToPlanFor = 6;
/// For a search to stop and its move to arrive, on a busy machine.
constexpr milliseconds moveOverhead{80};

milliseconds durationOf(const QString& text)
{
    const double unit = text.endsWith(u'h') ? 3600 : text.endsWith(u'm') ? 60 : 1;
    return text.isEmpty() ? 0ms : milliseconds(qRound64(1000 * unit * text.chopped(1).toDouble()));
}

QString textOf(milliseconds time)
{
    return time % 1min == 0ms ? QString("%1m").arg(time / 1min)
                              : QString::number(static_cast<double>(time.count()) / 1000, 'g', 10) + u's';
}

} // namespace

QString ClockFace::toString() const
{
    const milliseconds shown = main > 0ms || periods == 0 ? main : period;
    const bool showsTenths = shown < 10s;
    const qint64 seconds = showsTenths ? shown / 1s : std::chrono::ceil<std::chrono::seconds>(shown).count();
    QString text = QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
    if (showsTenths)
        text += QString(".%1").arg(shown % 1s / 100ms);
    return main == 0ms && periods > 1 ? QString("%1 ×%2").arg(text).arg(periods) : text;
}

std::optional<TimeControl> TimeControl::parse(const QString& text)
{
    static const QString time = R"((\d{1,6}(?:\.\d{1,3})?[hms]))";
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern(time + R"((?:(/move)|\+(?:([1-9]\d?)[x×])?)" + time + ")?"));
    const QString plain = text.toLower().remove(u' ');
    const QRegularExpressionMatch match = form.match(plain);
    if (!match.hasMatch())
        return plain == u"none" ? std::optional(TimeControl()) : std::nullopt;
    const milliseconds first = durationOf(match.captured(1));
    const milliseconds second = durationOf(match.captured(4));
    TimeControl control{first, second};
    if (match.hasCaptured(2))
        control = {.periods = 1, .period = first};
    else if (match.hasCaptured(3))
        control = {.main = first, .periods = match.captured(3).toInt(), .period = second};
    const bool isUsable =
        std::max(first, second) <= longest && (control.periods > 0 ? control.period : control.main) > 0ms;
    return isUsable ? std::optional(control) : std::nullopt;
}

QString TimeControl::toString() const
{
    if (isNone())
        return "none";
    if (periods == 1 && main == 0ms)
        return textOf(period) + "/move";
    if (periods > 0)
        return QString("%1+%2x%3").arg(textOf(main)).arg(periods).arg(textOf(period));
    return increment > 0ms ? textOf(main) + u'+' + textOf(increment) : textOf(main);
}

ClockFace TimeControl::afterThinking(ClockFace face, milliseconds time) const
{
    const milliseconds fromMain = std::min(time, face.main);
    face.main -= fromMain;
    time -= fromMain;
    for (; face.periods > 0 && time >= face.period; face.period = period) {
        time -= face.period;
        --face.periods;
    }
    face.period = face.periods > 0 ? face.period - time : 0ms;
    return face;
}

ClockFace TimeControl::afterTurn(ClockFace face) const
{
    // An engine that was late within its tolerance keeps its last period.
    return {face.main + increment, std::max(face.periods, std::min(periods, 1)), period};
}

TurnTime TimeControl::turnTime(const ClockFace& face) const
{
    const milliseconds limit = face.main + face.period + std::max(0, face.periods - 1) * period;
    const milliseconds share = face.main / movesToPlanFor + increment * 4 / 5 + face.period * 9 / 10;
    const milliseconds safe = face.periods > 0 ? face.main + face.period : face.main / 2;
    const milliseconds aim = std::max(1ms, std::min(share, safe - moveOverhead));
    const milliseconds hard = std::min(share + face.main / hardMovesToPlanFor, safe - moveOverhead);
    return {aim, limit, hard > aim ? std::optional(hard) : std::nullopt};
}

} // namespace wuzi
