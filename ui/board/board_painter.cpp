#include "ui/board/board_painter.h"

#include "ui/board/board_surface.h"
#include "ui/board/mark_painter.h"
#include "ui/board/stone_sprite.h"

#include <QPainter>

namespace wuzi {
namespace {

/// Where the scene's own marks give way.
std::set<Point> pointsTakenBy(const BoardMarks& marks)
{
    std::set<Point> taken;
    for (const BoardMark& mark : marks) {
        if (mark.shape != BoardMark::Shape::Cursor && mark.shape != BoardMark::Shape::Outline)
            taken.insert(mark.point);
    }
    return taken;
}

/// Zero for none.
int numberAt(const std::map<Point, int>& numbers, Point point)
{
    const auto found = numbers.find(point);
    return found == numbers.end() ? 0 : found->second;
}

} // namespace

BoardGeometry BoardPainter::geometryFor(QSize area, const BoardScene& scene) const
{
    return {area, scene.board.size(), m_style.showsCoordinates};
}

void BoardPainter::paint(QPainter& painter, const BoardGeometry& geometry, const QRect& dirty,
                         const BoardScene& scene, const BoardMarks& marks, std::optional<Arrival> arrival)
{
    if (geometry != m_geometry) {
        m_geometry = geometry;
        m_surface = renderSurface(geometry, m_style);
        m_blackStone = renderStone(geometry.spacing(), Stone::Black, m_style.theme.isHighContrast);
        m_whiteStone = renderStone(geometry.spacing(), Stone::White, m_style.theme.isHighContrast);
        m_settled = {Board(geometry.boardSize())};
        m_settledImage = m_surface;
    }
    const Board& board = scene.board;
    const std::set<Point> taken = pointsTakenBy(marks);
    Settled settled{board};
    const Stone arriving = arrival && board.contains(arrival->point) ? board.at(arrival->point) : Stone::None;
    if (arriving != Stone::None)
        settled.stones.set(arrival->point, Stone::None);
    if (m_style.showsMoveNumbers) {
        settled.numbers = scene.moveNumbers;
        std::erase_if(settled.numbers, [&](const auto& entry) {
            return entry.first == scene.lastMove || taken.contains(entry.first);
        });
    }
    // The high-contrast board keeps outlines, which need no sense of colour.
    BoardMarks onTop;
    for (const BoardMark& mark : marksOf(scene, taken) + marks) {
        if (mark.shape != BoardMark::Shape::Outline || m_style.theme.isHighContrast)
            onTop << mark;
        else
            settled.glows.push_back(
                {mark.point, mark.end, !scene.winningLine.empty(), mark.isAccented, mark.isChance});
    }
    settle(std::move(settled));
    painter.drawImage(geometry.boardRect().topLeft(), m_settledImage);
    if (arriving != Stone::None)
        paintStone(painter, arrival->point, arriving, arrival->progress);

    const int reach = geometry.spacing() / 2;
    const auto isDirty = [&](Point point) {
        return dirty.intersects(geometry.cellOf(point).adjusted(-reach, -reach, reach, reach));
    };
    for (const BoardMark& mark : std::as_const(onTop)) {
        if (board.contains(mark.point) && (mark.shape == BoardMark::Shape::Outline || isDirty(mark.point)))
            drawMark(painter, mark, board.at(mark.point), geometry, m_style.theme);
    }
}

QImage BoardPainter::picture(int side, const BoardScene& scene, const BoardMarks& marks)
{
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    paint(painter, geometryFor(image.size(), scene), image.rect(), scene, marks);
    return image;
}

/// Draws again what lies around the points that differ from the last time.
void BoardPainter::settle(Settled next)
{
    QRect changed;
    for (const Point point : next.stones.points()) {
        if (next.stones.at(point) != m_settled.stones.at(point) ||
            numberAt(next.numbers, point) != numberAt(m_settled.numbers, point))
            changed |= spriteRect(point);
    }
    if (next.glows != m_settled.glows)
        changed = m_geometry.boardRect();
    if (changed.isEmpty())
        return;
    m_settled = std::move(next);
    const Board& stones = m_settled.stones;
    QPainter painter(&m_settledImage);
    painter.translate(-m_geometry.boardRect().topLeft());
    painter.setClipRect(changed);
    painter.drawImage(m_geometry.boardRect().topLeft(), m_surface);
    for (const Glow& glow : m_settled.glows)
        paintGlow(painter, glow);
    // From the top left, so that each stone covers the shadows of its neighbours.
    for (int row = stones.size() - 1; row >= 0; --row) {
        for (int column = 0; column < stones.size(); ++column) {
            if (const Point point{column, row}; stones.at(point) != Stone::None)
                paintStone(painter, point, stones.at(point), 1);
        }
    }
    for (const auto& [point, number] : m_settled.numbers) {
        if (stones.contains(point) && changed.intersects(spriteRect(point)))
            drawMark(painter, {.point = point, .text = QString::number(number)}, stones.at(point), m_geometry,
                     m_style.theme);
    }
}

void BoardPainter::paintGlow(QPainter& painter, const Glow& glow) const
{
    const QLineF line(QRectF(m_geometry.cellOf(glow.from)).center(),
                      QRectF(m_geometry.cellOf(glow.to)).center());
    const QColor gold = 0xFFF7C2;
    QColor colour = glow.isWin ? gold : glow.isAccented ? m_style.theme.accent : m_style.theme.cursor;
    if (glow.isChance && !glow.isWin)
        colour = m_style.theme.chance();
    // Each ring adds to those outside it, so the light fades outwards.
    const int rings = glow.isWin ? 8 : 1;
    colour.setAlphaF(glow.isWin ? 0.26F : 0.45F);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int ring = 0; ring < rings; ++ring) {
        painter.setPen(QPen(colour, m_geometry.spacing() * (1.2 + 0.08 * ring), Qt::SolidLine, Qt::RoundCap));
        if (line.isNull())
            painter.drawPoint(line.p1());
        else
            painter.drawLine(line);
    }
    painter.restore();
}

QRect BoardPainter::spriteRect(Point point) const
{
    const int margin = (m_blackStone.width() - m_geometry.spacing()) / 2;
    return m_geometry.cellOf(point).adjusted(-margin, -margin, margin, margin);
}

void BoardPainter::paintStone(QPainter& painter, Point point, Stone colour, double progress) const
{
    const QImage& sprite = colour == Stone::Black ? m_blackStone : m_whiteStone;
    const QRect place = spriteRect(point);
    if (progress >= 1) {
        painter.drawImage(place.topLeft(), sprite);
        return;
    }
    const double lift = (1 - progress) * 0.18 * m_geometry.spacing();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.5 + progress / 2);
    painter.drawImage(QRectF(place).adjusted(-lift, -lift, lift, lift), sprite);
    painter.restore();
}

/// The last move and the winning line.
BoardMarks BoardPainter::marksOf(const BoardScene& scene, const std::set<Point>& taken) const
{
    BoardMarks marks;
    if (scene.lastMove && !taken.contains(*scene.lastMove)) {
        const int number = m_style.showsMoveNumbers ? numberAt(scene.moveNumbers, *scene.lastMove) : 0;
        marks << BoardMark{.point = *scene.lastMove,
                           .shape = number > 0 ? BoardMark::Shape::Text : BoardMark::Shape::Dot,
                           .text = number > 0 ? QString::number(number) : QString(),
                           .isAccented = true};
    }
    if (!scene.winningLine.empty())
        marks << BoardMark::outline(scene.winningLine);
    return marks;
}

} // namespace wuzi
