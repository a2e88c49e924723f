#include "core/database/game_facts.h"

#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "core/record/opening_notes.h"

namespace wuzi {
namespace {

constexpr qsizetype longestIndexedName = 200;

NamedPlayer playerOf(const GameRecord& game, const char* nameProperty, const char* identityProperty)
{
    const QString name = detailOf(game, nameProperty);
    const QStringList identity = game.tree.values(NodeId::Root, identityProperty);
    const auto part = [&](int index) { return identity.value(index).left(longestIndexedName).simplified(); };
    // Once the name has been edited, the id may be someone else's.
    if (identity.isEmpty() || part(1) != name)
        return {name};
    return {name, part(0), part(2)};
}

int meanRatingOf(const GameRecord& game)
{
    // A rank, such as "3d", is no number.
    const int black = detailOf(game, "BR").toUShort();
    const int white = detailOf(game, "WR").toUShort();
    return black > 0 && white > 0 ? (black + white) / 2 : black + white;
}

int movesOnMainLine(const GameTree& tree)
{
    int moves = 0;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.firstChild(node))
        moves += tree.mover(node) == Stone::None ? 0 : 1;
    return moves;
}

QString openingRuleOf(const GameRecord& game)
{
    if (const Protocol protocol = GameInfo::openingOf(game).protocol; protocol != Protocol::Free)
        return QString::fromUtf8(protocolName(protocol));
    const QString stated = detailOf(game, "RU");
    const bool isBareRule = stated.size() <= 1 || parseRule(stated.toLower().toStdString());
    return isBareRule ? QString() : openingRuleNamed(stated);
}

} // namespace

QString NamedPlayer::label() const
{
    return nativeName.isEmpty() || nativeName == name ? name : name + " (" + nativeName + u')';
}

GameFacts GameFacts::of(const GameRecord& game)
{
    return {playerOf(game, "PB", "WZIDB"),
            playerOf(game, "PW", "WZIDW"),
            detailOf(game, "EV"),
            openingRuleOf(game),
            GameDate::foundIn(detailOf(game, "DT")),
            game.finalOutcome().result(),
            meanRatingOf(game),
            movesOnMainLine(game.tree)};
}

QString detailOf(const GameRecord& game, const char* property)
{
    return game.tree.value(NodeId::Root, property).left(longestIndexedName).simplified();
}

QString openingRuleNamed(const QString& text)
{
    const std::optional<Protocol> protocol = protocolNamedBy(text);
    return protocol ? QString::fromUtf8(protocolName(*protocol)) : text;
}

} // namespace wuzi
