#pragma once

#include "core/practice/practice.h"
#include "ui/board/board_widget.h"
#include "ui/kit/board_page.h"
#include "ui/kit/widget_style.h"
#include "ui/place/shell.h"

class QComboBox;

namespace wuzi {

/// An exercise on a board, and the task beside it.
class PracticePage : public BoardPage {
    Q_OBJECT

public:
    PracticePage(Exercise& exercise, const Shell& shell, QWidget* parent);

    void setCaption(const PracticeCaption& caption);
    BoardWidget& board() const { return *m_board; }

signals:
    void choiceMade(int index);

private:
    void layOut(const Shell& shell);
    void listenToBoard();
    void showExercise();
    void showBoard();
    void say(const QString& text);

    Exercise& m_exercise;
    BoardWidget* m_board;
    QLabel* m_title;
    QComboBox* m_choices;
    QLabel* m_text;
    QLabel* m_task;
    Card* m_feedbackCard;
    IconLabel* m_verdict;
    QLabel* m_feedback;
    QLabel* m_footer;
    QPushButton* m_next = nullptr;
    QStringList m_choiceNames;
    QString m_ending;
};

} // namespace wuzi
