#pragma once

#include "core/game/game_setup.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace wuzi {

class PlayerBox;

/// Chooses two programs, and what they are to play.
class MatchDialog : public QDialog {
    Q_OBJECT

public:
    /// What the games start from.
    enum class Start : std::uint8_t { Balanced, RenjuOpenings, File, Position };

    MatchDialog(Variant variant, const QStringList& engines, QWidget* parent);

    /// Offers that match again.
    void showMatch(const GameSetup& setup, int games);

    /// Of the first game.
    GameSetup setup() const;
    int games() const;
    /// Fixes the start as a position of that rule and size.
    void startFromPosition(Variant variant);
    Start start() const;

private:
    PlayerBox* m_first;
    PlayerBox* m_second;
    QComboBox* m_rule;
    QSpinBox* m_size;
    QComboBox* m_start;
    QSpinBox* m_games;
    QDoubleSpinBox* m_seconds;
};

} // namespace wuzi
