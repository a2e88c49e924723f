#pragma once

#include "core/database/game_date.h"
#include "core/record/game_record.h"

namespace wuzi {

/// A player as one record names them.
struct NamedPlayer {
    QString name{};
    /// Only a RenjuNet database gives these two.
    QString id{};
    QString nativeName{};

    /// "Li Wang (王丽)".
    QString label() const;
    bool operator==(const NamedPlayer&) const = default;
};

/// What games are listed, sorted and filtered by.
struct GameFacts {
    static GameFacts of(const GameRecord& game);

    NamedPlayer black{};
    NamedPlayer white{};
    QString event{};
    /// As openingRuleNamed() gives it.
    QString openingRule{};
    GameDate date{};
    GameResult result = GameResult::None;
    /// The mean of the players' stated ratings; 0 without any.
    int rating = 0;
    /// The moves of the main line.
    int length = 0;

    bool operator==(const GameFacts&) const = default;
};

/// A property of the root, on one line and of bounded length.
QString detailOf(const GameRecord& game, const char* property);
/// The name of the protocol that `text` spells, as "Soosyrv-8" does; else the text itself.
QString openingRuleNamed(const QString& text);

} // namespace wuzi
