#pragma once

#include "core/preparation/branch_analysis.h"
#include "core/preparation/branch_labels.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class BranchDialog;
class PositionTable;
class Workbench;
class AnalysisMode;
class AnswerPanel;

/// Work on everything below the position on the board: analysing it, growing it, and labelling it with the
/// findings.
class BranchTools : public AnalyseFeature {
    Q_OBJECT

public:
    BranchTools(BoardPlace& owner, Tabs& tabs, Workbench& bench, AnalysisMode& analysis,
                const PositionTable& table);

private:
    /// Where an analysis was started. It may outlast the record's time on the board.
    struct Origin {
        std::weak_ptr<SharedRecord> record{};
        NodeId top = NodeId::Root;
        Position position{};
    };

    void updateTexts() override { showDisputes(); }
    void lookOver();
    void analyse(const BranchDialog& choices);
    void finish(const BranchResult& result, bool hasFailed);
    bool isAtOrigin() const;
    void addGrown();
    void showDisputes();
    void writeLabels();

    Workbench& m_bench;
    AnalysisMode& m_analysis;
    const PositionTable& m_table;
    Origin m_origin;
    /// They wait here until their record is on the board.
    std::vector<GrownMove> m_grown;
    /// The summary says so.
    bool m_isGrownWaiting = false;
    std::vector<LabelDispute> m_disputes;
    AnswerPanel* m_panel = nullptr;
    NoticeHandle m_summary{messages()};
    Task<DatabaseAnswer<BranchOutlook>> m_lookingOver;
    Task<DatabaseAnswer<BranchResult>> m_analysing;
    Task<DatabaseAnswer<FindingLabels>> m_labelling;
};

} // namespace wuzi
