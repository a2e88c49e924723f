#pragma once

#include "core/game/game_model.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace wuzi {

class MoveList;
class StepButtons;
class VariationTree;

/// The move list and, for study, the variation tree and the comment.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    MovesPanel(GameModel& model, QWidget* parent);

    void setStudying(bool isStudying);
    void focusComment();
    void retranslate();

signals:
    /// For the current node.
    void commentEdited(const QString& text);

private:
    void showDetails();
    void showNode();

    GameModel& m_model;
    QLabel* m_details;
    MoveList* m_list;
    VariationTree* m_tree;
    StepButtons* m_steps;
    QLabel* m_fault;
    QPlainTextEdit* m_comment;
    NodeId m_shownNode = NodeId::None;
    QString m_shownComment;
};

} // namespace wuzi
