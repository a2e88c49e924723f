#pragma once

#include "core/record/text_search.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

class QLineEdit;

namespace wuzi {

class AnswerPanel;
class Workbench;

/// Finds words in the comments and labels of the open file, as they are typed.
class TextFinder : public AnalyseFeature {
    Q_OBJECT

public:
    TextFinder(BoardPlace& owner, Tabs& tabs, Workbench& bench);

private:
    void updateTexts() override;
    void makePanel();
    void search();
    void showMatches();
    void visit(std::size_t match);
    void close();

    Workbench& m_bench;
    QWidget* m_panel = nullptr;
    QLineEdit* m_field = nullptr;
    AnswerPanel* m_answer = nullptr;
    std::vector<TextMatch> m_matches;
    Task<std::vector<TextMatch>> m_searching;
};

} // namespace wuzi
