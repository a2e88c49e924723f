#include "ui/place/widgets/variation_tree.h"

#include "core/record/move_text.h"
#include "ui/kit/widget_style.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace wuzi {
namespace {

/// Scrolls no further than it takes to show the span from `start`, with some room around it.
void reveal(QScrollBar& bar, int content, int visible, int start, int length)
{
    bar.setRange(0, std::max(0, content - visible));
    bar.setPageStep(visible);
    bar.setSingleStep(length);
    const int room = std::clamp((visible - length) / 2, 0, 2 * length);
    bar.setValue(std::min(start - room, std::max(bar.value(), start + length + room - visible)));
}

} // namespace

VariationTree::VariationTree(GameModel& model, QWidget* parent) : QAbstractScrollArea(parent), m_model(model)
{
    setFocusPolicy(Qt::TabFocus);
    connect(&model, &GameModel::changed, this, &VariationTree::followModel);
}

QRect VariationTree::rectOf(NodeId node) const
{
    const TreeLayout::Cell* cell = m_layout.cellOf(node);
    return cell ? rectAt(cell->place) : QRect();
}

void VariationTree::followModel()
{
    if (!isVisible())
        return;
    m_layout = TreeLayout::of(m_model.record().tree, m_model.lastNode());
    if (const TreeLayout::Cell* current = m_layout.cellOf(m_model.currentNode())) {
        const int side = cellSide();
        reveal(*horizontalScrollBar(), m_layout.size.width() * side, viewport()->width(),
               current->place.x() * side, side);
        reveal(*verticalScrollBar(), m_layout.size.height() * side + side / 2, viewport()->height(),
               current->place.y() * side, side);
    }
    viewport()->update();
}

QRect VariationTree::rectAt(QPoint place) const
{
    return {place * cellSide() - QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value()),
            QSize(cellSide(), cellSide())};
}

void VariationTree::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor highlight = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(QPen(highlight, hasFocus() ? 3 : 1));
    painter.setBrush(blended(palette().color(QPalette::Base), highlight, 0.45F));
    painter.drawRoundedRect(QRectF(rectOf(m_model.currentNode())).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    for (const bool isOnLine : {false, true}) {
        for (const TreeLayout::Cell& cell : m_layout.cells) {
            if (cell.isOnLine == isOnLine)
                paintLink(painter, cell);
        }
    }
    // A move's number has to fit on its stone.
    QFont numbers = font();
    numbers.setPointSizeF(numbers.pointSizeF() * 0.72);
    painter.setFont(numbers);
    for (const TreeLayout::Cell& cell : m_layout.cells) {
        if (rectAt(cell.place).intersects(viewport()->rect()))
            paintNode(painter, cell);
    }
}

void VariationTree::paintLink(QPainter& painter, const TreeLayout::Cell& cell) const
{
    if (cell.parent < 0)
        return;
    const QRectF from = rectAt(m_layout.cells[cell.parent].place);
    const QRectF to = rectAt(cell.place);
    if (!(from | to).intersects(viewport()->rect()))
        return;
    const QColor ink = blended(palette().color(QPalette::Base), palette().color(QPalette::Text),
                               cell.isOnLine ? 0.8F : 0.4F);
    painter.setPen(QPen(ink, cell.isOnLine ? 2 : 1));
    painter.drawPolyline(
        QPolygonF({from.center(), {from.center().x(), to.top()}, {to.center().x(), to.top()}, to.center()}));
    if (cell.isFolded)
        painter.drawLine(to.center(), QPointF(to.center().x(), to.bottom() - 1));
}

void VariationTree::paintNode(QPainter& painter, const TreeLayout::Cell& cell) const
{
    const GameTree& tree = m_model.record().tree;
    const QRectF rect = rectAt(cell.place);
    const double radius = rect.width() * 0.36;
    const Stone mover = tree.mover(cell.node);
    const Theme& theme = Theme::of(palette());
    painter.setPen(QPen(theme.betweenSides, 1));
    if (const auto move = tree.move(cell.node)) {
        painter.setBrush(mover == Stone::Black ? theme.blackSide : theme.whiteSide);
        painter.drawEllipse(rect.center(), radius, radius);
        painter.setPen(mover == Stone::Black ? theme.whiteSide : theme.blackSide);
        painter.drawText(rect, Qt::AlignCenter, move->isPass() ? "–" : toQString(*move));
    } else {
        painter.setBrush(theme.betweenSides);
        painter.drawRect(QRectF(rect.center() - QPointF(radius, radius) / 2, QSizeF(radius, radius)));
    }
    if (!tree.value(cell.node, "C").isEmpty()) {
        painter.setPen(palette().color(QPalette::Base));
        painter.setBrush(palette().color(QPalette::Active, QPalette::Highlight));
        painter.drawEllipse(rect.center() + QPointF(radius, -radius) * 0.85, radius / 3, radius / 3);
    }
}

void VariationTree::mousePressEvent(QMouseEvent* event)
{
    const QPoint offset = event->pos() - rectAt({}).topLeft();
    if (const TreeLayout::Cell* cell = m_layout.cellAt({offset.x() / cellSide(), offset.y() / cellSide()}))
        m_model.goTo(cell->node);
}

void VariationTree::keyPressEvent(QKeyEvent* event)
{
    const GameTree& tree = m_model.record().tree;
    const NodeId node = m_model.currentNode();
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_PageUp: m_model.goTo(tree.parent(node)); break;
    case Qt::Key_Down:
    case Qt::Key_PageDown: m_model.goTo(m_model.nextNode()); break;
    case Qt::Key_Left: m_model.goTo(neighbouringVariation(tree, node, -1)); break;
    case Qt::Key_Right: m_model.goTo(neighbouringVariation(tree, node, 1)); break;
    case Qt::Key_Home: m_model.goTo(NodeId::Root); break;
    case Qt::Key_End: m_model.goTo(m_model.lastNode()); break;
    default: event->ignore();
    }
}

void VariationTree::resizeEvent(QResizeEvent* /*event*/)
{
    followModel();
}

void VariationTree::showEvent(QShowEvent* /*event*/)
{
    followModel();
}

} // namespace wuzi
