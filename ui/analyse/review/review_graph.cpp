#include "ui/analyse/review/review_graph.h"

#include "ui/kit/widget_style.h"

#include <QMouseEvent>
#include <QPainter>

namespace wuzi {
namespace {

constexpr double graphInset = 7;

double forBlack(const ReviewedMove& reviewed, double moversChance)
{
    return reviewed.mover() == Stone::Black ? moversChance : 1 - moversChance;
}

} // namespace

ReviewGraph::ReviewGraph(QWidget* parent) : QAbstractSlider(parent)
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(fontMetrics().height() * 11 / 2);
}

void ReviewGraph::setReview(const Review& review, std::vector<Dot> dots)
{
    m_dots = std::move(dots);
    m_review = review;
    setMaximum(static_cast<int>(review.moves.size()));
    update();
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), palette(), hasFocus() ? Card::Tone::Attention : Card::Tone::Plain);
    painter.setRenderHint(QPainter::Antialiasing);
    paintChances(painter);
    painter.setPen(QPen(Theme::of(palette()).betweenSides, 1, Qt::DashLine));
    painter.drawLine(placeOf(0, 0.5), placeOf(maximum(), 0.5));
    painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
    painter.drawLine(placeOf(value(), 0), placeOf(value(), 1));
    paintErrors(painter);
}

void ReviewGraph::paintChances(QPainter& painter) const
{
    QPolygonF curve;
    for (int index = 0; index < std::ssize(m_review.moves); ++index) {
        const ReviewedMove& each = m_review.moves[index];
        if (!each.assessment)
            continue;
        if (curve.isEmpty())
            curve << placeOf(index, forBlack(each, each.chanceBefore()));
        curve << placeOf(index + 1, forBlack(each, each.chanceAfter()));
    }
    if (curve.isEmpty())
        return;
    const QRectF known(QPointF(curve.first().x(), plot().top()), QPointF(curve.last().x(), plot().bottom()));
    painter.fillRect(known, Theme::of(palette()).whiteSide);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::of(palette()).blackSide);
    painter.drawPolygon(curve << known.bottomRight() << known.bottomLeft());
    painter.setPen(Theme::of(palette()).betweenSides);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(known);
}

void ReviewGraph::paintErrors(QPainter& painter) const
{
    painter.setPen(QPen(Theme::of(palette()).whiteSide, 1));
    for (const auto& [index, isGood] : m_dots) {
        const ReviewedMove& each = m_review.moves[index];
        painter.setBrush(isGood ? Theme::of(palette()).accent : Theme::of(palette()).error);
        painter.drawEllipse(placeOf(index, forBlack(each, each.chanceBefore())), 6, 6);
    }
    for (int index = 0; m_dots.empty() && index < std::ssize(m_review.moves); ++index) {
        const ReviewedMove& each = m_review.moves[index];
        if (!each.assessment || !isError(each.verdictWithSteps()))
            continue;
        // The size tells them apart as well as the colour.
        const bool isSlight = each.verdictWithSteps() == Verdict::Inaccuracy;
        const double radius = isSlight ? 3 : 5;
        painter.setBrush(isSlight ? Theme::of(palette()).warning : Theme::of(palette()).error);
        painter.drawEllipse(placeOf(index + 1, forBlack(each, each.chanceAfter())), radius, radius);
    }
}

void ReviewGraph::keyPressEvent(QKeyEvent* event)
{
    // These two step as they do on the board, which is not as a slider has them.
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        triggerAction(event->key() == Qt::Key_PageDown ? SliderSingleStepAdd : SliderSingleStepSub);
    else
        QAbstractSlider::keyPressEvent(event);
}

void ReviewGraph::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(qRound((event->position().x() - plot().left()) / plot().width() * maximum()));
}

QRectF ReviewGraph::plot() const
{
    return QRectF(rect()).adjusted(graphInset, graphInset, -graphInset, -graphInset);
}

QPointF ReviewGraph::placeOf(int moves, double blackChance) const
{
    return {plot().left() + plot().width() * moves / std::max(1, maximum()),
            plot().bottom() - plot().height() * blackChance};
}

} // namespace wuzi
