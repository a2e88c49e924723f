#pragma once

#include "core/rules/position.h"

#include <QObject>
#include <QTimer>

namespace wuzi {

class BoardWidget;

/// Plays a line over a board a stone at a time, with the shapes that each stone makes. It changes no game.
class LineShow : public QObject {
    Q_OBJECT

public:
    explicit LineShow(BoardWidget& board);

    /// Shows the first move at once. The others follow by themselves, until step() takes over.
    void start(const Position& position, std::vector<Move> line);
    void step();
    void stop();

    bool isOn() const { return !m_line.empty(); }
    bool hasMore() const { return m_shown < m_line.size(); }
    /// What the last stone shown does.
    QString caption() const;

signals:
    void changed();

private:
    Position positionAfter(std::size_t moves) const;
    void showNext();

    BoardWidget& m_board;
    Position m_start;
    std::vector<Move> m_line;
    std::size_t m_shown = 0;
    QTimer m_pace;
};

} // namespace wuzi
