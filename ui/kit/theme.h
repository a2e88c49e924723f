#pragma once

#include <QPalette>

namespace wuzi {

/// Every colour outside the board. No screen has any of its own.
struct Theme {
    static const Theme& light();
    static const Theme& dark();
    /// The one that suits that palette.
    static const Theme& of(const QPalette& palette);

    QPalette palette() const;

    QColor ground;
    /// The rail and the menu bar.
    QColor frame;
    QColor card;
    QColor line;
    QColor ink;
    QColor quietInk;
    QColor accent;
    QColor onAccent;
    /// A ground for what is chosen, or has gone well.
    QColor accentTint;
    QColor error;
    QColor errorTint;
    QColor warning;
    /// The two sides in bars, graphs and lists.
    QColor blackSide = 0x0C0D0F;
    QColor whiteSide = 0xFAFAF7;
    /// Shows on both sides.
    QColor betweenSides = 0x8C8982;
};

/// Gaps and margins are measured in it.
inline constexpr int spacingStep = 8;
inline constexpr int cornerRadius = 10;

/// `from`, moved by `amount` (0 to 1) towards `to`.
QColor blended(const QColor& from, const QColor& to, float amount);

} // namespace wuzi
