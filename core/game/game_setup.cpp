#include "core/game/game_setup.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QRegularExpression>
#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* blackPlayerProperty = "WZB";
constexpr const char* whitePlayerProperty = "WZW";
constexpr const char* startTimeProperty = "WZT";
constexpr const char* openingProperty = "WZP";
constexpr const char* clockProperty = "WZK";
constexpr const char* swappedProperty = "WZS";

QString openingKey(const QString& text)
{
    static const QRegularExpression noise(R"([-_ ]|(?<=v|v-)8$|(?<=chi|chi-)10$)");
    static const QRegularExpression soosorv("^soos[õy]rv");
    static const QRegularExpression numberFirst(R"(^(\d+)([di])$)");
    return text.toLower().remove(noise).replace(soosorv, "soosorv").replace(numberFirst, "\\2\\1");
}

TimeControl storedClock(const QString& text)
{
    // Most games have none, and start-up need not compile the parser's pattern for them.
    return text.isEmpty() || text == u"none" ? TimeControl()
                                             : TimeControl::parse(text).value_or(TimeControl());
}

PlayerChoice playerOrHuman(const QString& text)
{
    return PlayerChoice::parse(text).value_or(PlayerChoice{});
}

} // namespace

QString PlayerChoice::levelNumber() const
{
    return tenths ? QString("%1.%2").arg(level).arg(*tenths) : QString::number(level);
}

QString PlayerChoice::programName() const
{
    if (tenths)
        return Wording::tr("Level %1, Sparring partner").arg(levelNumber());
    if (isRemote())
        return Wording::tr("Your friend");
    return kind == Kind::Engine ? engine : Wording::numberedLevel(level);
}

QString PlayerChoice::toString() const
{
    if (kind == Kind::Engine)
        return "engine:" + engine;
    if (isRemote())
        return "remote";
    return isHuman() ? "human" : "computer:" + levelNumber();
}

std::optional<PlayerChoice> PlayerChoice::parse(const QString& text)
{
    if (text == u"human")
        return PlayerChoice{};
    if (text == u"remote")
        return remote();
    if (text.startsWith(u"engine:"))
        return PlayerChoice{Kind::Engine, 0, text.section(u':', 1)};
    const int level = text.section(u':', 1).toInt();
    if (text.startsWith(u"computer:") && level >= minLevel && level <= maxLevel)
        return computer(level);
    const double between = text.section(u':', 1).toDouble();
    if (text.startsWith(u"computer:") && between >= minLevel && between <= maxLevel - 1)
        return following(qRound(10 * between));
    return std::nullopt;
}

std::vector<OpeningChoice> OpeningChoice::all()
{
    std::vector<OpeningChoice> choices;
    choices.reserve(allProtocols.size() + RenjuOpening::count);
    for (const Protocol protocol : allProtocols)
        choices.push_back({protocol});
    for (int index = 0; index < RenjuOpening::count; ++index)
        choices.push_back({.named = RenjuOpening{index}});
    return choices;
}

std::optional<OpeningChoice> OpeningChoice::parse(const QString& text)
{
    const std::vector<OpeningChoice> choices = all();
    auto found = std::ranges::find(choices, text, &OpeningChoice::toString);
    if (found == choices.end() && !text.isEmpty())
        found = std::ranges::find(choices, openingKey(text),
                                  [](const OpeningChoice& each) { return openingKey(each.toString()); });
    return found == choices.end() ? std::nullopt : std::optional(*found);
}

OpeningChoice OpeningChoice::of(const GameRecord& record)
{
    const QString text = record.tree.value(NodeId::Root, openingProperty);
    const OpeningChoice stated = text.isEmpty() ? OpeningChoice() : parse(text).value_or(OpeningChoice());
    return stated.fits(record.variant) ? stated : OpeningChoice();
}

QString OpeningChoice::toString() const
{
    return named ? named->code() : QString::fromUtf8(protocolName(protocol));
}

bool OpeningChoice::fits(Variant variant) const
{
    return named ? variant.size == defaultBoardSize : wuzi::fits(protocol, variant);
}

GameRecord GameSetup::newRecord(const QDateTime& start, std::span<const Move> moves) const
{
    GameRecord record = moves.empty() && opening.named
                            ? GameRecord::fromMoves(variant, opening.named->moves())
                            : GameRecord::fromMoves(variant, moves);
    applyTo(record, start);
    return record;
}

