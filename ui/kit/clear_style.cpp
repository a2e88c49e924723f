#include "ui/kit/clear_style.h"

#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/elision.h"
#include "ui/kit/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace wuzi {
namespace {

constexpr int focusRingWidth = 2;
constexpr int controlRadius = 8;

bool has(const QStyleOption& option, QStyle::StateFlag state)
{
    return option.state.testFlag(state);
}

/// In the colour of text, because the accent already marks what is chosen.
void drawFocusRing(QPainter& painter, const QStyleOption& option, const Theme& theme)
{
    if (has(option, QStyle::State_HasFocus))
        paintRounded(painter, option.rect, Qt::NoBrush, QPen(theme.ink, focusRingWidth), controlRadius);
}

void drawButtonPanel(QPainter& painter, const QStyleOption& option, ButtonKind kind, const Theme& theme)
{
    const bool isEnabled = has(option, QStyle::State_Enabled);
    const bool isMain = kind == ButtonKind::Main && isEnabled;
    const bool isChosen = has(option, QStyle::State_On);
    const bool isTouched =
        isEnabled && (has(option, QStyle::State_Sunken) || has(option, QStyle::State_MouseOver));
    QColor ground = isChosen ? theme.accentTint : theme.card;
    QPen outline = isChosen ? QPen(theme.accent, 2) : QPen(theme.line);
    if (isMain)
        ground = theme.accent;
    if (isMain || kind == ButtonKind::Quiet)
        outline = Qt::NoPen;
    if (isTouched)
        ground = blended(ground, theme.ink, has(option, QStyle::State_Sunken) ? 0.14F : 0.06F);
    if (kind != ButtonKind::Quiet || isTouched)
        paintRounded(painter, option.rect, ground, outline, controlRadius);
    drawFocusRing(painter, option, theme);
    if (isMain && has(option, QStyle::State_HasFocus))
        paintRounded(painter, option.rect.adjusted(2, 2, -2, -2), Qt::NoBrush, QPen(theme.onAccent, 1.5),
                     controlRadius - 2);
}

void drawButtonLabel(QPainter& painter, const QStyleOptionButton& option, const QWidget* widget,
                     const Theme& theme)
{
    QColor ink = option.palette.color(QPalette::ButtonText);
    if (has(option, QStyle::State_Enabled) && buttonKindOf(widget) != ButtonKind::Plain)
        ink = buttonKindOf(widget) == ButtonKind::Main ? theme.onAccent : theme.accent;
    const int textWidth = option.fontMetrics.size(Qt::TextShowMnemonic, option.text).width();
    const int side = option.fontMetrics.height();
    const int width = option.text.isEmpty() ? side : side + spacingStep * 3 / 4 + textWidth;
    QRect text = option.rect;
    if (buttonIconOf(widget) != Icon::None && width + spacingStep <= option.rect.width()) {
        const int left = option.rect.x() + (option.rect.width() - width) / 2;
        paintIcon(painter, {left, text.y(), side, text.height()}, buttonIconOf(widget), ink);
        text = {left + width - textWidth, text.y(), textWidth, text.height()};
    }
    painter.save();
    painter.setPen(ink);
    painter.drawText(text, Qt::AlignCenter | Qt::TextShowMnemonic | Qt::TextDontClip, option.text);
    painter.restore();
}

void drawField(QPainter& painter, const QStyleOption& option, const QWidget* widget, const Theme& theme)
{
    QPen outline = has(option, QStyle::State_HasFocus) ? QPen(theme.ink, focusRingWidth)
                                                       : QPen(blended(theme.line, theme.ink, 0.15F));
    if (widget && widget->property(ClearStyle::errorProperty).toBool())
        outline = QPen(theme.error, focusRingWidth);
    paintRounded(painter, option.rect, theme.card, outline, controlRadius);
}

void drawIndicator(QPainter& painter, const QStyleOption& option, bool isRound, const Theme& theme)
{
    const bool isOn = has(option, QStyle::State_On);
    const QColor accent = has(option, QStyle::State_Enabled) ? theme.accent : theme.line;
    const QColor outline = has(option, QStyle::State_Enabled) ? theme.quietInk : theme.line;
    paintRounded(painter, option.rect, isOn ? accent : theme.card, QPen(isOn ? accent : outline, 1.5),
                 isRound ? option.rect.height() / 2.0 : 4);
    if (isOn)
        paintIcon(painter, option.rect.adjusted(2, 2, -2, -2), Icon::Tick, theme.onAccent);
}

void drawTab(QPainter& painter, const QStyleOption& option, const Theme& theme)
{
    const int thickness = has(option, QStyle::State_Selected) ? 3 : 1;
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - thickness, 0, 0),
                     thickness > 1 ? theme.accent : theme.line);
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& option, const Theme& theme)
{
    QRectF bar(0, 0, option.rect.width(), spacingStep);
    bar.moveCenter(QRectF(option.rect).center());
    const bool isKnown = option.maximum > option.minimum;
    paintRounded(painter, bar, theme.line, Qt::NoPen, bar.height() / 2);
    if (isKnown)
        bar.setWidth(bar.width() * std::max(0, option.progress - option.minimum) /
                     (option.maximum - option.minimum));
    paintRounded(painter, bar, QBrush(theme.accent, isKnown ? Qt::SolidPattern : Qt::BDiagPattern), Qt::NoPen,
                 bar.height() / 2);
}

/// The list that drops from a combo box has no frame of its own to show a ring in.
bool isFramedView(const QWidget* widget)
{
    return qobject_cast<const QAbstractScrollArea*>(widget) && widget->window()->windowType() != Qt::Popup;
}

