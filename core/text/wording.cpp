#include "core/text/wording.h"

#include "core/record/formats.h"
#include "core/record/move_text.h"

namespace wuzi {

QString Wording::colour(Stone colour)
{
    return colour == Stone::Black ? tr("Black") : tr("White");
}

QString Wording::shortColour(Stone colour)
{
    return colour == Stone::Black ? tr("Black", "short") : tr("White", "short");
}

QString Wording::you()
{
    return tr("You");
}

QString Wording::toMove(Stone colour)
{
    return colour == Stone::Black ? tr("Black to move") : tr("White to move");
}

QString Wording::moveMade(Stone colour, Move move)
{
    if (move.isPass())
        return tr("%1 passes").arg(Wording::colour(colour));
    return Wording::colour(colour) + u' ' + toQString(move);
}

QString Wording::level(int level)
{
    return QStringList{tr("Snail"), tr("Chick"), tr("Rabbit"), tr("Cat"),   tr("Panda"),
                       tr("Fox"),   tr("Owl"),   tr("Tiger"),  tr("Dragon")}
        .value(level);
}

QString Wording::numberedLevel(int level)
{
    return tr("Level %1, %2").arg(level).arg(Wording::level(level));
}

QString Wording::rule(Rule rule)
{
    switch (rule) {
    case Rule::Freestyle: return tr("Freestyle");
    case Rule::Standard: return tr("Standard");
    case Rule::Renju: return tr("Renju");
    case Rule::Caro: return tr("Caro");
    case Rule::Caro5: return tr("Caro, exactly five");
    }
    return {};
}

QString Wording::ruleSummary(Rule rule)
{
    switch (rule) {
    case Rule::Freestyle: return tr("Five or more in a row wins.");
    case Rule::Standard: return tr("Exactly five in a row wins; six or more does not.");
    case Rule::Renju:
        return tr("Five in a row wins, but Black may not make a double-three, a double-four or an overline.");
    case Rule::Caro:
        return tr("Five in a row wins, unless your opponent has blocked both ends. Six or more always wins.");
    case Rule::Caro5: return tr("Exactly five in a row wins, unless your opponent has blocked both ends.");
    }
    return {};
}

QString Wording::variant(Variant variant)
{
    return tr("%1, %2×%2").arg(rule(variant.rule)).arg(variant.size);
}

QString Wording::result(const Outcome& outcome)
{
    switch (outcome.winner) {
    case Stone::Black: return tr("Black wins");
    case Stone::White: return tr("White wins");
    case Stone::None: break;
    }
    return outcome.isOver() ? tr("Draw") : QString();
}

QString Wording::ending(const Outcome& outcome)
{
    switch (outcome.ending) {
    case Ending::Five:
        return tr("%1 in a row, %2–%3")
            .arg(outcome.line.size())
            .arg(toQString(outcome.line.front()), toQString(outcome.line.back()));
    case Ending::Foul: return tr("Black played a forbidden point");
    case Ending::FullBoard: return tr("The board is full");
    case Ending::Passes: return tr("Both players passed");
    case Ending::Resignation: return tr("%1 resigned").arg(colour(opponent(outcome.winner)));
    case Ending::Agreement: return tr("By agreement");
    case Ending::Time: return tr("%1 ran out of time").arg(colour(opponent(outcome.winner)));
    case Ending::Forfeit: return tr("%1 forfeited").arg(colour(opponent(outcome.winner)));
    case Ending::None:
    case Ending::Recorded: break;
    }
    return {};
}

QString Wording::resultWithEnding(const Outcome& outcome)
{
    const QString how = ending(outcome);
    return how.isEmpty() ? result(outcome) : tr("%1. %2.").arg(result(outcome), how);
}

QString Wording::friendNotConnected()
{
    return tr("Your friend is not connected.");
}

QString Wording::forfeit(const QString& name, const QString& reason)
{
    return tr("%1 loses this game. %2").arg(name, reason);
}

QString Wording::duration(std::chrono::milliseconds time)
{
    using namespace std::chrono_literals;
    QStringList parts;
    if (time >= 1h)
        parts << tr("%1 h").arg(time / 1h);
    if (time % 1h >= 1min)
        parts << tr("%1 min").arg(time % 1h / 1min);
    if (time % 1min > 0ms || parts.isEmpty())
        parts << tr("%1 s").arg(std::chrono::duration<double>(time % 1min).count());
    return parts.join(u' ');
}

QString Wording::timeControl(const TimeControl& control)
{
    if (control.isNone())
        return tr("No clock");
    const QString main = duration(control.main);
    const QString period = duration(control.period);
    if (control.main.count() == 0)
        return control.periods == 1 ? tr("%1 a move").arg(period)
                                    : tr("%1 × %2").arg(control.periods).arg(period);
    if (control.periods > 0)
        return tr("%1, then %2 × %3").arg(main).arg(control.periods).arg(period);
    return control.increment.count() > 0 ? tr("%1 + %2 a move").arg(main, duration(control.increment)) : main;
}

QString Wording::score(int blackWins, int whiteWins)
{
    return tr("Score: Black %1, White %2").arg(blackWins).arg(whiteWins);
}

QString Wording::list(QStringList items)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return tr("%1 and %2").arg(items.join(tr(", ", "between the items of a list")), last);
}

