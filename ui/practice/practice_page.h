#pragma once

#include "core/practice/practice.h"
#include "ui/board/board_widget.h"

class QComboBox;
class QLabel;

namespace wuzi {

/// Takes the place of the game while a puzzle or a lesson is worked: a board of its own, and the task beside
/// it.
class PracticePage : public QWidget {
    Q_OBJECT

public:
    PracticePage(Exercise& exercise, QWidget* parent);

    void setCaption(const PracticeCaption& caption);
    void retranslate();
    BoardWidget& board() const { return *m_board; }

signals:
    void choiceMade(int index);
    void nextWanted();
    void leaveWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QAction* addCommand(const QKeySequence& key, const std::function<void()>& act);
    QAction* commandFor(const QKeyEvent& event) const;
    void layOut();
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
    QLabel* m_feedback;
    QLabel* m_footer;
    QAction* m_hint;
    QAction* m_takeBack;
    QAction* m_next;
    QAction* m_leave;
    QStringList m_choiceNames;
    QString m_ending;
    QString m_nextText;
};

} // namespace wuzi
