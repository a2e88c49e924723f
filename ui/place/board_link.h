#pragma once

#include "ui/place/feature.h"

namespace wuzi {

/// Shows the model's position and its fouls on the board, and takes the chosen points to the table.
class BoardLink : public Feature {
    Q_OBJECT

public:
    explicit BoardLink(const WindowParts& parts);

    /// Sends chosen points to `tool` instead, such as one that sets up stones, until it is given none.
    void setTool(std::function<void(Point)> tool, Stone ghost = Stone::None);

    /// `takes` sees a chosen point before the table does, and returns true to keep it.
    void setFilter(std::function<bool(Point)> takes) { m_filter = std::move(takes); }

private:
    void updateTexts() override { showPosition(); }
    void showPosition();
    void showFouls(const std::optional<Foul>& explained);
    void showTurn();

    std::function<void(Point)> m_tool;
    std::function<bool(Point)> m_filter;
    Stone m_toolGhost = Stone::None;
};

} // namespace wuzi
