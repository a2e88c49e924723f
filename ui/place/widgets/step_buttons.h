#pragma once

#include "core/game/game_model.h"

#include <QWidget>

class QToolButton;

namespace wuzi {

/// Four buttons that walk the record: for the mouse, what Home, Page Up, Page Down and End do.
class StepButtons : public QWidget {
    Q_OBJECT

public:
    StepButtons(GameModel& model, QWidget* parent);

    void retranslate();

private:
    QList<QToolButton*> m_buttons;
};

} // namespace wuzi
