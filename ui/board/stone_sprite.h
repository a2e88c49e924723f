#pragma once

#include "core/rules/stone.h"

#include <QImage>

class QPainter;

namespace wuzi {

/// A stone's radius as a part of the distance between points.
inline constexpr double stoneRadius = 0.465;

/// A shaded stone with a soft shadow, or a flat one with a heavy outline.
void drawStone(QPainter& painter, QPointF centre, double radius, Stone colour, bool isFlat = false);

/// A stone for cells of that size, in the middle of an image that leaves room for its shadow.
QImage renderStone(int cellSize, Stone colour, bool isFlat);

} // namespace wuzi
