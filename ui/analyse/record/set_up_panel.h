#pragma once

#include "core/rules/stone.h"

#include <QButtonGroup>
#include <QWidget>

namespace wuzi {

/// The tools for setting up a position.
class SetUpPanel : public QWidget {
    Q_OBJECT

public:
    SetUpPanel(Stone toPlace, bool canGoBack, QWidget* parent);

    /// Stone::None for the eraser.
    Stone stoneToPlace() const { return static_cast<Stone>(m_stones.checkedId()); }
    void showToMove(Stone colour);

signals:
    void stoneToPlaceChanged();
    void toMoveChosen(wuzi::Stone colour);
    void clearPressed();
    void playPressed();
    void studyPressed();
    void backPressed();

private:
    QButtonGroup m_stones;
    QButtonGroup m_toMove;
};

} // namespace wuzi
