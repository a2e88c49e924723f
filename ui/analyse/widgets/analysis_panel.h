#pragma once

#include "core/study/analyser.h"
#include "ui/analyse/widgets/line_list.h"

class QLabel;
class QSpinBox;

namespace wuzi {

class EvaluationBar;

/// The evaluation bar, the best lines, and how deep and fast the search is.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(int lineCount, QWidget* parent);

    /// `node` is where the analysed position stands in the record.
    void showAnalysis(const Analyser& analyser, NodeId node);
    void retranslate();
    LineList& lines() const { return *m_lines; }
    int lineCount() const;

signals:
    void lineCountChanged(int count);

private:
    EvaluationBar* m_bar;
    QLabel* m_verdict;
    LineList* m_lines;
    QLabel* m_effort;
    QLabel* m_countLabel;
    QSpinBox* m_count;
    QLabel* m_advice;
};

} // namespace wuzi
