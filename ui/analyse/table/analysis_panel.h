#pragma once

#include "core/preparation/live_analysis.h"
#include "ui/analyse/table/move_table_view.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace wuzi {

class EvaluationBar;

/// The position's name, its one table, and the tools. While an engine runs, also what that makes of it.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(QWidget* parent);

    void addToHeading(QWidget* button);
    void addTool(QWidget* button);

    void setHeading(const QString& text);
    /// `node` is where the table's position stands in the record.
    void showTable(const MoveTable& table, NodeId node);
    /// Null while no engine runs. `remark` goes under the table.
    void showAnalysis(const LiveAnalysis* analyser, int lineCount, const QString& remark);
    void retranslate();

    MoveTableView& lines() const { return *m_table; }

signals:
    void lineCountChanged(int count);

private:
    void showFootnote();

    QBoxLayout* m_headingRow;
    QBoxLayout* m_tools;
    QLabel* m_heading;
    QWidget* m_engineRow;
    QLabel* m_verdict;
    EvaluationBar* m_bar;
    QSpinBox* m_count;
    MoveTableView* m_table;
    QLabel* m_footnote;
    QLabel* m_remark;
};

} // namespace wuzi
