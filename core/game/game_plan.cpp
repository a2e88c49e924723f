#include "core/game/game_plan.h"

#include "core/record/formats/sgf_values.h"

#include <QSettings>

namespace wuzi {
namespace {

/// The helped colour, the number of stones, and 1 for warnings.
constexpr const char* assistanceProperty = "WZAID";
constexpr const char* takesTurnsProperty = "WZTURNS";
/// The game was begun from a position.
constexpr const char* givenStartProperty = "WZFROM";
constexpr const char* lastPairGroup = "twoPlayers";

QStringList toValues(const Assistance& help)
{
    if (help.colour == Stone::None)
        return {};
    return {help.colour == Stone::Black ? "B" : "W", QString::number(help.stones), help.warns ? "1" : "0"};
}

Assistance assistanceFrom(const QStringList& values)
{
    if (values.size() != 3)
        return {};
    return {values[0] == u"B" ? Stone::Black : Stone::White,
            std::clamp(values[1].toInt(), 0, Assistance::maxStones), values[2] == u"1"};
}

/// Around the centre and on no common line, so that they help without deciding the game at once.
QStringList handicapPoints(int count, int boardSize)
{
    constexpr std::array<Direction, Assistance::maxStones> offsets{{{-2, 1}, {1, 2}, {2, -1}}};
    QStringList points;
    for (const Direction offset : std::span(offsets).first(count))
        points << toSgfPoint(Board(boardSize).centre() + offset, boardSize);
    return points;
}

GamePlan peopleIn(const QSettings& settings, const QString& group)
{
    const QStringList names = settings.value(group + "/names").toStringList();
    return {{},
            names.value(0),
            names.value(1),
            assistanceFrom(settings.value(group + "/assistance").toString().split(u' '))};
}

void writePlan(const GamePlan& plan, GameRecord& record)
{
    if (plan.setup.black.isHuman())
        record.setPlayerName(Stone::Black, plan.blackName);
    if (plan.setup.white.isHuman())
        record.setPlayerName(Stone::White, plan.whiteName);
    record.tree.setValues(NodeId::Root, assistanceProperty, toValues(plan.assistance));
    record.tree.setValue(NodeId::Root, takesTurnsProperty, plan.takesTurns ? "1" : "");
}

} // namespace

GamePlan GamePlan::of(const GameRecord& record)
{
    const GameSetup setup = GameSetup::of(record);
    const auto nameOf = [&](Stone colour) {
        return setup.player(colour).isHuman() ? record.playerName(colour) : QString();
    };
    GamePlan plan{setup, nameOf(Stone::Black), nameOf(Stone::White)};
    if (GameSetup::isSwapped(record))
        plan = plan.swapped();
    plan.assistance = assistanceFrom(record.tree.values(NodeId::Root, assistanceProperty));
    plan.takesTurns = !record.tree.value(NodeId::Root, takesTurnsProperty).isEmpty();
    return plan;
}

Stone GamePlan::loneHuman() const
{
    if (setup.black.isHuman() == setup.white.isHuman())
        return Stone::None;
    return setup.black.isHuman() ? Stone::Black : Stone::White;
}

bool GamePlan::allowsHandicap() const
{
    return !traitsOf(setup.variant.rule).restrictsBlack && setup.opening == OpeningChoice();
}

GamePlan GamePlan::swapped() const
{
    GamePlan other{setup.swapped(), whiteName, blackName, assistance, takesTurns};
    if (assistance.colour != Stone::None)
        other.assistance.colour = opponent(assistance.colour);
    return other;
}

GameRecord GamePlan::newRecord(const QDateTime& start) const
{
    GameRecord record = setup.newRecord(start);
    writePlan(*this, record);
    if (assistance.colour != Stone::None && assistance.stones > 0 && allowsHandicap()) {
        record.tree.setValues(NodeId::Root, assistance.colour == Stone::Black ? "AB" : "AW",
                              handicapPoints(assistance.stones, setup.variant.size));
        record.tree.setValue(NodeId::Root, "PL", "B");
    }
    return record;
}

void GamePlan::applyTo(GameRecord& record, const QDateTime& start) const
{
    setup.applyTo(record, start);
    writePlan(*this, record);
    record.tree.setValue(NodeId::Root, givenStartProperty, "1");
}

void GamePlan::remember(QSettings& settings) const
{
    setup.remember(settings);
    settings.setValue("newGame/takesTurns", takesTurns);
    for (const QString& group :
         isBetweenPeople() ? QStringList{"newGame", lastPairGroup} : QStringList{"newGame"}) {
        settings.setValue(group + "/names", QStringList{blackName, whiteName});
        settings.setValue(group + "/assistance", toValues(assistance).join(u' '));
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

int levelBeatenIn(const GameRecord& game)
{
    const GameSetup setup = GameSetup::of(game);
    const Stone winner = game.result().winner;
    const bool hadHeadStart =
        game.hasSetUp(NodeId::Root) || !game.tree.value(NodeId::Root, givenStartProperty).isEmpty();
    if (winner == Stone::None || !setup.player(winner).isHuman() || hadHeadStart)
        return 0;
    return setup.player(opponent(winner)).level;
}

} // namespace wuzi
