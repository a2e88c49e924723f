#include "ui/kit/widget_style.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

#include <cmath>

namespace wuzi {

int sideColumnWidth(const QWidget& widget)
{
    return widget.fontMetrics().height() * 35 / 2;
}

QBoxLayout* scrollingColumn(QScrollArea& area)
{
    area.setWidget(new QWidget(&area));
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(area.widget());
    layout->setContentsMargins({});
    return layout;
}

/// Chinese writes its mnemonic apart from the word, as "悔棋(&U)".
QString withoutMenuMarkup(QString text)
{
    if (const qsizetype mnemonic = text.indexOf("(&"); mnemonic >= 0)
        text.truncate(mnemonic);
    return text.remove(u'&').remove(u'…');
}

QLabel* plainLabel(QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QPushButton* sideButton(QWidget* parent)
{
    auto* button = new QPushButton(parent);
    button->setFocusPolicy(Qt::TabFocus);
    // Outside a dialog this only lets Enter press the button that has the focus.
    button->setAutoDefault(true);
    button->setMinimumHeight(button->fontMetrics().height() * 2);
    return button;
}

QPushButton* actionButton(QAction* action, QWidget* parent)
{
    QPushButton* button = sideButton(parent);
    const auto follow = [button, action] {
        button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QColor blended(const QColor& from, const QColor& to, float amount)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount),
                            std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

void paintCard(QWidget& widget, bool isEmphasised)
{
    const QColor ground = widget.palette().color(QPalette::Window);
    const QColor base = widget.palette().color(QPalette::Base);
    const QColor highlight = widget.palette().color(QPalette::Active, QPalette::Highlight);
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isEmphasised ? QPen(highlight, 2)
                                : QPen(blended(ground, widget.palette().color(QPalette::Text), 0.12F)));
    painter.setBrush(isEmphasised ? base : blended(ground, base, 0.45F));
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset), 8, 8);
}

QWidget* newCard(QWidget* parent)
{
    struct Card : QWidget {
        using QWidget::QWidget;
        void paintEvent(QPaintEvent* /*event*/) override { paintCard(*this, true); }
    };
    return new Card(parent);
}

void openDialog(QDialog* dialog)
{
    // The style's stock icons look dated, and vanish on a dark ground.
    for (QPushButton* button : dialog->findChildren<QPushButton*>())
        button->setIcon({});
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace wuzi
