#pragma once

#include "core/play/commentary.h"
#include "ui/place/widgets/moves_panel.h"
#include "ui/play/play_feature.h"

namespace wuzi {

/// Keeps the player cards, the result banner, the list of moves and the running commentary up to date.
class GameStatus : public PlayFeature {
    Q_OBJECT

public:
    GameStatus(BoardPlace& owner, PlaySession& session);

private:
    void updateTexts() override;
    void showPlayersAndResult();
    void showPlayers();
    void showStory();
    void showList();
    /// The colour of the only person at this machine, if there is just one.
    Stone loneUser() const;
    QString cardName(Stone colour) const;
    QString headlineFor(Stone winner) const;
    QString statusOf(Stone colour) const;
    /// Whose turn it is on the board then says nothing about the game.
    bool isLookingBackInGame() const { return model().isLookingBack() && !table().isLookingBackOnEnd(); }
    bool hasScore() const;

    Commentary m_commentary;
    NoticeHandle m_failure{messages()};
    NoticeHandle m_refusedDraw{messages()};
    MovesPanel* m_moves;
    QPushButton* m_unfold;
    /// What the computer says to its one opponent; mostly nothing.
    QString m_remark;
};

} // namespace wuzi
