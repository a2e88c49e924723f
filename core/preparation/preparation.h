#pragma once

#include "core/database/database.h"
#include "core/engine/opening/examiner.h"
#include "core/engine/opening/valuation.h"
#include "core/game/opening_replay.h"
#include "core/preparation/analysis_settings.h"

namespace wuzi {

/// How the steps after a stone, up to the next, are best taken.
struct OpeningAdvice {
    enum class Choice : std::uint8_t { None, Either, TakeBlack, TakeWhite, OfferTen };

    /// 0 where no number is declared.
    int declare = 0;
    Choice choice = Choice::None;
    /// To the player who chooses.
    double choiceWorth = 0;
    /// With four stones down: Black's chance with each fifth move, the best first.
    std::vector<RatedMove> fifths{};
    /// How many of those are to be offered; 0 if none are, or if that is not known.
    int offers = 0;
    /// Black's, where the stones of the protocol are all placed.
    std::optional<double> blacksChance{};
};

/// One way to place the next stone.
struct PreparedRow {
    /// That stone, and the others that the same player places with it.
    std::vector<Move> line{};
    /// To that player. For an offer it is Black's chance.
    double worth = 0;
    int depth = 0;
    OpeningAdvice advice{};

    /// Every fifth move that could be offered is proven to win, or the position itself is proven.
    bool isLost() const;
    /// It has had only a glance.
    bool isRough() const;
};

struct Preparation {
    /// For the steps that are due before the next stone.
    OpeningAdvice advice{};
    /// The best first, and the rough ones last.
    std::vector<PreparedRow> rows{};
};

struct PreparationQuestion {
    /// Empty if the protocol is over there.
    static std::optional<PreparationQuestion> at(const Position& position, const OpeningReplay& replay);

    Position position{};
    Opening opening{};
    /// OpeningReplay::beforeNextStone().
    Opening placing{};
    bool isNumberKnown = true;
    /// Unless it is empty, only these are tried for the next stone.
    std::vector<Point> only{};

    bool operator==(const PreparationQuestion&) const = default;
};

/// What the stored findings say, without any search.
Preparation recallPreparation(Database& database, const PreparationQuestion& question,
                              const std::stop_token& stop);

/// Blocks until it is stopped, the time is up, or everything is proven. `onProgress` hears the table a few
/// times a second.
Preparation prepare(Database& database, const PreparationQuestion& question, const AnalysisSettings& settings,
                    std::optional<std::chrono::milliseconds> time, const std::stop_token& stop,
                    const std::function<void(const Preparation&)>& onProgress);

} // namespace wuzi
