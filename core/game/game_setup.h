#pragma once

#include "core/record/game_record.h"

#include <QDateTime>

class QSettings;

namespace wuzi {

/// The setting that makes a Renju foul lose the game, rather than be refused.
inline constexpr const char* foulLosesKey = "game/foulLoses";

/// Who is to take a seat, apart from the running Player.
struct PlayerChoice {
    enum class Kind : std::uint8_t { Human, Computer };
    static constexpr int minLevel = 1;
    static constexpr int maxLevel = 8;

    Kind kind = Kind::Human;
    int level = 0;

    static constexpr PlayerChoice computer(int level) { return {Kind::Computer, level}; }
    bool isHuman() const { return kind == Kind::Human; }

    /// "human" or "computer:LEVEL".
    QString toString() const;
    static std::optional<PlayerChoice> parse(const QString& text);

    bool operator==(const PlayerChoice&) const = default;
};

/// Everything that is chosen before a game.
struct GameSetup {
    Variant variant{};
    PlayerChoice black{};
    PlayerChoice white{};

    const PlayerChoice& player(Stone colour) const { return colour == Stone::Black ? black : white; }

    /// A record that carries this setup and its start time, with `moves` already played.
    GameRecord newRecord(const QDateTime& start, std::span<const Move> moves = {}) const;
    /// Makes `record` carry these players and a start time, so that it can be played on.
    void applyTo(GameRecord& record, const QDateTime& start) const;
    /// Players are human unless the record was made by newRecord().
    static GameSetup of(const GameRecord& record);
    /// Invalid unless the record was made by newRecord().
    static QDateTime startOf(const GameRecord& record);

    void remember(QSettings& settings) const;
    /// The default setup if none is stored, or if it is not playable.
    static GameSetup remembered(const QSettings& settings);

    bool operator==(const GameSetup&) const = default;
};

} // namespace wuzi
