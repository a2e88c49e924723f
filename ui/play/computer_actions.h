#pragma once

#include "core/play/adviser.h"
#include "ui/place/feature.h"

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
