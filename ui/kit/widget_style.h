#pragma once

#include <QLabel>

class QBoxLayout;
class QDialog;
class QPushButton;
class QScrollArea;

namespace wuzi {

/// The two sides in bars and graphs, in any palette.
inline constexpr QRgb blackSideColour = 0x0C0D0F;
inline constexpr QRgb whiteSideColour = 0xFAFAF7;

int sideColumnWidth(const QWidget& widget);

/// Makes `area` a frameless column that scrolls only when the window is too low, and gives its layout.
QBoxLayout* scrollingColumn(QScrollArea& area);

/// Without its mnemonic and its ellipsis.
QString withoutMenuMarkup(QString text);

/// A label that wraps, and never takes its text for markup.
QLabel* plainLabel(QWidget* parent);

/// A button that Tab reaches, but that a click leaves without focus, so that the board keeps the keyboard.
QPushButton* sideButton(QWidget* parent);

/// Such a button, which triggers `action` and follows its text and whether it is enabled.
QPushButton* actionButton(QAction* action, QWidget* parent);

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// `from`, moved by `amount` (0 to 1) towards `to`.
QColor blended(const QColor& from, const QColor& to, float amount);

/// Paints the rounded ground of a card over the whole of `widget`.
void paintCard(QWidget& widget, bool isEmphasised);

/// An empty card that calls for attention.
QWidget* newCard(QWidget* parent);

/// Shows `dialog` over the window without waiting for it, and deletes it when it closes.
void openDialog(QDialog* dialog);

} // namespace wuzi
