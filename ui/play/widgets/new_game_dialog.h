#pragma once

#include "core/game/game_setup.h"

#include <QDialog>

#include <chrono>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSettings;
class QSpinBox;

namespace wuzi {

class ClockEditor;
class PlayerBox;

/// Chooses the kind of game and its players, with the details folded away. Enter starts the game as shown.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// The engines come from `settings`, and the thinking time goes there.
    NewGameDialog(const GameSetup& setup, QSettings& settings, QWidget* parent);

    /// For a game from a position, which has its rule, its board and its opening already.
    void hideVariant();

    GameSetup setup() const;

protected:
    /// Takes the players' rows away, and shows these in their place.
    void replacePlayers(const QList<std::pair<QString, QWidget*>>& rows);

private:
    QWidget* makeDetails();
    void alignLabels();
    void showDetails(const GameSetup& setup);
    void listOpenings();
    void followChoices();

    QComboBox* m_preset;
    QLabel* m_summary;
    PlayerBox* m_black;
    PlayerBox* m_white;
    QPushButton* m_swap;
    QDoubleSpinBox* m_seconds;
    QFormLayout* m_form;
    QFormLayout* m_details = nullptr;
    QComboBox* m_rule;
    QSpinBox* m_size;
    QComboBox* m_opening;
    ClockEditor* m_clock = nullptr;
};

} // namespace wuzi
