#include "core/game/game_setup.h"

#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* blackPlayerProperty = "WZB";
constexpr const char* whitePlayerProperty = "WZW";
constexpr const char* startTimeProperty = "WZT";

PlayerChoice playerOrHuman(const QString& text)
{
    return PlayerChoice::parse(text).value_or(PlayerChoice{});
}

} // namespace

QString PlayerChoice::toString() const
{
    return isHuman() ? "human" : QString("computer:%1").arg(level);
}

std::optional<PlayerChoice> PlayerChoice::parse(const QString& text)
{
    if (text == u"human")
        return PlayerChoice{};
    const int level = text.section(u':', 1).toInt();
    if (text.startsWith(u"computer:") && level >= minLevel && level <= maxLevel)
        return computer(level);
    return std::nullopt;
}

GameRecord GameSetup::newRecord(const QDateTime& start, std::span<const Move> moves) const
{
    GameRecord record = GameRecord::fromMoves(variant, moves);
    applyTo(record, start);
    return record;
}

void GameSetup::applyTo(GameRecord& record, const QDateTime& start) const
{
    record.tree.setValue(NodeId::Root, "DT", start.date().toString(Qt::ISODate));
    record.tree.setValue(NodeId::Root, startTimeProperty, start.toString(Qt::ISODateWithMs));
    record.tree.setValue(NodeId::Root, blackPlayerProperty, black.toString());
    record.tree.setValue(NodeId::Root, whitePlayerProperty, white.toString());
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (!player(colour).isHuman())
            record.setPlayerName(colour, QString("Wuzi %1").arg(player(colour).level));
    }
}

GameSetup GameSetup::of(const GameRecord& record)
{
    return {record.variant, playerOrHuman(record.tree.value(NodeId::Root, blackPlayerProperty)),
            playerOrHuman(record.tree.value(NodeId::Root, whitePlayerProperty))};
}

QDateTime GameSetup::startOf(const GameRecord& record)
{
    return QDateTime::fromString(record.tree.value(NodeId::Root, startTimeProperty), Qt::ISODateWithMs);
}

void GameSetup::remember(QSettings& settings) const
{
    settings.setValue("newGame/rule", QString::fromUtf8(ruleName(variant.rule)));
    settings.setValue("newGame/size", variant.size);
    settings.setValue("newGame/black", black.toString());
    settings.setValue("newGame/white", white.toString());
}

GameSetup GameSetup::remembered(const QSettings& settings)
{
    const Variant stored{
        parseRule(settings.value("newGame/rule").toString().toStdString()).value_or(Rule::Freestyle),
        settings.value("newGame/size").toInt()};
    return {stored.isPlayable() ? stored : Variant{},
            playerOrHuman(settings.value("newGame/black").toString()),
            playerOrHuman(settings.value("newGame/white").toString())};
}

} // namespace wuzi
