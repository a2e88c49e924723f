#pragma once

#include "ui/place/board_place.h"

namespace wuzi {

/// Walks the record without changing it: by keys, by four buttons, and by the wheel over the board.
class Navigation : public BoardFeature {
    Q_OBJECT

public:
    explicit Navigation(BoardPlace& owner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// There, looking ends where the game stands. Only Redo leads on to undone moves.
    bool isInPlay() const { return model().mode() == GameModel::Mode::Game; }
    void addStep(Command command, Icon icon, const std::function<NodeId()>& target);

    /// What a touchpad has turned towards the next step.
    int m_wheelAngle = 0;
};

} // namespace wuzi
