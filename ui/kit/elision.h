#pragma once

#include <QFontMetricsF>
#include <QStringList>

namespace wuzi {

/// In place of Qt's elidedText(). A number or a point's name stays whole or goes whole, since a part of one
/// reads as another.
QString elided(const QFontMetricsF& metrics, const QString& text, Qt::TextElideMode mode, double width);

/// The same, to at most `length` characters and the ellipsis.
QString elidedAfter(const QString& text, qsizetype length);

/// Of the ways to say one thing, from the longest to the shortest; the last if none fits.
QString firstThatFits(const QFontMetricsF& metrics, const QStringList& forms, double width);

} // namespace wuzi
