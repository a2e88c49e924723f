#pragma once

#include "core/text/time_control.h"

#include <QObject>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;
class QWidget;

namespace wuzi {

/// The rows of a form that choose a time control. It shows only those that the kind of clock needs.
class ClockEditor : public QObject {
    Q_OBJECT

public:
    explicit ClockEditor(QFormLayout& form);

    TimeControl control() const;
    void setControl(const TimeControl& control);

signals:
    void changed();
    /// The user has chosen a kind of clock, whose rows end with this field.
    void kindChosen(QWidget* lastField);

private:
    enum Kind { None, SuddenDeath, Fischer, PerMove, ByoYomi };

    void showRows();

    QFormLayout& m_form;
    QComboBox* m_kind;
    QDoubleSpinBox* m_minutes;
    QSpinBox* m_increment;
    QDoubleSpinBox* m_period;
    QSpinBox* m_periods;
};

} // namespace wuzi