/// A combo box or a spin box draws the field around its own line edit.
bool isInsideField(const QWidget* widget)
{
    return widget &&
           (qobject_cast<QComboBox*>(widget->parent()) || qobject_cast<QAbstractSpinBox*>(widget->parent()));
}

/// A view would cut its text anywhere. Text that has several lines is left to it.
QStyleOptionViewItem withElidedText(QStyleOptionViewItem item, const QStyle& style, const QWidget* widget)
{
    const QFontMetrics metrics(item.font);
    const bool wraps =
        item.features.testFlag(QStyleOptionViewItem::WrapText) && item.rect.height() >= 2 * metrics.height();
    if (wraps || item.text.contains(QChar::LineSeparator))
        return item;
    item.features.setFlag(QStyleOptionViewItem::WrapText, false);
    const int margin = style.pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, widget) + 1;
    const int width = style.subElementRect(QStyle::SE_ItemViewItemText, &item, widget).width() - 2 * margin;
    item.text = elided(metrics, item.text, item.textElideMode, width);
    item.textElideMode = Qt::ElideNone;
    return item;
}

} // namespace

void ClearStyle::install()
{
    if (!qobject_cast<ClearStyle*>(QApplication::style()))
        QApplication::setStyle(new ClearStyle);
}

/// The wheel only scrolls. These would take it for a change of their value as they pass under the pointer.
void ClearStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (!qobject_cast<QComboBox*>(widget) && !qobject_cast<QAbstractSpinBox*>(widget) &&
        !qobject_cast<QTabBar*>(widget))
        return;
    widget->installEventFilter(this);
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
}

bool ClearStyle::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel)
        return QProxyStyle::eventFilter(watched, event);
    event->ignore();
    return true;
}

void ClearStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    if (element == PE_PanelButtonCommand) {
        drawButtonPanel(*painter, *option, buttonKindOf(widget), theme);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        drawIndicator(*painter, *option, element == PE_IndicatorRadioButton, theme);
    } else if (element == PE_Frame && isFramedView(widget)) {
        paintRounded(*painter, option->rect, theme.card, theme.line, controlRadius);
        drawFocusRing(*painter, *option, theme);
    } else if (element == PE_PanelLineEdit) {
        if (!isInsideField(widget))
            drawField(*painter, *option, widget, theme);
    } else if (element == PE_FrameFocusRect && !qobject_cast<const QAbstractItemView*>(widget)) {
        if (!qobject_cast<const QPushButton*>(widget))
            paintRounded(*painter, option->rect, Qt::NoBrush, QPen(theme.ink, focusRingWidth), 4);
    } else if (element == PE_IndicatorTabClose) {
        paintIcon(*painter, option->rect.adjusted(3, 3, -3, -3), Icon::Cross,
                  has(*option, State_Raised) ? theme.accent : theme.ink);
    } else if (element != PE_FrameTabBarBase) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void ClearStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    const auto* entry = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    if (element == CE_PushButtonLabel && button) {
        drawButtonLabel(*painter, *button, widget, theme);
    } else if (element == CE_ProgressBar && progress) {
        drawProgress(*painter, *progress, theme);
    } else if (element == CE_ItemViewItem && item) {
        const QStyleOptionViewItem fitted = withElidedText(*item, *this, widget);
        QProxyStyle::drawControl(element, &fitted, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        drawTab(*painter, *option, theme);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme.frame);
    } else if (element == CE_MenuBarItem && entry) {
        const bool isOpen = has(*option, State_Selected);
        painter->fillRect(option->rect, isOpen ? theme.accent : theme.frame);
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette, true,
                     entry->text, isOpen ? QPalette::HighlightedText : QPalette::WindowText);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void ClearStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                    QPainter* painter, const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const QColor ink = option->palette.color(QPalette::Text);
    if (control == CC_ComboBox) {
        drawField(*painter, *option, widget, theme);
        paintIcon(*painter, part(SC_ComboBoxArrow).adjusted(0, 0, -6, 0), Icon::Down, ink);
    } else if (control == CC_SpinBox) {
        drawField(*painter, *option, widget, theme);
        paintIcon(*painter, part(SC_SpinBoxUp).adjusted(0, 2, -2, 0), Icon::Up, ink);
        paintIcon(*painter, part(SC_SpinBoxDown).adjusted(0, 0, -2, -2), Icon::Down, ink);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme.ground);
        paintRounded(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -2, -2),
                     blended(theme.line, theme.ink, 0.3F), Qt::NoPen, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize ClearStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                   const QWidget* widget) const
{
    const int line = option->fontMetrics.height();
    if (type == CT_PushButton) {
        const bool isInButtonBox = widget && qobject_cast<QDialogButtonBox*>(widget->parent());
        return {std::max(contents.width() + 2 * spacingStep, isInButtonBox ? 6 * line : 0), 2 * line + 2};
    }
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox)
        return usual.expandedTo({0, line * 7 / 4});
    // Fusion leaves the widest entry no room to spare, and cuts it where a fallback font rounds upwards.
    if (type == CT_MenuItem)
        return usual + QSize(spacingStep / 2, 0);
    return type == CT_MenuBarItem ? usual + QSize(spacingStep / 2, spacingStep / 2) : usual;
}

QRect ClearStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? usual.adjusted(spacingStep / 2, 0, 0, 0) : usual;
}

int ClearStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return QFontMetrics(QApplication::font()).height();
    case PM_ScrollBarExtent: return spacingStep * 3 / 2;
    default: break;
    }
    // Wide enough that the view's square corners stay inside the rounded ones.
    return metric == PM_DefaultFrameWidth && isFramedView(widget)
               ? 4
               : QProxyStyle::pixelMetric(metric, option, widget);
}

int ClearStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* data) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace wuzi