void GameSetup::applyTo(GameRecord& record, const QDateTime& start) const
{
    record.tree.setValue(NodeId::Root, "DT", start.date().toString(Qt::ISODate));
    record.tree.setValue(NodeId::Root, startTimeProperty, start.toString(Qt::ISODateWithMs));
    record.tree.setValue(NodeId::Root, blackPlayerProperty, black.toString());
    record.tree.setValue(NodeId::Root, whitePlayerProperty, white.toString());
    if (opening != OpeningChoice())
        record.tree.setValue(NodeId::Root, openingProperty, opening.toString());
    if (!clock.isNone()) {
        record.tree.setValue(NodeId::Root, clockProperty, clock.toString());
        record.tree.setValue(NodeId::Root, "TM",
                             QString::number(std::chrono::round<std::chrono::seconds>(clock.main).count()));
        if (clock != TimeControl{clock.main})
            record.tree.setValue(NodeId::Root, "OT", clock.toString().section(u'+', -1));
    }
    for (const Stone colour : {Stone::Black, Stone::White}) {
        if (const PlayerChoice& choice = player(colour); !choice.isHuman() && !choice.isRemote())
            record.setPlayerName(colour, choice.level > 0 ? "Wuzi " + choice.levelNumber() : choice.engine);
    }
}

GameSetup GameSetup::of(const GameRecord& record)
{
    return {record.variant, playerOrHuman(record.tree.value(NodeId::Root, blackPlayerProperty)),
            playerOrHuman(record.tree.value(NodeId::Root, whitePlayerProperty)), OpeningChoice::of(record),
            storedClock(record.tree.value(NodeId::Root, clockProperty))};
}

bool GameSetup::isSwapped(const GameRecord& record)
{
    return !record.tree.value(NodeId::Root, swappedProperty).isEmpty();
}

bool GameSetup::followSwaps(GameRecord& record, bool isSwapped)
{
    GameTree& tree = record.tree;
    if (GameSetup::isSwapped(record) == isSwapped)
        return false;
    for (const auto& [ofBlack, ofWhite] :
         {std::pair{"PB", "PW"}, {"BR", "WR"}, {blackPlayerProperty, whitePlayerProperty}}) {
        const QStringList blackValues = tree.values(NodeId::Root, ofBlack);
        tree.setValues(NodeId::Root, ofBlack, tree.values(NodeId::Root, ofWhite));
        tree.setValues(NodeId::Root, ofWhite, blackValues);
    }
    tree.setValue(NodeId::Root, swappedProperty, isSwapped ? "1" : "");
    return true;
}

QString GameSetup::nameOf(Stone colour, const QString& given) const
{
    const PlayerChoice& choice = player(colour);
    if (QString name = printable(given.simplified());
        !name.isEmpty() && (choice.isHuman() || choice.isRemote()))
        return name;
    if (!choice.isHuman())
        return printable(choice.programName());
    return player(opponent(colour)).isHuman() ? QString() : Wording::you();
}

QDateTime GameSetup::startOf(const GameRecord& record)
{
    return QDateTime::fromString(record.tree.value(NodeId::Root, startTimeProperty), Qt::ISODateWithMs);
}

void GameSetup::remember(QSettings& settings, const QString& group) const
{
    settings.setValue(group + "/rule", QString::fromUtf8(ruleName(variant.rule)));
    settings.setValue(group + "/size", variant.size);
    settings.setValue(group + "/black", black.toString());
    settings.setValue(group + "/white", white.toString());
    settings.setValue(group + "/opening", opening.toString());
    settings.setValue(group + "/clock", clock.toString());
}

GameSetup GameSetup::remembered(const QSettings& settings, const QString& group)
{
    const Variant stored{
        parseRule(settings.value(group + "/rule").toString().toStdString()).value_or(Rule::Freestyle),
        settings.value(group + "/size").toInt()};
    const Variant variant = stored.isPlayable() ? stored : Variant{};
    const auto opening = OpeningChoice::parse(settings.value(group + "/opening").toString());
    return {variant, playerOrHuman(settings.value(group + "/black").toString()),
            playerOrHuman(settings.value(group + "/white").toString()),
            opening && opening->fits(variant) ? *opening : OpeningChoice(),
            storedClock(settings.value(group + "/clock").toString())};
}

} // namespace wuzi
