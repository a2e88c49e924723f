#pragma once

#include "core/preparation/balance_search.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class AnalysisMode;
class AnswerPanel;
class LinePreview;
class Overlay;
class Workbench;

/// Finds the one or two moves that leave the game most level. The answer stays until the position changes.
class BalanceTool : public AnalyseFeature {
    Q_OBJECT

public:
    BalanceTool(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay, AnalysisMode& analysis,
                LinePreview& preview);

private:
    struct Answer {
        std::vector<LevelLine> lines;
        std::vector<Discovery> discoveries;
        QString failure;
    };

    void updateTexts() override { showLines(); }
    void start(int moveCount);
    void dismiss();
    void showLines();

    Workbench& m_bench;
    Overlay& m_overlay;
    AnalysisMode& m_analysis;
    LinePreview& m_preview;
    Position m_asked;
    std::vector<LevelLine> m_lines;
    AnswerPanel* m_panel = nullptr;
    Task<Answer> m_balancing;
};

} // namespace wuzi
