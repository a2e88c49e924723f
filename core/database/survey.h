#pragma once

#include "core/database/opinions.h"
#include "core/rules/mirrors.h"

namespace wuzi {

/// The opinions on a position and on its next moves, and the rules that hold between them. It knows no
/// database, so what an engine reports is shown by the same rules as what is stored.
class Survey {
public:
    struct Sequel {
        /// It stands for its mirror images too.
        Move move;
        /// On the position after it.
        Opinions opinions{};
    };

    explicit Survey(const Position& position = Position(), Opinions own = {},
                    std::vector<Sequel> sequels = {});

    const Position& position() const { return m_position; }
    const Mirrors& mirrors() const { return m_mirrors; }
    const Opinions& own() const { return m_own; }
    /// In a fixed order, to which add() only appends.
    const std::vector<Sequel>& sequels() const { return m_sequels; }

    /// A search of this position. One that covered all moves supersedes its engine's estimates of the others.
    void add(const Discovery& discovery);
    /// Brings the position's opinions into line with those on its moves.
    void backUp();

    /// The moves of which anything is known, one for each set of mirror images.
    std::vector<Move> knownMoves() const;
    /// As Opinions::findings() orders them, for the side that makes `move`. Their lines begin with it.
    std::vector<Finding> findingsOn(Move move) const;

private:
    using FindingsByMove = std::vector<std::vector<Finding>>;

    const Opinions* after(Move move) const;
    Opinions& addSequel(Move move);
    /// `finding`, which has a line, as it reads after the move that stands for its first.
    Finding afterItsMove(Finding finding) const;
    /// Of the position's own findings, those that name a best move.
    std::vector<Finding> findingsWithMoves() const;
    FindingsByMove findingsByMove() const;
    void supersedeOthers(const Discovery& discovery);
    void backUpProofs();
    void loseEveryMove();
    void followBestPlay(Finding& proof) const;
    bool isRefuted(const Finding& stated) const;
    std::optional<Finding> backedUp(const QString& source, const FindingsByMove& known) const;

    Position m_position;
    Mirrors m_mirrors;
    Opinions m_own;
    std::vector<Sequel> m_sequels;
};

} // namespace wuzi
