#pragma once

#include "ui/place/feature.h"

namespace wuzi {

/// For learners: outlines the open threes and the fours of both sides, and marks the points that make five.
class ThreatOverlay : public Feature {
    Q_OBJECT

public:
    explicit ThreatOverlay(const WindowParts& parts);

private:
    void updateTexts() override { showThreats(); }
    void showThreats();

    QAction* m_isOn;
};

} // namespace wuzi
