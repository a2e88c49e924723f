#include "core/game/game_plan.h"

#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* lastPairGroup = "twoPlayers";

GamePlan peopleIn(const QSettings& settings, const QString& group)
{
    const QStringList names = settings.value(group + "/names").toStringList();
    return {{},
            names.value(0),
            names.value(1),
            Assistance::fromTexts(settings.value(group + "/assistance").toString().split(u' '))};
}

GamePlan choicesIn(GamePlan plan)
{
    plan.blackName = plan.whiteName = {};
    // A sparring partner's strength follows the results.
    for (PlayerChoice* player : {&plan.setup.black, &plan.setup.white}) {
        if (player->tenths)
            *player = PlayerChoice::following(0);
    }
    return plan;
}

} // namespace

QStringList Assistance::toTexts() const
{
    if (colour == Stone::None)
        return {};
    return {colour == Stone::Black ? "B" : "W", QString::number(stones), warns ? "1" : "0"};
}

Assistance Assistance::fromTexts(const QStringList& texts)
{
    if (texts.size() != 3)
        return {};
    return {texts[0] == u"B" ? Stone::Black : Stone::White, std::clamp(texts[1].toInt(), 0, maxStones),
            texts[2] == u"1"};
}

Stone GamePlan::loneHuman() const
{
    if (setup.black.isHuman() == setup.white.isHuman())
        return Stone::None;
    return setup.black.isHuman() ? Stone::Black : Stone::White;
}

std::optional<PlayerChoice> GamePlan::computerOpponent() const
{
    const PlayerChoice& other = setup.black.isHuman() ? setup.white : setup.black;
    return loneHuman() != Stone::None && other.isComputer() ? std::optional(other) : std::nullopt;
}

bool GamePlan::allowsHandicap() const
{
    return !traitsOf(setup.variant.rule).restrictsBlack && setup.opening == OpeningChoice();
}

bool GamePlan::hasPlayersOf(const GamePlan& other) const
{
    return setup.variant == other.setup.variant && setup.black == other.setup.black &&
           setup.white == other.setup.white && blackName == other.blackName && whiteName == other.whiteName;
}

bool GamePlan::hasChoicesOf(const GamePlan& other) const
{
    const GamePlan choices = choicesIn(*this);
    return choices == choicesIn(other) || (changesColours() && choices == choicesIn(other.swapped()));
}

GamePlan GamePlan::swapped() const
{
    GamePlan other{setup.swapped(), whiteName, blackName, assistance, takesTurns};
    if (assistance.colour != Stone::None)
        other.assistance.colour = opponent(assistance.colour);
    return other;
}

void GamePlan::remember(QSettings& settings, const QString& group) const
{
    setup.remember(settings, group);
    settings.setValue(group + "/takesTurns", takesTurns);
    for (const QString& each : isBetweenPeople() ? QStringList{group, lastPairGroup} : QStringList{group}) {
        settings.setValue(each + "/names", QStringList{blackName, whiteName});
        settings.setValue(each + "/assistance", assistance.toTexts().join(u' '));
    }
}

GamePlan GamePlan::remembered(const QSettings& settings, const QString& group)
{
    GamePlan plan = peopleIn(settings, group);
    plan.setup = GameSetup::remembered(settings, group);
    plan.takesTurns = settings.value(group + "/takesTurns").toBool();
    return plan;
}

GamePlan GamePlan::lastPair(const QSettings& settings)
{
    return peopleIn(settings, lastPairGroup);
}

} // namespace wuzi
