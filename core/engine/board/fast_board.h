#pragma once

#include "core/engine/board/pattern.h"
#include "core/rules/position.h"

#include <span>

namespace wuzi::engine {

/// The position that the search plays on. It knows, for every vacant point, what either side would make
/// there, and keeps that up to date move by move without allocating. It does not notice that a game is over:
/// the caller stops before a five is played.
class FastBoard {
public:
    struct CellState {
        /// Black's ShapeCode in the low half and White's in the high.
        std::uint32_t shapes = 0;
        std::array<Pattern, 2> patterns{};

        bool operator==(const CellState&) const = default;
    };

    explicit FastBoard(const Position& position);

    /// Plays on a vacant cell, or passes if it is noCell. Never pass twice in a row.
    void play(Cell cell);
    void undo();

    Rule rule() const { return m_rule; }
    int size() const { return m_size; }
    Side toMove() const { return m_toMove; }
    /// Moves played since construction.
    int ply() const { return m_ply; }
    /// The move `back` plies before the last; noCell for a pass, or one from before construction.
    Cell recentMove(int back) const { return back < m_ply ? m_frames[m_ply - back].move : noCell; }
    bool followsPass() const { return frame().followsPass; }
    bool mayPass() const;
    int vacancyCount() const { return m_vacancyCount; }

    /// Covers the variant, the stones, the side to move and whether it follows a pass.
    std::uint64_t key() const { return frame().key; }
    std::uint64_t keyAfter(Cell cell) const
    {
        return key() ^ moveKey(cell, m_toMove) ^ turnKey ^
               (followsPass() ? moveKey(noCell, other(m_toMove)) : 0);
    }

    const CellSet& vacancies() const { return m_vacancies; }
    /// The vacant cells within two points of a stone, or three along a line.
    CellSet candidates() const { return frame().neighbourhood & m_vacancies; }
    /// The cells where `side` makes a four or better. Those that are certainly fouls are left out.
    const CellSet& fours(Side side) const { return frame().fours[side]; }
    bool hasFours(Side side) const { return frame().fourCounts[side] != 0; }
    /// On how many cells `side` has exactly this threat, which is not Threat::None.
    int count(Side side, Threat threat) const { return frame().counts[side][static_cast<int>(threat)]; }

    /// A hash of the cells where `side` makes an open three or a four.
    std::uint32_t threatsKey(Side side) const { return static_cast<std::uint32_t>(frame().threatKeys[side]); }
    /// A hash of those among them that make more than one plain three or four.
    std::uint32_t forksKey(Side side) const
    {
        return static_cast<std::uint32_t>(frame().threatKeys[side] >> 32);
    }

    const CellState& state(Cell cell) const { return m_cells[cell]; }
    ShapeCode shapes(Cell cell, Side side) const { return m_cells[cell].shapes >> 16 * side; }
    Pattern pattern(Cell cell, Side side) const { return m_cells[cell].patterns[side]; }
    Threat threat(Cell cell, Side side) const { return pattern(cell, side).threat(); }
    Pattern patternOf(ShapeCode code, Side side) const { return m_patterns[side][code]; }

    const Lines& lines() const { return m_lines; }
    const ShapeTable& shapeTable() const { return *m_shapeTable; }

    bool hasFouls(Side side) const { return m_rule == Rule::Renju && side == BlackSide; }
    /// Whether the vacant `cell` is forbidden to `side`.
    bool isFoul(Cell cell, Side side) const
    {
        if (!hasFouls(side))
            return false;
        const Threat made = threat(cell, side);
        return made == Threat::Foul ||
               ((made == Threat::Doubtful || made == Threat::DoubtfulFour) && isRealDoubleThree(cell));
    }

private:
    struct Change {
        Cell cell;
        CellState before;
    };
    /// What is cheaper to copy for each move than to take back.
    struct Frame {
        std::uint64_t key = 0;
        std::array<std::uint64_t, 2> threatKeys{};
        std::array<CellSet, 2> fours{};
        CellSet neighbourhood{};
        std::array<std::array<std::int16_t, threatCount>, 2> counts{};
        std::array<std::int16_t, 2> fourCounts{};
        int changeCount = 0;
        Cell move = noCell;
        bool followsPass = false;
    };

    static constexpr std::uint64_t turnKey = scramble(0);
    static constexpr std::uint64_t moveKey(Cell cell, Side side) { return scramble(1 + 2 * cell + side); }

    const Frame& frame() const { return m_frames[m_ply]; }
    void putStone(Frame& frame, Cell cell, Side side);
    void updateStar(Frame& frame, Cell centre);
    static void recount(Frame& frame, Cell cell, const CellState& before, const CellState& after);
    CellState stateOf(std::uint32_t shapes) const;
    bool isRealDoubleThree(Cell cell) const;
    bool isFoulOn(Lines& lines, Cell cell) const;
    bool isRealThree(Lines& lines, Cell stone, int direction) const;
    Threat blackThreatOn(const Lines& lines, Cell cell) const;

    Rule m_rule;
    int m_size;
    const ShapeTable* m_shapeTable;
    std::array<const Pattern*, 2> m_patterns;
    Side m_toMove;
    int m_ply = 0;
    int m_vacancyCount;
    Lines m_lines;
    CellSet m_vacancies;
    std::array<CellState, cellCount> m_cells{};
    std::vector<Frame> m_frames;
    std::vector<Change> m_changes;
};

} // namespace wuzi::engine
