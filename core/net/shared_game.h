#pragma once

#include "core/game/game_setup.h"
#include "core/rules/opening.h"

#include <QJsonObject>

#include <variant>

namespace wuzi::net {

enum class Role : std::uint8_t { Host, Guest };

constexpr Role other(Role role)
{
    return role == Role::Host ? Role::Guest : Role::Host;
}

/// One thing that a player has done in a game: a move, or an act of the opening that places no stone.
using Deed = std::variant<Move, OpeningAct>;

inline constexpr qsizetype maxNameLength = 40;
/// One line of at most `maxLength` characters, with none that could steer a terminal.
QString plainLine(const QString& text, qsizetype maxLength);

/// What the referee makes of a game.
struct Ruling {
    /// Who did each deed. Dealt stones are the host's.
    std::vector<Role> doers;
    /// The colour that the host holds now.
    Stone hostColour = Stone::Black;
    Outcome outcome;
};

/// A game as the two ends tell it to each other.
struct SharedGame {
    /// Tells one game from the next.
    QDateTime start{};
    /// Rises whenever the game changes other than by growing: at an undo, and at a rematch.
    int revision = 0;
    /// Its players are not shared.
    GameSetup setup{};
    Stone hostsFirstColour = Stone::Black;
    QString hostName{};
    QString guestName{};
    std::vector<Deed> deeds{};
    /// By the host's clock: what each deed took, or 0, and what the present turn has taken.
    std::vector<std::chrono::milliseconds> times{};
    std::chrono::milliseconds elapsed{};
    /// A resignation, an agreed draw or a loss on time.
    Outcome declared{};

    static SharedGame begin(const GameSetup& setup, Stone hostsFirstColour, const QDateTime& start);
    /// Empty unless the object is well formed and the referee allows all that it tells.
    static std::optional<SharedGame> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;

    /// Empty if a deed breaks the rules.
    std::optional<Ruling> judge() const;
    bool isOver() const { return judge().value().outcome.isOver(); }
    /// Whether the two are one game at one revision, however far each has come.
    bool isVersionOf(const SharedGame& other) const;
    /// Whether they have also come equally far. Times and names may differ.
    bool agreesWith(const SharedGame& other) const;
    /// Whether this is `earlier`, with perhaps some more deeds.
    bool continues(const SharedGame& earlier) const;
    /// Whether it goes on from the earlier game, and `doer` did all that was added.
    bool continues(const SharedGame& earlier, Role doer) const;

    /// As it was before the last deed of `role`; empty if there is none to take back.
    std::optional<SharedGame> undoneFor(Role role) const;
    /// With the first colours exchanged.
    SharedGame rematch(const QDateTime& now) const;
};

} // namespace wuzi::net
