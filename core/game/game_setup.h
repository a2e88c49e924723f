#pragma once

#include "core/record/game_record.h"
#include "core/rules/protocol.h"
#include "core/text/renju_opening.h"
#include "core/text/time_control.h"

#include <QDateTime>

class QSettings;

namespace wuzi {

/// The setting that makes a Renju foul lose the game, rather than be refused.
inline constexpr const char* foulLosesKey = "game/foulLoses";

/// The settings of the game that was last set up.
inline constexpr const char* newGameGroup = "newGame";

/// Who is to take a seat, apart from the running Player.
struct PlayerChoice {
    enum class Kind : std::uint8_t { Human, Computer, Engine, Remote };
    static constexpr int minLevel = 0;
    static constexpr int maxLevel = 8;

    Kind kind = Kind::Human;
    int level = 0;
    /// The name under which the user added it. A record never holds a path, so none can start a program.
    QString engine{};
    /// For the computer that follows a person: how many tenths of the way it is to the next level.
    std::optional<int> tenths{};

    static PlayerChoice computer(int level) { return {Kind::Computer, level}; }
    /// `strength` is the level in tenths, from 10 to 70.
    static PlayerChoice following(int strength) { return {Kind::Computer, strength / 10, {}, strength % 10}; }
    static PlayerChoice remote() { return {Kind::Remote}; }
    /// Every level, and every strength of the computer that follows a person.
    static std::vector<PlayerChoice> allComputers();
    /// A person at this machine.
    bool isHuman() const { return kind == Kind::Human; }
    /// Wuzi itself, at some level.
    bool isComputer() const { return kind == Kind::Computer; }
    bool isRemote() const { return kind == Kind::Remote; }
    /// Whether it thinks for a time that the user sets.
    bool takesTime() const { return kind == Kind::Engine || level == maxLevel; }

    /// "3", or "3.4" for the computer that follows a person.
    QString levelNumber() const;
    /// "Level 3, Cat", the engine's name, or "Your friend".
    QString programName() const;

    /// What a record calls the computer, in any language: "Wuzi 3".
    QString recordedName() const { return "Wuzi " + levelNumber(); }
    /// What someone who plays against the computer calls it: "Cat".
    QString characterName() const;
    /// The name of the computer's drawing in resources/icons; empty for any other player.
    QString face() const;
    /// "human", "computer:LEVEL", "computer:LEVEL.TENTHS", "engine:NAME" or "remote".
    QString toString() const;
    static std::optional<PlayerChoice> parse(const QString& text);

    bool operator==(const PlayerChoice&) const = default;
};

/// A protocol, or a named opening to start from.
struct OpeningChoice {
    Protocol protocol = Protocol::Free;
    std::optional<RenjuOpening> named{};

    /// The protocols, and then the named openings.
    static std::vector<OpeningChoice> all();
    /// "swap2" or "D4". Case and hyphens do not matter, nor do the numbers that end two names.
    static std::optional<OpeningChoice> parse(const QString& text);
    QString toString() const;
    bool fits(Variant variant) const;

    bool operator==(const OpeningChoice&) const = default;
};

/// Everything that is chosen before a game.
struct GameSetup {
    Variant variant{};
    PlayerChoice black{};
    PlayerChoice white{};
    OpeningChoice opening{};
    TimeControl clock{};

    const PlayerChoice& player(Stone colour) const { return colour == Stone::Black ? black : white; }
    bool hasRemote() const { return black.isRemote() || white.isRemote(); }

    /// With each player holding the other colour.
    GameSetup swapped() const { return {variant, white, black, opening, clock}; }

    /// From what each part's toString() gave. A part that cannot be read, or does not fit, is left at its
    /// default.
    static GameSetup fromTexts(Variant variant, const QString& black, const QString& white,
                               const QString& opening, const QString& clock);

    void remember(QSettings& settings, const QString& group = newGameGroup) const;
    /// The default setup if none is stored, or if it is not playable.
    static GameSetup remembered(const QSettings& settings, const QString& group = newGameGroup);

    bool operator==(const GameSetup&) const = default;
};

} // namespace wuzi
