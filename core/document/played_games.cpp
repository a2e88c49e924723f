#include "core/document/played_games.h"

#include "core/game/game_setup.h"
#include "core/record/record_file.h"
#include "core/text/wording.h"

#include <QDir>

#include <map>

namespace wuzi {
namespace {

using Scores = std::map<std::pair<int, QString>, PlayedGames::Score>;

QString playedName(const GameRecord& game, const GameSetup& setup, Stone colour)
{
    const QString name = setup.nameOf(colour, game.playerName(colour));
    return name.isEmpty() ? Wording::colour(colour) : name;
}

void addToScores(Scores& scores, const GameSetup& setup, const GameSummary& game)
{
    const bool isBlack = setup.black.isHuman() || !setup.white.isHuman();
    std::pair key{(isBlack ? setup.white : setup.black).level, isBlack ? game.white : game.black};
    if (setup.black.isHuman() == setup.white.isHuman()) {
        key = {PlayerChoice::maxLevel + 1, setup.black.isHuman()
                                               ? PlayedGames::tr("Two people (Black’s results)")
                                               : PlayedGames::tr("Two computers (Black’s results)")};
    }
    PlayedGames::Score& score = scores[key];
    score.opponent = key.second;
    if (game.result == GameSummary::Result::None)
        ++score.unfinished;
    else if (game.result == GameSummary::Result::Drawn)
        ++score.drawn;
    else
        ++(isBlack == (game.result == GameSummary::Result::BlackWon) ? score.won : score.lost);
}

std::optional<PlayedGames::Game> readPlayedGame(const QFileInfo& file)
{
    const Games games = readRecordFile(file.filePath()).games;
    if (games.isEmpty())
        return std::nullopt;
    const GameRecord& game = games.first();
    const GameSetup setup = GameSetup::of(game);
    const QDateTime start = GameSetup::startOf(game);
    GameSummary summary = GameSummary::of(game);
    summary.black = playedName(game, setup, Stone::Black);
    summary.white = playedName(game, setup, Stone::White);
    if (summary.event.isEmpty())
        summary.event = Wording::variant(game.variant);
    if (start.isValid())
        summary.date = start.toString("yyyy-MM-dd HH:mm");
    return PlayedGames::Game{file.filePath(),
                             file.lastModified(),
                             file.size(),
                             summary,
                             setup,
                             Participants::of(game),
                             start,
                             game.positionAt(game.tree.endOfLine(NodeId::Root)).board(),
                             levelBeatenIn(game)};
}

} // namespace

PlayedGames PlayedGames::refreshed(const QString& folder, const Progress& progress) const
{
    QHash<QString, const Game*> known;
    for (const Game& game : games)
        known.insert(game.path, &game);

    PlayedGames played;
    Scores byOpponent;
    const QFileInfoList files =
        QDir(folder).entryInfoList({"*.sgf"}, QDir::Files, QDir::Name | QDir::Reversed);
    for (qsizetype index = 0; index < files.size() && progress(static_cast<int>(100 * index / files.size()));
         ++index) {
        const QFileInfo& file = files[index];
        const Game* earlier = known.value(file.filePath());
        const bool isUnchanged =
            earlier && earlier->size == file.size() && earlier->modified == file.lastModified();
        const std::optional<Game> game = isUnchanged ? *earlier : readPlayedGame(file);
        if (!game) {
            played.unreadable << file.filePath();
            continue;
        }
        addToScores(byOpponent, game->setup, game->summary);
        played.paths << game->path;
        played.summaries << game->summary;
        played.games << *game;
    }
    for (const auto& entry : byOpponent)
        played.scores << entry.second;
    return played;
}

} // namespace wuzi
