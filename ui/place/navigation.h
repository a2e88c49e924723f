#pragma once

#include "ui/place/board_place.h"

namespace wuzi {

/// Walks the record without changing it.
class Navigation : public BoardFeature {
    Q_OBJECT

public:
    explicit Navigation(BoardPlace& owner);

private:
    void addStep(Command command, const std::function<NodeId()>& target);
};

} // namespace wuzi
