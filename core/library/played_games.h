#pragma once

#include "core/game/game_info.h"
#include "core/game/game_summary.h"
#include "core/game/shared_record.h"
#include "core/support/progress.h"

namespace wuzi {

/// A list of my games, the newest first.
struct PlayedGames {
    /// On the root of a record that was gone through with a friend, and is no game.
    static constexpr const char* lessonProperty = "WZLESSON";

    static QString titleOf(const GameRecord& game);

    /// One file, as it was when last changed.
    struct Game {
        GameId id{};
        QDateTime modified{};
        qint64 size = 0;
        GameSummary summary{};
        GameInfo info{};
        Board board{};
        std::optional<int> levelBeaten{};
        bool isFalseStart = false;
        /// When it began, or else when its file last changed, in milliseconds since 1970.
        qint64 time = 0;
        bool isLesson = false;
        /// Whether the seat opposite a friend is still kept, which the file does not tell.
        bool hasSeat = false;

        bool isContinuable() const
        {
            return !isLesson && summary.result == GameResult::None &&
                   (!info.plan.setup.hasRemote() || hasSeat);
        }
    };

    /// Reads only the files that have changed since this list was made.
    PlayedGames refreshed(const QString& folder, const Progress& progress) const;

    QList<Game> games{};
    QStringList unreadable{};
};

} // namespace wuzi
