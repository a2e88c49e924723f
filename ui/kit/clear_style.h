#pragma once

#include <QProxyStyle>

namespace wuzi {

/// Fusion, redrawn flat in the theme's colours, with a ring around whatever has the keyboard.
class ClearStyle : public QProxyStyle {
    Q_OBJECT

public:
    /// A field with this property set is framed in the error colour.
    static constexpr const char* errorProperty = "hasError";

    ClearStyle() : QProxyStyle("fusion") {}
    /// Once, however often it is called.
    static void install();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace wuzi
