#pragma once

#include "core/repertoire/repertoire.h"

namespace wuzi {

/// A reply of the imported games to which the repertoire has no answer.
struct Gap {
    /// The position before the reply.
    Repertoire::Source source;
    Move reply;
    qint64 games = 0;
};

/// The commonest first, and at most so many.
std::vector<Gap> findGaps(Database& database, const Repertoire& repertoire, std::size_t most,
                          const Progress& progress);

/// A move of mine that leaves me far worse off than I need be.
struct Refutation {
    Repertoire::Source source;
    /// Mine after it, under the opening rule where that applies. Only a proof gives 0.
    double chance = 0;
};

/// Blocks. Goes through my moves, those nearest the start first, and keeps what it finds, so that it goes on
/// after a stop.
void findRefutations(Database& database, const Repertoire& repertoire, const std::stop_token& stop,
                     const Progress& progress, const std::function<void(const Refutation&)>& found);

/// By the rules, or by a stored proof. It searches nothing.
bool isProvenLost(Database& database, const Position& position, Stone colour);

/// Where one of my games has left the repertoire.
struct Departure {
    enum class Kind : std::uint8_t { Mine, Theirs, EndOfLine };

    Kind kind = Kind::EndOfLine;
    /// Of the move that left it, from 1, or of the last one that was in it.
    int number = 0;
    Move move{};
    /// What the repertoire has in place of my move, as the game is turned.
    Move wanted{};
};

/// Empty if the game, in which I ended with `colour`, never came into it. The moves that it was given
/// to start from do not count.
std::optional<Departure> departureOf(const Repertoire& repertoire, const GameRecord& game, Stone colour);

} // namespace wuzi