QString Wording::choices(QStringList items)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return tr("%1 or %2").arg(items.join(tr(", ", "between the items of a list")), last);
}

QString Wording::ruleNames()
{
    QStringList names;
    for (const Rule rule : allRules)
        names << QString::fromUtf8(ruleName(rule));
    return choices(names);
}

QString Wording::readableExtensions()
{
    QStringList extensions;
    for (const Format& format : allFormats())
        extensions << u'.' + QString(format.extension);
    extensions.removeDuplicates();
    return choices(extensions);
}

QString Wording::writableExtensions()
{
    QStringList extensions;
    for (const Format& format : allFormats()) {
        if (format.write)
            extensions << u'.' + QString(format.extension);
    }
    return choices(extensions);
}

QString Wording::span(const std::vector<Point>& line)
{
    return toQString(line.front()) + u'–' + toQString(line.back());
}

QString Wording::notAPoint(const QString& text)
{
    return tr("“%1” is not a point. Type a letter and a number, such as h8.").arg(text);
}

QString Wording::foul(const Foul& foul)
{
    QStringList spans;
    for (const auto& shape : foul.shapes)
        spans << span(shape);
    const auto filledIn = [&](const QString& sentence) {
        return sentence.arg(toQString(foul.point), list(spans));
    };
    switch (foul.kind) {
    case Foul::Kind::Overline: return filledIn(tr("%1 is forbidden to Black: it makes an overline, %2."));
    case Foul::Kind::DoubleFour: return filledIn(tr("%1 is forbidden to Black: it makes a double-four, %2."));
    case Foul::Kind::DoubleThree:
        return filledIn(tr("%1 is forbidden to Black: it makes a double-three, %2."));
    }
    return {};
}

QString Wording::refusal(Refusal refusal, Move move, const Position& position)
{
    switch (refusal) {
    case Refusal::GameOver: return tr("The game is over.");
    case Refusal::OffBoard: {
        const int last = position.board().size() - 1;
        return tr("%1 is off the board, which runs from a1 to %2.")
            .arg(toQString(move), toQString(Point{last, last}));
    }
    case Refusal::Occupied: return tr("%1 is already taken.").arg(toQString(move));
    case Refusal::Forbidden: return foul(position.foulAt(move.point()).value());
    case Refusal::NoPassInRule: return tr("Only Renju allows a pass.");
    case Refusal::PassTooEarly: return tr("The first three moves cannot be passes.");
    }
    return {};
}

} // namespace wuzi
