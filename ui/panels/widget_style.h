#pragma once

#include <QLabel>

class QPushButton;

namespace wuzi {

/// A label that wraps, and never takes its text for markup.
QLabel* plainLabel(QWidget* parent);

/// A button that Tab reaches, but that a click leaves without focus, so that the board keeps the keyboard.
QPushButton* sideButton(QWidget* parent);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// `from`, moved by `amount` (0 to 1) towards `to`.
QColor blended(const QColor& from, const QColor& to, float amount);

/// Paints the rounded ground of a card over the whole of `widget`.
void paintCard(QWidget& widget, bool isEmphasised);

} // namespace wuzi
