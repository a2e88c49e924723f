#pragma once

#include "core/repertoire/drill.h"
#include "core/support/task.h"
#include "ui/kit/board_page.h"

#include <QTimer>

class QLabel;
class QPushButton;
class QSpinBox;

namespace wuzi {

class BoardWidget;
class Card;

/// A sitting with a repertoire: its board, the question, and what the record says of each move.
class DrillPage : public BoardPage {
    Q_OBJECT

public:
    DrillPage(Drill drill, QString databasePath, QWidget* parent);

    BoardWidget& board() const { return *m_board; }
    const Drill& drill() const { return m_drill; }
    /// After a change of language.
    void refresh();

    bool canReveal() const { return m_drill.spot() && m_drill.spot()->isMine; }
    void reveal();
    bool canGoOn() const { return !m_drill.spot(); }
    /// To the next line, to more new ones, or out.
    void goOn();

signals:
    void changed();
    void stonePlaced();
    void finished();

private:
    void layOut();
    void beginLine();
    void answer(const OpeningAct& act);
    /// Amends the verdict on the stone just placed, if the database proves that it loses.
    void lookForRefutation(Point move);
    void setVerdict(std::function<QString()> verdict, bool isBad = false);
    QString whyIllegal(const OpeningAct& act) const;
    /// Keeps what the record says of the turn just taken, and lets the opponent answer.
    void followTurn(int stonesBefore);
    void showChoices();
    void showBoard();

    Drill m_drill;
    QString m_databasePath;
    bool m_hasLine = false;
    std::vector<OpeningAct> m_revealed;
    /// In the present language. Null while there is none.
    std::function<QString()> m_verdict;
    bool m_isVerdictBad = false;
    Task<bool> m_refuting;
    /// Of my last turn, and of the opponent's since.
    QStringList m_comments;
    QTimer m_pause;
    BoardWidget* m_board;
    QLabel* m_title;
    QLabel* m_count;
    QLabel* m_task;
    Card* m_feedbackCard;
    QLabel* m_feedback;
    QLabel* m_comment;
    std::array<QPushButton*, 3> m_choices{};
    QSpinBox* m_number;
    QPushButton* m_declare;
    QPushButton* m_reveal;
    QPushButton* m_next;
};

} // namespace wuzi
