#pragma once

#include <QWidget>

class QMenu;
class QPushButton;

namespace wuzi {

class AnalysisMode;
class Shell;

/// Starts and stops analysis. Its arrow chooses the engines, and how many lines they give.
class EngineButton : public QWidget {
    Q_OBJECT

public:
    /// `toggle` is the button of Command::Analyse.
    EngineButton(Shell& shell, AnalysisMode& analysis, QPushButton* toggle, QWidget* parent);

    void showState();

private:
    void fill(QMenu& menu);

    Shell& m_shell;
    AnalysisMode& m_analysis;
    QPushButton* m_toggle;
    QPushButton* m_arrow;
};

} // namespace wuzi
