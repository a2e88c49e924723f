#pragma once

#include "core/document/game_summary.h"
#include "core/support/background_job.h"

#include <QSet>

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

        bool operator==(const Score&) const = default;
    };

    static PlayedGames read(const QString& folder, const Progress& progress);

    QStringList paths{};
    QList<GameSummary> summaries{};
    QList<Score> scores{};
    QStringList unreadable{};
    /// The places in the list of the games that can be played on.
    QSet<int> continuable{};

    bool operator==(const PlayedGames&) const = default;
};

} // namespace wuzi
