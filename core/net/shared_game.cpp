#include "core/net/shared_game.h"

#include "core/game/opening_record.h"
#include "core/record/move_text.h"

#include <QJsonArray>

#include <algorithm>

namespace wuzi::net {
namespace {

using std::chrono::milliseconds;

const std::array<std::pair<Outcome, QString>, 6>& declaredResults()
{
    static const std::array<std::pair<Outcome, QString>, 6> results{
        {{{}, ""},
         {{Ending::Agreement}, "0"},
         {{Ending::Resignation, Stone::Black}, "B+R"},
         {{Ending::Resignation, Stone::White}, "W+R"},
         {{Ending::Time, Stone::Black}, "B+T"},
         {{Ending::Time, Stone::White}, "W+T"}}};
    return results;
}

QString textOf(const Deed& deed)
{
    if (const auto* move = std::get_if<Move>(&deed))
        return toQString(*move);
    const auto& act = std::get<OpeningAct>(deed);
    for (const auto& [kind, word] : choiceNames) {
        if (act.kind == kind)
            return word;
    }
    return act.kind == OpeningAct::Kind::Offer ? "offer:" + toQString(act.point)
                                               : "declare:" + QString::number(act.number);
}

std::optional<Deed> parseDeed(const QString& text)
{
    for (const auto& [kind, word] : choiceNames) {
        if (text == word)
            return OpeningAct{kind};
    }
    const QString argument = text.section(u':', 1);
    if (text.startsWith(u"declare:"))
        return OpeningAct{.kind = OpeningAct::Kind::Declare, .number = argument.toInt()};
    if (!text.startsWith(u"offer:"))
        return readMove(text);
    const auto offered = readMove(argument);
    if (!offered || offered->isPass())
        return std::nullopt;
    return OpeningAct{OpeningAct::Kind::Offer, offered->point()};
}

milliseconds timeFrom(const QJsonValue& value)
{
    return milliseconds(std::max(0, value.toInt()));
}

/// False if the rules or the protocol forbid it.
bool perform(const Deed& deed, Position& position, Opening& opening)
{
    const auto* move = std::get_if<Move>(&deed);
    if (move ? position.check(*move).has_value() : position.outcome().isOver() || opening.isOver())
        return false;
    if (!opening.isOver()) {
        const OpeningAct act = move ? OpeningAct{.point = move->point()} : std::get<OpeningAct>(deed);
        if ((move && move->isPass()) || opening.check(position, act))
            return false;
        opening.apply(act);
    }
    if (move)
        position.play(*move);
    return true;
}

std::vector<Deed> givenDeeds(const GameSetup& setup)
{
    if (!setup.opening.named)
        return {};
    const auto moves = setup.opening.named->moves();
    return {moves.begin(), moves.end()};
}

} // namespace

QString plainLine(const QString& text, qsizetype maxLength)
{
    return printable(text.left(maxLength).simplified());
}

SharedGame SharedGame::begin(const GameSetup& setup, Stone hostsFirstColour, const QDateTime& start)
{
    SharedGame game{.start = start.toUTC(),
                    .setup = {.variant = setup.variant, .opening = setup.opening, .clock = setup.clock},
                    .hostsFirstColour = hostsFirstColour,
                    .deeds = givenDeeds(setup)};
    game.times.resize(game.deeds.size());
    return game;
}

std::optional<SharedGame> SharedGame::fromJson(const QJsonObject& object)
{
    const auto rule = parseRule(object["rule"].toString().toStdString());
    const auto opening = OpeningChoice::parse(object["opening"].toString());
    const auto clock = TimeControl::parse(object["clock"].toString());
    const auto result = std::ranges::find(declaredResults(), object["result"].toString("?"),
                                          &std::pair<Outcome, QString>::second);
    if (!rule || !opening || !clock || result == declaredResults().end() || !object["turns"].isArray())
        return std::nullopt;
    SharedGame game{
        .start = QDateTime::fromString(object["start"].toString(), Qt::ISODateWithMs).toUTC(),
        .revision = object["revision"].toInt(-1),
        .setup = {.variant = {*rule, object["size"].toInt()}, .opening = *opening, .clock = *clock},
        .hostsFirstColour = object["hostBeginsBlack"].toBool() ? Stone::Black : Stone::White,
        .hostName = plainLine(object["host"].toString(), maxNameLength),
        .guestName = plainLine(object["guest"].toString(), maxNameLength),
        .elapsed = timeFrom(object["elapsed"]),
        .declared = result->first};
    const QJsonArray times = object["times"].toArray();
    for (const auto& turn : object["turns"].toArray()) {
        const auto deed = parseDeed(turn.toString());
        if (!deed)
            return std::nullopt;
        game.times.push_back(timeFrom(times.at(std::ssize(game.deeds))));
        game.deeds.push_back(*deed);
    }
    const bool isSound = game.start.isValid() && game.revision >= 0 && game.setup.variant.isPlayable() &&
                         opening->fits(game.setup.variant) && game.judge();
    return isSound ? std::optional(game) : std::nullopt;
}

QJsonObject SharedGame::toJson() const
{
    QJsonArray turnList;
    QJsonArray timeList;
    for (const Deed& deed : deeds)
        turnList << textOf(deed);
    for (const milliseconds time : times)
        timeList << qint64{time.count()};
    return {{"start", start.toString(Qt::ISODateWithMs)},
            {"revision", revision},
            {"rule", QString::fromUtf8(ruleName(setup.variant.rule))},
            {"size", setup.variant.size},
            {"opening", setup.opening.toString()},
            {"clock", setup.clock.toString()},
            {"hostBeginsBlack", hostsFirstColour == Stone::Black},
            {"host", hostName},
            {"guest", guestName},
            {"turns", turnList},
            {"times", timeList},
            {"elapsed", qint64{elapsed.count()}},
            {"result",
             std::ranges::find(declaredResults(), declared, &std::pair<Outcome, QString>::first)->second}};
}

std::optional<Ruling> SharedGame::judge() const
{
    Position position(setup.variant);
    Opening opening(setup.opening.protocol);
    Ruling ruling{{}, hostsFirstColour, {}};
    for (const Deed& deed : deeds) {
        const Stone turn = opening.isOver() ? position.toMove() : opening.step().actor;
        ruling.doers.push_back(turn == opponent(ruling.hostColour) ? Role::Guest : Role::Host);
        if (!perform(deed, position, opening))
            return std::nullopt;
        ruling.hostColour = beforeSwaps(hostsFirstColour, opening);
    }
    if (declared.isOver() && position.outcome().isOver())
        return std::nullopt;
    ruling.outcome = declared.isOver() ? declared : position.outcome();
    return ruling;
}

bool SharedGame::isVersionOf(const SharedGame& other) const
{
    return start == other.start && revision == other.revision && setup == other.setup &&
           hostsFirstColour == other.hostsFirstColour;
}

bool SharedGame::agreesWith(const SharedGame& other) const
{
    return isVersionOf(other) && deeds == other.deeds && declared == other.declared;
}

bool SharedGame::continues(const SharedGame& earlier) const
{
    return isVersionOf(earlier) && std::ranges::mismatch(earlier.deeds, deeds).in1 == earlier.deeds.end();
}

bool SharedGame::continues(const SharedGame& earlier, Role doer) const
{
    const std::vector<Role> doers = judge().value().doers;
    return continues(earlier) &&
           std::find(doers.begin() + std::ssize(earlier.deeds), doers.end(), other(doer)) == doers.end();
}

std::optional<SharedGame> SharedGame::undoneFor(Role role) const
{
    const Ruling ruling = judge().value();
    const auto steps = stepsOf(setup.opening.protocol);
    const auto given =
        std::ssize(givenDeeds(setup)) + std::ranges::count(steps, Stone::None, &OpeningStep::actor);
    const auto last = ruling.doers.rend() - std::find(ruling.doers.rbegin(), ruling.doers.rend(), role) - 1;
    if (last < given || ruling.outcome.isOver())
        return std::nullopt;
    SharedGame undone = *this;
    ++undone.revision;
    undone.deeds.resize(last);
    undone.times.resize(last);
    undone.elapsed = {};
    return undone;
}

SharedGame SharedGame::rematch(const QDateTime& now) const
{
    SharedGame next = begin(setup, opponent(hostsFirstColour), now);
    next.revision = revision + 1;
    next.hostName = hostName;
    next.guestName = guestName;
    return next;
}

} // namespace wuzi::net
