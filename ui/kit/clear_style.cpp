#include "ui/kit/clear_style.h"

#include "ui/kit/widget_style.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>
#include <QTabBar>

namespace wuzi {
namespace {

constexpr int focusRingWidth = 2;

void drawOutline(QPainter& painter, const QRectF& rect, const QPen& pen, double radius)
{
    const double inset = pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// In the colour of text, because the highlight already marks whose turn it is.
void drawFocusRing(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testFlag(QStyle::State_HasFocus))
        drawOutline(
            painter, option.rect,
            QPen(blended(option.palette.color(QPalette::Text), option.palette.color(QPalette::Window), 0.2F),
                 focusRingWidth),
            2);
}

/// The list that drops from a combo box has no frame of its own to show a ring in.
bool isFramedList(const QWidget* widget)
{
    return qobject_cast<const QAbstractItemView*>(widget) && widget->window()->windowType() != Qt::Popup;
}

} // namespace

void ClearStyle::install()
{
    if (QApplication::style()->name() == u"fusion")
        QApplication::setStyle(new ClearStyle);
}

void ClearStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const QPalette& palette = option->palette;
    const bool isDark =
        palette.color(QPalette::Window).lightness() < palette.color(QPalette::Text).lightness();
    if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) && isDark) {
        drawOutline(*painter, option->rect, palette.color(QPalette::PlaceholderText),
                    element == PE_IndicatorRadioButton ? option->rect.height() / 2.0 : 0);
    } else if ((element == PE_PanelButtonCommand && qobject_cast<const QPushButton*>(widget)) ||
               (element == PE_FrameFocusRect && qobject_cast<const QTabBar*>(widget)) ||
               (element == PE_Frame && isFramedList(widget))) {
        drawFocusRing(*painter, *option);
    }
}

void ClearStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                    QPainter* painter, const QWidget* widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_ComboBox)
        drawFocusRing(*painter, *option);
}

int ClearStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    return metric == PM_DefaultFrameWidth && isFramedList(widget)
               ? focusRingWidth
               : QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace wuzi
