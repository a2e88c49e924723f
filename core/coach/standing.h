#pragma once

#include "core/coach/moments.h"
#include "core/library/played_games.h"
#include "core/progress/learner.h"

namespace wuzi {

/// What one of a person's games shows of them.
struct StudiedGame {
    /// Blocks. `game` is finished, and the person held `colour`.
    static StudiedGame of(const GameId& id, const GameRecord& game, Stone colour, Reach reach,
                          const std::stop_token& stop = {});

    GameId id{};
    bool isLoss = false;
    /// In a loss: the idea of its main error.
    std::optional<Motif> decidedBy{};
    /// How often each idea was there to be seen, and how often it was.
    QMap<Motif, Diary::Tally> ideas{};
};

enum class Skill : std::uint8_t { SeeingThreats, TwoAtOnce, ForcingWins, Defence };
inline constexpr std::array allSkills{Skill::SeeingThreats, Skill::TwoAtOnce, Skill::ForcingWins,
                                      Skill::Defence};

/// How a person is getting on, by their last games and their puzzles.
struct Standing {
    /// Older games say little about today.
    static constexpr qsizetype gamesStudied = 12;

    /// One thing to work on.
    struct Advice {
        Motif idea;
        /// The losses that it decided; empty if the advice rests on puzzles.
        QList<GameId> games{};
    };

    static Standing of(const Diary& diary, const QList<StudiedGame>& games);

    std::optional<Advice> advice{};
    int losses = 0;
    QMap<Skill, Diary::Tally> skills{};
};

/// What the lessons and the puzzles show.
Reach practisedReach(const Learner& learner);

} // namespace wuzi
