#pragma once

#include "core/study/analyser.h"
#include "ui/analyse/line_preview.h"

namespace wuzi {

class AnalysisPanel;

/// Live analysis of whatever position is on the board.
class AnalysisMode : public Feature {
    Q_OBJECT

public:
    AnalysisMode(const WindowParts& parts, LinePreview& preview);

    void turnOn() { m_isOn->setChecked(true); }
    void turnOff() { m_isOn->setChecked(false); }

private:
    void updateTexts() override;
    void switchTo(bool isOn);
    void follow();
    void showAnalysis();
    BoardMarks candidateMarks() const;

    LinePreview& m_preview;
    QAction* m_isOn;
    AnalysisPanel* m_panel = nullptr;
    Analyser m_analyser;
};

} // namespace wuzi
