#pragma once

#include "core/rules/position.h"
#include "core/rules/symmetry.h"

#include <QStringList>

namespace wuzi {

/// A move that an engine has weighed. Its values are for the side to move.
struct EngineCandidate {
    /// A five that it announces.
    struct Five {
        bool isOwn;
        /// Empty for Rapfi's "+M*" and "-M*".
        std::optional<int> plies;
    };

    int depth = 0;
    /// As the engine wrote it; empty if it did not.
    QString evaluation{};
    /// Legal, and never empty.
    std::vector<Move> line{};
    /// The points that make a chance of 73%. This is that of Rapfi's network.
    double scale = 200;

    std::optional<Five> five() const;
    /// From 0 to 1.
    std::optional<double> chance() const;
};

/// Follows one engine's messages, search after search. Engines differ on where their letters and numbers
/// count from, so it learns that from the moves that they play, and from which lines make sense.
class EngineMessages {
public:
    EngineMessages();

    void beginSearch(const Position& position);
    void hear(const QString& message);
    void endSearch(Move played);

    /// At most `count`, the best first. There are none before the first search has ended.
    std::vector<EngineCandidate> candidates(int count) const;

private:
    /// A letter and a number, from 0 for "a1".
    using Written = std::vector<Point>;
    struct Notation {
        enum class Counting : std::uint8_t { Plain, SkipsI, RowsFromZero };

        Symmetry symmetry;
        Counting counting;
        /// How well it has explained the engine so far.
        qint64 credit = 0;
    };
    struct Heard {
        EngineCandidate values;
        Written line;
        /// It came as one of a numbered list.
        bool isListed;
    };

    /// From a win rate that follows an evaluation.
    void learnScale(const QString& key, double value);
    void takePlainLine(const QString& text);
    /// Once in a search, credits the notations by which `written` is the plain line.
    void compareWithPlainLine(const Written& written);
    std::vector<Move> translated(const Written& written, const Notation& notation) const;
    /// The latest of each move, the deepest and then the best first.
    std::vector<Heard> current() const;
    int creditFor(const Notation& notation, const std::vector<Heard>& lines) const;
    const Notation& likeliest() const;

    std::vector<Notation> m_notations;
    Position m_position;
    std::vector<Heard> m_heard;
    /// Some engines give these in messages of their own.
    EngineCandidate m_latest;
    std::optional<Move> m_played;
    /// The last line that came as numbers, as moves do.
    std::vector<Move> m_plainLine;
    bool m_hasComparedLine = false;
    double m_statedPoints = 0;
    double m_scale = EngineCandidate().scale;
};

} // namespace wuzi
