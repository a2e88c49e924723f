#pragma once

#include "core/play/commentary.h"
#include "ui/place/widgets/moves_panel.h"
#include "ui/play/play_place.h"

namespace wuzi {

/// Keeps the player cards, the result banner, the list of moves and the running commentary up to date.
class GameStatus : public PlayFeature {
    Q_OBJECT

public:
    explicit GameStatus(PlayPlace& owner);

private:
    void updateTexts() override;
    void showRemark(const QString& text);
    void showPlayersAndResult();
    void showPlayers();
    void showMoves();
    QString statusOf(Stone colour) const;
    bool hasScore() const;

    Commentary m_commentary;
    NoticeHandle m_failure{messages()};
    /// Made at the first move.
    MovesPanel* m_moves = nullptr;
};

} // namespace wuzi
