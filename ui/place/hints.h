#pragma once

#include "core/play/adviser.h"
#include "ui/place/board_place.h"

namespace wuzi {

/// Asks the computer for a good move, and shows it.
class Hints : public BoardFeature {
    Q_OBJECT

public:
    explicit Hints(BoardPlace& owner);

private:
    void showHint(Move move, const QString& sentence);

    Adviser m_adviser;
};

} // namespace wuzi
