#pragma once

#include "core/record/opening_notes.h"

namespace wuzi {

/// A step of a protocol, and what was done at it.
struct TakenStep {
    Opening before;
    /// One, or all the offers.
    std::vector<OpeningAct> acts{};
    /// How many stones were on the board.
    int stones = 0;
    bool isRecorded = true;
    /// The record holds it, and all that its worth depends on.
    bool isKnown = true;
    /// The colour that the player who took it began with. A swap that is not recorded counts as none.
    Stone firstColour = Stone::None;
};

/// Follows a line of a record through a protocol. Unlike a game in play, a record may lack any of the steps
/// that place no stone.
class OpeningReplay {
public:
    OpeningReplay(Protocol protocol, Variant variant) : m_opening(protocol), m_position(variant) {}
    /// Under the protocol that the record states. It is over at once without one, or after set-up stones.
    static OpeningReplay to(const GameRecord& record, NodeId end);
    static OpeningReplay of(Protocol protocol, Variant variant, std::span<const NotedMove> line);

    /// Where the record leaves off.
    const Opening& opening() const { return m_opening; }
    const std::vector<TakenStep>& steps() const { return m_steps; }
    /// How many stones the protocol has placed or, where a choice is not recorded, may have.
    int stones() const { return m_stones; }
    /// Whether a stone or a step was not allowed, after which play counts as free.
    bool isBroken() const { return m_isBroken; }
    /// As it would stand for the next stone. Where a choice is open, it is the way that places one.
    Opening beforeNextStone() const;
    /// Whether the record holds the number of fifth moves, if one has been declared.
    bool isNumberKnown() const { return m_isNumberKnown; }

    /// Takes the steps that `notes` hold, as far as they follow each other.
    void take(const OpeningNotes& notes);
    /// Any step that is still due before it is taken as unrecorded.
    void place(Move move);

private:
    void takeStep(std::vector<OpeningAct> acts, bool isRecorded);
    void takeUnrecordedStep();
    void takeOffers(const std::vector<Point>& offers);

    Opening m_opening;
    Position m_position;
    std::vector<TakenStep> m_steps;
    int m_stones = 0;
    /// Whether the stones from here on are the protocol's depends on a choice that is not recorded.
    bool m_isInDoubt = false;
    bool m_isNumberKnown = true;
    bool m_isBroken = false;
};

/// The line to `node` as a game in play holds it, with a node for each step, so that it can go on under the
/// protocol. Empty without one, or if it is over and the record lacks a step that it cannot do without.
std::optional<GameRecord> lineToPlayOn(const GameRecord& record, NodeId node);

} // namespace wuzi
