#include "app/common/game_options.h"

#include "core/record/record_file.h"

namespace wuzi {

GameOptions::GameOptions(const QString& description) : CommandLine(description)
{
    const QString player = tr("human (the default), or computer:LEVEL with a level from 1 to 8.");
    addOptions({{"black", player, tr("PLAYER")}, {"white", player, tr("PLAYER")}});
    addPositionalArgument(tr("FILE"), tr("A record to open."), tr("[FILE]"));
}

void GameOptions::parseOrExit(const QStringList& arguments)
{
    CommandLine::parseOrExit(arguments, 0, 1);
    setup();
}

bool GameOptions::describesGame() const
{
    return isSet("rule") || isSet("size") || isSet("black") || isSet("white");
}

GameSetup GameOptions::setup() const
{
    return {variant(), player("black"), player("white")};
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
    if (!choice)
        fail(tr("--%1 takes human, or computer:LEVEL with a level from 1 to 8.").arg(option));
    return *choice;
}

} // namespace wuzi
