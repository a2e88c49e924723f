#pragma once

#include "core/preparation/live_analysis.h"
#include "ui/analyse/table/move_table_view.h"

class QBoxLayout;

namespace wuzi {

class EvaluationBar;
class LineLabel;

/// The position's name, its one table, and under that each engine's verdict and line.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    using AnalysersBySource = QHash<QString, const LiveAnalysis*>;

    explicit AnalysisPanel(QWidget* parent);

    void addToHeading(QWidget* button);
    void setHeading(const QString& title, const QString& details);
    /// Shows `card`, a child of this panel, in place of the table and the bar; or hides it again.
    void substitute(QWidget* card, bool isShown);
    /// Only the bar and the best moves.
    void setPlain(bool isPlain);
    /// `node` is where the position stands in the record. `running` are the engines at work on it.
    void showTable(const MoveTable::View& view, const Position& position, NodeId node,
                   const AnalysersBySource& running);
    /// Under the engines' lines; usually empty.
    void setRemark(const QString& remark);
    void retranslate();

    MoveTableView& lines() const { return *m_table; }

private:
    /// What is said of one source.
    struct Verdict {
        QString source;
        QString text;
        std::vector<Move> line;
    };

    Verdict verdictOf(const QString& source, const MoveTable::View& view, const Position& position,
                      const LiveAnalysis* analyser);
    void showVerdicts();

    bool m_isPlain = false;
    QBoxLayout* m_headingRow;
    QWidget* m_card = nullptr;
    LineLabel* m_title;
    LineLabel* m_details;
    EvaluationBar* m_bar;
    MoveTableView* m_table;
    std::array<LineLabel*, 2> m_verdictLabels{};
    LineLabel* m_remark;
    std::vector<Verdict> m_verdicts;
};

} // namespace wuzi
