#pragma once

#include "core/record/game_record.h"
#include "core/text/renju_opening.h"

#include <QCoreApplication>

namespace wuzi {

/// A game as a line of a list.
struct GameSummary {
    Q_DECLARE_TR_FUNCTIONS(wuzi::GameSummary)

public:
    static constexpr int openingCount = RenjuOpening::count;

    static GameSummary of(const GameRecord& game);
    /// "Renju, 15×15", and says so if the rule is only assumed.
    static QString variantOf(const GameRecord& game);
    static QString resultName(GameResult result);
    /// "D4 Kagetsu".
    static QString openingName(int opening);

    QString black{};
    QString white{};
    QString event{};
    QString date{};
    GameResult result = GameResult::None;
    /// Renju's direct openings, then its indirect ones, from 0; openingCount for any other beginning.
    int opening = openingCount;
    int moves = 0;
};

} // namespace wuzi
