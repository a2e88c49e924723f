#pragma once

#include "ui/place/board_place.h"

namespace wuzi {

/// Puts the position on the clipboard, as text that other programs read.
class PositionCopier : public BoardFeature {
    Q_OBJECT

public:
    explicit PositionCopier(BoardPlace& owner);

private:
    void copy();
};

} // namespace wuzi
