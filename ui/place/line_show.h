#pragma once

#include "core/rules/position.h"
#include "ui/board/board_widget.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace wuzi {

/// Plays a line over a board a stone at a time. It changes no game.
class LineShow : public QObject {
    Q_OBJECT

public:
    explicit LineShow(BoardWidget& board);

    /// Shows the first move at once, with the shapes that it makes. The others follow by themselves, slowly
    /// enough to read their captions, until step() takes over.
    void start(const Position& position, std::vector<Move> line, Stone viewer = Stone::None);
    /// Lays `ghosts` over `scene`, quickly or all at once. Unless stop() comes first, they take over from the
    /// last ones without starting again, so that a line which a search keeps changing does not flicker.
    void showGhosts(const BoardScene& scene, const BoardMarks& ghosts, bool isAnimated);
    void step();
    void stop();

    bool isOn() const { return m_shown > 0; }
    bool hasMore() const { return m_shown < m_length; }
    /// What the last stone shown does; empty for ghosts.
    QString caption() const;

signals:
    void changed();

private:
    Position positionAfter(std::size_t moves) const;
    BoardWidget::Preview shapesOfMove(std::size_t index) const;
    void showFirst(std::size_t stones);

    BoardWidget& m_board;
    Position m_start;
    Stone m_viewer = Stone::None;
    std::vector<Move> m_line;
    std::function<BoardWidget::Preview(std::size_t stones)> m_picture;
    std::size_t m_length = 0;
    std::size_t m_shown = 0;
    QTimer m_pace;
};

} // namespace wuzi
