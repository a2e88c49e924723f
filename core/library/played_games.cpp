#include "core/library/played_games.h"

#include "core/game/game_info.h"
#include "core/record/record_file.h"
#include "core/text/wording.h"

#include <QDir>

#include <algorithm>

namespace wuzi {
namespace {

std::optional<PlayedGames::Game> readPlayedGame(const QFileInfo& file)
{
    const Games games = readRecordFile(file.filePath()).games;
    if (games.isEmpty())
        return std::nullopt;
    const GameRecord& game = games.first();
    const GameInfo info = GameInfo::of(game);
    GameSummary summary = GameSummary::of(game);
    summary.black = info.nameOf(Stone::Black);
    summary.white = info.nameOf(Stone::White);
    if (summary.event.isEmpty())
        summary.event = Wording::variant(game.variant);
    if (info.start.isValid())
        summary.date = info.start.toString("yyyy-MM-dd HH:mm");
    return PlayedGames::Game{{file.completeBaseName()},
                             file.lastModified(),
                             file.size(),
                             summary,
                             info,
                             game.positionAt(game.tree.endOfLine(NodeId::Root)).board(),
                             levelBeatenIn(game),
                             isFalseStart(game),
                             (info.start.isValid() ? info.start : file.lastModified()).toMSecsSinceEpoch(),
                             !game.tree.value(NodeId::Root, PlayedGames::lessonProperty).isEmpty()};
}

} // namespace

QString PlayedGames::titleOf(const GameRecord& game)
{
    const bool isLesson = !game.tree.value(NodeId::Root, lessonProperty).isEmpty();
    return isLesson ? game.tree.value(NodeId::Root, "EV") : GameInfo::of(game).title();
}

PlayedGames PlayedGames::refreshed(const QString& folder, const Progress& progress) const
{
    QHash<QString, const Game*> known;
    for (const Game& game : games)
        known.insert(game.id.name, &game);
    PlayedGames played;
    const QFileInfoList files =
        QDir(folder).entryInfoList({"*.sgf"}, QDir::Files | QDir::CaseSensitive, QDir::Name | QDir::Reversed);
    for (qsizetype index = 0; index < files.size() && progress(static_cast<int>(100 * index / files.size()));
         ++index) {
        const QFileInfo& file = files[index];
        const Game* earlier = known.value(file.completeBaseName());
        const bool isUnchanged =
            earlier && earlier->size == file.size() && earlier->modified == file.lastModified();
        if (const std::optional<Game> game = isUnchanged ? *earlier : readPlayedGame(file))
            played.games << *game;
        else
            played.unreadable << file.filePath();
    }
    std::ranges::stable_sort(played.games, std::greater(), &Game::time);
    return played;
}

} // namespace wuzi
