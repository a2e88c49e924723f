#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/board_theme.h"

#include <QRect>

namespace wuzi {

/// How the diagrams of a sheet look.
struct DiagramStyle {
    /// Empty for black and white, as in a book.
    std::optional<BoardTheme> theme{};
    /// To the stones and marks, with two lines around them.
    bool isCropped = false;
    bool showsCoordinates = true;
    /// And labels.
    bool showsMarks = true;
};

/// A position as it is printed.
struct Diagram {
    /// Stones from move `firstNumber` on show their numbers; with none, no stone does.
    static Diagram of(const GameRecord& record, NodeId node, std::optional<int> firstNumber);

    static Diagram ofScene(BoardScene scene, const BoardMarks& marks, std::optional<int> firstNumber);

    /// `line`, numbered from 1, on top of `position`.
    static Diagram ofLine(const Position& position, std::span<const Move> line);

    /// Marks the fifth moves that were not kept, if the diagram numbers the one that was.
    void addOffers(const GameRecord& record, NodeId node);
    /// The lines of the board that are shown. Its x counts columns, and its y rows from the top.
    QRect region(const DiagramStyle& style) const;

    Board board{};
    std::map<Point, int> numbers{};
    BoardMarks marks{};
    /// Cropping leaves room for these too, such as the moves of an answer.
    std::vector<Point> alsoInView{};
};

} // namespace wuzi
