#pragma once

#include "ui/window/feature.h"

namespace wuzi {

class UndoActions : public Feature {
    Q_OBJECT

public:
    explicit UndoActions(const WindowParts& parts);
};

} // namespace wuzi
