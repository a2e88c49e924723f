#pragma once

#include "core/game/adviser.h"
#include "ui/window/feature.h"

namespace wuzi {

/// Asks the computer for a hint, or for its move.
class ComputerActions : public Feature {
    Q_OBJECT

public:
    explicit ComputerActions(const WindowParts& parts);

private:
    void showHint(Move move, const QString& sentence);

    Adviser m_adviser;
};

} // namespace wuzi
