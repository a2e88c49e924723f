#pragma once

#include "core/game/game_model.h"
#include "ui/place/widgets/tree_layout.h"

#include <QAbstractScrollArea>

namespace wuzi {

/// The record drawn as a tree. A click or an arrow key goes to a node.
class VariationTree : public QAbstractScrollArea {
    Q_OBJECT

public:
    VariationTree(GameModel& model, QWidget* parent);

    /// In the viewport; empty if the node is not placed.
    QRect rectOf(NodeId node) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void followModel();
    int cellSide() const { return fontMetrics().height() * 2; }
    QRect rectAt(QPoint place) const;
    void paintLink(QPainter& painter, const TreeLayout::Cell& cell) const;
    void paintNode(QPainter& painter, const TreeLayout::Cell& cell) const;

    GameModel& m_model;
    TreeLayout m_layout;
};

} // namespace wuzi
