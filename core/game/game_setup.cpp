#include "core/game/game_setup.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QRegularExpression>
#include <QSettings>

namespace wuzi {
namespace {

QString openingKey(const QString& text)
{
    static const QRegularExpression noise(R"([-_ ]|(?<=v|v-)8$|(?<=chi|chi-)10$)");
    static const QRegularExpression soosorv("^soos[õy]rv");
    static const QRegularExpression numberFirst(R"(^(\d+)([di])$)");
    return text.toLower().remove(noise).replace(soosorv, "soosorv").replace(numberFirst, "\\2\\1");
}

} // namespace

std::vector<PlayerChoice> PlayerChoice::allComputers()
{
    std::vector<PlayerChoice> computers;
    for (int each = minLevel; each <= maxLevel; ++each)
        computers.push_back(computer(each));
    for (int strength = 10; strength <= 10 * (maxLevel - 1); ++strength)
        computers.push_back(following(strength));
    return computers;
}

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

QString PlayerChoice::characterName() const
{
    return tenths ? Wording::tr("Sparring partner") : Wording::level(level);
}

QString PlayerChoice::face() const
{
    if (!isComputer())
        return {};
    return tenths ? "face-partner" : "face-" + QString::number(level);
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
    bool isWhole = false;
    const int level = text.section(u':', 1).toInt(&isWhole);
    if (text.startsWith(u"computer:") && isWhole && level >= minLevel && level <= maxLevel)
        return computer(level);
    const double between = text.section(u':', 1).toDouble();
    if (text.startsWith(u"computer:") && between >= 1 && between <= maxLevel - 1)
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

QString OpeningChoice::toString() const
{
    return named ? named->code() : QString::fromUtf8(protocolName(protocol));
}

bool OpeningChoice::fits(Variant variant) const
{
    return named ? variant.size == defaultBoardSize : wuzi::fits(protocol, variant);
}

GameSetup GameSetup::fromTexts(Variant variant, const QString& black, const QString& white,
                               const QString& opening, const QString& clock)
{
    GameSetup setup{variant, PlayerChoice::parse(black).value_or(PlayerChoice()),
                    PlayerChoice::parse(white).value_or(PlayerChoice())};
    if (const auto stated = opening.isEmpty() ? std::nullopt : OpeningChoice::parse(opening);
        stated && stated->fits(variant))
        setup.opening = *stated;
    // Most games have no clock, and start-up need not compile the parser's pattern for them.
    if (!clock.isEmpty() && clock != u"none")
        setup.clock = TimeControl::parse(clock).value_or(TimeControl());
    return setup;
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
    return fromTexts(
        variant, settings.value(group + "/black").toString(), settings.value(group + "/white").toString(),
        settings.value(group + "/opening").toString(), settings.value(group + "/clock").toString());
}

} // namespace wuzi
