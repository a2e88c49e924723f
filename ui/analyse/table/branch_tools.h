#pragma once

#include "core/preparation/branch_analysis.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class VariationView;
class AnalysisMode;
class AnswerPanel;

/// Work on everything below the position on the board: analysing it, and labelling it with the findings.
class BranchTools : public AnalyseFeature {
    Q_OBJECT

public:
    BranchTools(BoardPlace& owner, Tabs& tabs, VariationView& variations, AnalysisMode& analysis);

private:
    void updateTexts() override { showDisputes(); }
    void askForTime();
    void analyse(std::chrono::seconds time);
    void showDisputes();
    void writeLabels();

    VariationView& m_variations;
    AnalysisMode& m_analysis;
    /// Counts the records that have been on the board, since an analysis may outlast its own.
    int m_recordNumber = 0;
    std::vector<LabelDispute> m_disputes;
    AnswerPanel* m_panel = nullptr;
    NoticeHandle m_summary{messages()};
    Task<DatabaseAnswer<BranchResult>> m_analysing;
    Task<DatabaseAnswer<FindingLabels>> m_labelling;
};

} // namespace wuzi
