#pragma once

#include "core/game/game_model.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;

namespace wuzi {

class MoveList;
class VariationTree;

/// The move list and, for study, the variation tree and the comment.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    MovesPanel(GameModel& model, QWidget* parent);

    void setStudying(bool isStudying);
    void setListVisible(bool isVisible);
    /// Beside the line of details.
    void addButton(QWidget* button);
    void focusComment();
    void retranslate();

signals:
    /// For the current node.
    void commentEdited(const QString& text);

private:
    void showDetails();
    void showNode();

    GameModel& m_model;
    QBoxLayout* m_topRow;
    QLabel* m_details;
    MoveList* m_list;
    VariationTree* m_tree;
    QLabel* m_fault;
    QPlainTextEdit* m_comment;
    NodeId m_shownNode = NodeId::None;
    QString m_shownComment;
};

} // namespace wuzi
