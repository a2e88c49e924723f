#pragma once

#include "core/play/commentary.h"
#include "ui/place/feature.h"

namespace wuzi {

/// Keeps the player cards, the result banner and the running commentary up to date.
class GameStatus : public Feature {
    Q_OBJECT

public:
    explicit GameStatus(const WindowParts& parts);

private:
    void updateTexts() override;
    void showRemark(const QString& text);
    void showPlayersAndResult();
    void showPlayers();
    QString statusOf(Stone colour) const;
    bool hasScore() const;

    Commentary m_commentary;
};

} // namespace wuzi
