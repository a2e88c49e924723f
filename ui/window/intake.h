#pragma once

#include "ui/analyse/analyse_place.h"

class QMimeData;

namespace wuzi {

/// Takes what is pasted, or dropped on the window, to Analyse.
class Intake : public Feature {
    Q_OBJECT

public:
    /// Bare moves are taken to be for the rule and the board of `game`, unless Analyse is in front.
    Intake(AnalysePlace& analyse, const GameModel& game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QMimeData& data);

    AnalysePlace& m_analyse;
    const GameModel& m_game;
};

} // namespace wuzi
