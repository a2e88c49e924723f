#pragma once

#include "core/game/game_setup.h"

#include <QDialog>

#include <chrono>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace wuzi {

/// Chooses the players, the rule and the board. Enter starts the game as shown.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const GameSetup& setup, std::chrono::milliseconds thinkingTime, QWidget* parent);

    /// For a game from a position, which has its rule and its board already.
    void hideVariant();

    GameSetup setup() const;
    /// For a move at the top level.
    std::chrono::milliseconds thinkingTime() const;

private:
    QComboBox* makePlayerBox(const PlayerChoice& chosen);
    void followChoices();

    QComboBox* m_black;
    QComboBox* m_white;
    QDoubleSpinBox* m_seconds;
    QComboBox* m_rule;
    QLabel* m_ruleSummary;
    QSpinBox* m_size;
};

} // namespace wuzi
