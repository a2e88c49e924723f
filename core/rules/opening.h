#pragma once

#include "core/rules/position.h"
#include "core/rules/protocol.h"

namespace wuzi {

/// What a player does at a step. Picking a fifth move is placing it.
struct OpeningAct {
    enum class Kind : std::uint8_t { Place, Offer, Stay, Swap, Alternative, Declare };

    Kind kind = Kind::Place;
    Point point{};
    int number = 0;

    bool operator==(const OpeningAct&) const = default;
};

enum class OpeningRefusal : std::uint8_t {
    WrongStep,
    NotVacant,
    OutsideArea,
    AlreadyOffered,
    Symmetric,
    NotOffered,
    BadNumber
};

/// Runs the steps of a protocol beside a Position. A swap changes who holds which colour, never a stone.
class Opening {
public:
    explicit Opening(Protocol protocol = Protocol::Free) : m_steps(stepsOf(protocol)) {}

    /// One player places so many stones, from 1 to 3, and the other chooses a colour.
    static Opening levelling(int stones);
    /// Black is about to offer so many fifth moves.
    static Opening offering(int count);

    /// Once it is over, play is free.
    bool isOver() const { return m_steps.empty(); }
    /// The present step first.
    std::span<const OpeningStep> steps() const { return m_steps; }
    const OpeningStep& step() const { return m_steps.front(); }
    /// Whether the player who began with Black now holds White.
    bool isSwapped() const { return m_isSwapped; }
    bool isAt(OpeningStep::Kind kind) const { return !isOver() && step().kind == kind; }
    /// Of the present step and those after it, if no choice takes its third way.
    int stepsLeft(OpeningStep::Kind kind) const;
    /// How many fifth moves are due; 0 while that is not known.
    int fifthMoves() const;
    const std::vector<Point>& offers() const { return m_offers; }

    /// Whether `point`, vacant or not, is as far from the centre as the present step asks.
    bool isInArea(const Board& board, Point point) const;
    std::optional<OpeningRefusal> check(const Position& position, const OpeningAct& act) const;
    /// The caller places any stone.
    void apply(const OpeningAct& act);
    /// For a record that does not hold as many offers as are due: goes on to the pick among these.
    void replaceOffers(std::vector<Point> offers);
    void abandon() { m_steps = {}; }

    bool operator==(const Opening& other) const;

private:
    std::optional<OpeningRefusal> checkPoint(const Board& board, Point point) const;

    std::span<const OpeningStep> m_steps;
    bool m_isSwapped = false;
    int m_declared = 0;
    std::vector<Point> m_offers;
};

/// The other points that `point` becomes under any rotation or reflection that leaves the stones as they are.
/// Its axis need not pass through the centre of the board.
std::vector<Point> symmetricTwins(const Board& board, Point point);

/// Whether there are four stones, and Black is to move.
bool awaitsFifthMove(const Position& position);

/// The points to leave out, so that the opening rules take no two of the rest for the same offer, apart from
/// mirror images. They count a shape's own symmetry, wherever on the board it stands.
std::vector<Point> repeatedOffers(const Position& position);

} // namespace wuzi
