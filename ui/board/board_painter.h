#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_theme.h"

#include <set>

class QPainter;

namespace wuzi {

/// Paints boards, for the window and for pictures alike. It keeps the board ready-drawn, both empty and with
/// the last stones and their numbers, so that a repaint only copies pixels.
class BoardPainter {
public:
    /// A stone on its way down.
    struct Arrival {
        Point point;
        /// From 0 to 1.
        double progress = 0;
    };

    explicit BoardPainter(BoardStyle style = {}) : m_style(std::move(style)) {}

    const BoardStyle& style() const { return m_style; }
    BoardGeometry geometryFor(QSize area, const BoardScene& scene) const;

    /// One unit of `painter` must be one device pixel. Only what lies in `dirty` need be painted.
    void paint(QPainter& painter, const BoardGeometry& geometry, const QRect& dirty, const BoardScene& scene,
               const BoardMarks& marks, std::optional<Arrival> arrival = {});
    /// The board alone, `side` pixels wide.
    QImage picture(int side, const BoardScene& scene, const BoardMarks& marks = {});

private:
    /// A line of stones that is lit from below.
    struct Glow {
        Point from;
        Point to;
        bool isWin = false;
        bool isAccented = false;
        bool isChance = false;

        bool operator==(const Glow&) const = default;
    };
    /// The part of a scene that seldom changes.
    struct Settled {
        Board stones{};
        std::map<Point, int> numbers{};
        std::vector<Glow> glows{};
    };

    void settle(Settled next);
    void paintGlow(QPainter& painter, const Glow& glow) const;
    QRect spriteRect(Point point) const;
    void paintStone(QPainter& painter, Point point, Stone colour, double progress) const;
    BoardMarks marksOf(const BoardScene& scene, const std::set<Point>& taken) const;

    BoardStyle m_style;
    BoardGeometry m_geometry;
    QImage m_surface;
    QImage m_blackStone;
    QImage m_whiteStone;
    Settled m_settled;
    QImage m_settledImage;
};

} // namespace wuzi
