#pragma once

#include "ui/place/board_place.h"

namespace wuzi {

/// Shows the model's position and its fouls on the board, and takes the chosen points to its place.
class BoardLink : public BoardFeature {
    Q_OBJECT

public:
    explicit BoardLink(BoardPlace& owner);

    /// Sends chosen points to `tool` instead, such as one that sets up stones, until it is given none.
    void setTool(std::function<void(Point)> tool, Stone ghost = Stone::None);
    bool hasTool() const { return m_tool != nullptr; }
    /// A chosen point for which `target` gives a node leads there, and is not played.
    void setRedirect(std::function<NodeId(Point)> target) { m_redirect = std::move(target); }

    /// A chosen point for which `takes` is true has been dealt with, and is not played.
    void setInterceptor(std::function<bool(Point)> takes) { m_intercepts = std::move(takes); }
    /// Lets the board take points again, if it is time for a move.
    void showTurn();

signals:
    void stonePlaced();

private:
    void updateTexts() override { showPosition(); }
    void choose(Point point);
    void showPosition();
    void showFouls(const std::optional<Foul>& explained);

    std::function<void(Point)> m_tool;
    std::function<NodeId(Point)> m_redirect;
    std::function<bool(Point)> m_intercepts;
    Stone m_toolGhost = Stone::None;
};

} // namespace wuzi
