#pragma once

#include "core/record/game_record.h"

#include <QColor>

#include <map>

namespace wuzi {

/// Something drawn on top of a point.
struct BoardMark {
    enum class Shape : std::uint8_t {
        Text, ///< Only the text.
        Circle,
        Square,
        Triangle,
        Cross,
        Dot,      ///< Small, in the colour of `stone` if it has one.
        Ring,     ///< A hollow dot.
        Ghost,    ///< A translucent `stone`.
        Estimate, ///< The text on a disc; accented for the best.
        Proof,    ///< The same on a square.
        Shade,    ///< Tints the cell, around any stone.
        Outline,  ///< Encloses the line from `point` to `end`.
        Cursor
    };

    Point point{};
    Shape shape = Shape::Text;
    /// Drawn on the point, and cut to a few characters.
    QString text{};
    Stone stone = Stone::None;
    /// In the theme's signal colour, rather than in whatever contrasts with the point.
    bool isAccented = false;
    Point end{};
    /// What a screen reader adds to the point's name, in place of the text.
    QString description{};
    /// Of an Estimate or a Proof: the move loses.
    bool isAdverse = false;
    /// Green, for the viewer's own chance, in place of the signal colour, which is for danger.
    bool isChance = false;

    static BoardMark outline(const std::vector<Point>& line);
    /// A cross on the point, and an outline around each shape that makes it a foul.
    static QList<BoardMark> explaining(const Foul& foul);
    /// A cross on each point that is forbidden to the side to move.
    static QList<BoardMark> forbidden(const Position& position);
    /// Numbered ghost stones, of alternating colours.
    static QList<BoardMark> ghosts(std::span<const Move> line, Stone first);
};
using BoardMarks = QList<BoardMark>;

/// What a board shows of a game.
struct BoardScene {
    Board board{};
    /// Set-up stones have no number.
    std::map<Point, int> moveNumbers{};
    std::optional<Point> lastMove{};
    std::vector<Point> winningLine{};

    static BoardScene of(const GameRecord& record, NodeId node);
};

} // namespace wuzi
