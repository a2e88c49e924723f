#include "app/common/game_options.h"

#include "core/record/record_file.h"

namespace wuzi {

GameOptions::GameOptions(const QString& description) : CommandLine(description)
{
    const QString player = tr("human (the default), or computer:LEVEL with a level from 1 to 8.");
    addOptions({{"black", player, tr("PLAYER")},
                {"white", player, tr("PLAYER")},
                {"opening",
                 tr("free (the default), balanced, pro, long-pro, swap, swap2, swap1, rif, yamaguchi, "
                    "soosorv-8, taraguchi-10, or a Renju opening such as D4."),
                 tr("NAME")},
                {"clock", tr("none (the default), or a time such as 5m, 3m+2s, 30s/move or 10m+3x30s."),
                 tr("TIME")}});
    addPositionalArgument(tr("FILE"), tr("A record to open."), tr("[FILE]"));
}

void GameOptions::parseOrExit(const QStringList& arguments)
{
    CommandLine::parseOrExit(arguments, 0, 1);
    setup();
}

bool GameOptions::describesGame() const
{
    return isSet("rule") || isSet("size") || isSet("black") || isSet("white") || isSet("opening") ||
           isSet("clock");
}

GameSetup GameOptions::setup() const
{
    const auto opening = isSet("opening") ? OpeningChoice::parse(value("opening")) : OpeningChoice();
    if (!opening)
        fail(tr("Unknown opening “%1”. --help lists them.").arg(value("opening")));
    const auto clock = isSet("clock") ? TimeControl::parse(value("clock")) : TimeControl();
    if (!clock)
        fail(tr("--clock takes a time of up to 24 hours, such as 5m, 3m+2s, 30s/move or 10m+3x30s."));
    Variant chosen = variant();
    if ((opening->named || isForRenju(opening->protocol)) && !isSet("rule"))
        chosen.rule = Rule::Renju;
    if (!chosen.isPlayable() || !opening->fits(chosen))
        fail(isForRenju(opening->protocol) ? tr("That opening is for Renju, on 15×15.")
                                           : tr("That opening does not fit a board of this size."));
    return {chosen, player("black"), player("white"), *opening, *clock};
}

std::optional<GameRecord> GameOptions::gameFromFile() const
{
    const ReadResult read = readRecordFile(file(), {.variant = variant()});
    if (!read.error.isEmpty())
        printNotice(file() + ": " + read.error);
    if (read.games.isEmpty())
        return std::nullopt;
    const GameRecord& whole = read.games.first();
    GameRecord game = whole.lineTo(whole.tree.endOfLine(NodeId::Root));
    setup().applyTo(game, QDateTime::currentDateTime());
    return game;
}

PlayerChoice GameOptions::player(const QString& option) const
{
    const auto choice = isSet(option) ? PlayerChoice::parse(value(option).toLower()) : PlayerChoice{};
    if (!choice || choice->kind == PlayerChoice::Kind::Engine)
        fail(tr("--%1 takes human, or computer:LEVEL with a level from 1 to 8.").arg(option));
    return *choice;
}

} // namespace wuzi
