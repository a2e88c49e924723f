#pragma once

#include <QProxyStyle>

namespace wuzi {

/// Fusion with a ring around whatever has the keyboard, and tick boxes that show on a dark ground. Fusion's
/// own focus is a hairline, or nothing.
class ClearStyle : public QProxyStyle {
    Q_OBJECT

public:
    /// Takes the place of Fusion. A desktop's own style is left alone.
    static void install();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
};

} // namespace wuzi
