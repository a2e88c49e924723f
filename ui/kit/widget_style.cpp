#include "ui/kit/widget_style.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

#include <cmath>

namespace wuzi {

QBoxLayout* scrollingColumn(QScrollArea& area)
{
    area.setWidget(new QWidget(&area));
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(area.widget());
    layout->setContentsMargins({});
    layout->setSpacing(spacingStep);
    return layout;
}

/// Chinese writes its mnemonic apart from the word, as "悔棋(&U)".
QString withoutMenuMarkup(QString text)
{
    if (const qsizetype mnemonic = text.indexOf("(&"); mnemonic >= 0)
        text.truncate(mnemonic);
    return text.remove(u'&').remove(u'…');
}

QLabel* plainLabel(QWidget* parent, TextSize size, const QString& text)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    // A button would otherwise hand on its own role.
    label->setForegroundRole(QPalette::WindowText);
    if (size != TextSize::Body)
        setTextSize(label, size);
    return label;
}

QLabel* quietLabel(QWidget* parent, const QString& text)
{
    QLabel* label = plainLabel(parent, TextSize::Small, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

IconLabel::IconLabel(Icon icon, QWidget* parent) : QWidget(parent), m_icon(icon)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setForegroundRole(QPalette::WindowText);
}

void IconLabel::setIcon(Icon icon)
{
    m_icon = icon;
    update();
}

QSize IconLabel::sizeHint() const
{
    return QSize(3, 3) * fontMetrics().height() / 2;
}

void IconLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintIcon(painter, rect(), m_icon, palette().color(foregroundRole()));
}

void openDialog(QDialog* dialog)
{
    for (const QDialogButtonBox* box : dialog->findChildren<QDialogButtonBox*>()) {
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == QDialogButtonBox::AcceptRole)
                setButtonKind(button, ButtonKind::Main);
        }
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace wuzi
