#pragma once

#include "core/document/game_summary.h"
#include "core/people/people.h"
#include "core/support/progress.h"

namespace wuzi {

/// The games that the autosave has filed, the newest first, and how they went.
struct PlayedGames {
    Q_DECLARE_TR_FUNCTIONS(wuzi::PlayedGames)

public:
    /// From the user's side or, where both players are of one kind, from Black's.
    struct Score {
        QString opponent{};
        int won = 0;
        int drawn = 0;
        int lost = 0;
        int unfinished = 0;
    };

    /// One file, as it was when last changed.
    struct Game {
        QString path{};
        QDateTime modified{};
        qint64 size = 0;
        GameSummary summary{};
        GameSetup setup{};
        Participants participants{};
        QDateTime start{};
        Board board{};
        int levelBeaten = 0;

        /// A game with a friend cannot be taken up by one side.
        bool isContinuable() const
        {
            return summary.result == GameSummary::Result::None && !setup.hasRemote();
        }
    };

    static PlayedGames read(const QString& folder, const Progress& progress)
    {
        return PlayedGames().refreshed(folder, progress);
    }
    /// Reads only the files that have changed since this was read.
    PlayedGames refreshed(const QString& folder, const Progress& progress) const;

    QStringList paths{};
    QList<GameSummary> summaries{};
    QList<Score> scores{};
    QStringList unreadable{};
    QList<Game> games{};
};

} // namespace wuzi
