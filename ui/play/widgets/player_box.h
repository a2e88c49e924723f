#pragma once

#include "core/game/game_setup.h"

#include <QComboBox>

namespace wuzi {

/// Chooses a person, a level of the computer, or one of the user's engines.
class PlayerBox : public QComboBox {
    Q_OBJECT

public:
    PlayerBox(const QStringList& engines, bool offersPerson, QWidget* parent);

    PlayerChoice choice() const { return PlayerChoice::parse(currentData().toString()).value(); }
    /// One that is not listed leaves the box as it is.
    void setChoice(const PlayerChoice& choice);
};

} // namespace wuzi
