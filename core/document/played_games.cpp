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

} // namespace

PlayedGames PlayedGames::read(const QString& folder, const Progress& progress)
{
    PlayedGames played;
    Scores scores;
    const QStringList names = QDir(folder).entryList({"*.sgf"}, QDir::Files, QDir::Name | QDir::Reversed);
    for (qsizetype index = 0; index < names.size() && progress(static_cast<int>(100 * index / names.size()));
         ++index) {
        const QString path = QDir(folder).filePath(names[index]);
        const Games games = readRecordFile(path).games;
        if (games.isEmpty()) {
            played.unreadable << path;
            continue;
        }
        const GameRecord& game = games.first();
        const GameSetup setup = GameSetup::of(game);
        GameSummary summary = GameSummary::of(game);
        summary.black = playedName(game, setup, Stone::Black);
        summary.white = playedName(game, setup, Stone::White);
        if (summary.event.isEmpty())
            summary.event = Wording::variant(game.variant);
        if (const QDateTime start = GameSetup::startOf(game); start.isValid())
            summary.date = start.toString("yyyy-MM-dd HH:mm");
        addToScores(scores, setup, summary);
        // A game with a friend cannot be taken up by one side.
        if (!game.finalOutcome().isOver() && !setup.hasRemote())
            played.continuable << static_cast<int>(played.paths.size());
        played.paths << path;
        played.summaries << summary;
    }
    for (const auto& entry : scores)
        played.scores << entry.second;
    return played;
}

} // namespace wuzi
