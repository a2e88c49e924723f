#pragma once

#include "core/database/explorer.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

class QPushButton;

namespace wuzi {

class AnalysisMode;
class AnalysisPanel;
class LinePreview;
class ReachedGames;
class VariationView;

/// Brings the engine, the database and the open record together in one table, and on the board. It touches
/// the database only while the table is shown.
class PositionTable : public AnalyseFeature {
    Q_OBJECT

public:
    PositionTable(BoardPlace& owner, Tabs& tabs, VariationView& variations, AnalysisMode& analysis,
                  ReachedGames& games, LinePreview& preview);

private:
    using BranchSizes = QHash<NodeId, qsizetype>;

    void updateTexts() override;
    bool isWanted() const;
    void makePanel();
    QPushButton* makeEngineButton();
    void follow();
    void lookUp();
    void countBranches();
    void followDetails();
    void indexOwnGames();
    void followLibrary();
    void showTable();
    void showMarks();
    QString heading() const;

    VariationView& m_variations;
    AnalysisMode& m_analysis;
    ReachedGames& m_games;
    LinePreview& m_preview;
    /// Made when it is first needed.
    AnalysisPanel* m_panel = nullptr;
    QPushButton* m_engineButton = nullptr;
    QPushButton* m_switch = nullptr;
    QPushButton* m_balanceButton = nullptr;
    QPushButton* m_proveButton = nullptr;

    /// Empty if the database has not been asked since it may have changed.
    std::optional<Position> m_asked;
    MoveTable m_known;
    bool m_areOwnGamesDue = true;
    Properties m_ownDetails;
    Task<DatabaseAnswer<Exploration>> m_lookUp;
    Task<DatabaseAnswer<bool>> m_ownGames;
    BranchSizes m_branchSizes;
    Task<BranchSizes> m_counting;
};

} // namespace wuzi
