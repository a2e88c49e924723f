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
    void addStep(Command command, Icon icon, const std::function<NodeId()>& target);

    /// What a touchpad has turned towards the next step.
    int m_wheelAngle = 0;
};

} // namespace wuzi
