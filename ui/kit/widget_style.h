#pragma once

#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"

#include <QLabel>

class QDialog;
class QScrollArea;

namespace wuzi {

/// Makes `area` a frameless column that scrolls only when the window is too low, and gives its layout.
QBoxLayout* scrollingColumn(QScrollArea& area);

/// Without its mnemonic and its ellipsis.
QString withoutMenuMarkup(QString text);

/// A label that wraps, and never takes its text for markup.
QLabel* plainLabel(QWidget* parent, TextSize size = TextSize::Body, const QString& text = {});
/// A plain label that is small, and in a softer colour.
QLabel* quietLabel(QWidget* parent, const QString& text = {});

/// An icon in the size and the colour of its text.
class IconLabel : public QWidget {
public:
    IconLabel(Icon icon, QWidget* parent);

    void setIcon(Icon icon);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon m_icon;
};

/// Shows `dialog` over the window without waiting for it, and deletes it when it closes.
void openDialog(QDialog* dialog);

} // namespace wuzi
