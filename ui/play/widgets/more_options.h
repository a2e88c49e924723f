#pragma once

#include "core/game/game_plan.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace wuzi {

class ClockEditor;
class PlayerBox;

/// Every choice of a new game that is not on the panel itself.
class MoreOptions : public QWidget {
    Q_OBJECT

public:
    MoreOptions(const QStringList& engines, QWidget* parent);

    /// Emits nothing. A game from a position has its rule, its board and its opening already.
    void showSetup(const GameSetup& setup, bool offersPlayers, bool offersVariant);
    void addRow(const QString& label, QWidget* field);
    void setRowVisible(QWidget* field, bool isVisible);

signals:
    void changed(const wuzi::GameSetup& setup);
    /// A choice has brought up more rows, which end with this field.
    void rowsAppeared(QWidget* lastField);

private:
    void addNamedOpenings();
    void announce(const OpeningChoice& opening);

    QFormLayout* m_form;
    PlayerBox* m_black;
    PlayerBox* m_white;
    QComboBox* m_rule;
    QSpinBox* m_size;
    QComboBox* m_protocol;
    QComboBox* m_named;
    ClockEditor* m_clock = nullptr;
    OpeningChoice m_opening;
    bool m_isShowing = false;
};

} // namespace wuzi
