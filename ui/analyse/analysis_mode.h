#pragma once

#include "core/study/analyser.h"
#include "ui/analyse/analyse_place.h"
#include "ui/analyse/line_preview.h"

namespace wuzi {

class AnalysisPanel;

/// Live analysis of whatever position is on the board.
class AnalysisMode : public AnalyseFeature {
    Q_OBJECT

public:
    AnalysisMode(AnalysePlace& owner, LinePreview& preview);

private:
    void updateTexts() override;
    void switchTo(bool isOn);
    void follow();
    void showAnalysis();
    BoardMarks candidateMarks() const;

    LinePreview& m_preview;
    bool m_isOn = false;
    AnalysisPanel* m_panel = nullptr;
    Analyser m_analyser;
};

} // namespace wuzi
