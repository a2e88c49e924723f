#pragma once

#include "core/practice/practice.h"
#include "core/puzzles/exercise.h"
#include "ui/board/board_widget.h"
#include "ui/kit/board_page.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/widget_style.h"
#include "ui/place/line_show.h"
#include "ui/place/shell.h"

class QComboBox;

namespace wuzi {

class ResultStrip;
class StarRow;
class StoneLabel;

/// An exercise or a demonstration on a board, and the words beside it.
class PracticePage : public BoardPage {
    Q_OBJECT

public:
    PracticePage(Exercise& exercise, const Shell& shell, QWidget* parent);

    void setCaption(const PracticeCaption& caption);
    const PracticeCaption& caption() const { return m_caption; }
    BoardWidget& board() const { return *m_board; }

    // What Show me does: plays the demonstration, the refutation of a wrong move, or the solution.
    void showMe();
    bool canShow() const;
    QString showMeText() const;
    /// Whether there is nothing left to do here but go on.
    bool isDone() const;

signals:
    void choiceMade(int index);
    void ruleChosen(int index);
    void stepChosen(int index);
    void shown();

private:
    void layOut(const Shell& shell);
    QPushButton* makeButton(const Shell& shell, Command command, Icon icon);
    void listenToBoard();
    void followExercise();
    void showSteps();
    void showWords();
    void showButtons();
    void showBoard();
    void say(const QString& text);

    Exercise& m_exercise;
    PracticeCaption m_caption;
    BoardWidget* m_board;
    LineShow m_show;
    QLabel* m_title;
    QComboBox* m_choices;
    QComboBox* m_rules;
    Segments* m_steps = nullptr;
    QLabel* m_text;
    StoneLabel* m_mover;
    QLabel* m_task;
    Card* m_feedbackCard;
    IconLabel* m_verdict;
    QLabel* m_feedback;
    QLabel* m_outcome;
    QLabel* m_footer;
    StarRow* m_stars;
    ResultStrip* m_strip;
    QPushButton* m_daily = nullptr;
    QPushButton* m_hint = nullptr;
    QPushButton* m_undo = nullptr;
    QPushButton* m_showMe = nullptr;
    QPushButton* m_skip = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace wuzi
