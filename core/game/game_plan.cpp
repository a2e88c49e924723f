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

GamePlan GamePlan::swapped() const
{
    GamePlan other{setup.swapped(), whiteName, blackName, assistance, takesTurns};
    if (assistance.colour != Stone::None)
        other.assistance.colour = opponent(assistance.colour);
    return other;
}

void GamePlan::remember(QSettings& settings) const
{
    setup.remember(settings);
    settings.setValue("newGame/takesTurns", takesTurns);
    for (const QString& group :
         isBetweenPeople() ? QStringList{"newGame", lastPairGroup} : QStringList{"newGame"}) {
        settings.setValue(group + "/names", QStringList{blackName, whiteName});
        settings.setValue(group + "/assistance", assistance.toTexts().join(u' '));
    }
}

GamePlan GamePlan::remembered(const QSettings& settings)
{
    GamePlan plan = peopleIn(settings, "newGame");
    plan.setup = GameSetup::remembered(settings);
    plan.takesTurns = settings.value("newGame/takesTurns").toBool();
    return plan;
}

GamePlan GamePlan::lastPair(const QSettings& settings)
{
    return peopleIn(settings, lastPairGroup);
}

} // namespace wuzi
