#pragma once

#include "core/puzzles/puzzle_form.h"
#include "core/support/task.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace wuzi {

class SheetPreview;

/// One puzzle of a set: its diagram, and fields for the task, the answer and the comment.
class PuzzleFormPanel : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleFormPanel(QWidget* parent);

    void setForm(const PuzzleForm& form);
    const PuzzleForm& form() const { return m_form; }
    /// Why the puzzle cannot be kept as it is typed; empty if it can.
    QString objection() const;

signals:
    void edited();

private:
    void enableFields();
    void showAnswer();
    void readTask();
    void readFields();
    void readAnswer();
    void showDiagram();
    void findAnswer();

    PuzzleForm m_form;
    /// The goal and the limit of each entry of m_task.
    std::vector<std::pair<Goal, int>> m_tasks;
    Position m_position;
    QString m_answerFault;
    SheetPreview* m_diagram;
    QComboBox* m_task;
    QLineEdit* m_answer;
    QPushButton* m_find;
    QPlainTextEdit* m_comment;
    Task<std::vector<Move>> m_finding;
};

} // namespace wuzi
