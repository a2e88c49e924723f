#pragma once

#include "core/preparation/branch_analysis.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace wuzi {

/// Asks how a branch is to be analysed, and says how much work that is.
class BranchDialog : public QDialog {
    Q_OBJECT

public:
    BranchDialog(BranchOutlook outlook, int seconds, QWidget* parent);

    std::chrono::seconds time() const;
    Growth growth() const;
    qint64 searches() const { return m_outlook.searches(time(), growth()); }
    /// The time of day by which it will have ended, if it starts now.
    QString end() const;

private:
    void showOutlook();

    BranchOutlook m_outlook;
    QSpinBox* m_seconds;
    QCheckBox* m_grows;
    QSpinBox* m_depth;
    QSpinBox* m_replies;
    QSpinBox* m_margin;
    QLabel* m_sentence;
};

} // namespace wuzi
