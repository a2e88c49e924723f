#pragma once

#include "core/study/threats.h"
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
    /// The one shape that a warned player must see: their own if it wins first, and else the opponent's
    /// worst.
    std::optional<LineShape> urgentShape() const;
    void showWarning(const std::optional<LineShape>& shape);

    /// Made at the first warning.
    Card* m_card = nullptr;
    QLabel* m_warning = nullptr;
};

} // namespace wuzi
