#pragma once

#include "core/game/game_model.h"
#include "ui/kit/quiet_list.h"

namespace wuzi {

/// The moves of the line in hand. Choosing one goes to it. Those that break the rules are struck out, and
/// in a game those that are not on the board are grey.
class MoveList : public QuietList {
    Q_OBJECT

public:
    MoveList(GameModel& model, QWidget* parent);

    /// Reads the line again, in the present language.
    void rebuild();
    /// From now on these are the moves' only judgements, whatever the record holds.
    void setJudgements(const QHash<NodeId, QString>& symbols);
    /// Whether the moves after the one on the board are kept from view.
    void setHidesLaterMoves(bool hides);
    /// Why the move on the board breaks the rules; empty if it does not.
    QString currentFault() const
    {
        return currentItem() ? currentItem()->data(Qt::UserRole).toString() : QString();
    }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followModel();
    void selectCurrentMove();
    QString annotationAt(NodeId node) const;

    GameModel& m_game;
    /// Made once, because Qt's pixmap cache keeps a scaled copy of every icon that it has drawn.
    QIcon m_blackStone;
    QIcon m_whiteStone;
    /// The node of each row.
    std::vector<NodeId> m_nodes;
    NodeId m_end = NodeId::None;
    bool m_hidesLaterMoves = false;
    std::optional<QHash<NodeId, QString>> m_judgements;
};

} // namespace wuzi
