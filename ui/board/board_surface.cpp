#include "ui/board/board_surface.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <random>

namespace wuzi {
namespace {

/// `length` values from -1 to 1 that wander smoothly through `waves` random heights.
std::vector<float> smoothNoise(int length, int waves, std::minstd_rand& random)
{
    std::vector<float> heights(waves + 2);
    std::ranges::generate(heights, [&] { return static_cast<float>(random() % 2001) / 1000 - 1; });
    std::vector<float> noise(length);
    for (int index = 0; index < length; ++index) {
        const float place = static_cast<float>(index) * waves / length;
        const auto wave = static_cast<int>(place);
        const float part = place - wave;
        noise[index] = std::lerp(heights[wave], heights[wave + 1], part * part * (3 - 2 * part));
    }
    return noise;
}

/// Quarter-sawn wood: one profile of growth rings across the board, which sways a little from row to row.
/// It takes a few operations a pixel, so it is drawn at full resolution whenever the size changes.
void drawWood(QImage& image, const BoardTheme& theme)
{
    constexpr int samplesPerPixel = 4;
    constexpr int shades = 256;
    const int side = image.width();
    const int length = (side + side / 4 + 2) * samplesPerPixel;
    std::minstd_rand random(5);
    const auto bands = smoothNoise(length, 11, random);
    const auto rings = smoothNoise(length, 150, random);
    const auto fibres = smoothNoise(length, 640, random);
    const auto otherFibres = smoothNoise(length, 520, random);
    const auto sway = smoothNoise(side, 2, random);
    const auto swayAcross = smoothNoise(side, 5, random);
    const auto ripple = smoothNoise(side, 5, random);
    const auto rippleAcross = smoothNoise(side, 13, random);
    const auto fibreMix = smoothNoise(2 * side, 22, random);
    const auto fibreShift = smoothNoise(side, 300, random);

    // Late wood is darker, and redder too, because it loses blue first.
    std::array<QRgb, shades> palette{};
    for (int shade = 0; shade < shades; ++shade) {
        const double change = theme.grain * (2.0 * shade / shades - 1);
        const auto channel = [&](int base, double strength) {
            return std::clamp(qRound(base * (1 + change * strength)), 0, 255);
        };
        palette[shade] = qRgb(channel(theme.surface.red(), 0.08), channel(theme.surface.green(), 0.125),
                              channel(theme.surface.blue(), 0.23));
    }
    // All that depends on the column alone, or on the place in the profile alone, stays out of the last loop.
    struct Sample {
        float shade;
        /// What the mix of the two kinds of fibre can add.
        float swing;
    };
    std::vector<Sample> profile(length);
    for (int index = 0; index < length; ++index) {
        const float value = 0.22F * bands[index] + 0.3F * rings[index] * std::abs(rings[index]) +
                            0.12F * (fibres[index] + otherFibres[index]);
        profile[index] = {(value + 1) * shades / 2,
                          0.12F * (fibres[index] - otherFibres[index]) * shades / 2};
    }
    std::vector<int> mixOffsets(side);
    for (int x = 0; x < side; ++x)
        mixOffsets[x] = static_cast<int>((fibreShift[x] + 1) * 0.49F * side);

    const auto span = static_cast<float>(side * samplesPerPixel);
    std::vector<int> places(side);
    for (int y = 0; y < side; ++y) {
        const float swayed = 0.016F * span * sway[y];
        const float rippled = 0.003F * span * ripple[y];
        for (int x = 0; x < side; ++x)
            places[x] = x * samplesPerPixel +
                        static_cast<int>(span / 8 + swayed * swayAcross[x] + rippled * rippleAcross[x]);
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const Sample sample = profile[places[x]];
            pixels[x] = palette[static_cast<int>(sample.shade + sample.swing * fibreMix[y + mixOffsets[x]])];
        }
    }
}

void drawPicture(QPainter& painter, const QRect& board, const BoardTheme& theme)
{
    const QImage scaled =
        theme.picture.scaled(board.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    painter.drawImage(board.center() - scaled.rect().center(), scaled);
    // A veil calms a busy picture enough for the lines and both colours of stone to stand out.
    QColor veil = theme.surface;
    veil.setAlpha(90);
    painter.fillRect(board, veil);
}

void drawGrid(QPainter& painter, const BoardGeometry& geometry, const BoardTheme& theme)
{
    const int last = geometry.boardSize() - 1;
    const int width = geometry.lineWidth() + (theme.isHighContrast ? 2 : 0);
    const QRectF grid(geometry.centreOf({0, last}), geometry.centreOf({last, 0}));
    QColor ink = theme.ink;
    ink.setAlpha(theme.isHighContrast ? 255 : 190);
    for (int line = 0; line <= last; ++line) {
        const bool isEdge = line == 0 || line == last;
        const double half = width / 2.0;
        const double outward = isEdge ? geometry.lineWidth() : 0;
        const QMarginsF thickness(half + (line == 0 ? outward : 0), half + outward,
                                  half + (line == 0 ? 0 : outward), half + outward);
        const double offset = line * geometry.spacing();
        const QRectF column = QRectF(grid.left() + offset, grid.top(), 0, grid.height()) + thickness;
        const QRectF row =
            QRectF(grid.left(), grid.top() + offset, grid.width(), 0) +
            QMarginsF(thickness.top(), thickness.left(), thickness.bottom(), thickness.right());
        painter.fillRect(column.toRect(), isEdge ? theme.ink : ink);
        painter.fillRect(row.toRect(), isEdge ? theme.ink : ink);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    const double radius = width + std::min(geometry.spacing() * 0.06, geometry.boardRect().width() * 0.005);
    for (const Point star : starPoints(geometry.boardSize()))
        painter.drawEllipse(geometry.centreOf(star), radius, radius);
}

void drawCoordinates(QPainter& painter, const BoardGeometry& geometry, const BoardTheme& theme)
{
    const QRectF board = geometry.boardRect();
    const QRectF cells = geometry.cellsRect();
    QFont font = painter.font();
    font.setPixelSize(std::max(6, qRound(board.width() * (theme.isHighContrast ? 0.024 : 0.02))));
    font.setBold(theme.isHighContrast);
    painter.setFont(font);
    painter.setPen(theme.ink);
    painter.setOpacity(theme.isHighContrast ? 1 : 0.85);
    const auto write = [&](double x, double y, const QString& text) {
        painter.drawText(QRectF(x, y, 0, 0), Qt::AlignCenter | Qt::TextDontClip, text);
    };
    const double gap = (cells.left() - board.left()) * 0.42;
    for (int line = 0; line < geometry.boardSize(); ++line) {
        const QPointF centre = geometry.centreOf({line, line});
        for (const double y : {cells.top() - gap, cells.bottom() + gap})
            write(centre.x(), y, QChar(u'a' + line));
        for (const double x : {cells.left() - gap, cells.right() + gap})
            write(x, centre.y(), QString::number(line + 1));
    }
}

} // namespace

QImage renderGround(int side, const BoardTheme& theme)
{
    QImage image(side, side, QImage::Format_RGB32);
    if (theme.grain > 0 && theme.picture.isNull())
        drawWood(image, theme);
    else
        image.fill(theme.surface);
    if (!theme.picture.isNull()) {
        QPainter painter(&image);
        drawPicture(painter, image.rect(), theme);
    }
    return image;
}

QImage renderSurface(const BoardGeometry& geometry, const BoardStyle& style)
{
    const BoardTheme& theme = style.theme;
    const QRect board = geometry.boardRect();
    QImage image = renderGround(board.width(), theme);
    QPainter painter(&image);
    painter.translate(-board.topLeft());
    painter.setPen(
        QPen(QColor(0, 0, 0, 45), 2 * geometry.lineWidth(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(board);
    drawGrid(painter, geometry, theme);
    if (style.showsCoordinates)
        drawCoordinates(painter, geometry, theme);
    return image;
}

} // namespace wuzi
