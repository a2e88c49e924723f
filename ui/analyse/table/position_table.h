#pragma once

#include "core/database/explorer.h"
#include "core/database/sources.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

#include <QDateTime>
#include <QTimer>

class QPlainTextEdit;
class QPushButton;

namespace wuzi {

class AnalysisMode;
class AnalysisPanel;
class EngineButton;
class LinePreview;
class OpeningTable;
class Overlay;
class ReachedGames;
class VariationView;
class Workbench;

/// Brings the engine, the database and the open record together in one table, and on the board. It touches
/// the database only while the table is shown.
class PositionTable : public AnalyseFeature {
    Q_OBJECT

public:
    /// What the table draws on, and draws into.
    struct Parts {
        Workbench& bench;
        Overlay& overlay;
        VariationView& variations;
        AnalysisMode& analysis;
        ReachedGames& games;
        LinePreview& preview;
        OpeningTable& opening;
    };

    PositionTable(BoardPlace& owner, Tabs& tabs, const Parts& parts);

    /// The source by which the rows go.
    const QString& lead() const { return m_lead; }

private:
    struct LookUp {
        Exploration known{};
        SourcesById sources{};
        bool hasImports = false;
    };
    using BranchSizes = QHash<NodeId, qsizetype>;

    void updateTexts() override;
    bool isWanted() const;
    void makePanel();
    QPushButton* makeToolsButton();
    void follow();
    void lookUp();
    void countBranches();
    void followDetails();
    void indexOwnGames();
    void followLibrary();
    void showTable();
    void showOpening(const MoveTable::View& view);
    void showNotes(const std::vector<ImportedNotes>& notes);
    QString heading() const;
    QString players() const;

    Parts m_parts;
    /// Made when it is first needed.
    AnalysisPanel* m_panel = nullptr;
    EngineButton* m_engineButton = nullptr;
    QPushButton* m_toolsButton = nullptr;
    QPushButton* m_ruleButton = nullptr;
    QPushButton* m_moreButton = nullptr;
    QPlainTextEdit* m_notes = nullptr;
    QString m_lead;

    /// Empty if the database has not been asked since it may have changed.
    std::optional<Position> m_asked;
    QTimer m_watch;
    QDateTime m_lastWritten;
    MoveTable m_known;
    SourcesById m_sources;
    bool m_areOwnGamesDue = true;
    Properties m_ownDetails;
    Task<DatabaseAnswer<LookUp>> m_lookUp;
    Task<DatabaseAnswer<bool>> m_ownGames;
    BranchSizes m_branchSizes;
    Task<BranchSizes> m_counting;
};

} // namespace wuzi
