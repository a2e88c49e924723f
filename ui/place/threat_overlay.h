#pragma once

#include "ui/place/board_place.h"

class QLabel;

namespace wuzi {

/// For learners: outlines the open threes and the fours of both sides, and marks the points that make five.
class ThreatOverlay : public BoardFeature {
    Q_OBJECT

public:
    explicit ThreatOverlay(BoardPlace& owner);

private:
    void updateTexts() override { showThreats(); }
    void showThreats();
    void showWarning();

    /// Made at the first warning.
    QLabel* m_warning = nullptr;
};

} // namespace wuzi
