#pragma once

#include "ui/kit/icon.h"

#include <QButtonGroup>
#include <QLayout>
#include <QPushButton>

namespace wuzi {

/// The main button is what most people want next, and a screen has one. A quiet one has no frame.
enum class ButtonKind : std::uint8_t { Plain, Main, Quiet };

void setButtonKind(QWidget* button, ButtonKind kind);
ButtonKind buttonKindOf(const QWidget* button);
/// Presses the main button that `screen` shows, if it shows one.
void pressMainButton(const QWidget& screen);
/// It is shown beside the text where there is room.
void setButtonIcon(QWidget* button, Icon icon);
Icon buttonIconOf(const QWidget* button);

/// A button that Tab reaches, but that a click leaves without focus, so that the board keeps the keyboard.
QPushButton* sideButton(QWidget* parent);
/// Such a button, which triggers `action` and follows its text and whether it is enabled.
QPushButton* actionButton(QAction* action, QWidget* parent);
/// Gives such a button a text of its own, which the action no longer changes.
void setButtonText(QPushButton* button, const QString& text);

/// Makes `button` show `menu` below itself. QPushButton::setMenu() would wait for it in an event loop of its
/// own.
void dropDownFrom(QPushButton* button, QMenu* menu);

/// A large button with an icon, a title and a line that explains it.
class Tile : public QPushButton {
    Q_OBJECT

public:
    Tile(Icon icon, const QString& title, const QString& explanation, ButtonKind kind, QWidget* parent);

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

/// A row of choices that can all be seen. The arrow keys move along it.
class Segments : public QWidget {
    Q_OBJECT

public:
    /// `name` is for screen readers.
    Segments(const QString& name, const QStringList& texts, QWidget* parent);

    /// Of buttons that are made already, so many to a row.
    Segments(const QString& name, const QList<QPushButton*>& buttons, int columns, QWidget* parent);

    QAbstractButton* button(int index) const { return m_group.button(index); }
    int current() const { return m_group.checkedId(); }
    /// Emits nothing. An index that is not in the row leaves none chosen.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    void placeTabStop();

    QButtonGroup m_group;
};

} // namespace wuzi
