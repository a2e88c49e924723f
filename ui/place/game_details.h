#pragma once

#include "ui/place/board_place.h"

namespace wuzi {

/// Edits the names, the event and the like.
class GameDetails : public BoardFeature {
    Q_OBJECT

public:
    explicit GameDetails(BoardPlace& owner);

private:
    void editDetails();
};

} // namespace wuzi
