#pragma once

#include "core/game/game_model.h"
#include "core/play/thinker.h"

namespace wuzi {

/// Gives hints: a good move for the side to move and, where there is a concrete one, the reason.
class Adviser : public QObject {
    Q_OBJECT

public:
    explicit Adviser(const GameModel& model, QObject* parent = nullptr);

    /// Does nothing once the game is over. Any change to the model drops the request.
    void requestHint();
    bool isBusy() const { return m_thinker.isRunning(); }

signals:
    void hintReady(wuzi::Move move, const QString& sentence);

private:
    const GameModel& m_model;
    Thinker m_thinker;
};

} // namespace wuzi
