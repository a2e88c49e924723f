#pragma once

#include <QDoubleSpinBox>

namespace wuzi {

/// A spin box that takes tenths, and shows a whole number without them.
class TenthsBox : public QDoubleSpinBox {
public:
    explicit TenthsBox(QWidget* parent = nullptr) : QDoubleSpinBox(parent)
    {
        setDecimals(1);
        setCorrectionMode(CorrectToNearestValue);
    }

    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

} // namespace wuzi
